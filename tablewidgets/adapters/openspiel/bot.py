"""An OpenSpiel bot, policy or learning agent in a seat."""

from __future__ import annotations

from random import Random
from threading import get_ident
from typing import Any, Final

from ...core.chance import Moment
from ...core.function_bot import takes
from ...core.rules import NOBODY, GameType, RulesEngine, State
from ...text.errors import quote
from ...text.messages import sentence, series
from ..guest import Guest, Unfit
from .agents import ask, has_no_move, is_agent, is_compiled, own_seats
from .game import SpielGame, registered
from .state import SpielState

_MOVES_TO_REACH_A_SEAT: Final = 1_000


class SpielBot(Guest):
    _library = "openspiel"

    def __init__(self, given: Any, name: str | None, seed: int | None) -> None:
        self._makes_agents = not is_agent(given)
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
            world = _some_turn(game_type.rules(seats, {}), seat) if is_compiled(self._given) else None
            self._refuse_if_tied(self._given, seat, world)

    def _ask(self, rules: RulesEngine[Any], state: State, rng: Random) -> object:
        game, agent = self._seat(rules, state.actor)
        world = SpielState.redealt(game, state, state.actor, rng)
        # A bot that is lent for one move was never seated.
        self._refuse_if_tied(agent, state.actor, world)
        return ask(agent, world, rng)

    def _refuse_if_tied(self, agent: Any, seat: int, world: SpielState | None) -> None:
        if (own := own_seats(agent)) is not None and seat not in own:
            made_for = f"seat {sentence(series(map(int, own)))}"
        elif world is not None and is_compiled(agent) and has_no_move(agent, world):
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
            if not is_agent(agent):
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
