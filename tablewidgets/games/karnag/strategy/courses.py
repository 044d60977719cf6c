"""How one seat's cubes could play out in the rest of the round, if rivals stood still.

Like the easy bot's planner, it lets a Move bank its steps for later actions to draw on. It is rougher, and quick enough
to run for every state of a search.
"""

from collections.abc import Iterator
from functools import lru_cache
from itertools import combinations
from operator import itemgetter
from typing import Final, NamedTuple, TypeAlias

from ..engine.moving import walk
from ..geometry import COUNCIL, Geometry
from ..state import Task, swapped
from .field import ENERGY, GEM_BIT, Crossing, Herd, bits

Agenda: TypeAlias = tuple[Task, ...]

_STEP: Final = 0.15
_CROSSING: Final = 0.3
"""Two druids that are left standing ready for a gem."""
_EXTRAS: Final = 2.0
"""A knowledge step or a card that comes with a creature."""
_OUT_OF_REACH: Final = 999


class Course(NamedTuple):
    """Where some actions lead. Sets of druids are bits, by their places in `druids`."""

    worth: float
    """What its actions have gained, net of energy and steps."""
    druids: tuple[str, ...]
    energy: int
    gems: tuple[str, ...]
    caught: tuple[tuple[str, str], ...] = ()
    """Cells and kinds."""
    potions: int = 0
    early: int = 0
    """The druids that the first Move can still move."""
    early_steps: int = 0
    late: int = 0
    """The same for the later Moves, whose steps are pooled."""
    late_steps: int = 0
    walks: tuple[tuple[str, str], ...] = ()
    """The first Move's."""


class Start(NamedTuple):
    """All that a seat's courses depend on."""

    herd: Herd
    druids: tuple[str, ...]
    energy: int
    gems: tuple[str, ...]
    """Sorted."""
    rivals: tuple[str, ...]
    """Their druids."""
    rival_gems: tuple[str, ...]
    gemcraft: int
    hunting: int
    moved: tuple[str, ...] = ()
    hunter: str | None = None
    pierced: Herd | None = None
    """What the first action sees, if a card lets its rays pierce."""
    discount: int = 0


