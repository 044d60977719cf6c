"""How the map and its pieces look in a picture."""

from collections.abc import Iterator, Sequence
from typing import Final

from ....core.layout import Figure, Icon, Link, Look, Patch, seat_colour
from ..components import Card
from ..engine.creatures import forecast
from ..geometry import AT, HEADINGS, NEXT, XY, Geometry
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


def terrain(geometry: Geometry) -> list[Patch]:
    middle, dark = geometry.middle, [cell for cell in geometry.clearing if sum(XY[cell]) % 2]
    squares = [(AT[middle - ring, middle - ring], AT[middle + ring, middle + ring]) for ring in range(middle + 1)]
    return [
        Patch("block", squares[middle], "#46443a", f"ring-{middle}"),
        Patch("stones", geometry.posts, "#6a6a5c"),
        Patch("block", squares[middle - 1], "#2f5f49"),
        Patch("squares", [cell for cell in dark if geometry.ring[cell] > 1], "#28513f"),
        Patch("block", squares[1], "#3b5668"),
        Patch("squares", [cell for cell in dark if geometry.ring[cell] == 1], "#30465a"),
        Patch("glow", squares[1], "#a47cff"),
        *(Patch("outline", squares[ring], "#d9f2c7", f"ring-{ring}") for ring in range(middle)),
    ]


def beast(kind: str, size: int = 0) -> Icon:
    """A kind that an owner has added to the data borrows a face."""
    return Icon(kind, _BEASTS[kind], size) if kind in _BEASTS else Icon("ghoul", "#dddddd", size)


def track_icon(track: str) -> Icon:
    return Icon(_TRACK_ICONS[track], size=14)


def card_icon(card: Card) -> Icon:
    return Icon(f"action-{card.action}" if card.action else "energy" if card.pierce is None else "wall")


def figures(s: KarnagState) -> Iterator[Figure]:
    yield Figure(s.geometry.gate, Icon("gate", size=46))
    yield from (Figure(cell, Icon(what)) for what in ("wall", "swamp") for cell in s.cells_with(what))
    for seat, player in enumerate(s.players):
        for what, cells in (("menhir", player.menhirs), ("gem", player.gems), ("druid", player.posts())):
            yield from (Figure(cell, Icon(what, seat_colour(seat)), seat, current=cell == s.picked) for cell in cells)
    for kind, cell, heading in s.creatures:
        yield Figure(cell, beast(kind), heading=90 * HEADINGS.index(heading), current=cell == s.picked)


def ways(s: KarnagState, loop: Sequence[str]) -> Iterator[Link]:
    """Linked menhirs, each druid's ray, and each creature's next advance were nothing to change."""
    yield from (Link("band", link, "#bfe0f5") for link in links(s.ground, s.options.max_link))
    if loop:
        yield Link("band", [*loop, loop[0]], "#ffd45e")
    for seat, player in enumerate(s.players):
        for post in player.posts():
            inwards = HEADINGS[HEADINGS.index(s.geometry.outwards(post)) - 2]
            stop = obstacle(s, seat, post) or NEXT[inwards][s.geometry.lines[post][-1]]
            yield Link("ray" if seat == s.actor else "dots", (post, stop), seat_colour(seat))
    for route in forecast(s):
        if len(route) > 1:
            yield Link("arrow", route, "#ff8f96" if route[-1] in s.geometry.lines else "#ffffff")
