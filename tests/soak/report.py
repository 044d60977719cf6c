"""What came of one game's soak."""

from collections import Counter
from functools import partial

from tests.soak.trial import Trial, goals

BATCH = 50
FAULTS_SHOWN = 3
RAREST_SHOWN = 5


def soak(game_id, numbers, seed, spread=map):
    report = Report(game_id)
    batches = [numbers[start : start + BATCH] for start in range(0, len(numbers), BATCH)]
    for part in spread(partial(_play, game_id, seed), batches):
        report.counts += part.counts
        report.reached += part.reached
        report.faults += part.faults
    return report


def _play(game_id, seed, numbers):
    report = Report(game_id)
    for number in numbers:
        trial = Trial(game_id, seed, number)
        try:
            report.reached.update(trial.play())
        except Exception:
            report.faults.append(trial.describe_fault())
        report.counts.update(games=1, moves=len(trial.moves), samples=trial.samples, records=trial.records)
    return report


class Report:
    def __init__(self, game_id):
        self.game_id = game_id
        self.counts = Counter()
        self.reached = Counter()
        """In how many games each thing happened."""
        self.faults = []

    @property
    def missed(self):
        return [goal for goal in goals(self.game_id) if not self.reached[goal]]

    @property
    def passed(self):
        return not self.faults and not self.missed

    def __str__(self):
        counts, wanted, missed = self.counts, goals(self.game_id), self.missed
        rarest = sorted((goal for goal in wanted if self.reached[goal]), key=self.reached.get)[:RAREST_SHOWN]
        lines = [
            f"{self.game_id}: {'passed' if self.passed else 'FAILED'}",
            f"  games: {counts['games']:,}, moves: {counts['moves']:,}, closely checked: {counts['samples']:,}, "
            f"records reloaded: {counts['records']:,}, faults: {len(self.faults):,}",
            f"  reached: {len(wanted) - len(missed)} of {len(wanted)}",
        ]
        if rarest:
            lines.append(f"  rarest, in games: {'; '.join(f'{goal} ({self.reached[goal]:,})' for goal in rarest)}")
        if missed:
            lines.append(f"  never reached: {'; '.join(missed)}")
        return "\n".join(lines + self.faults[:FAULTS_SHOWN])
