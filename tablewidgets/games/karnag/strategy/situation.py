"""From a state to what each seat's planner needs: where it starts, and the actions still to come."""

from functools import lru_cache

from ..engine.resolution import order_of_resolution, tasks_of
from ..notation import GEMCRAFT, HUNTING
from ..state import Cube, KarnagState, Task
from .courses import Agenda, Start
from .field import Herd, field_of, herd_of

BEFORE_CUBES = ("terrain", "guards", "post", "start", "arrivals", "entry", "creature", "tiles")
PLANNED = ("move", "gem", "capture", "potion", "shift")
"""The actions that depend on where things stand."""


def herd_in(s: KarnagState, piercing: bool = False) -> Herd:
    fixed = frozenset([pair for pair in s.ground.items() if pair[1] != "gem" and pair[1] != "creature"])
    return herd_of(field_of(s.components, fixed, s.options, piercing), s.creatures)


def start_for(s: KarnagState, seat: int, herd: Herd) -> Start:
    me = s.players[seat]
    rivals: tuple[str, ...] = ()
    gems: tuple[str, ...] = ()
    for player in s.players:
        if player is not me:
            rivals, gems = rivals + player.druids, gems + player.gems
    start = Start(
        herd, me.druids, me.energy, tuple(sorted(me.gems)), rivals, gems, s.bonus(me, GEMCRAFT), s.bonus(me, HUNTING)
    )
    if seat != s.seat or not (s.moved or s.hunter or s.card):
        return start
    discount = s.components.cards[s.card].pierce if s.card else None
    casting = any(phase in ("gem", "capture") for phase in (s.phase, *[task.phase for task in s.then]))
    pierced = herd_in(s, piercing=True) if discount is not None and casting else None
    return start._replace(moved=s.moved, hunter=s.hunter, pierced=pierced, discount=discount or 0)


def cubes_to_come(s: KarnagState) -> tuple[Cube, ...]:
    return _in_order(s.components, s.tiles, s.cubes) if s.phase == "cubes" else s.queue[s.resolved :]


_in_order = lru_cache(1024)(order_of_resolution)


def agenda_for(s: KarnagState, seat: int, cubes: tuple[Cube, ...]) -> Agenda:
    later = tasks_of(s, seat, cubes)
    if seat != s.seat or s.phase == "cubes" or s.phase in BEFORE_CUBES:
        return later
    return (Task(s.phase, s.left), *s.then, *later)


@lru_cache(4096)
def planned(agenda: Agenda) -> Agenda:
    return tuple([task for task in agenda if task.phase in PLANNED])
