"""The easy bot. It plans its own cubes to the end of the round, and plans afresh at every decision."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from math import inf
from operator import itemgetter
from typing import Final

from ....core.moves import Move
from ....core.viewpoints import View
from ..box import CARDS, HALVES, PHASE_OF, TRACKS
from ..engine.moving import destinations
from ..engine.resolution import allowance, order_of_resolution
from ..geometry import STEPS
from ..notation import CONTROL, HALF_OF, MOVE, PASS, TO
from ..state import Cube, KarnagState, Task, swapped
from ..views import to_state
from . import weights
from .control import best_control
from .plans import Agenda, Planner
from .posts import Stances
from .worth import Worth


def choose(view: View, moves: Sequence[Move]) -> Move:
    s = to_state(view)
    s.seat = s.actor
    return _DECIDERS[s.phase](s, moves)


def _tasks(s: KarnagState, cubes: Iterable[Cube]) -> Agenda:
    halves = [HALVES[cube.half] for cube in cubes if cube.seat == s.seat]
    phases = [PHASE_OF.get(half.action, half.action) for half in halves]
    return tuple(Task(phase, allowance(s, phase, half.captures)) for phase, half in zip(phases, halves, strict=True))


def _ahead(s: KarnagState) -> Agenda:
    """The seat's actions after the present phase."""
    return s.then + _tasks(s, s.queue[s.resolved :])


def _post(s: KarnagState, moves: Sequence[Move]) -> Move:
    planner = Planner(Worth(s), weights.PLANS)
    stances = Stances(planner, planner.best(())[1])
    return max(moves, key=lambda move: stances.value((*planner.worth.me.druids, *move.args)))


def _cube(s: KarnagState, moves: Sequence[Move]) -> Move:
    planner, in_hand = Planner(Worth(s), weights.QUICK_PLANS), s.players[s.seat].cubes

    def value(*placed: Move) -> float:
        cubes = list(s.cubes)
        for move in placed:
            cubes[HALF_OF[move]] += (s.seat,)
        return planner.best(_tasks(s, order_of_resolution(s.tiles, cubes)), hopeful=in_hand > len(placed))[0]

    def urgency(move: Move) -> float:
        half = HALF_OF[move]
        return weights.CROWDED / (s.variant.slots[half & 1] - len(s.cubes[half]))

    def on(*actions: str) -> list[Move]:
        return [move for move in moves if HALVES[HALF_OF[move]].action in actions]

    choices: list[tuple[Move, ...]] = [(move,) for move in moves]
    if in_hand > 1:
        # A Move earns nothing alone, so it is also tried with each action that it could prepare.
        choices += [(cast, move) for cast in on("gem", "capture", "potion") for move in on("move")]
    before = value()
    best = max(choices, key=lambda placed: (value(*placed) - before) / len(placed) + max(map(urgency, placed)))
    return max(best, key=urgency)


def _card(s: KarnagState, moves: Sequence[Move]) -> Move:
    worth, ahead = Worth(s), _ahead(s)
    without = Planner(worth, weights.QUICK_PLANS).best(ahead)[0]

    def gain(move: Move) -> float:
        if move == PASS:
            return worth.card
        card, twin = CARDS[move.args[0]], s.copy()
        if card.action == "control":
            return best_control(worth, _hunting(s))[0]
        twin.card = move.args[0]
        twin.players[s.seat].gain(card.energy or 0)
        extra = (Task(card.action, allowance(s, card.action)),) if card.action else ()
        return Planner(Worth(twin), weights.QUICK_PLANS).best(extra + ahead)[0] - without

    return max(moves, key=lambda move: (gain(move), move == PASS))


def _move(s: KarnagState, moves: Sequence[Move]) -> Move:
    planner, druids = Planner(Worth(s), weights.PLANS), s.players[s.seat].druids
    plan = planner.best((Task("move", s.left), *_ahead(s)))[1]
    for druid, post in plan.walks:
        if s.picked in (None, druids[druid]):
            return TO[post] if s.picked else MOVE[druids[druid]]

    # The steps that are left over go to druids that the plan leaves idle.
    stances, ending = Stances(planner, plan), tuple(plan.druids)

    def value(place: str, post: str) -> float:
        if post in plan.held:
            return -inf
        stance = swapped(ending, place, post) if place in ending else (*ending, post)
        return stances.value(stance) - weights.THRIFT * STEPS[place][post]

    if picked := s.picked:
        return max(moves, key=lambda move: value(picked, move.args[0]))
    idle = dict.fromkeys(place for place, busy in zip(druids, plan.busy, strict=True) if not busy)
    walks = [(value(place, post), MOVE[place]) for place in idle for post in destinations(s, place)]
    return max([(stances.value(ending), PASS), *walks], key=itemgetter(0))[1]


def _act(s: KarnagState, moves: Sequence[Move]) -> Move:
    return Planner(Worth(s), weights.PLANS).best((Task(s.phase, s.left), *_ahead(s)))[1].moves[0]


def _hunting(s: KarnagState) -> bool:
    return any(task.phase == "capture" for task in _ahead(s))


def _control(s: KarnagState, moves: Sequence[Move]) -> Move:
    gain, creature, cell = best_control(Worth(s), _hunting(s))
    return TO[cell] if s.picked else CONTROL[creature] if gain > 0 else PASS


def _learn(s: KarnagState, moves: Sequence[Move]) -> Move:
    worth = Worth(s)
    steps = [move for move in moves if move is not PASS]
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