class CoursePlanner:
    """Keeps the best `width` courses after each action. Agendas that begin alike share that work."""

    def __init__(self, start: Start, width: int) -> None:
        self.start, self._width, self._field = start, width, start.herd.field
        self._c = start.herd.field.components
        self._taken = bits(start.rivals) | bits(start.rival_gems, GEM_BIT)
        self._courses: dict[Agenda, list[Course]] = {(): [Course(0.0, start.druids, start.energy, start.gems)]}

    def courses(self, agenda: Agenda) -> list[Course]:
        """The best first."""
        if (found := self._courses.get(agenda)) is None:
            before, (phase, left) = self.courses(agenda[:-1]), agenda[-1]
            if phase == "move":
                first = all(task.phase != "move" for task in agenda[:-1])
                found = [self._bank(course, left, first) for course in before]
            else:
                found = [new for course in before for new in self.ways(course, phase, left, len(agenda) == 1)]
                found.sort(key=self._promise, reverse=True)
            found = self._courses[agenda] = found[: self._width]
        return found

    def ways(self, course: Course, phase: str, left: int = 1, now: bool = False) -> list[Course]:
        """The better ways to take an action, or else to decline it. It is `now` if it is the agenda's first."""
        start = self.start
        herd, discount = (start.pierced, start.discount) if now and start.pierced else (start.herd, 0)
        if phase == "gem":
            return [*self._gems(course, herd, start.gemcraft + discount)] or [course]
        if phase == "capture":
            return self._captures(course, herd, start.hunting + discount, left, start.hunter if now else None)
        return [*self._potions(course), course] if phase == "potion" else self.shifts(course, 1) or [course]

    def open_spots(self, course: Course) -> list[Crossing]:
        """Where the druids' rays cross as they stand."""
        spots, taken = self._field.spots, self._blocked(course, self.start.herd)
        return [spot for pair in combinations(course.druids, 2) if (spot := spots.get(pair)) and not spot.needs & taken]

    def shifts(self, course: Course, most: int) -> list[Course]:
        if not course.gems:
            return []
        field, start = self._field, self.start
        others = (*course.gems, *start.rival_gems, *[creature.cell for creature in start.herd.creatures])
        ground, before = field.ground | dict.fromkeys(others, "gem"), field.worth(course.gems)
        shifted = [
            tuple(sorted(swapped(course.gems, gem, cell)))
            for gem in course.gems
            for cell in walk(self._c, ground, gem, "shift")
        ]
        best = sorted(shifted, key=field.worth, reverse=True)[:most]
        return [course._replace(worth=course.worth + field.worth(gems) - before, gems=gems) for gems in best]

    def _promise(self, course: Course) -> float:
        return course.worth + _CROSSING * any(map(self._field.spots.__contains__, combinations(course.druids, 2)))

    def _bank(self, course: Course, steps: int, first: bool) -> Course:
        if not first:
            return Course(*course[:8], (1 << len(course.druids)) - 1, course.late_steps + steps, course.walks)
        early = sum([1 << druid for druid, place in enumerate(course.druids) if place not in self.start.moved])
        return Course(*course[:6], early, steps)

    def _blocked(self, course: Course, herd: Herd) -> int:
        creatures = herd.bits - bits([cell for cell, _ in course.caught]) if course.caught else herd.bits
        return self._taken | creatures | bits(course.gems, GEM_BIT)

    def _gems(self, course: Course, herd: Herd, discount: int) -> Iterator[Course]:
        if len(course.gems) >= self._c.numbers.gems or course.energy < self._c.numbers.least_cost:
            return
        field, blocked, longest = herd.field, self._blocked(course, herd), course.energy + discount
        found: list[tuple[float, Crossing, int, int]] = []
        if reach := _reach(course):
            nearest = _nearest(self._c.geometry, course.druids, reach)
            budget, floor, wanted = course.early_steps + course.late_steps, 0.0, self._width // 2
            for gain, spot in field.ranked(course.gems):
                if gain <= floor:
                    break
                one, other, _, length, needs = spot
                if needs & blocked or length > longest or one not in nearest or other not in nearest:
                    continue
                steps, first, second = _pair(nearest[one], nearest[other])
                if steps <= budget:
                    found.append((gain - _STEP * steps, spot, first, second))
                    if len(found) >= wanted:
                        found = sorted(found, reverse=True)[:wanted]
                        floor = found[-1][0]
        else:
            for first, second in combinations(range(len(course.druids)), 2):
                crossing = field.spots.get((course.druids[first], course.druids[second]))
                if crossing and not crossing.needs & blocked and crossing.length <= longest:
                    found.append((0.0, crossing, first, second))
        for _, spot, first, second in found:
            ready = self.bring(course, first, spot.one)
            if ready := ready and self.bring(ready, second, spot.other):
                gems = tuple(sorted((*course.gems, spot.cell)))
                cost = max(self._c.numbers.least_cost, spot.length - discount)
                worth = ready.worth + field.worth(gems) - field.worth(course.gems) - ENERGY * cost
                for post in (spot.one, spot.other):
                    yield Course(worth, swapped(ready.druids, post, COUNCIL), ready.energy - cost, gems, *ready[4:])

    def _captures(self, course: Course, herd: Herd, discount: int, most: int, hunter: str | None) -> list[Course]:
        nearest = _nearest(self._c.geometry, course.druids, _reach(course) or (0,) * len(course.druids))
        bonus, found = self._field.options.creature_bonus / 2, []
        for post, line in herd.lines.items():
            if post not in nearest or post in self.start.rivals or (hunter and post != hunter):
                continue
            (steps, druid), energy, gain, caught = nearest[post][0], course.energy, 0.0, course.caught
            for cell, effort, name in [prey for prey in line if (prey.cell, prey.kind) not in caught][:most]:
                if (cost := max(self._c.numbers.least_cost, effort - discount)) > energy:
                    break
                kind = self._c.creatures[name]
                gain += kind.points + bonus + _EXTRAS * (kind.knowledge + kind.cards) - ENERGY * cost
                energy, caught = energy - cost, (*caught, (cell, name))
            if gain > 0:
                found.append((gain - _STEP * steps, gain, post, druid, energy, caught))
        ways = []
        for _, gain, post, druid, energy, caught in sorted(found, key=itemgetter(0), reverse=True)[: self._width // 2]:
            if ready := self.bring(course, druid, post):
                druids = swapped(ready.druids, post, COUNCIL)
                ways.append(Course(ready.worth + gain, druids, energy, ready.gems, caught, *ready[5:]))
        return ways or [course._replace(druids=swapped(course.druids, hunter, COUNCIL)) if hunter else course]

    def _potions(self, course: Course) -> Iterator[Course]:
        energy = min(self._c.numbers.most_energy, course.energy + self._field.options.potion_energy)
        gain = ENERGY * (energy - course.energy) + _EXTRAS * self._c.numbers.potion_knowledge
        for place in dict.fromkeys(course.druids):
            post = place if place != COUNCIL else self._nearest_vacancy(course)
            druid = _most_mobile(course, place)
            if post and (ready := self.bring(course, druid, post)):
                druids = swapped(ready.druids, post, COUNCIL)
                yield Course(
                    ready.worth + gain, druids, energy, ready.gems, ready.caught, ready.potions + 1, *ready[6:]
                )

    def _nearest_vacancy(self, course: Course) -> str | None:
        taken = (*self.start.rivals, *self.start.druids, *course.druids, *[post for _, post in course.walks])
        steps = self._c.geometry.steps[COUNCIL]
        return min([post for post in steps if post not in taken], key=steps.__getitem__, default=None)

    def bring(self, course: Course, druid: int, post: str) -> Course | None:
        """Have the druid on the post by now, if a Move can pay for it. No Move so far can then take it elsewhere."""
        worth, druids, energy, gems, caught, potions, early, early_steps, late, late_steps, walks = course
        place, bit = druids[druid], 1 << druid
        if place != post:
            if post in druids:
                return None
            steps = self._c.geometry.steps[place][post]
            vacant = post not in self.start.druids and all(post != end for _, end in walks)
            if early & bit and steps <= early_steps and vacant:
                early_steps, walks = early_steps - steps, (*walks, (place, post))
            elif late & bit and steps <= late_steps:
                late_steps -= steps
            else:
                return None
            worth, druids = worth - _STEP * steps, (*druids[:druid], post, *druids[druid + 1 :])
        return Course(
            worth, druids, energy, gems, caught, potions, early & ~bit, early_steps, late & ~bit, late_steps, walks
        )


planner_for = lru_cache(1024)(CoursePlanner)


def _most_mobile(course: Course, place: str) -> int:
    there = [druid for druid, at in enumerate(course.druids) if at == place]
    return max(there, key=lambda druid: (course.early >> druid & 1, course.late >> druid & 1))


def _reach(course: Course) -> tuple[int, ...]:
    """The most steps that each druid can be given, or nothing if none can move."""
    _, druids, _, _, _, _, early, early_steps, late, late_steps, _ = course
    if not (early and early_steps) and not (late and late_steps):
        return ()
    return tuple([max(early_steps * (early >> d & 1), late_steps * (late >> d & 1)) for d in range(len(druids))])


@lru_cache(2048)
def _nearest(geometry: Geometry, druids: tuple[str, ...], reach: tuple[int, ...]) -> dict[str, list[tuple[int, int]]]:
    """For each post within reach, the steps and the druids that could be there, the nearest first."""
    found: dict[str, list[tuple[int, int]]] = {}
    for druid, place in enumerate(druids):
        for steps, post in _by_steps(geometry, place):
            if steps > reach[druid]:
                break
            if post in found:
                found[post].append((steps, druid))
                found[post].sort()
            else:
                found[post] = [(steps, druid)]
    return found


@lru_cache(256)
def _by_steps(geometry: Geometry, place: str) -> list[tuple[int, str]]:
    return sorted((steps, post) for post, steps in geometry.steps[place].items())


def _pair(ones: list[tuple[int, int]], others: list[tuple[int, int]]) -> tuple[int, int, int]:
    """The fewest steps that bring one druid to each of two posts, and those druids."""
    (steps, first), (more, second) = ones[0], others[0]
    if first != second:
        return steps + more, first, second
    best = (steps + others[1][0], first, others[1][1]) if others[1:] else (_OUT_OF_REACH, first, second)
    return min(best, (ones[1][0] + more, ones[1][1], second)) if ones[1:] else best
