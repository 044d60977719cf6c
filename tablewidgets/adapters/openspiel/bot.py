"""An OpenSpiel bot, policy or learning agent in a seat: how each is asked to move, and which seats it can take."""

import inspect
from collections.abc import Callable, Collection
from contextlib import suppress
from numbers import Integral
from random import Random
from threading import get_ident
from typing import Any, Final

import pyspiel
from open_spiel.python.rl_agent import AbstractAgent
from open_spiel.python.rl_environment import Environment

from ...core.chance import Moment
from ...core.function_bot import takes
from ...core.rules import NOBODY, GameType, RulesEngine, State
from ...text.errors import quote
from ...text.messages import sentence, series
from ..guest import Guest, Unfit
from .game import SpielGame, SpielState, registered

_MOVES_TO_REACH_A_SEAT: Final = 1_000


class SpielBot(Guest):
    _library = "openspiel"

    def __init__(self, given: Any, name: str | None, seed: int | None) -> None:
        self._makes_agents = not _is_agent(given)
        if self._makes_agents and not (callable(given) and takes(given, 2)):
            raise Unfit(
                "openspiel_bot() takes an OpenSpiel bot, policy or learning agent, or a function of (game, player_id) "
                f"that makes one, not {quote(given)}."
            )
        super().__init__(given, name, seed)
        self._given = given
        self._seated: dict[object, tuple[SpielGame, Any]] = {}

    def _check_seat(self, game_type: GameType, seats: int, seat: int) -> None:
        if not self._makes_agents:
            world = _some_turn(game_type.rules(seats, {}), seat) if _is_compiled(self._given) else None
            self._refuse_if_tied(self._given, seat, world)

    def _ask(self, rules: RulesEngine[Any], state: State, rng: Random) -> object:
        game, agent = self._seat(rules, state.actor)
        world = SpielState.redealt(game, state, state.actor, rng)
        # A bot that is lent for one move was never seated.
        self._refuse_if_tied(agent, state.actor, world)
        return _action_of(agent, world, rng)

    def _refuse_if_tied(self, agent: Any, seat: int, world: SpielState | None) -> None:
        if (own := _own_seats(agent)) is not None and seat not in own:
            made_for = f"seat {sentence(series(map(int, own)))}"
        elif world is not None and _is_compiled(agent) and _has_no_move(agent, world):
            made_for = "another seat"
        else:
            return
        advice = (
            "The function must give one for the player_id that it is called with."
            if self._makes_agents
            else "To play any seat, as in tw.simulate, give openspiel_bot a function of (game, player_id)."
        )
        raise Unfit(f"The bot {quote(self._name)} is tied to {made_for}, so it cannot play seat {seat}. {advice}")

    def _seat(self, rules: RulesEngine[Any], seat: int) -> tuple[SpielGame, Any]:
        # By class, since an id may be registered again, and by thread, since a search keeps its tree in the bot.
        key = (rules.game_type, rules.seats, *rules.options.values(), seat, get_ident())
        if key not in self._seated:
            game = registered(rules)
            agent = self._given(game, seat) if self._makes_agents else self._given
            if not _is_agent(agent):
                raise Unfit(f"{quote(self._name)} must make an OpenSpiel bot or policy, not {quote(agent)}.")
            self._seated[key] = game, agent
        return self._seated[key]

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_seated": {}}  # OpenSpiel's bots do not pickle, so each process makes its own


def _some_turn(rules: RulesEngine[Any], seat: int) -> SpielState | None:
    """A state of a random game in which the seat is to move."""
    moment, rng = Moment(rules, rules.start(), 0), Random(0)
    moment.play(None)
    for _ in range(_MOVES_TO_REACH_A_SEAT):
        if moment.state.actor in (seat, NOBODY):
            break
        moment.play(rng.choice(rules.legal(moment.state)))
    return SpielState.redealt(registered(rules), moment.state, seat, rng) if moment.state.actor == seat else None


def _is_agent(given: object) -> bool:
    """Whether it is a bot, a policy or a learning agent. One that cannot play our games is refused."""
    if isinstance(given, type):
        if _parameters(given)[:1] == ["player_id"]:
            raise Unfit(f"{given.__name__} is a class. Give one of them, or a function of (game, player_id).")
        return False
    for bot in (given, getattr(given, "_mcts_bot", None)):
        if isinstance(bot, pyspiel.ISMCTSBot | pyspiel.MCTSBot):
            raise Unfit(
                f"pyspiel.{type(bot).__name__} crashes on games written in Python. "
                "Use the ISMCTSBot in open_spiel.python.algorithms.ismcts."
            )
    if _is_compiled(given) and not pyspiel.Bot.provides_policy(given):
        raise Unfit("This compiled bot gives no policy, so it may crash in another seat or game than its own.")
    if _learns(given) and "actions" in _parameters(getattr(given, "step", None)):
        raise Unfit(f"{type(given).__name__} is for games in which all players move at once.")
    return any(hasattr(given, name) for name in ("step", "action_probabilities"))


def _is_compiled(agent: object) -> bool:
    return isinstance(agent, pyspiel.Bot) and type(agent).step is pyspiel.Bot.step


def _own_seats(agent: Any) -> Collection[int] | None:
    """The seats that it says it was made for, if not all. OpenSpiel has no one way of saying so."""
    for name in ("player_id", "_player_id"):
        seat = getattr(agent, name, None)
        if isinstance(seat := seat() if callable(seat) else seat, Integral):
            return [int(seat)]
    seats, game = getattr(agent, "player_ids", None), getattr(agent, "game", None)
    return seats if seats and isinstance(game, pyspiel.Game) and len(seats) < game.num_players() else None


def _has_no_move(compiled: Any, world: SpielState) -> bool:
    """A compiled bot hides its seat. In another it finds no action, and picking one of none takes the process down."""
    try:
        return not compiled.get_policy(world)
    except Exception:  # it will raise the same if it is asked to step here
        return False


def _action_of(agent: Any, world: SpielState, rng: Random) -> object:
    if hasattr(agent, "action_probabilities"):
        chances = agent.action_probabilities(world)
        actions = sorted(chances)  # a compiled policy lists them in any order
        return rng.choices(actions, [float(chances[action]) for action in actions])[0]
    if not _learns(agent):
        return agent.step(world)
    # Its own environment words the observation exactly as in training, which a table of values depends on.
    environment = Environment(world._game, include_full_state=True)
    environment.set_state(world)
    return agent.step(environment.get_time_step(), is_evaluation=True).action


def _learns(agent: object) -> bool:
    return isinstance(agent, AbstractAgent) or "is_evaluation" in _parameters(getattr(agent, "step", None))


def _parameters(function: Callable[..., object] | None) -> list[str]:
    with suppress(TypeError, ValueError):  # compiled functions do not tell
        return list(inspect.signature(function).parameters) if function else []
    return []
