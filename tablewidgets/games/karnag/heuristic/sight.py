"""What could be cast from each post, whether or not a druid is there yet."""

from functools import cached_property
from typing import NamedTuple

from ..rays import capture_cost, gem_cost, obstacle
from ..state import KarnagState
from . import weights
from .worth import Worth


class Spot(NamedTuple):
    """A cell for a gem, and two posts whose rays cross on it."""

    cell: str
    one: str
    other: str
    cost: int


class Prey(NamedTuple):
    cell: str
    cost: int
    worth: float


class Sight:
    """Posts that rivals hold are left out."""

    def __init__(self, s: KarnagState, worth: Worth) -> None:
        self._s, self._worth = s, worth
        rivals = set(s.manned()) - set(worth.me.druids)
        self._posts = [post for post in s.geometry.posts if post not in rivals]
        self._ranked: dict[tuple[str, ...], list[Spot]] = {}

    @cached_property
    def spots(self) -> dict[tuple[str, str], Spot]:
        s, geometry, spots = self._s, self._s.geometry, {}
        lit: dict[str, list[str]] = {}
        for post in self._posts:
            stop = obstacle(s, s.seat, post)
            for cell in geometry.lines[post]:
                if cell == stop:
                    break
                if cell not in s.ground and geometry.ring[cell] > 1:
                    for other in lit.setdefault(cell, []):
                        if (other, post) in geometry.crossings:
                            spots[other, post] = Spot(cell, other, post, gem_cost(s, s.seat, other, post))
                    lit[cell].append(post)
        return spots

    def best_spots(self, gems: tuple[str, ...]) -> list[Spot]:
        """Where the next gem could go, the best first."""
        if gems not in self._ranked:
            room = len(gems) < self._s.numbers.gems
            spots = [spot for spot in self.spots.values() if room and spot.cell not in gems]
            cells = {cell: self._worth.gems((*gems, cell), hopeful=True) for cell in {spot.cell for spot in spots}}
            self._ranked[gems] = sorted(spots, key=lambda spot: weights.ENERGY * spot.cost - cells[spot.cell])
        return self._ranked[gems]

    @cached_property
    def prey(self) -> dict[str, list[Prey]]:
        """The creatures that each post would see, one behind the other."""
        s, found = self._s.copy(), {}
        for post in [s.hunter] if s.hunter else self._posts:
            line = []
            while (cell := obstacle(s, s.seat, post)) and s.ground[cell] == "creature":
                line.append(Prey(cell, capture_cost(s, s.seat, post, cell), self._worth.prey(s.creature_on(cell))))
                del s.ground[cell]
            if line:
                found[post] = line
                s.ground.update((prey.cell, "creature") for prey in line)
        return found
