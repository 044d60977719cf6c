"""The public functions that start a game, open one or make a bot. None needs a widget."""

import inspect
import os
import warnings
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from numbers import Integral
from typing import Any, TypeAlias

from ..bots import make_bot
from ..bots.functions import Function
from ..core.chance import read_seed
from ..core.cursor import Cursor
from ..core.players import Bot, refuse_level, seat_players
from ..core.rules import GameType
from ..formats.files import read_text
from ..formats.positions import read_options, read_position, read_position_source
from ..formats.records.reading import open_record, open_up_to
from ..plugins.registry import GameId, find_game_type
from ..text.errors import TableError, quote, whole_number
from ..text.messages import msg, sentence
from ..text.spelling import Names
from .game import Game, as_bot, cursor_of, game_of

Players: TypeAlias = int | Sequence[str | Bot | Function]
Options: TypeAlias = Mapping[str, object]


def new(
    game: GameId,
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
    game_type = find_game_type(game)
    seats = read_seats(game_type, game_type.seat_counts[0] if players is None else players)
    rules = game_type.rules(len(seats), merge_options(new, game_type, options, more))
    begun = Cursor.deal(rules, read_seed(seed), seat_players(seats))
    begun.match.seeded = seed is not None
    return game_of(begun)


def position(
    game: GameId,
    data: Mapping[str, Any] | str | os.PathLike[str],
    *,
    players: Players | None = None,
    seed: int | None = 0,
    options: Options | None = None,
    **more: object,
) -> Game:
    """Start a game from a position: a dict, JSON text, or the path of a JSON file.

    Give only what matters, or give a view: a count, or "?" in a list, is unknown cards.
    An impossible position is refused with all its faults.
    """
    game_type = find_game_type(game)
    seats = None if players is None else read_seats(game_type, players)
    given, options = read_position_source(data), merge_options(position, game_type, options, more)
    moment, names = read_position(game_type, given, read_seed(seed), options, len(seats) if seats else None)
    seated = [name if seat is None else seat for seat, name in zip(seats or names, names, strict=True)]
    begun = Cursor.begin(moment, seat_players(seated), staged=True)
    begun.match.seeded = seed is not None
    return game_of(begun)


def loads(text: str) -> Game:
    """Open a record, as `game.record()` gives it or as typed. If it fails, `error.game` is the game so far."""
    return _open(text)


def load(path: str | os.PathLike[str]) -> Game:
    """Open a record from a file, as `game.save(path)` writes it or as typed."""
    return _open(read_text(path))


def _open(text: str) -> Game:
    try:
        cursor, notes = open_record(text)
    except TableError as error:
        if error._line:
            error._open_game = partial(_game_before, text, error._line)
        raise
    for note in notes:
        warnings.warn(sentence(note), stacklevel=3)
    return game_of(cursor)


def _game_before(text: str, line: int) -> Game | None:
    cursor = open_up_to(text, line)
    return game_of(cursor) if cursor else None


def cards(game: GameId) -> list[dict[str, Any]]:
    """A game's card data, one dict for each different card."""
    return find_game_type(game).cards()


def bot(
    level: str | Function, *, seconds: float | None = None, iterations: int | None = None, seed: int | None = None
) -> Bot:
    """A bot, "random", "easy", "medium" or "strong", to seat in `players` or to ask with `.choose(game)`.

    "strong" thinks about each move for `seconds`, or for a number of `iterations`. Given neither, it takes up to a
    second, and answers an easy choice at once.
    Without a `seed` of its own a bot takes the game's, so a seeded game plays out the same each time,
    unless a bot thinks by the clock. Your own function of `(view, moves)` or `(view, moves, context)` may stand for
    the level.
    """
    if own := as_bot(level):
        if (seconds, iterations, seed) != (None, None, None):
            raise TableError(f"seconds, iterations and seed go with a level such as 'strong', not with {own!r}.")
        return own
    return make_bot(level, seed, seconds, iterations)


# The arguments that other public functions take too


def against_easy_bots(game: GameId, seed: int | None = None, options: Options | None = None) -> Game:
    """What a table deals unless it is told who plays."""
    bots = [bot("easy") for _ in range(find_game_type(game).seat_counts[0] - 1)]
    return new(game, ["Player 1", *bots], seed=seed, options=options)


def game_type_of(game: GameId | Game) -> GameType:
    return cursor_of(game).rules.game_type if isinstance(game, Game) else find_game_type(game)


def check_seat_count(game: Game, given: int) -> None:
    if given != (seats := cursor_of(game).rules.seats):
        raise TableError(f"This game has {seats} seats, but {given} players are given.")


def merge_options(call: Callable[..., object], game_type: GameType, options: Options | None, more: Options) -> Options:
    """The rule options of a call, each one that the game has. Any other keyword may be a slip for an argument."""
    offered = Names(msg("option"), game_type.offered_options)
    if unknown := [name for name in more if not offered.find(name)]:
        arguments = Names(msg("argument"), inspect.signature(call).parameters.keys() - {"more"})
        for name in unknown:
            if meant := arguments.nearest(name, cutoff=0.7):
                raise TableError(f"Unknown argument {quote(name)}. Did you mean {meant!r}?")
    sources = ({} if options is None else options, more)
    # Any other complaint about a name would suggest that the option exists.
    for source in sources:
        for name in read_options(source):
            offered.get(name)
    return read_options(*sources)


def read_seat_count(game_type: GameType, given: object) -> int:
    counts = game_type.seat_counts
    return whole_number(given, f"The number of players in {game_type.id}", counts[0], counts[-1])


def read_seats(game_type: GameType, players: object) -> Sequence[str | Bot | None]:
    if isinstance(players, Integral):
        return [None] * read_seat_count(game_type, players)
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TableError(f"players is a number, or a list of names and bots, not {quote(players)}.")
    read_seat_count(game_type, len(players))
    for each in players:
        refuse_level(each)
    seats = [as_bot(each) or each for each in players]
    check_bots(game_type, seats)
    return seats


def check_bots(game_type: GameType, players: Sequence[object], rotations: int = 1) -> None:
    """Refuse a bot that cannot play its seat, or one that it comes to as the seats rotate."""
    count = len(players)
    for place, each in enumerate(players):
        if isinstance(each, Bot) and count in game_type.seat_counts:
            for turned in range(min(rotations, count)):
                each._check_seat(game_type, count, (place - turned) % count)
