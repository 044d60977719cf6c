"""A view as a fixed number of numbers."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from ...core.display import View
from .box import CARDS, HALVES, HEADINGS, KINDS, TILES, N
from .engine import PHASES
from .geometry import CLEARING, COUNCIL, FIELD, POSTS
from .state import KarnagState, Player
from .views import to_state


def encode(view: View) -> list[float]:
    s = to_state(view)
    seats = range(len(s.players))
    numbers = [s.round, s.variant.rounds - s.round, s.resolved, s.left, len(s.deck), *map(s.order.index, seats)]
    numbers += _tally([s.phase], PHASES) + _tally([s.actor], seats) + _tally([task.phase for task in s.then], PHASES)
    numbers += _tally([s.picked], (*POSTS, COUNCIL, *CLEARING)) + _tally(s.moved, POSTS) + _tally([s.hunter], POSTS)
    numbers += _tally([s.card], CARDS) + _tally(s.played, CARDS) + _tally(s.bag, KINDS)
    numbers += _tally(view["walls"], FIELD) + _tally(view["swamps"], FIELD) + _creatures(s)
    numbers += [s.tiles.index(tile) + 1 if tile in s.tiles else 0 for tile in TILES]
    for half in range(len(HALVES)):
        slots = min(s.variant.slots[half & 1], N.cubes * len(seats))
        numbers += [number for slot in range(slots) for number in _tally(s.cubes[half][slot : slot + 1], seats)]
    for player in s.players:
        numbers += _player(player)
    return [float(number) for number in numbers]


def _creatures(s: KarnagState) -> list[int]:
    """A plane for each kind and each heading, and one of places in the order of age."""
    planes = [[c.cell for c in s.creatures if mark in (c.kind, c.heading)] for mark in (*KINDS, *HEADINGS)]
    ages = {creature.cell: age for age, creature in enumerate(s.creatures, 1)}
    return [number for plane in planes for number in _tally(plane, CLEARING)] + [ages.get(c, 0) for c in CLEARING]


def _player(player: Player) -> list[int]:
    return [
        *(player.vp, player.energy, player.cubes, len(player.cards), *player.tracks),
        *_tally(player.druids, (*POSTS, COUNCIL)),
        *_tally(player.gems, FIELD),
        *_tally(player.menhirs, FIELD),
        *_tally(player.captured, KINDS),
        *_tally(player.cards, CARDS),
    ]


def _tally(held: Sequence[object], kinds: Iterable[object]) -> list[int]:
    return [held.count(kind) for kind in kinds]
