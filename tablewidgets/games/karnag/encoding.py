"""A view as a fixed number of numbers."""

from __future__ import annotations

from ...core.piles import tally
from ...core.viewpoints import View
from .box import CARDS, HALVES, HEADINGS, KINDS, TILES, N
from .engine import PHASES
from .geometry import CLEARING, COUNCIL, FIELD, POSTS
from .state import KarnagState, Player
from .views import to_state


def encode(view: View) -> list[float]:
    s = to_state(view)
    seats = range(len(s.players))
    numbers = [s.round, s.variant.rounds - s.round, s.resolved, s.left, len(s.deck), *map(s.order.index, seats)]
    numbers += tally([s.phase], PHASES) + tally([s.actor], seats) + tally([task.phase for task in s.then], PHASES)
    numbers += tally([s.picked], (*POSTS, COUNCIL, *CLEARING)) + tally(s.moved, POSTS) + tally([s.hunter], POSTS)
    numbers += tally([s.card], CARDS) + tally(s.played, CARDS) + tally(s.bag, KINDS)
    numbers += tally(view["walls"], FIELD) + tally(view["swamps"], FIELD) + _creatures(s)
    numbers += [s.tiles.index(tile) + 1 if tile in s.tiles else 0 for tile in TILES]
    for half in range(len(HALVES)):
        slots = min(s.variant.slots[half & 1], N.cubes * len(seats))
        numbers += [number for slot in range(slots) for number in tally(s.cubes[half][slot : slot + 1], seats)]
    for player in s.players:
        numbers += _player(player)
    return [float(number) for number in numbers]


def _creatures(s: KarnagState) -> list[int]:
    """A plane for each kind and each heading, and one of places in the order of age."""
    planes = [[c.cell for c in s.creatures if mark in (c.kind, c.heading)] for mark in (*KINDS, *HEADINGS)]
    ages = {creature.cell: age for age, creature in enumerate(s.creatures, 1)}
    return [number for plane in planes for number in tally(plane, CLEARING)] + [ages.get(c, 0) for c in CLEARING]


def _player(player: Player) -> list[int]:
    return [
        *(player.vp, player.energy, player.cubes, len(player.cards), *player.tracks),
        *tally(player.druids, (*POSTS, COUNCIL)),
        *tally(player.gems, FIELD),
        *tally(player.menhirs, FIELD),
        *tally(player.captured, KINDS),
        *tally(player.cards, CARDS),
    ]
