"""Karnag as a plain grid, rows and mats."""

from __future__ import annotations

from typing import Final

from ....core.layout import Counter, Grid, Mat, Part, Pile, Row
from ....core.text import Param, Seat, Text, msg, word
from .. import words as w
from ..box import BOX, FILES, HALVES, HEADINGS, MAJOR_OF, TRACKS
from ..geometry import AT, COUNCIL, SIZE
from ..menhirs import loop
from ..state import KarnagState, Player
from ..views import UNSEEN

_SIGNS: Final = {"gate": "G", "wall": "#", "swamp": "~"}
_ARROWS: Final = dict(zip(HEADINGS, "^>v<", strict=True))
_KEY: Final = (
    msg("D druid"),
    msg("* gem"),
    msg("M menhir (each with its seat)"),
    msg("# wall"),
    msg("~ swamp"),
    msg("G gate"),
)


def layout(s: KarnagState) -> list[Part]:
    creatures = [
        msg("{kind} {cell} {heading}", kind=w.creature(kind), cell=cell, heading=word(heading))
        for kind, cell, heading in s.creatures
    ]
    rows = [
        Row(msg("Signs"), _KEY),
        Row(msg("Creatures"), creatures),
        Row(msg("Loop"), loop(s)),
        *(
            Row(msg("Tile {tile}", tile=tile), [_half(s, MAJOR_OF[tile] + level) for level in (0, 1)])
            for tile in s.tiles
        ),
        Row(msg("Turn order"), [Seat(seat) for seat in s.order if s.tiles]),
        Row(msg("Left"), [Pile(msg("bag"), len(s.bag)), Pile(msg("deck"), len(s.deck))]),
    ]
    return [
        _map(s),
        *(row for row in rows if row.items),
        *(_mat(seat, player) for seat, player in enumerate(s.players)),
    ]


def _map(s: KarnagState) -> Grid:
    signs = {cell: _SIGNS.get(thing, "") for cell, thing in s.ground.items()}
    signs |= {cell: kind[:2].capitalize() + _ARROWS[heading] for kind, cell, heading in s.creatures}
    for seat, player in enumerate(s.players):
        for sign, cells in (("D", player.druids), ("*", player.gems), ("M", player.menhirs)):
            signs |= dict.fromkeys(cells, f"{sign}{seat}")
    bare = [rank.replace("#", ".").replace("~", ".") for rank in BOX.map]
    ranks = {str(y + 1): [signs.get(AT[x, y], bare[y][x]) for x in range(SIZE)] for y in reversed(range(SIZE))}
    return Grid(FILES[:SIZE], ranks)


def _half(s: KarnagState, half: int) -> Text:
    """Its action, and the seats whose cubes are still to resolve."""
    spent = sum(cube.half == half for cube in s.queue[: s.resolved])
    seats = " ".join(map(str, s.cubes[half][spent:]))
    return msg("{action} [{seats}]", action=w.action(HALVES[half].action), seats=seats)


def _mat(seat: int, player: Player) -> Mat:
    cards: list[Param | Pile] = [w.card(card) for card in player.cards if card != UNSEEN]
    rows = [
        Row(msg("Holds"), [Counter(msg("points"), player.vp), Counter(msg("energy"), player.energy)]),
        Row(msg("Druids"), [msg("council") if post == COUNCIL else post for post in player.druids]),
        Row(msg("Knowledge"), [Counter(w.track(name), n) for name, n in zip(TRACKS, player.tracks, strict=True) if n]),
        Row(msg("Captured"), [w.creature(kind) for kind in player.captured]),
        Row(msg("Hand"), [Pile(msg("cards"), len(player.cards))] if UNSEEN in player.cards else cards),
    ]
    return Mat(seat, [row for row in rows if row.items])
