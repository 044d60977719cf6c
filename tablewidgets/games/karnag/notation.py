"""Every move of Karnag, and the outcomes of its dice."""

from collections.abc import Iterable
from itertools import permutations
from typing import Final

from ...core.moves import MoveTable
from .geometry import COUNCIL, Geometry

TRACKS: Final = ("movement", "gemcraft", "hunting", "influence", "mana")
MOVEMENT, GEMCRAFT, HUNTING, INFLUENCE, MANA = range(len(TRACKS))


class Moves(MoveTable):
    """The table of moves for one set of components, and its parts by verb."""

    def __init__(self, geometry: Geometry, halves: Iterable[tuple[str, str]], cards: Iterable[str]) -> None:
        super().__init__()
        self.passing: Final = self.add("pass")
        self.post: Final = self.add_each("post", geometry.cells)
        self.cube: Final = tuple(self.add("cube", tile, level) for tile, level in halves)
        self.half_of: Final = {move: index for index, move in enumerate(self.cube)}
        self.play: Final = self.add_each("play", cards)
        self.move: Final = self.add_each("move", (*geometry.posts, COUNCIL))
        self.shift: Final = self.add_each("shift", geometry.clearing)
        self.control: Final = self.add_each("control", geometry.clearing)
        self.to: Final = self.add_each("to", (*geometry.cells, COUNCIL))
        self.capture: Final = self.add_each("capture", geometry.posts)
        self.potion: Final = self.add_each("potion", geometry.posts)
        self.learn: Final = tuple(self.add("learn", track) for track in TRACKS)
        # Pairs that can never cross are moves too, so that trying one gets a rule and not a spelling hint.
        self.gem: Final = {(one, other): self.add("gem", one, other) for one, other in permutations(geometry.posts, 2)}


def face(outcome: str) -> int:
    """The number that a die shows, in an outcome such as "new-3" or "entry-8"."""
    return int(outcome.partition("-")[2])
