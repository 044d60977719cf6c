"""All that can be pointed at on Karnag's table. docs/karnag.md lists the names."""

from collections.abc import Iterator
from typing import Final

from ....core.places import Place
from .. import words as w
from ..engine.resolution import order_of_resolution
from ..geometry import COUNCIL
from ..notation import TRACKS
from ..state import KarnagState, Player
from ..views import UNSEEN

_REGIONS: Final = {"map": "K1", "tiles": "K14", "tracks": "K21", COUNCIL: "K26", "notes": "K27"}
_RULE_OF: Final = {"gate": "K12", "wall": "K4", "swamp": "K2", "gem": "K25", "menhir": "K27", "creature": "K11"}
NOTABLE = {
    "align": ("{cells[1]}",),
    **dict.fromkeys(("capture", "gem"), ("{cell}",)),
    **dict.fromkeys(("shift", "control"), ("{route[1]}",)),
    **dict.fromkeys(("walk", "post"), ("{to}",)),
    "learn": ("track-{track}",),
    "cube": ("half-{half}",),
    **dict.fromkeys(("potion", "play"), ("energy-{seat}",)),
}


def places(s: KarnagState) -> Iterator[Place]:
    yield from (Place(name, name, rule) for name, rule in _REGIONS.items())
    yield from _cells(s)
    yield from _rings(s.geometry.middle)
    yield from _tiles(s)
    yield from (Place(track, f"track-{track}", "K21") for track in TRACKS)
    for seat, player in enumerate(s.players):
        yield from _pieces(seat, player)
        yield from _mat(seat, player)


def _cells(s: KarnagState) -> Iterator[Place]:
    manned = s.manned()
    for cell in s.geometry.ring:
        bare = "K4" if cell in manned else "K3" if cell in s.geometry.lines else "K1"
        yield Place(cell, cell, _RULE_OF.get(s.ground.get(cell, ""), bare))
    yield Place("gate", s.geometry.gate, _RULE_OF["gate"])
    for what in ("wall", "swamp", "creature"):
        yield from (Place(f"{what}s", cell, _RULE_OF[what]) for cell in s.cells_with(what))
    yield from (Place(kind, cell, "K10", kind) for kind, cell, _ in s.creatures)


def _rings(middle: int) -> Iterator[Place]:
    """A ring is the band between two squares, so it has two spots."""
    bands = {"rim": 1, "path": middle} | {f"ring {ring}": ring for ring in range(1, middle + 1)}
    yield from (Place(name, f"ring-{edge}", "K1") for name, ring in bands.items() for edge in (ring, ring - 1))
    yield Place("clearing", f"ring-{middle - 1}", "K1")


def _tiles(s: KarnagState) -> Iterator[Place]:
    for index, (tile, level, action, _) in enumerate(s.components.halves):
        for name in (f"{tile} {level}", tile, f"{level}s"):
            yield Place(name, f"half-{index}", w.RULES[action])
    for number, cube in enumerate(order_of_resolution(s.components, s.tiles, s.cubes), 1):
        yield from (Place(name, f"cube-{number}", "K16") for name in (f"cube {number}", f"cubes {cube.seat}"))
    if s.tiles:
        yield Place("order", "order", "K9")


def _pieces(seat: int, player: Player) -> Iterator[Place]:
    yield from (Place(f"druids {seat}", post, "K4") for post in player.posts())
    yield from (Place(f"gems {seat}", cell, _RULE_OF["gem"]) for cell in player.gems)
    yield from (Place(f"menhirs {seat}", cell, _RULE_OF["menhir"]) for cell in player.menhirs)
    if COUNCIL in player.druids:
        yield from (Place(f"{name} {seat}", f"council-{seat}", "K26") for name in (COUNCIL, "druids"))


def _mat(seat: int, player: Player) -> Iterator[Place]:
    yield Place(f"score {seat}", f"score-{seat}", "K28")
    yield Place(f"energy {seat}", f"energy-{seat}", "K5")
    yield Place(f"supply {seat}", f"gems-{seat}", "K18")
    yield Place(f"raised {seat}", f"menhirs-{seat}", "K25")
    yield Place(f"hand {seat}", f"hand-{seat}", "K23")
    yield Place(f"captured {seat}", f"catch-{seat}", "K19")
    yield from (Place(f"{kind} {seat}", f"catch-{seat}-{kind}", "K10", kind) for kind in dict.fromkeys(player.captured))
    yield from (Place(card, f"card-{card}", "K23", card) for card in dict.fromkeys(player.cards) if card != UNSEEN)
