"""What `tw.analyse` and `tw.review` return: rows for Python, and a table of their own in a notebook."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar

from ..analysis.frames import to_frame
from ..analysis.hints import hint_row, notation, ponder
from ..analysis.progress import progress_bar
from ..analysis.study import Study
from ..bots.pondering import Effort
from ..core.cursor import Cursor
from ..core.viewpoints import Viewpoint
from .game import game_of

if TYPE_CHECKING:
    from ..presenter.advice import Panels
    from ..presenter.protocol.views import OpeningTab
    from ..widgets.table import Table


class _Shown:
    """It works on a copy, so that neither later play nor clicks on its table change the game that it was made from."""

    _tab: ClassVar[OpeningTab]
    rows: list[dict[str, Any]]

    def __init__(self, cursor: Cursor, viewpoint: Viewpoint) -> None:
        self._cursor, self._viewpoint = cursor.copy(), viewpoint
        self._names = cursor.match.names

    @cached_property
    def table(self) -> Table:
        """The table that shows this result. Its game is a copy."""
        from ..widgets.table import Table

        table = Table(game_of(self._cursor), self._viewpoint)
        panels = table._presenter.panels
        panels.opening = self._tab
        self._lay_out(panels)
        table._presenter.publish()
        return table

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame. It needs pandas."""
        return to_frame(self.rows)

    def _lay_out(self, panels: Panels) -> None:
        raise NotImplementedError

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        data, metadata = self.table._repr_mimebundle_(**kwargs)
        return data | {"text/plain": repr(self)}, metadata

    @property
    def _ipython_display_(self) -> Callable[[], None] | None:
        both = self.table._ipython_display_
        return both and partial(both, repr(self))


class Analysis(_Shown):
    """The result of `tw.analyse`. `rows` has a dict for each move that was searched, the best first."""

    _tab = "analysis"

    def __init__(self, cursor: Cursor, effort: Effort, seed: int) -> None:
        with cursor.match.lock:
            super().__init__(cursor, cursor.now.state.actor)
        rules, state = self._cursor.rules, self._cursor.now.state
        self._seat, self._ply = state.actor, self._cursor.ply
        self._cursor.set_player(self._seat)  # a bot would play on as soon as it was shown
        self._pondering = ponder(rules, state, effort, seed)
        while not self._pondering.done:
            self._pondering.think()
        self.rows = [hint_row(candidate) for candidate in self._pondering.search.candidates()]

    def _lay_out(self, panels: Panels) -> None:
        panels.hints.adopt(self._pondering)

    def __repr__(self) -> str:
        head = (
            f"{self._names[self._seat]} to move at ply {self._ply}, after {self._pondering.search.iterations} playouts"
        )
        rows = [("wins", "score", "move")] + [
            (_chance(r["win_chance"], r["margin"]), "" if r["score"] is None else f"{r['score']:.1f}", r["move"])
            for r in self.rows[:5]
        ]
        scored = any(score for _, score, _ in rows[1:])
        return "\n".join([head, *_columns(rows if scored else [(wins, move) for wins, _, move in rows])])


class Review(_Shown):
    """The result of `tw.review`. `rows` has a dict for each move, a whole run being one."""

    _tab = "review"

    def __init__(self, cursor: Cursor, viewpoint: Viewpoint, effort: Effort, seed: int, *, progress: bool) -> None:
        super().__init__(cursor, viewpoint)
        self._cursor.held = True  # a bot would play on from an unfinished game
        study = self._study = Study(self._cursor, effort, seed)
        with progress_bar("Reviewing", 100, shown=progress, counted=False) as advance:
            done = 0
            for share in study.work(viewpoint):
                advance(round(100 * share) - done)
                done = round(100 * share)
        self.rows = []
        for index, (run, point) in enumerate(zip(study.runs, study.curve(viewpoint)[1:], strict=True)):
            verdict = study.verdicts.get(index)
            self.rows.append(
                {
                    "ply": run.last.ply,
                    "seat": run.state.actor,
                    "move": study.told(index, viewpoint),
                    "cost": verdict and verdict.cost,
                    "margin": verdict and verdict.margin,
                    "better": notation(verdict.better) if verdict and verdict.better else None,
                    "win_chances": list(point.wins),
                    "luck": list(point.luck),
                }
            )
        self._start = study.curve(viewpoint)[0].wins
        self._costliest = study.costliest(viewpoint)

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame, with a column of win chances and one of luck for each seat. It needs pandas."""
        return to_frame(
            [
                {key: value for key, value in row.items() if not isinstance(value, list)}
                | {f"win_chance_{seat}": chance for seat, chance in enumerate(row["win_chances"])}
                | {f"luck_{seat}": luck for seat, luck in enumerate(row["luck"])}
                for row in self.rows
            ]
        )

    def _lay_out(self, panels: Panels) -> None:
        panels.begin_review(self._study)

    def __repr__(self) -> str:
        seats = [("start", "luck", "choices", "end", "win chance")]
        for seat, name in enumerate(self._names):
            start, end = self._start[seat], self.rows[-1]["win_chances"][seat]
            luck = sum(row["luck"][seat] for row in self.rows)
            seats.append((f"{start:.0%}", f"{luck:+z.0%}", f"{end - start - luck:+z.0%}", f"{end:.0%}", name))
        mistakes = [
            (
                str(row["ply"]),
                f"{-row['cost']:.0%}",
                f"{self._names[row['seat']]}: {row['move']}; better: {row['better']}",
            )
            for row in (self.rows[index] for index in self._costliest[:5])
        ]
        found = _columns([("ply", "cost", "costliest moves"), *mistakes]) if mistakes else ["No costly move was found."]
        return "\n".join([*_columns(seats), "", *found])


def _chance(win: float, margin: float) -> str:
    """As the table shows it: never 0% or 100% for what is still possible, and never with no margin."""
    percent = round(100 * win)
    figure = "<1" if percent == 0 < win else ">99" if percent == 100 and win < 1 else percent
    return f"{figure}% ±{max(1, round(100 * margin))}"


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Numbers to the right, and the last column, which is words, to the left."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([*(cell.rjust(n) for cell, n in zip(row[:-1], widths, strict=False)), row[-1]]) for row in rows]
