"""The easy bot. At every decision it plans its own cubes to the end of the round, as if rivals stood still.

A Move is not searched. It only banks its steps, and a later action draws on them to bring druids to the posts it needs.
"""

from __future__ import annotations

from collections.abc import Callable, Sequence
from math import inf
from operator import itemgetter
from typing import Final

from ....core.moves import Move
from ..components import TRACKS
from ..engine.moving import destinations
from ..engine.moving import walk as walk
from ..engine.resolution import allowance, order_of_resolution, tasks_of
from ..geometry import COUNCIL as COUNCIL
from ..geometry import Geometry as Geometry
from ..scoring import alignment as alignment
from ..state import KarnagState, Task, swapped
from . import weights
from .planner import Agenda, Planner, Stances, planner_for
from .worth import Sight as Sight
from .worth import Worth, best_control


def choose(s: KarnagState, moves: Sequence[Move]) -> Move:
    """In a state that was made from the seat's view."""
    s.seat = s.actor
    return _DECIDERS[s.phase](s, moves)


def _ahead(s: KarnagState) -> Agenda:
    """The seat's actions after the present phase."""
    return s.then + tasks_of(s, s.seat, s.queue[s.resolved :])


def _post(s: KarnagState, moves: Sequence[Move]) -> Move:
    planner = Planner(Worth(s), weights.PLANS)
    stances = Stances(planner, planner.best(())[2])
    return max(moves, key=lambda move: stances.value((*planner.worth.me.druids, *move.args)))


def _cube(s: KarnagState, moves: Sequence[Move]) -> Move:
    planner, in_hand = planner_for(s, weights.QUICK_PLANS), s.players[s.seat].cubes
    # A cube's turn does not depend on other halves, so one order with a cube more on each serves for every choice.
    order = order_of_resolution(s.components, s.tiles, [(*seats, s.seat) for seats in s.cubes])
    own = [cube for cube in order if cube.seat == s.seat]
    tasks = [
        (task, s.moves.cube[cube.half] if cube.slot == len(s.cubes[cube.half]) else None)
        for task, cube in zip(tasks_of(s, s.seat, own), own, strict=True)
    ]

    def value(*placed: Move) -> float:
        agenda = tuple([task for task, needs in tasks if not needs or needs in placed])
        return planner.best(agenda, hopeful=in_hand > len(placed))[0]

    def urgency(move: Move) -> float:
        half = s.moves.half_of[move]
        return weights.CROWDED / (s.options.slots[half & 1] - len(s.cubes[half]))

    def on(*actions: str) -> list[Move]:
        return [move for move in moves if s.components.halves[s.moves.half_of[move]].action in actions]

    choices: list[tuple[Move, ...]] = [(move,) for move in moves]
    if in_hand > 1:
        # A Move earns nothing alone, so it is also tried with each action that it could prepare.
        choices += [(cast, move) for cast in on("gem", "capture", "potion") for move in on("move")]
    before = value()
    best = max(choices, key=lambda placed: (value(*placed) - before) / len(placed) + max(map(urgency, placed)))
    return max(best, key=urgency)


def _card(s: KarnagState, moves: Sequence[Move]) -> Move:
    worth, ahead = Worth(s), _ahead(s)
    planner = Planner(worth, weights.QUICK_PLANS)
    without = planner.best(ahead)[0]

    def gain(move: Move) -> float:
        if move == "pass":
            return worth.card
        card = s.components.cards[move.args[0]]
        if card.action == "control":
            return best_control(worth, _hunting(s))[0]
        if card.action:
            return planner.best((Task(card.action, allowance(s, card.action)), *ahead))[0] - without
        twin = s.copy()
        twin.card = move.args[0]
        twin.gain(twin.players[s.seat], card.energy or 0)
        return Planner(Worth(twin), weights.QUICK_PLANS).best(ahead)[0] - without

    return max(moves, key=lambda move: (gain(move), move == "pass"))


def _move(s: KarnagState, moves: Sequence[Move]) -> Move:
    planner, druids = planner_for(s, weights.PLANS), s.players[s.seat].druids
    plan = planner.best((Task("move", s.left), *_ahead(s)))[2]
    for druid, post in plan.walks:
        if s.picked in (None, druids[druid]):
            return s.moves.to[post] if s.picked else s.moves.move[druids[druid]]

    # The steps that are left over go to druids that the plan leaves idle.
    stances, ending = Stances(planner, plan), tuple(plan.druids)

    def value(place: str, post: str) -> float:
        if post in plan.held:
            return -inf
        stance = swapped(ending, place, post) if place in ending else (*ending, post)
        return stances.value(stance) - weights.THRIFT * s.geometry.steps[place][post]

    if picked := s.picked:
        return max(moves, key=lambda move: value(picked, move.args[0]))
    idle = dict.fromkeys(place for place, busy in zip(druids, plan.busy, strict=True) if not busy)
    walks = [(value(place, post), s.moves.move[place]) for place in idle for post in destinations(s, place)]
    return max([(stances.value(ending), s.moves.passing), *walks], key=itemgetter(0))[1]


def _act(s: KarnagState, moves: Sequence[Move]) -> Move:
    return Planner(Worth(s), weights.PLANS).best((Task(s.phase, s.left), *_ahead(s)))[3] or moves[0]


def _hunting(s: KarnagState) -> bool:
    return any(task.phase == "capture" for task in _ahead(s))


def _control(s: KarnagState, moves: Sequence[Move]) -> Move:
    gain, creature, cell = best_control(Worth(s), _hunting(s))
    return s.moves.to[cell] if s.picked else s.moves.control[creature] if gain > 0 else s.moves.passing


def _learn(s: KarnagState, moves: Sequence[Move]) -> Move:
    worth = Worth(s)
    steps = [move for move in moves if move != "pass"]
    return max(steps, key=lambda move: worth.level(TRACKS.index(move.args[0])))


_DECIDERS: Final[dict[str, Callable[[KarnagState, Sequence[Move]], Move]]] = {
    "post": _post,
    "cubes": _cube,
    "card": _card,
    "move": _move,
    "gem": _act,
    "capture": _act,
    "potion": _act,
    "shift": _act,
    "control": _control,
    "learn": _learn,
    "council": _learn,
}
