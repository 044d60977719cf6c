"""Many games between bots, and what came of them."""

import sys
from collections.abc import Mapping, Sequence
from typing import Any

from ..api.game import Game, game_of
from ..core.cursor import Cursor
from ..core.players import Bot
from ..core.rules import RulesEngine
from ..text.errors import TableError
from ..text.messages import sentence
from .card_effects import card_log, card_rows
from .card_report import CardReport
from .frames import to_frame
from .played import Played
from .progress import progress_bar
from .schedule import Play, Results, Schedule
from .standings import Sections, Standing, bot_labels, standing, standings_html, standings_text, win_share


class Simulation:
    """The result of `tw.simulate`.

    `rows` has a dict for each finished game: "scores" and "winners" by seat, "seating" (each seat's place in
    `players`) and "decisions" (the final ply). `interrupted` says whether an interrupt cut the games short.
    """

    def __init__(self, schedule: Schedule, names: Mapping[int, str], games: int, results: Results) -> None:
        self._played = Played("simulation", schedule, games, results)
        self._schedule = schedule
        self._names = names
        """By seat, the people in the Game that it started from. Its bots' names would be taken for those that play."""
        self.rows, self.interrupted = self._played.rows, self._played.interrupted

    @property
    def win_rates(self) -> list[float]:
        """The share of games won, by place in `players`. A shared win is split."""
        return [each.wins.value for each in self._by_player()]

    @property
    def win_rates_by_seat(self) -> list[float]:
        """The share of games won from each seat."""
        return [each.wins.value for each in self._by_seat()]

    @property
    def summary(self) -> dict[str, list[dict[str, Any]]]:
        """Under "players" and "seats", a dict for each: its win rate and mean score, with their 95% intervals."""
        keys = ("name", "win_rate", "win_low", "win_high", "mean_score", "score_low", "score_high")
        return {
            by: [dict(zip(keys, (each.name, *each.wins, *each.score), strict=True)) for each in standings]
            for by, standings in (("players", self._by_player()), ("seats", self._by_seat()))
        }

    def game(self, i: int) -> Game:
        """The game of `rows[i]`, to inspect or to put on a table."""
        return game_of(self._played.replay(i))

    def cards(self) -> CardReport:
        """A row for each card, the best first: how often it was offered and taken, when, and its effect on winning.

        The effect is on the taker's chance, against another card of the same kind, and has a 95% interval.
        """
        schedule, rules = self._schedule, self._schedule.rules
        cards = [card for card in rules.game_type.cards() if card.get("kind") in rules.kinds_taken]
        if not cards:
            raise TableError(f"{sentence(rules.display.title)} does not say which cards its players take.")
        if not self.rows:
            raise TableError("The simulation stopped before any game had finished, so it knows nothing of the cards.")
        logs = [card_log(rules, schedule.states(number, moves), len(moves)) for number, moves in self._played.games]
        report = CardReport(card_rows(cards, logs, self.rows))
        report._title = f"The cards in {self._headings()[0]}"
        return report

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame, with columns such as "player_0", "score_0" and "win_0" for each seat."""
        labels = bot_labels(self._schedule.bots)
        seats = range(len(labels))
        frame = to_frame(self.rows).reindex(columns=["scores", "winners", "seating", "decisions"])
        return frame.assign(
            **{f"player_{seat}": [labels[row["seating"][seat]] for row in self.rows] for seat in seats},
            **{f"score_{seat}": [row["scores"][seat] for row in self.rows] for seat in seats},
            **{f"win_{seat}": [win_share(row, seat) for row in self.rows] for seat in seats},
        ).rename_axis("game")

    def __repr__(self) -> str:
        return standings_text(self._headings(), self._sections())

    def _repr_html_(self) -> str:
        return standings_html(self._headings(), self._sections())

    def _by_player(self) -> list[Standing]:
        return [
            standing(label, self.rows, [row["seating"].index(place) for row in self.rows])
            for place, label in enumerate(bot_labels(self._schedule.bots))
        ]

    def _by_seat(self) -> list[Standing]:
        seats = range(len(self._schedule.bots))
        labels = [f"Seat {seat}: {self._names[seat]}" if seat in self._names else f"Seat {seat}" for seat in seats]
        return [standing(labels[seat], self.rows, [seat] * len(self.rows)) for seat in seats]

    def _sections(self) -> Sections:
        if not self.rows:
            return {}
        players, seats = {"By player": self._by_player()}, {"By seat": self._by_seat()}
        # From a position, who stands better is a question about the seats, so they come first.
        return seats | players if self._schedule.start else players | seats

    def _headings(self) -> list[str]:
        rules, done = self._schedule.rules, len(self.rows)
        title = sentence(rules.display.title) + (" from a position" if self._schedule.start else "")
        headings = [f"1 game of {title}" if done == 1 else f"{done} games of {title}, seats rotated"]
        return headings + self._played.notes()


def run_simulation(
    rules: RulesEngine[Any],
    start: Cursor | None,
    bots: Sequence[Bot],
    games: int,
    seed: int,
    play: Play,
    shown: bool,
) -> Simulation:
    schedule, results = Schedule(rules, start.now.state.copy() if start else None, bots, seed), Results()
    names = {seat: player.name for seat, player in enumerate(start.match.players if start else ()) if not player.bot}
    try:
        with progress_bar(f"Playing {sentence(rules.display.title)}", games, shown=shown) as advance:
            play(schedule, range(games), results, advance)
    except KeyboardInterrupt:  # while workers were starting or stopping
        results.interrupted = True
    except TableError as error:
        _attach(Simulation(schedule, names, games, results), error)
        raise
    simulation = Simulation(schedule, names, games, results)
    if failure := results.failure:
        vars(failure.error)["game"] = schedule.replay(failure.number, failure.moves)
        failure.error.add_note(
            f"This was in game {failure.number} of the simulation, counting from 0, at ply {len(failure.moves)}. "
            "The error's .game stands there."
        )
        _attach(simulation, failure.error)
        raise failure.error
    if simulation.interrupted and shown:
        # A result that is only assigned would otherwise pass for a whole one.
        print(simulation._played.shortfall(), file=sys.stderr)
    return simulation


def _attach(simulation: Simulation, error: Exception) -> None:
    vars(error)["simulation"] = simulation
    if simulation.rows:
        error.add_note(
            f"The error's .simulation keeps the finished games ({len(simulation.rows)}). "
            "In a notebook, that is sys.last_value.simulation."
        )
