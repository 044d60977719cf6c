"""The games that a schedule has finished, in order."""

from typing import Any

from ..core.cursor import Cursor
from ..core.options import as_text
from ..text.errors import TableError, whole_number
from ..text.messages import sentence, series
from .schedule import Results, Schedule


class Played:
    """`kind` is "simulation" or "tournament"."""

    def __init__(self, kind: str, schedule: Schedule, count: int, results: Results) -> None:
        self._kind, self._schedule, self._count = kind, schedule, count
        self.games = [(number, results.finished[number].moves) for number in sorted(results.finished)]
        self.rows: list[dict[str, Any]] = [results.finished[number].row for number, _ in self.games]
        self.interrupted = results.interrupted and len(self.games) < count

    def replay(self, i: int) -> Cursor:
        if not (done := len(self.games)):
            raise TableError(f"The {self._kind} stopped before any game had finished, so it has none to give.")
        return self._schedule.replay(*self.games[whole_number(i, "The game's index", -done, done - 1)])

    def notes(self) -> list[str]:
        """For under a heading: the options, and why any games are missing."""
        options = [f"{name}={as_text(value)}" for name, value in self._schedule.rules.changed_options.items()]
        notes = [f"With {sentence(series(options))}"] if options else []
        return notes + [self.shortfall()] * (len(self.games) < self._count)

    def shortfall(self) -> str:
        cause = "Interrupted" if self.interrupted else "Stopped by an error"
        return f"{cause}: {len(self.games)} of {self._count} {'game' if self._count == 1 else 'games'} finished."
