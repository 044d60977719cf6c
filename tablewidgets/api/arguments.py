"""Reads the arguments that several public functions share."""

import inspect
from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from typing import TypeAlias

from ..core.function_bot import Function, as_bot
from ..core.players import Bot, refuse_level
from ..core.rules import GameType
from ..formats.positions import read_options
from ..plugins.registry import find_game_type
from ..text.errors import TableError, quote, whole_number
from ..text.messages import msg
from ..text.spelling import Names
from .game import Game, cursor_of

Players: TypeAlias = int | Sequence[str | Bot | Function]
Options: TypeAlias = Mapping[str, object]


def game_type_of(game: str | Game) -> GameType:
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
