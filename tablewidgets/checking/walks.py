"""Seeded games, played straight on the rules and kept step by step for the checks to look at."""

import json
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from random import Random
from typing import Any, Final, NamedTuple

from ..core.chance import Moment
from ..core.events import Event
from ..core.moves import Move
from ..core.options import Choice, Option, Value
from ..core.position_data import write_position
from ..core.rules import CHANCE, NOBODY, GameType, RulesEngine, State
from ..core.viewpoints import ALL, SPECTATOR, Viewpoint
from ..formats.positions import read_position
from ..text.errors import quote

SAMPLES_OF_A_KIND: Final = 2


class CheckFailed(AssertionError):
    """What a check saw."""


def require(sound: object, seen: str | Callable[[], str]) -> None:
    """`seen` may be a function, if it is slow to put into words."""
    if not sound:
        raise CheckFailed(seen if isinstance(seen, str) else seen())


def require_equal(one: object, other: object, what: str) -> None:
    require(one == other, lambda: f"{what}: {_difference(one, other)}.")


def _difference(one: object, other: object, path: str = "") -> str:
    """Where two nests of data first differ."""
    if isinstance(one, dict) and isinstance(other, dict):
        for key in {**one, **other}:
            if one.get(key, _ABSENT) != other.get(key, _ABSENT):
                return _difference(one.get(key, _ABSENT), other.get(key, _ABSENT), f"{path}[{key!r}]")
    if isinstance(one, list) and isinstance(other, list) and len(one) == len(other):
        for index, (mine, theirs) in enumerate(zip(one, other, strict=True)):
            if mine != theirs:
                return _difference(mine, theirs, f"{path}[{index}]")
    if hasattr(one, "data") and hasattr(other, "data"):
        return _difference(one.data, other.data, path)
    return f"{path}{' is ' * bool(path)}{quote(one)} against {quote(other)}"


_ABSENT: Final = "(absent)"


class WalkStep(NamedTuple):
    """A state, the move or outcome that followed it ("" at the end), and the events that this caused."""

    state: State
    action: str
    events: list[Event]


class Walk:
    """One game to its end: from the set-up, or from a position."""

    def __init__(
        self, rules: RulesEngine[Any], seed: int, position: dict[str, Any] | None = None, *, sensible: float = 0.0
    ) -> None:
        self.rules, self.seed, self.position = rules, seed, position
        self.viewpoints: list[Viewpoint] = [*range(rules.seats), SPECTATOR, ALL]
        self.focus: State | None = None
        """The state that is being looked at, for the report of a fault."""
        try:
            self.steps = list(self._play(Random(seed), sensible))
        except Exception as error:
            vars(error)["focus"] = self.focus
            raise
        self.states = [step.state for step in self.steps]
        self.decisions = [state for state in self.states if state.actor >= 0]
        self.samples = self._sample(Random(seed))
        """For the slow checks: a few states of every kind, so that rare ones are not drowned out."""
        self.shown = [state for state in self.samples if state.actor != CHANCE]
        self.chosen = [state for state in self.samples if state.actor >= 0]

    def over(self, states: Iterable[State]) -> Iterator[State]:
        for state in states:
            self.focus = state
            yield state

    def transitions(self) -> Iterator[tuple[WalkStep, State]]:
        """Each step, and the state after it."""
        for step, after in zip(self.steps, self.states[1:], strict=False):
            self.focus = step.state
            yield step, after

    def _play(self, rng: Random, sensible: float) -> Iterator[WalkStep]:
        rules, plies = self.rules, 0
        state = rules.start() if self.position is None else restore(rules, self.position)
        while state.actor != NOBODY:
            before = self.focus = state.copy()
            events = state.events = list[Event]()
            actions = choices(rules, state)
            require(actions, "The seat to move has no legal move.")
            if state.actor != CHANCE and rng.random() < sensible:
                action: str = rules.heuristic(rules.view(state, state.actor), rules.legal(state))
            else:
                action = rng.choice(actions)
            plies += state.actor != CHANCE
            require(plies <= rules.most_plies(), f"It is not over after most_plies, which is {rules.most_plies()}.")
            act(rules, state, action)
            yield WalkStep(before, action, events)
        require(plies, "It is over before the first move.")
        yield WalkStep(state.copy(), "", [])

    def _sample(self, rng: Random) -> list[State]:
        kinds = defaultdict(list)
        for state, action, _ in self.steps:
            phase = self.rules.to_position(state).get("phase")
            kinds[str(phase), action.verb if isinstance(action, Move) else state.actor].append(state)
        return [state for alike in kinds.values() for state in rng.sample(alike, min(len(alike), SAMPLES_OF_A_KIND))]


def take_walks(rules: RulesEngine[Any], seed: int) -> Iterator[Walk]:
    """A random game, and a half-sensible one from partway through it in which nobody remembers any card."""
    yield (first := Walk(rules, seed))
    position = position_of(rules, first.decisions[len(first.decisions) // 3])
    if not rules.game_type.plugin:
        position.pop("known", None)
    yield Walk(rules, seed + 1, position, sensible=0.5)


def set_ups(game_type: GameType) -> Iterator[RulesEngine[Any]]:
    """The defaults at each seat count. Then all options at their second value, and so on, with few and many seats."""
    counts = game_type.seat_counts
    yield from (game_type.rules(seats, {}) for seats in counts)
    most = max((len(option_values(option, counts[0])) for option in game_type.offered_options.values()), default=1)
    for turn in range(max(most - 1, 2) if most > 1 else 0):
        seats, index = counts[-(turn % 2)], 1 + turn % (most - 1)
        listed = {name: option_values(option, seats) for name, option in game_type.offered_options.items()}
        yield game_type.rules(seats, {name: values[index % len(values)] for name, values in listed.items()})


def option_values(option: Option, seats: int) -> list[Value]:
    """Every listed choice; for numbers, the default and one beside it."""
    if isinstance(option, Choice):
        return list(option.choices)

    def beside(number: int) -> int:
        return number + 1 if number < option.high else number - 1

    usual = option.default(seats)
    return [usual, tuple(map(beside, usual)) if isinstance(usual, tuple) else beside(int(usual))]


def choices(rules: RulesEngine[Any], state: State) -> Sequence[str]:
    return list(rules.bag(state)[1]) if state.actor == CHANCE else rules.legal(state)


def act(rules: RulesEngine[Any], state: State, action: str) -> State:
    if isinstance(action, Move):
        rules.apply(state, action)
    else:
        rules.resolve(state, action)
    return state


def position_of(rules: RulesEngine[Any], state: State) -> dict[str, Any]:
    return write_position(Moment(rules, state, seed=0))


def restore(rules: RulesEngine[Any], position: dict[str, Any]) -> State:
    """The state that a position describes after a trip through JSON, with no draw resolved."""
    moment, _ = read_position(rules.game_type, json.loads(json.dumps(position)), seed=0, options={})
    return moment.state
