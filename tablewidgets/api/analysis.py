"""Hints, reviews and simulations. A hint or a review has rows for Python, and a table of its own in a notebook."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import Executor
from functools import cached_property, partial
from textwrap import fill
from typing import TYPE_CHECKING, Any, ClassVar

from ..analysis.asking import played_next, read_runs
from ..analysis.figures import Store, points_of
from ..analysis.frames import to_frame
from ..analysis.lines import notation, written
from ..analysis.progress import progress_bar
from ..analysis.simulation import Simulation, run_simulation
from ..analysis.study import SECONDS, Study
from ..analysis.weighing import Weighing
from ..analysis.wording import Wording
from ..bots import make_bot
from ..bots.advice import LISTED
from ..bots.functions import Function
from ..bots.pondering import Effort, read_effort
from ..core.chance import read_seed
from ..core.cursor import Cursor
from ..core.players import Bot
from ..core.viewpoints import ALL, Viewpoint
from ..drawing.text_board import guesses
from ..plugins.registry import GameId
from ..processes.pools import SharedCores
from ..processes.running import on_every_core_if_long, where_to_play
from ..text.errors import TableError, check_switches, quote, whole_number
from ..text.languages import ENGLISH
from ..text.messages import Text, sentence
from .game import Game, as_bot, cursor_of, game_of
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
        self._names, self._store = cursor.match.names, Store()
        self._guesses = guesses(cursor)

    @cached_property
    def table(self) -> Table:
        """The table that shows this result. Its game is a copy."""
        from ..widgets.table import Table

        table = Table(game_of(self._cursor), self._viewpoint)
        panels = table._presenter.panels
        panels.opening, panels.store = self._tab, self._store
        self._lay_out(panels)
        table._presenter.publish()
        return table

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame. It needs pandas."""
        return to_frame(self.rows)

    def _lay_out(self, panels: Panels) -> None:
        raise NotImplementedError

    def _in_english(self, text: Text) -> str:
        with self._cursor.rules.display.speaking(ENGLISH):
            return sentence(text, self._names)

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

    def __init__(self, cursor: Cursor, effort: Effort, seed: int, moves: object) -> None:
        with cursor.match.lock:
            super().__init__(cursor, cursor.now.state.actor)
        cursor = self._cursor
        rules, state, played = cursor.rules, cursor.now.state, played_next(cursor)
        asked = read_runs(cursor.now, moves, self._names)
        self._seat, self._ply = state.actor, cursor.ply
        cursor.set_player(self._seat)  # a bot would play on as soon as it was shown
        self._weighing = Weighing(
            self._store, rules, state, effort, seed, filter(None, [played]), made_up=bool(cursor.now.guessed)
        )
        for steps in asked:
            self._weighing.include(steps)
        figures, wording = self._weighing.finish(), Wording(rules, state, addressed=True)
        self._playouts, self._asked = figures.playouts, [notation(run) for run in figures.asked]
        self.rows = []
        for move in figures.moves:
            reason = figures.reason(move)
            gained = {gain.part: gain.points for gain in reason.final if gain.seat == self._seat} if reason else {}
            self.rows.append(
                {
                    "move": notation(move.steps),
                    "steps": [str(step) for step in move.steps],
                    "win_chance": move.win,
                    "margin": move.margin,
                    "exact": move.exact,
                    "equal": move.equal,
                    "played": move.steps == played,
                    "score": move.score,
                    "visits": move.visits,
                    "line": written(rules, figures.lines[move.steps]),
                    "parts": {part: gained.get(part, 0.0) for part in rules.display.score_parts},
                    "why": self._in_english(wording.why(figures, move, notation)),
                }
            )

    def _lay_out(self, panels: Panels) -> None:
        panels.drop_hints()
        panels.hints.adopt(self._weighing)

    def __repr__(self) -> str:
        rows = [row for place, row in enumerate(self.rows) if place < LISTED or row["move"] in self._asked]
        tied = sum(row["equal"] for row in rows) > 1
        table = [("", "wins", "score", "move")] + [
            (
                "=" * (tied and row["equal"]),
                f"{_percent(row['win_chance'])} {_give(row['margin'])}",
                "" if row["score"] is None else f"{row['score']:.1f}",
                row["move"] + "  (played)" * row["played"],
            )
            for row in rows
        ]
        filled = [column for column in zip(*table, strict=True) if any(column[1:])]
        lines = [f"{self._names[self._seat]} to move at ply {self._ply}, after {self._playouts} playouts"]
        lines += _columns(list(zip(*filled, strict=True)))
        lines += ["Moves marked = cannot be told apart."] * tied + self._guesses
        explained = (row for row in rows if row is rows[0] or row["move"] in self._asked)
        return "\n".join([*lines, "", *(_wrapped(f"{row['move']}: {row['why']}", "") for row in explained)])


