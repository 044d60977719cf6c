"""The public functions for PettingZoo and OpenSpiel. Each loads its library only when it is called."""

from __future__ import annotations

from collections.abc import Callable
from importlib import import_module
from typing import TYPE_CHECKING, Any

from ..core.chance import read_seed
from ..core.players import Bot
from ..core.rules import RulesEngine
from ..plugins.registry import GameId, find_game_type
from ..text.errors import TableError
from .game import Game
from .starting import Options, merge_options, read_seat_count

if TYPE_CHECKING:
    from ..adapters.openspiel.game import SpielGame
    from ..adapters.pettingzoo import TableEnv

_EXTRAS = {"pettingzoo": ("pettingzoo", "pettingzoo"), "openspiel": ("pyspiel", "open_spiel")}
"""The module and the package that each brings."""


def pettingzoo_env(
    game: GameId,
    players: int | None = None,
    *,
    render_mode: str | None = None,
    options: Options | None = None,
    **more: object,
) -> TableEnv:
    """A game as a PettingZoo AEC environment with action masks. Its `game` is the episode, as a Game.

    `players` is the number of seats, by default the fewest. `render_mode` is "ansi" or "human".
    """
    _require("pettingzoo", pettingzoo_env)
    from ..adapters.pettingzoo import TableEnv

    return TableEnv(_read_rules(pettingzoo_env, game, players, options, more), render_mode)


def pettingzoo_bot(policy: Callable[..., Any], *, name: str | None = None) -> Bot:
    """Seat a function `(observation) -> action` or `(observation, agent) -> action`, as for `pettingzoo_env`."""
    _require("pettingzoo", pettingzoo_bot)
    from ..adapters.pettingzoo import PolicyBot

    return PolicyBot(policy, name)


def openspiel_game(
    game: GameId, players: int | None = None, *, options: Options | None = None, **more: object
) -> SpielGame:
    """A game as a `pyspiel.Game` with explicit chance. `players` is the number of seats, by default the fewest."""
    _require("openspiel", openspiel_game)
    from ..adapters.openspiel.game import registered

    return registered(_read_rules(openspiel_game, game, players, options, more))


def from_openspiel(state: object, *, seed: int | None = 0) -> Game:
    """A state of an `openspiel_game` as a Game, with every move and draw so far. `seed` decides the draws to come."""
    _require("openspiel", from_openspiel)
    from ..adapters.openspiel.game import replay

    return replay(state, read_seed(seed))


def openspiel_bot(agent: object, *, name: str | None = None, seed: int | None = None) -> Bot:
    """Seat an OpenSpiel bot, policy or learning agent, or a function `(game, player_id)` that makes one for each seat.

    It is shown a world in which all that its seat has not seen is redealt. `seed` is for those redeals and for
    sampling from a policy, and is by default the game's. One that is tied to a seat is refused in any other.
    """
    _require("openspiel", openspiel_bot)
    from ..adapters.openspiel.bot import SpielBot

    return SpielBot(agent, name, seed)


def _require(extra: str, call: Callable[..., object]) -> None:
    module, package = _EXTRAS[extra]
    try:
        import_module(module)
    except ImportError as error:
        raise TableError(f"tw.{call.__name__} needs the {extra} extra ({error}): pip install {package}") from error


def _read_rules(
    call: Callable[..., object], game: GameId, players: int | None, options: Options | None, more: Options
) -> RulesEngine[Any]:
    game_type = find_game_type(game)
    seats = game_type.seat_counts[0] if players is None else read_seat_count(game_type, players)
    return game_type.rules(seats, merge_options(call, game_type, options, more))
