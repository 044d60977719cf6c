"""The public functions that start a game, open one or make a bot. None needs a widget."""

import os
import warnings
from collections.abc import Mapping
from typing import Any

from ..bots import make_bot
from ..core.chance import read_seed
from ..core.cursor import Cursor
from ..core.function_bot import Function, as_bot
from ..core.players import Bot, seat_players
from ..formats.files import read_text
from ..formats.position_source import read_position_source
from ..formats.positions import read_position
from ..formats.records.reading import open_record
from ..plugins.registry import find_game_type
from ..text.errors import TableError
from ..text.messages import sentence
from .arguments import Options, Players, merge_options, read_seats
from .game import Game, game_of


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
    game_type = find_game_type(game)
    seats = read_seats(game_type, game_type.seat_counts[0] if players is None else players)
    rules = game_type.rules(len(seats), merge_options(new, game_type, options, more))
    begun = Cursor.deal(rules, read_seed(seed), seat_players(seats))
    begun.match.seeded = seed is not None
    return game_of(begun)


def position(
    game: str,
    data: Mapping[str, Any] | str | os.PathLike[str],
    *,
    players: Players | None = None,
    seed: int | None = 0,
    options: Options | None = None,
    **more: object,
) -> Game:
    """Start a game from a position: a dict, JSON text, or the path of a JSON file.

    Give only what matters. An impossible position is refused with all its faults.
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
    """Open a record, as `game.record()` gives it or as typed."""
    return _open(text)


def load(path: str | os.PathLike[str]) -> Game:
    """Open a record from a file, as `game.save(path)` writes it or as typed."""
    return _open(read_text(path))


def _open(text: str) -> Game:
    cursor, notes = open_record(text)
    for note in notes:
        warnings.warn(sentence(note), stacklevel=3)
    return game_of(cursor)


def cards(game: str) -> list[dict[str, Any]]:
    """A game's card data, one dict for each different card."""
    return find_game_type(game).cards()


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
