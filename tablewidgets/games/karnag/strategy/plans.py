"""A short list of whole Moves, Shifts and Controls, out of the thousands that may be legal."""

from __future__ import annotations

import pickle
from collections.abc import Iterator
from functools import lru_cache
from operator import itemgetter
from typing import Final, TypeAlias

from ....core.appraisal import Plan
from ..engine import DECISIONS, settle
from ..engine.moving import walk
from ..geometry import ADJACENT, COUNCIL
from ..scoring import final_points
from ..state import Creature, KarnagState, swapped
from .courses import Agenda, Course, CoursePlanner, Start, planner_for
from .field import ENERGY, Herd
from .loops import menhirs_missing
from .situation import agenda_for, cubes_to_come, herd_in, planned, start_for

_Walks: TypeAlias = tuple[tuple[str, str], ...]

WIDTH: Final = 8
"""How many courses a Move is planned with."""
_EXTENDED: Final = 2
"""How many of them are also tried with the spare steps spent on the next round."""
_MOST_SHIFTS: Final = 6
_MOST_CONTROLS: Final = 5
_MOST_SKIPPED: Final = 3
"""A last run is looked for with at most this many cubes to come, whose actions it would have to make impossible."""


def plans(s: KarnagState) -> list[Plan]:
    if s.picked or s.phase not in ("move", "shift", "control"):
        return [(move,) for move in DECISIONS[s.phase].moves(s)]
    herd = herd_in(s)
    if s.phase == "control":
        return [*dict.fromkeys([*_controls(s, herd), *last_runs(s), (s.moves.passing,)])]
    start = start_for(s, s.seat, herd)
    if s.phase == "shift":
        return [*dict.fromkeys([*_shifts(s, start), *last_runs(s), (s.moves.passing,)])]
    return _moves(start, planned(agenda_for(s, s.seat, cubes_to_come(s))), s.round < s.options.rounds)


@lru_cache(512)
def _moves(start: Start, agenda: Agenda, more_rounds: bool) -> list[Plan]:
    planner = planner_for(start, WIDTH)
    courses = planner.courses(agenda)
    walks = [course.walks for course in courses]
    if more_rounds:
        for course in list({course.walks: course for course in courses}.values())[:_EXTENDED]:
            walks += _preparations(planner, course)
    distinct = {frozenset(each): each for each in (*walks, ())}
    return [_steps(start, each, agenda[0].left) for each in distinct.values()]


def _preparations(planner: CoursePlanner, course: Course) -> Iterator[_Walks]:
    """Ways for idle druids to stand ready for a gem or a capture, to leave the council, or to dodge an escape."""
    start, field = planner.start, planner.start.herd.field
    if not course.early or not course.early_steps:
        return
    raised = field.aligned(course.gems).cells
    lone = tuple([gem for gem in course.gems if gem not in raised])
    rested = course._replace(energy=field.numbers.most_energy, gems=lone, late=0, late_steps=0)
    yield from [way.walks for way in planner.ways(rested, "gem")[:4:2]]
    yield from [way.walks for way in planner.ways(rested, "capture")[:1]]
    losses = start.herd.losses
    good = [post for _, spot in field.ranked(lone) for post in spot[:2]] + [*field.geometry.posts]
    safe = [post for post in dict.fromkeys(good) if post not in losses and post not in start.rivals]
    for druid, place in enumerate(course.druids):
        if rested.early >> druid & 1 and (place == COUNCIL or place in losses):
            near = (post for post in safe if field.geometry.steps[place][post] <= rested.early_steps)
            if way := next(filter(None, (planner.bring(rested, druid, post) for post in near)), None):
                rested = way
                yield way.walks


def _steps(start: Start, walks: _Walks, left: int) -> Plan:
    """A Move ends with a pass, unless no druid can go on (R1)."""
    druids, away, moves = start.druids, start.herd.field.geometry.steps, start.herd.field.components.moves
    for place, post in walks:
        druids, left = swapped(druids, place, post), left - away[place][post]
    done, manned = (*start.moved, *[post for _, post in walks]), (*druids, *start.rivals)
    open_ended = any(
        steps <= left and post not in manned
        for place in druids
        if left and place not in done
        for post, steps in away[place].items()
    )
    taken = [step for place, post in walks for step in (moves.move[place], moves.to[post])]
    return (*taken, *[moves.passing] * open_ended)


