"""Reads the arguments that several public functions share."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from numbers import Integral
from typing import TYPE_CHECKING, Any, TypeAlias

from .core.errors import TableError, quote, whole_number
from .core.function_bot import Function, as_bot
from .core.game import Game
from .core.players import Bot, refuse_level
from .core.registry import find_rules
from .core.rules import Rules
from .core.spelling import Names, fold
from .core.start import read_options
from .core.text import msg

if TYPE_CHECKING:
    pass

Players: TypeAlias = int | Sequence[str | Bot | Function]
Options: TypeAlias = Mapping[str, object]


def rules_of(game: str | Game) -> type[Rules[Any]]:
    return type(game._rules) if isinstance(game, Game) else find_rules(game)


def check_seat_count(game: Game, given: int) -> None:
    if given != game._rules.seats:
        raise TableError(f"This game has {game._rules.seats} seats, but {given} players are given.")


def merge_options(
    call: Callable[..., object], game: type[Rules[Any]], options: Options | None, more: Options
) -> Options:
    """The rule options of a call. A bare keyword that is none may be a slip for one of the call's own arguments."""
    if unknown := [name for name in more if fold(name) not in game.offered_options]:
        import inspect

        arguments = Names(msg("argument"), inspect.signature(call).parameters.keys() - {"more"})
        for name in unknown:
            if meant := arguments.nearest(name, cutoff=0.7):
                raise TableError(f"Unknown argument {quote(name)}. Did you mean {meant!r}?")
    return read_options({} if options is None else options, more)


def read_seats(game: type[Rules[Any]], players: object) -> Sequence[str | Bot | None]:
    low, high = game.seat_counts[0], game.seat_counts[-1]
    if isinstance(players, Integral):
        return [None] * whole_number(players, f"The number of players in {game.id}", low, high)
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TableError(f"players is a number, or a list of names and bots, not {quote(players)}.")
    whole_number(len(players), f"The number of players in {game.id}", low, high)
    for each in players:
        refuse_level(each)
    return [as_bot(each) or each for each in players]
