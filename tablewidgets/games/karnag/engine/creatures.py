"""Creatures advance, enter and escape (K11-K13)."""

from collections.abc import Mapping
from functools import cache
from typing import Final

from ....core.piles import dealt_from
from ....core.rules import CHANCE
from ..components import Components, Entry
from ..geometry import HEADINGS, NEXT
from ..notation import face
from ..state import Creature, KarnagState

_WAYS: Final = {way: (NEXT[way], NEXT[HEADINGS[n - 1]], NEXT[HEADINGS[n - 3]]) for n, way in enumerate(HEADINGS)}
"""Where a creature tries to step: ahead, then left, then right."""
_creature: Final = cache(Creature)


def route(c: Components, ground: Mapping[str, str], creature: Creature) -> list[str]:
    """The cells of one advance, from the creature's own. It ends on a post if the creature escapes."""
    start, ways = creature.cell, _WAYS[creature.heading]
    cells = [start]
    for _ in range(c.creatures[creature.kind].steps):
        for way in ways:
            cell = way[cells[-1]]
            if cell in c.geometry.lines:
                if way is ways[0]:
                    return [*cells, cell]
            elif cell not in ground or cell == start:
                cells.append(cell)
                break
    return cells


def losses_at(s: KarnagState, post: str) -> list[int]:
    """The points that an escape here costs each seat."""
    lost, losses = s.components.losses_near[post], [0] * len(s.players)
    for seat, player in enumerate(s.players):
        for druid in player.druids:
            losses[seat] += lost.get(druid, 0)
    return losses


def forecast(s: KarnagState) -> list[list[str]]:
    """Each creature's next route, were nothing to change. There are none once they have made their last advance."""
    later = s.copy()
    return [advance(later, creature) for creature in s.creatures] if s.creatures_advance else []


def advance(s: KarnagState, creature: Creature) -> list[str]:
    """Advance one creature, and return its route."""
    kind, start, heading = creature
    cells, creatures = route(s.components, s.ground, creature), [*s.creatures]
    end, ahead = cells[-1], s.ground.get(NEXT[heading][start])
    del s.ground[start]
    if end in s.components.geometry.lines:
        creatures.remove(creature)
        s.creatures, s.escaped, losses = tuple(creatures), (*s.escaped, kind), losses_at(s, end)
        for player, loss in zip(s.players, losses, strict=True):
            player.vp -= loss
        s.tell("escape", "K13", None, creature=kind, route=cells, losses=losses)
    else:
        creatures[creatures.index(creature)] = _creature(kind, end, heading)
        s.creatures, s.ground[end] = tuple(creatures), "creature"
        s.tell("advance", "K11", None, creature=kind, route=cells, ahead=ahead)
    return cells


def bring_in(s: KarnagState, kind: str, entry: Entry, rule: str) -> None:
    s.bag = dealt_from(s.bag, kind)
    s.creatures += (_creature(kind, entry.cell, entry.heading),)
    s.ground[entry.cell] = "creature"
    s.tell("enter", rule, None, creature=kind, cell=entry.cell, heading=entry.heading)


def arrival_die(s: KarnagState) -> tuple[str, ...]:
    return s.components.arrivals[s.options.new_creatures]


def roll_arrivals(s: KarnagState, outcome: str) -> None:
    s.phase, s.left = "entry", face(outcome)
    s.tell("arrivals", "K12", None, n=s.left)


def enter_entry(s: KarnagState) -> int | None:
    if s.left and s.bag:
        return CHANCE
    if s.left:
        s.tell("empty-bag", "R2", None)
    s.phase, s.left = "tiles", 0
    return None


def roll_entry(s: KarnagState, outcome: str) -> None:
    s.left -= 1
    entries, first = s.components.entries, face(outcome) - 1
    for entry in entries[first:] + entries[:first]:
        if entry.cell not in s.ground:
            s.phase, s.picked = "creature", entry.cell
            if entry is not entries[first]:
                s.tell("taken", "K12", None, rolled=entries[first].cell, cell=entry.cell)
            return
    s.tell("full-rim", "K12", None)


def draw_creature(s: KarnagState, kind: str) -> None:
    assert s.picked is not None
    bring_in(s, kind, s.components.entry_on[s.picked], "K12")
    advance(s, s.creatures[-1])
    s.phase, s.picked = "entry", None