def _shifts(s: KarnagState, start: Start) -> list[Plan]:
    """The best by the gems' own worth, and the best that differs from those in whether the loop closes."""
    field = start.herd.field
    shifts = [
        (tuple(sorted(swapped(start.gems, gem, cell))), gem, cell)
        for gem in start.gems
        for cell in walk(s.components, s.ground, gem, "shift")
    ]
    shifts.sort(key=lambda shift: field.worth(shift[0]), reverse=True)
    theirs = [cell for p in s.players if p is not s.players[s.seat] for cell in field.aligned(p.gems).cells]

    def closes(gems: tuple[str, ...]) -> bool:
        return not menhirs_missing(field, frozenset((*theirs, *field.aligned(gems).cells)))

    best, rest = shifts[:_MOST_SHIFTS], shifts[_MOST_SHIFTS : 3 * _MOST_SHIFTS]
    if s.round == s.options.rounds and len(endings := {closes(gems) for gems, _, _ in best}) == 1:
        best += [shift for shift in rest if closes(shift[0]) not in endings][:1]
    return [(s.moves.shift[gem], s.moves.to[cell]) for _, gem, cell in best]


def _controls(s: KarnagState, herd: Herd) -> list[Plan]:
    """For each creature its best cell: onto our rays and off rivals', by our menhirs, or about to escape by a rival."""
    cubes, last = cubes_to_come(s), s.round == s.options.rounds
    lure: dict[str, float] = {}
    signs: dict[str, float] = {}
    for seat, player in enumerate(s.players):
        sign = 1 if seat == s.seat else -1 / (len(s.players) - 1)
        signs |= dict.fromkeys(player.posts(), sign)
        hunting = any(task.phase == "capture" for task in agenda_for(s, seat, cubes))
        for post in player.posts():
            for length, cell in enumerate(herd.field.rays[post], 1):
                catch = max(0.5, 5 - ENERGY * length) * (1 if hunting else 0.2 * (not last))
                lure[cell] = lure.get(cell, 0) + sign * catch
        for menhir in player.menhirs if last else ():
            for cell in ADJACENT[menhir]:
                lure[cell] = lure.get(cell, 0) + sign * s.numbers.warding_points

    def worth(kind: str, cell: str, heading: str) -> float:
        if last or s.geometry.ring[cell] + s.components.creatures[kind].steps < s.geometry.middle:
            return lure.get(cell, 0)
        losses = herd.threat(Creature(kind, cell, heading))
        return lure.get(cell, 0) - sum([signs[post] * losses[post] for post in signs if post in losses])

    found = []
    for kind, here, heading in s.creatures:
        if cells := walk(s.components, s.ground, here, "control"):
            best, cell = max([(worth(kind, cell, heading), cell) for cell in cells])
            found.append((best - worth(kind, here, heading), (s.moves.control[here], s.moves.to[cell])))
    return [plan for _, plan in sorted(found, key=itemgetter(0), reverse=True)[:_MOST_CONTROLS]]


def last_runs(s: KarnagState) -> tuple[Plan, ...]:
    """The best Shift or Control after which no cube is left to act, if any. The short lists do not count to the end."""
    if s.round < s.options.rounds or len(s.queue) - s.resolved > _MOST_SKIPPED:
        return ()
    return _best_last_run(pickle.dumps(s.copy()))  # a search asks again and again, and a state cannot be a key


@lru_cache(256)
def _best_last_run(pickled: bytes) -> tuple[Plan, ...]:
    s: KarnagState = pickle.loads(pickled)
    phase, leads = DECISIONS[s.phase], dict[Plan, int]()
    for pick in phase.moves(s):
        if pick != "pass":
            phase.play(picked := s.copy(), pick)
            for step in phase.moves(picked):
                phase.play(end := picked.copy(), step)
                settle(end)
                if end.phase in ("council", "over"):
                    points = final_points(end)
                    leads[pick, step] = points.pop(s.seat) - max(points)
    return (max(leads, key=leads.__getitem__),) if leads else ()