class Review(_Shown):
    """The result of `tw.review`. `rows` has a dict for each move, a whole run being one."""

    _tab = "review"

    def __init__(self, cursor: Cursor, viewpoint: Viewpoint, effort: Effort, seed: int, *, progress: bool) -> None:
        super().__init__(cursor, viewpoint)
        self._cursor.held = True  # a bot would play on from an unfinished game
        study = self._study = Study(self._cursor, self._store, effort, seed, SharedCores())
        with progress_bar("Reviewing", 100, shown=progress, counted=False) as advance:
            done = 0
            for share in study.work(viewpoint):
                advance(round(100 * share) - done)
                done = round(100 * share)
        start, *points = study.curve(viewpoint)
        mistakes, self.rows = study.mistakes(viewpoint), []
        for index, (run, point) in enumerate(zip(study.runs, points, strict=True)):
            verdict, better, why = study.verdict(index, viewpoint), None, None
            if index in mistakes:
                figures, wording = (
                    study.figures(index, viewpoint),
                    Wording(cursor.rules, run.state, addressed=viewpoint == run.state.actor),
                )
                better = notation(figures.moves[0].steps)
                why = self._in_english(wording.why(figures, mistakes[index], notation))
            self.rows.append(
                {
                    "ply": run.last.ply,
                    "seat": run.state.actor,
                    "move": study.told(index, viewpoint),
                    "cost": verdict and verdict.cost,
                    "margin": verdict and verdict.cost_margin,
                    "exact": verdict and verdict.exact and not verdict.cost_margin,
                    "better": better,
                    "why": why,
                    "win_chances": list(point.chances.wins),
                    "luck": list(point.luck),
                }
            )
        self._start, self._costliest = start.chances.wins, list(mistakes)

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
            seats.append((_percent(start), f"{luck:+z.0%}", f"{end - start - luck:+z.0%}", _percent(end), name))
        rows = [self.rows[index] for index in self._costliest[:LISTED]]
        if not rows:
            return "\n".join([*_columns(seats), *self._guesses, "", "No move cost more than its margin."])
        mistakes = [
            (
                str(row["ply"]),
                f"{-row['cost']:.0%} {_give(row['margin'])}",
                f"{self._names[row['seat']]}: {row['move']}; better: {row['better']}",
            )
            for row in rows
        ]
        head, *lines = _columns([("ply", "cost", "costliest moves"), *mistakes])
        indent = " " * head.index("costliest")
        told = (f"{line}\n{_wrapped(row['why'], indent)}" for line, row in zip(lines, rows, strict=True))
        return "\n".join([*_columns(seats), *self._guesses, "", head, *told])


def _percent(chance: float) -> str:
    """As the table shows it: never 0% or 100% for what is still possible."""
    percent = round(100 * chance)
    return "<1%" if percent == 0 < chance else ">99%" if percent == 100 and chance < 1 else f"{percent}%"


def _give(margin: float) -> str:
    return f"±{points_of(margin)}" if margin else "exact"


def _wrapped(text: str, indent: str) -> str:
    return fill(text, 100, initial_indent=indent, subsequent_indent=indent or "  ", break_on_hyphens=False)


def _columns(rows: Sequence[Sequence[str]]) -> list[str]:
    """Numbers to the right, and the last column, which is words, to the left."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    return ["  ".join([*(cell.rjust(n) for cell, n in zip(row[:-1], widths, strict=False)), row[-1]]) for row in rows]


def analyse(
    game: Game,
    *,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int | None = 0,
    moves: Iterable[str | Sequence[str]] | None = None,
) -> Analysis:
    """The best moves for the seat to move, from what it may know, each with a reason and a likely continuation.

    It searches for `seconds` (1 by default) or, reproducibly, for `iterations`. However poor, it also weighs the move
    that was played here and `moves`, each of which is a move, a run as in a row's "move", or the beginning of a run.
    """
    effort = read_effort(seconds, iterations, usual=1.0, longest=600)
    if _read_game(analyse, game).is_over:
        raise TableError("The game is over, so there is no move to analyse. Step back, or use tw.review.")
    return Analysis(cursor_of(game), effort, read_seed(seed), moves)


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

    It uses every core for `seconds` (20 by default). `iterations` is for each choice instead, and reproducible.
    Only the moves of seats that `viewpoint` sees are judged. On a score sheet, "all" is the seat that keeps it.
    """
    effort = read_effort(seconds, iterations, usual=SECONDS, longest=3600)
    cursor = cursor_of(_read_game(review, game))
    eyes, transcript = cursor.read_viewpoint(viewpoint), cursor.match.transcript
    eyes = transcript.me if transcript and eyes == ALL else eyes
    return Review(cursor, eyes, effort, read_seed(seed), progress=progress)


def simulate(
    game: GameId | Game,
    players: Sequence[str | Bot | Function] | None = None,
    *,
    games: int = 100,
    seed: int | None = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    options: Options | None = None,
    **more: object,
) -> Simulation:
    """Play bots against each other, with seats rotated. `players` are bots or their levels, by default all "random".

    From a Game, play starts at its cursor, and what the seat to move has not seen is redealt each time.
    A long run of our own bots uses every core. `workers` sets the number of processes for any bots, or an `executor`
    runs the games. The results are the same either way. An interrupt returns the finished games.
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
    play = where_to_play(executor, workers, on_every_core_if_long)
    check_switches(progress=progress)
    if not isinstance(game, Game):
        return run_simulation(game_type.rules(len(bots), options), None, bots, count, read_seed(seed), play, progress)
    if given := list(options):
        raise TableError(f"{quote(given[0])} is for a new game. A Game keeps the options that it began with.")
    if game.is_over:
        raise TableError("The game is over. Step back to the position to simulate from.")
    check_seat_count(game, len(bots))
    cursor = cursor_of(game)
    return run_simulation(cursor.rules, cursor, bots, count, read_seed(seed), play, progress)


def _read_game(call: Callable[..., object], given: object) -> Game:
    if not isinstance(given, Game):
        raise TableError(f"{call.__name__}() takes a Game, such as table.game, not {quote(given)}.")
    return given
