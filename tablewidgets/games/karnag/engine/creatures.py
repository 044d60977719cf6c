"""Creatures advance, enter and escape (K11-K13)."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from typing import Final

from ....core.piles import dealt_from
from ....core.rules import CHANCE
from ..box import BOX, KINDS
from ..components import Entry
from ..geometry import LEFT, LINE, NEXT, RIGHT, STEPS
from ..notation import ARRIVALS, ENTRIES, face
from ..state import Creature, KarnagState
from .phase import Draw

ENTRY_ON: Final = {entry.cell: entry for entry in BOX.entries}
_WAYS: Final = {heading: (NEXT[heading], NEXT[LEFT[heading]], NEXT[RIGHT[heading]]) for heading in NEXT}
"""Where a creature tries to step, in that order."""
_creature: Final = cache(Creature)


def route(ground: Mapping[str, str], creature: Creature) -> list[str]:
    """The cells of one advance, from the creature's own. It ends on a post if the creature escapes."""
    start, ways = creature.cell, _WAYS[creature.heading]
    cells = [start]
    for _ in range(KINDS[creature.kind].steps):
        for way in ways:
            cell = way[cells[-1]]
            if cell in LINE:
                if way is ways[0]:
                    return [*cells, cell]
            elif cell not in ground or cell == start:
                cells.append(cell)
                break
    return cells


@cache
def escape_losses(post: str) -> Mapping[str, int]:
    """The points that an escape here costs for a druid on each post near it."""
    return {near: BOX.escape_losses[away] for near, away in STEPS[post].items() if away < len(BOX.escape_losses)}


def advance(s: KarnagState, creature: Creature) -> list[str]:
    """Advance one creature, and return its route."""
    kind, start, heading = creature
    cells, creatures = route(s.ground, creature), [*s.creatures]
    end, ahead = cells[-1], s.ground.get(NEXT[heading][start])
    del s.ground[start]
    if end in LINE:
        creatures.remove(creature)
        _escape(s, kind, cells)
    else:
        creatures[creatures.index(creature)] = _creature(kind, end, heading)
        s.ground[end] = "creature"
        s.tell("advance", "K11", None, creature=kind, route=cells, ahead=ahead)
    s.creatures = tuple(creatures)
    return cells


def _escape(s: KarnagState, kind: str, cells: list[str]) -> None:
    s.escaped += (kind,)
    lost, losses = escape_losses(cells[-1]), []
    for player in s.players:
        loss = 0
        for druid in player.druids:
            loss += lost.get(druid, 0)
        player.vp -= loss
        losses.append(loss)
    s.tell("escape", "K13", None, creature=kind, route=cells, losses=losses)


def bring_in(s: KarnagState, kind: str, entry: Entry, rule: str) -> None:
    s.bag = dealt_from(s.bag, kind)
    s.creatures += (_creature(kind, entry.cell, entry.heading),)
    s.ground[entry.cell] = "creature"
    s.tell("enter", rule, None, creature=kind, cell=entry.cell, heading=entry.heading)


def _roll_arrivals(s: KarnagState, outcome: str) -> None:
    s.phase, s.left = "entry", face(outcome)
    s.tell("arrivals", "K12", None, n=s.left)


def _enter_entry(s: KarnagState) -> int | None:
    if s.left and s.bag:
        return CHANCE
    if s.left:
        s.tell("empty-bag", "R2", None)
    s.phase, s.left = "tiles", 0
    return None


def _roll_entry(s: KarnagState, outcome: str) -> None:
    s.left -= 1
    first = face(outcome) - 1
    for entry in BOX.entries[first:] + BOX.entries[:first]:
        if entry.cell not in s.ground:
            s.phase, s.picked = "creature", entry.cell
            if entry is not BOX.entries[first]:
                s.tell("taken", "K12", None, rolled=BOX.entries[first].cell, cell=entry.cell)
            return
    s.tell("full-rim", "K12", None)


def _draw_creature(s: KarnagState, kind: str) -> None:
    assert s.picked is not None
    bring_in(s, kind, ENTRY_ON[s.picked], "K12")
    advance(s, s.creatures[-1])
    s.phase, s.picked = "entry", None


ARRIVAL_DIE: Final = Draw(lambda s: CHANCE, "die", lambda s: ARRIVALS[s.variant.new_creatures], _roll_arrivals)
ENTRY_DIE: Final = Draw(_enter_entry, "entry die", lambda s: ENTRIES, _roll_entry)
FROM_THE_BAG: Final = Draw(lambda s: CHANCE, "bag", lambda s: s.bag, _draw_creature)
