"""For PettingZoo: any game as an AEC environment, and a policy in a seat. An agent sees the same in both."""

from collections.abc import Callable
from random import Random
from typing import Any, Final, TypeAlias

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray
from pettingzoo import AECEnv

from ..api.game import Game, cursor_of, game_of
from ..core.chance import derive, read_seed
from ..core.cursor import Cursor
from ..core.function_bot import takes
from ..core.rules import RulesEngine, State
from ..text.errors import TableError, quote
from .encoding import observe, payoffs, read_action
from .guest import Guest, Unfit

Observation: TypeAlias = dict[str, NDArray[Any]]
RENDER_MODES: Final = ("ansi", "human")


def agent_name(seat: int) -> str:
    return f"player_{seat}"


def observation(rules: RulesEngine[Any], state: State, seat: int) -> Observation:
    mask = np.zeros(len(rules.moves), np.int8)
    if seat == state.actor:  # the legal moves may give away a hand
        mask[[move._id for move in rules.legal(state)]] = 1
    return {"observation": observe(rules, state, seat), "action_mask": mask}


def space_of(example: Observation) -> spaces.Dict:
    most = float(np.finfo(np.float32).max)  # the rules promise no bounds
    numbers = spaces.Box(-most, most, example["observation"].shape, np.float32)
    return spaces.Dict(observation=numbers, action_mask=spaces.Box(0, 1, example["action_mask"].shape, np.int8))


class TableEnv(AECEnv):  # type: ignore[misc]
    """An agent for each seat, an action for each move in `moves`, and a reward at the end.

    It stands wherever `game` does, so a move made there, on a table or by a bot, counts here too.
    """

    def __init__(self, rules: RulesEngine[Any], render_mode: str | None) -> None:
        super().__init__()
        if render_mode not in (None, *RENDER_MODES):
            raise TableError(f"render_mode is 'ansi', 'human' or None, not {quote(render_mode)}.")
        self._rules, self.render_mode = rules, render_mode
        self.metadata = {"name": rules.id, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
        self.moves = tuple(rules.moves)
        self.possible_agents = [agent_name(seat) for seat in range(rules.seats)]
        self._deal(read_seed(None))
        example = self.observe(self.possible_agents[0])
        self.observation_spaces = {agent: space_of(example) for agent in self.possible_agents}
        self.action_spaces = {agent: spaces.Discrete(len(self.moves)) for agent in self.possible_agents}

    @property
    def game(self) -> Game:
        """This episode, secrets included. `reset` begins another and leaves this one as it is."""
        return self._game

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[self._agent(agent)]

    def action_space(self, agent: str) -> spaces.Discrete[Any]:
        return self.action_spaces[self._agent(agent)]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal as `tw.new` does with this seed. Without one, the deal follows from the last. `options` is unused."""
        chosen = derive(self._seed, "episode", 0) if seed is None else read_seed(seed)
        cursor_of(self._game).match.stop_listening(self._follow)
        self._deal(chosen)
        self._show()

    def observe(self, agent: str) -> Observation:
        seat = self.possible_agents.index(self._agent(agent))
        return observation(self._rules, cursor_of(self._game).now.state, seat)

    def step(self, action: int | None) -> None:
        """An action that the mask rules out raises IllegalMove, and changes nothing."""
        if not self._game.is_over:
            self._game.play(read_action(self.moves, action))
            self._show()
        elif self.agents and action is None:
            self._was_dead_step(None)
        else:
            raise TableError("The game is over. Step each agent that is left with None, and then reset().")

    def render(self) -> str | None:
        """The board as a spectator sees it: printed for "human", and otherwise returned."""
        if self.render_mode != "human":
            return repr(self._game)
        print(self._game)
        return None

    def close(self) -> None:
        """There is nothing to release, but PettingZoo wants this beside `render`."""

    def __setstate__(self, fields: dict[str, Any]) -> None:
        self.__dict__.update(fields)
        cursor_of(self._game).match.listen(self._follow)  # a copied Game has no listeners

    def _agent(self, given: object) -> str:
        if isinstance(given, str) and given in self.possible_agents:
            return given
        raise TableError(f"Unknown agent {quote(given)}. The agents are {', '.join(self.possible_agents)}.")

    def _deal(self, seed: int) -> None:
        self._seed, self._ended = seed, False
        self._game = game_of(Cursor.deal(self._rules, seed))
        cursor_of(self._game).match.listen(self._follow)
        self._follow()

    def _follow(self) -> None:
        game, over = self._game, self._game.is_over
        if over and self._ended:
            return  # a comment or a new name must not bring back agents that have left
        self._ended, self.agents = over, self.possible_agents.copy()
        self.agent_selection = self.agents[game.to_move or 0]
        self.rewards = dict(zip(self.agents, payoffs(self._rules, cursor_of(game).now.state), strict=True))
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, over)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        if over:
            for info, score in zip(self.infos.values(), game.scores(), strict=True):
                info["score"] = score["total"]

    def _show(self) -> None:
        if self.render_mode == "human":
            self.render()


class PolicyBot(Guest):
    _library = "pettingzoo"

    def __init__(self, policy: Callable[..., object], name: str | None) -> None:
        if not callable(policy) or not (takes(policy, 1) or takes(policy, 2)):
            raise Unfit(f"A policy is a function of (observation) or (observation, agent), unlike {quote(policy)}.")
        super().__init__(policy, name)
        self._policy, self._wants_agent = policy, not takes(policy, 1)

    def _ask(self, rules: RulesEngine[Any], state: State, rng: Random) -> object:
        seen = observation(rules, state, state.actor)
        return self._policy(seen, agent_name(state.actor)) if self._wants_agent else self._policy(seen)
