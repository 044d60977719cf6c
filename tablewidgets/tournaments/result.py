"""What came of a tournament."""

from functools import cached_property
from typing import Any

from ..analysis.frames import to_frame
from ..analysis.played import Played
from ..analysis.schedule import Results
from ..analysis.standings import win_share
from ..api.game import Game, game_of
from ..text.messages import printable, sentence
from .fixtures import Fixtures
from .ratings import ratings
from .report import Report


class Tournament:
    """The result of `tw.tournament`.

    `rows` has a dict for each entrant, the best first. `results` has one for each finished game, and `faults` one for
    each forfeit. `interrupted` says whether an interrupt cut the games short.
    """

    def __init__(self, fixtures: Fixtures, results: Results) -> None:
        self._fixtures, self._played = fixtures, Played("tournament", fixtures, fixtures.count, results)
        self._names = names = [*fixtures.entrants]
        self.interrupted = self._played.interrupted
        self.results: list[dict[str, Any]] = [
            {"players": [names[each] for each in row["seating"]], "scores": row["scores"], "winners": row["winners"]}
            | {"forfeits": [names[each] for each in row["faults"]]}
            for row in self._played.rows
        ]
        self._wins = [[0.0] * len(names) for _ in names]
        for row in self._played.rows:
            one, other = row["seating"][:2]
            for seat, entrant in enumerate(row["seating"]):
                self._wins[entrant][other if entrant == one else one] += win_share(row, seat)

    @cached_property
    def rows(self) -> list[dict[str, Any]]:
        rows = [
            {"name": name, "rating": rating.value, "rating_low": rating.low, "rating_high": rating.high}
            | {"games": sum(name in game["players"] for game in self.results), "wins": round(sum(wins), 6)}
            | {"faults": sum(name in game["forfeits"] for game in self.results)}
            for name, rating, wins in zip(self._names, ratings(self._wins), self._wins, strict=True)
        ]
        return sorted(rows, key=lambda row: -row["rating"])

    @cached_property
    def faults(self) -> list[dict[str, Any]]:
        return [fault | {"position": self.game(fault["game"]).position()} for fault in self._faults()]

    def game(self, i: int) -> Game:
        """The game of `results[i]`, to inspect or to put on a table. A forfeited one stands where the bot failed."""
        cursor, row = self._played.replay(i), self._played.rows[i]
        if told := [f"{self._names[each]} forfeits here. {fault.message}" for each, fault in row["faults"].items()]:
            cursor.comment(printable("\n".join(told))[:1000])
        return game_of(cursor)

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame. It needs pandas."""
        return to_frame(self.rows)

    def __repr__(self) -> str:
        return printable(self._report().text())

    def _repr_html_(self) -> str:
        return self._report().html()

    def _faults(self) -> list[dict[str, Any]]:
        return [
            {"name": self._names[each], "game": index, "ply": row["decisions"], **fault._asdict()}
            for index, row in enumerate(self._played.rows)
            for each, fault in row["faults"].items()
        ]

    def _report(self) -> Report:
        rules, order = self._fixtures.rules, [self._names.index(row["name"]) for row in self.rows]
        games = "1 game" if len(self.results) == 1 else f"{len(self.results)} games"
        headings = [f"{sentence(rules.display.title)}: {len(order)} entrants, {games} with {rules.seats} seats"]
        headings += self._played.notes()
        return Report(headings, self.rows, [[self._wins[a][b] for b in order] for a in order], self._faults())
