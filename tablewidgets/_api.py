"""The public functions: they check what a user gives, and hand over to the layers below."""

from __future__ import annotations

import inspect
import os
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Executor
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias

from ._results import Analysis, Review
from .analysis.batches import read_executor
from .analysis.simulation import Simulation, run_simulation
from .analysis.study import SECONDS
from .bots import make_bot
from .bots.pondering import read_effort
from .core.chance import Moment, read_seed
from .core.errors import TableError, quote, whole_number
from .core.function_bot import Function, as_bot
from .core.game import Game
from .core.languages import ENGLISH
from .core.players import Bot, refuse_level, seat_players
from .core.records.files import read_text
from .core.records.reading import read_record
from .core.registry import find_rules
from .core.rules import Rules
from .core.spelling import Names, fold, read_lang
from .core.start import read_options, read_position
from .core.text import msg
from .core.viewpoints import ALL, Viewpoint

if TYPE_CHECKING:
    from .widgets.table import Table

Players: TypeAlias = int | Sequence[str | Bot | Function]
Options: TypeAlias = Mapping[str, object]


def new(
    game: str,
    players: Players | None = None,
    *,
    seed: int | None = None,
    options: Options | None = None,
    **more: object,
) -> Game:
    """Deal a new game, with no widget.

    `players` is a number of people, or a list of names and bots in playing order. The same `seed` deals the same
    cards. Rule options go in `options`, or as bare keywords.
    """
    rules_class = find_rules(game)
    seats = _read_seats(rules_class, rules_class.seat_counts[0] if players is None else players)
    rules = rules_class(len(seats), _merge(new, rules_class, options, more))
    begun = Game._begin(Moment(rules, rules.start(), read_seed(seed)), seat_players(seats))
    begun._seeded = seed is not None
    return begun


def position(
    game: str,
    data: Mapping[str, Any],
    *,
    players: Players | None = None,
    seed: int | None = 0,
    options: Options | None = None,
    **more: object,
) -> Game:
    """Start a game from a position. Give only what matters; an impossible one is refused with all its faults."""
    rules_class = find_rules(game)
    seats = None if players is None else _read_seats(rules_class, players)
    moment, names = read_position(
        rules_class, data, read_seed(seed), _merge(position, rules_class, options, more), len(seats) if seats else None
    )
    seated = [name if seat is None else seat for seat, name in zip(seats or names, names, strict=True)]
    begun = Game._begin(moment, seat_players(seated), staged=True)
    begun._seeded = seed is not None
    return begun


def play(
    game: str | Game,
    players: Players | None = None,
    *,
    seed: int | None = None,
    viewpoint: Viewpoint | None = None,
    lang: str = ENGLISH,
    controls: Sequence[str] | None = None,
    autosave: str | os.PathLike[str] | None = None,
    options: Options | None = None,
    **more: object,
) -> Table:
    """Put a game on a table: a new one by its id, or a Game that you have.

    A new game is you against the easy bot unless `players` says otherwise. For a Game, `players` reseats it.
    `viewpoint` is a seat, "spectator", "all", or "turn" for people who share the screen. `lang` is "en", "sv", "fr" or
    "fa". `controls` lists what the table offers beside the moves, by default everything.

    `autosave` names a file that keeps the game after each click. If it is there already, the game goes on from it.
    """
    from .presenter.autosave import Autosave
    from .presenter.controls import read_controls
    from .presenter.sight import table_viewpoint
    from .widgets.table import Table

    if isinstance(game, Table):
        raise TableError("play() takes a game's id or a Game, not a Table. For a second table, pass table.game.")
    rules_class = _rules_of(game)
    options = _merge(play, rules_class, options, more)
    lang, allowed = read_lang(lang), sorted(read_controls(controls))
    named_players = players is not None or isinstance(game, Game)
    if not isinstance(game, Game):
        usual: Players = ["Player 1", *(bot("easy") for _ in range(rules_class.seat_counts[0] - 1))]
        game, players = new(game, usual if players is None else players, seed=seed, options=options), None
    elif given := [*options, *(["seed"] if seed is not None else [])]:
        raise TableError(f"{quote(given[0])} is for a new game. A Game keeps the seed and options that it began with.")
    seated = game._players if players is None else seat_players(_read_seats(rules_class, players))
    _check_seat_count(game, len(seated))
    table_viewpoint(game, viewpoint)
    saver = None if autosave is None else Autosave(autosave, game, seated)
    # Nothing below can be refused, so an error never leaves the game reseated or the file taken over.
    if players is not None:
        game._reseat(seated)
    if saver:
        game = saver.take_over(reseat=named_players)
        viewpoint = None if isinstance(viewpoint, int) and viewpoint >= game._rules.seats else viewpoint
    table = Table(game, viewpoint, lang=lang, controls=allowed)
    if saver:
        table._presenter.save_with(saver)
    return table


