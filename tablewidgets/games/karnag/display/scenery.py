"""How the map and its pieces look in a picture."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import Final

from ....core.layout import Figure, Icon, Link, Look, Patch, seat_colour
from ..box import CARDS, HEADINGS
from ..engine.creatures import advance
from ..geometry import AT, CLEARING, FIELD, GATE, LINE, MIDDLE, NEXT, POSTS, XY, outwards
from ..menhirs import links
from ..rays import obstacle
from ..state import KarnagState

LOOK: Final = Look(("#14233a", "#142f33", "#173a33"), Icon("council", "#2c6444"))
PANEL: Final = "#0b1a19"
ENERGY: Final = "#8fe8ff"

_BEASTS = {"ghoul": "#bfe08c", "golem": "#d2b089", "raja": "#f7685c", "shadow": "#b3a2fa"}
_TRACK_ICONS = {
    "movement": "action-move",
    "gemcraft": "action-gem",
    "hunting": "action-capture",
    "influence": "council",
    "mana": "energy",
}


def _square(ring: int) -> tuple[str, str]:
    return AT[MIDDLE - ring, MIDDLE - ring], AT[MIDDLE + ring, MIDDLE + ring]


TERRAIN: Final = (
    Patch("block", _square(MIDDLE), "#46443a", f"ring-{MIDDLE}"),
    Patch("stones", POSTS, "#6a6a5c"),
    Patch("block", _square(MIDDLE - 1), "#2f5f49"),
    Patch("squares", [cell for cell in FIELD if sum(XY[cell]) % 2], "#28513f"),
    Patch("block", _square(1), "#3b5668"),
    Patch("squares", [cell for cell in CLEARING if cell not in FIELD and sum(XY[cell]) % 2], "#30465a"),
    Patch("glow", _square(1), "#a47cff"),
    *(Patch("outline", _square(ring), "#d9f2c7", f"ring-{ring}") for ring in range(MIDDLE)),
)


def beast(kind: str, size: int = 0) -> Icon:
    """A kind that an owner has added to the data borrows a face."""
    return Icon(kind, _BEASTS[kind], size) if kind in _BEASTS else Icon("ghoul", "#dddddd", size)


def track_icon(track: str) -> Icon:
    return Icon(_TRACK_ICONS[track], size=14)


def card_icon(name: str) -> Icon:
    card = CARDS[name]
    return Icon(f"action-{card.action}" if card.action else "energy" if card.pierce is None else "wall")


def figures(s: KarnagState) -> Iterator[Figure]:
    yield Figure(GATE, Icon("gate", size=46))
    yield from (Figure(cell, Icon(what)) for what in ("wall", "swamp") for cell in s.cells_with(what))
    for seat, player in enumerate(s.players):
        for what, cells in (("menhir", player.menhirs), ("gem", player.gems), ("druid", player.posts())):
            yield from (Figure(cell, Icon(what, seat_colour(seat)), seat, current=cell == s.picked) for cell in cells)
    for kind, cell, heading in s.creatures:
        yield Figure(cell, beast(kind), heading=90 * HEADINGS.index(heading), current=cell == s.picked)


def ways(s: KarnagState, loop: Sequence[str]) -> Iterator[Link]:
    """Linked menhirs, each druid's ray, and each creature's next advance were nothing to change."""
    yield from (Link("band", link, "#bfe0f5") for link in links(s.ground, s.variant.max_link))
    if loop:
        yield Link("band", [*loop, loop[0]], "#ffd45e")
    for seat, player in enumerate(s.players):
        for post in player.posts():
            stop = obstacle(s, seat, post) or NEXT[_inwards(post)][LINE[post][-1]]
            yield Link("ray" if seat == s.actor else "dots", (post, stop), seat_colour(seat))
    if s.phase == "post" or s.round < s.variant.rounds:
        later = s.copy()
        for route in (advance(later, creature) for creature in s.creatures):
            if len(route) > 1:
                yield Link("arrow", route, "#ff8f96" if route[-1] in LINE else "#ffffff")


def _inwards(post: str) -> str:
    return HEADINGS[HEADINGS.index(outwards(post)) - 2]
