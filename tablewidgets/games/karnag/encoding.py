"""A view as a fixed number of numbers."""

from __future__ import annotations

from ...core.piles import tally
from .components import Components
from .engine import PHASES
from .geometry import COUNCIL, HEADINGS
from .state import KarnagState, Player


def encode(s: KarnagState) -> list[float]:
    """Of a state that was made from a view."""
    c, geometry, seats = s.components, s.geometry, range(len(s.players))
    numbers = [s.round, s.options.rounds - s.round, s.resolved, s.left, len(s.deck), *map(s.order.index, seats)]
    numbers += tally([s.phase], PHASES) + tally([s.actor], seats) + tally([task.phase for task in s.then], PHASES)
    numbers += tally([s.picked], (*geometry.posts, COUNCIL, *geometry.clearing)) + tally(s.moved, geometry.posts)
    numbers += tally([s.hunter], geometry.posts) + tally([s.card], c.cards) + tally(s.played, c.cards)
    numbers += tally(s.bag, c.creatures)
    numbers += tally(s.cells_with("wall"), geometry.field) + tally(s.cells_with("swamp"), geometry.field)
    numbers += _creatures(s) + [s.tiles.index(tile) + 1 if tile in s.tiles else 0 for tile in c.tiles]
    for half in range(len(c.halves)):
        slots = min(s.options.slots[half & 1], s.numbers.cubes * len(seats))
        numbers += [number for slot in range(slots) for number in tally(s.cubes[half][slot : slot + 1], seats)]
    for player in s.players:
        numbers += _player(c, player)
    return [float(number) for number in numbers]


def _creatures(s: KarnagState) -> list[int]:
    """A plane for each kind and each heading, and one of places in the order of age."""
    clearing, marks = s.geometry.clearing, (*s.components.creatures, *HEADINGS)
    planes = [[cell for kind, cell, heading in s.creatures if mark in (kind, heading)] for mark in marks]
    ages = {creature.cell: age for age, creature in enumerate(s.creatures, 1)}
    return [number for plane in planes for number in tally(plane, clearing)] + [ages.get(cell, 0) for cell in clearing]


def _player(c: Components, player: Player) -> list[int]:
    return [
        *(player.vp, player.energy, player.cubes, len(player.cards), *player.tracks),
        *tally(player.druids, (*c.geometry.posts, COUNCIL)),
        *tally(player.gems, c.geometry.field),
        *tally(player.menhirs, c.geometry.field),
        *tally(player.captured, c.creatures),
        *tally(player.cards, c.cards),
    ]