def edit(
    game: str | Game,
    players: Players | None = None,
    *,
    seed: int | None = None,
    lang: str = ENGLISH,
    options: Options | None = None,
    **more: object,
) -> Table:
    """Open the position editor on a table: with a Game's present position, or with a fresh set-up for an id.

    The table has a copy of a Game, which is therefore never changed. `players` is as for `new`, or reseats the copy.
    """
    from .presenter.editor import Editor
    from .widgets.table import Table

    if isinstance(game, Table):
        raise TableError("edit() takes a game's id or a Game, not a Table. Pass table.game.")
    options = _merge(edit, _rules_of(game), options, more)
    if isinstance(game, Game):
        table = play(game.copy(), players, seed=seed, lang=lang, options=options)
    else:
        table = Table(new(game, players, seed=seed, options=options), lang=lang)
    table._presenter.set_editor(Editor(table._presenter))
    return table


def loads(text: str) -> Game:
    """Open a record, as `game.record()` gives it or as typed."""
    return read_record(text, make_bot)


def load(path: str | os.PathLike[str]) -> Game:
    """Open a record from a file, as `game.save(path)` writes it or as typed."""
    return read_record(read_text(path), make_bot)


def cards(game: str) -> list[dict[str, Any]]:
    """A game's card data, one dict for each different card."""
    return find_rules(game).cards()


def bot(
    level: str | Function, *, seconds: float | None = None, iterations: int | None = None, seed: int | None = None
) -> Bot:
    """A bot, "random", "easy" or "strong", to seat in `players` or to ask with `.choose(game)`.

    "strong" thinks about each move for `seconds` (1 unless given), or for a number of `iterations`.
    Without a `seed` of its own a bot takes the game's, so a seeded game plays out the same each time,
    unless a bot thinks by the clock. A function `(view, moves) -> move` of your own may stand for the level.
    """
    if own := as_bot(level):
        if (seconds, iterations, seed) != (None, None, None):
            raise TableError(f"seconds, iterations and seed go with a level such as 'strong', not with {own!r}.")
        return own
    return make_bot(level, seed, seconds, iterations)


def analyse(
    game: Game, *, seconds: float | None = None, iterations: int | None = None, seed: int | None = 0
) -> Analysis:
    """The best moves for the seat to move, from what it may know.

    It searches for `seconds` (1 by default) or, reproducibly, for `iterations`.
    """
    effort = read_effort(seconds, iterations, usual=1.0, longest=600)
    if _read_game(analyse, game).is_over:
        raise TableError("The game is over, so there is no move to analyse. Step back, or use tw.review.")
    return Analysis(game, effort, read_seed(seed))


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
    return Review(game, _read_game(review, game)._viewpoint(viewpoint), effort, read_seed(seed), progress=progress)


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
    rules_class = _rules_of(game)
    options = _merge(simulate, rules_class, options, more)
    if players is None:
        players = ["random"] * (game._rules.seats if isinstance(game, Game) else rules_class.seat_counts[0])
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TableError(f"players is a list of bots or levels, such as ['easy', 'random'], not {quote(players)}.")
    bots = [as_bot(each) or make_bot(each, None) for each in players]
    count = whole_number(games, "games", 1, 10**9)
    pool = None if executor is None else read_executor(executor)
    if not isinstance(progress, bool):
        raise TableError(f"progress is True or False, not {quote(progress)}.")
    if not isinstance(game, Game):
        return run_simulation(rules_class(len(bots), options), None, bots, count, read_seed(seed), pool, progress)
    if given := list(options):
        raise TableError(f"{quote(given[0])} is for a new game. A Game keeps the options that it began with.")
    if game.is_over:
        raise TableError("The game is over. Step back to the position to simulate from.")
    _check_seat_count(game, len(bots))
    return run_simulation(game._rules, game, bots, count, read_seed(seed), pool, progress)


def _read_game(call: Callable[..., object], given: object) -> Game:
    if not isinstance(given, Game):
        raise TableError(f"{call.__name__}() takes a Game, such as table.game, not {quote(given)}.")
    return given


def _rules_of(game: str | Game) -> type[Rules[Any]]:
    return type(game._rules) if isinstance(game, Game) else find_rules(game)


def _check_seat_count(game: Game, given: int) -> None:
    if given != game._rules.seats:
        raise TableError(f"This game has {game._rules.seats} seats, but {given} players are given.")


def _merge(call: Callable[..., object], game: type[Rules[Any]], options: Options | None, more: Options) -> Options:
    """The rule options of a call. A bare keyword that is none may be a slip for one of the call's own arguments."""
    if unknown := [name for name in more if fold(name) not in game.offered_options]:
        arguments = Names(msg("argument"), inspect.signature(call).parameters.keys() - {"more"})
        for name in unknown:
            if meant := arguments.nearest(name, cutoff=0.7):
                raise TableError(f"Unknown argument {quote(name)}. Did you mean {meant!r}?")
    return read_options({} if options is None else options, more)


def _read_seats(game: type[Rules[Any]], players: object) -> Sequence[str | Bot | None]:
    low, high = game.seat_counts[0], game.seat_counts[-1]
    if isinstance(players, Integral):
        return [None] * whole_number(players, f"The number of players in {game.id}", low, high)
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TableError(f"players is a number, or a list of names and bots, not {quote(players)}.")
    whole_number(len(players), f"The number of players in {game.id}", low, high)
    for each in players:
        refuse_level(each)
    return [as_bot(each) or each for each in players]
