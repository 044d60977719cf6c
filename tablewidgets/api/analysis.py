"""Hints, reviews and simulations. A hint or a review has rows for Python, and a table of its own in a notebook."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from concurrent.futures import Executor
from functools import cached_property, partial
from typing import TYPE_CHECKING, Any, ClassVar

from ..analysis.progress import progress_bar
from ..analysis.schedule import read_executor
from ..analysis.simulation import Simulation, run_simulation, to_frame
from ..analysis.study import SECONDS, Study, hint_row, notation, ponder
from ..bots import make_bot
from ..bots.pondering import Effort, read_effort
from ..core.chance import read_seed
from ..core.cursor import Cursor
from ..core.players import Bot, Function, as_bot
from ..core.viewpoints import ALL, Viewpoint
from ..text.errors import TableError, check_switches, quote, whole_number
from .game import Game, cursor_of, game_of
from .starting import Options, check_bots, check_seat_count, game_type_of, merge_options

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
        self.rows = [hint_row(candidate) for candidate in self._pondering.thinker.candidates()]

    def _lay_out(self, panels: Panels) -> None:
        panels.hints.adopt(self._pondering)

    def __repr__(self) -> str:
        head = (
            f"{self._names[self._seat]} to move at ply {self._ply}, after {self._pondering.thinker.iterations} playouts"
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


def analyse(
    game: Game, *, seconds: float | None = None, iterations: int | None = None, seed: int | None = 0
) -> Analysis:
    """The best moves for the seat to move, from what it may know.

    It searches for `seconds` (1 by default) or, reproducibly, for `iterations`.
    """
    effort = read_effort(seconds, iterations, usual=1.0, longest=600)
    if _read_game(analyse, game).is_over:
        raise TableError("The game is over, so there is no move to analyse. Step back, or use tw.review.")
    return Analysis(cursor_of(game), effort, read_seed(seed))


def review(
    game: Game,
    *,
    viewpoint: Viewpoint = ALL,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int | None = 0,
    progress: bool = True,
) -> Review:
    """Go through the line in view: how the win chances went, what was luck, and which choices cost most.

    `seconds` is for all the searches together (20 by default); `iterations` is for each choice, and reproducible.
    Only the moves of seats that `viewpoint` sees are judged.
    """
    effort = read_effort(seconds, iterations, usual=SECONDS, longest=3600)
    cursor = cursor_of(_read_game(review, game))
    return Review(cursor, cursor.read_viewpoint(viewpoint), effort, read_seed(seed), progress=progress)


def simulate(
    game: str | Game,
    players: Sequence[str | Bot | Function] | None = None,
    *,
    games: int = 100,
    seed: int | None = 0,
    executor: Executor | None = None,
    progress: bool = True,
    options: Options | None = None,
    **more: object,
) -> Simulation:
    """Play bots against each other, with seats rotated. `players` are bots or their levels, by default all "random".

    From a Game, play starts at its cursor, and what the seat to move has not seen is redealt each time.
    Any `concurrent.futures.Executor` gives the same results as none. An interrupt returns the finished games.
    """
    game_type = game_type_of(game)
    options = merge_options(simulate, game_type, options, more)
    if players is None:
        players = ["random"] * (cursor_of(game).rules.seats if isinstance(game, Game) else game_type.seat_counts[0])
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TableError(f"players is a list of bots or levels, such as ['easy', 'random'], not {quote(players)}.")
    bots = [as_bot(each) or make_bot(each, None) for each in players]
    count = whole_number(games, "games", 1, 10**9)
    check_bots(game_type, bots, rotations=count)
    pool = None if executor is None else read_executor(executor)
    check_switches(progress=progress)
    if not isinstance(game, Game):
        return run_simulation(game_type.rules(len(bots), options), None, bots, count, read_seed(seed), pool, progress)
    if given := list(options):
        raise TableError(f"{quote(given[0])} is for a new game. A Game keeps the options that it began with.")
    if game.is_over:
        raise TableError("The game is over. Step back to the position to simulate from.")
    check_seat_count(game, len(bots))
    cursor = cursor_of(game)
    return run_simulation(cursor.rules, cursor, bots, count, read_seed(seed), pool, progress)


def _read_game(call: Callable[..., object], given: object) -> Game:
    if not isinstance(given, Game):
        raise TableError(f"{call.__name__}() takes a Game, such as table.game, not {quote(given)}.")
    return given
