"""Karnag as a plain grid, rows and mats."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Final

from ....core.layout import APART, Counter, Grid, Group, Icon, Mat, Part, Piece, Pile, Row, seat_colour, seat_mark
from ....text.messages import Seat, msg, word
from .. import words as w
from ..geometry import AT, COUNCIL, FILES, HEADINGS
from ..menhirs import loop
from ..notation import TRACKS
from ..state import KarnagState, Player
from ..views import UNSEEN
from . import scenery
from .tiles import tiles

_SIGNS: Final = {"gate": "G", "wall": "#", "swamp": "~"}
_ARROWS: Final = dict(zip(HEADINGS, "^>v<", strict=True))
_SIDE: Final = 442
"""The width of what stands beside the map."""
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
    order = [Seat(seat) for seat in s.order if s.tiles]
    left = [Pile(msg("bag"), len(s.bag)), Pile(msg("deck"), len(s.deck))]
    encircling = loop(s)
    notes = Row(msg("On the board"), list(_notes(s, encircled=bool(encircling))), "notes", gap=3, optional=True)
    side: list[Row | Group] = [
        Row(msg("Signs"), _KEY, drawn=False),
        Row(msg("Creatures"), creatures, drawn=False, optional=True),
        Row(msg("Loop"), encircling, drawn=False, optional=True),
        tiles(s),
        Row(msg("Turn order"), order, drawn=False, optional=True),
        _tracks(s),
        Group([_council(s), notes], shares=(1, 1)),
        Row(msg("Left"), left, drawn=False),
    ]
    return [
        Group([_map(s, encircling), Group(side)], shares=(420, _SIDE), gap=14),
        *(_mat(s, seat, player) for seat, player in enumerate(s.players)),
    ]


def _map(s: KarnagState, encircling: list[str]) -> Grid:
    signs = {cell: _SIGNS.get(thing, "") for cell, thing in s.ground.items()}
    signs |= {cell: kind[:2].capitalize() + _ARROWS[heading] for kind, cell, heading in s.creatures}
    for seat, player in enumerate(s.players):
        for sign, cells in (("D", player.druids), ("*", player.gems), ("M", player.menhirs)):
            signs |= dict.fromkeys(cells, f"{sign}{seat}")
    size = s.geometry.size
    bare = [rank.replace("#", ".").replace("~", ".") for rank in s.components.map]
    ranks = {str(y + 1): [signs.get(AT[x, y], bare[y][x]) for x in range(size)] for y in reversed(range(size))}
    ways = [*scenery.ways(s, encircling)]
    return Grid(FILES[:size], ranks, "map", scenery.terrain(s.geometry), ways, [*scenery.figures(s)])


def _tracks(s: KarnagState) -> Group:
    levels, step = range(s.numbers.top_level + 1), (190 if len(s.players) < 4 else 220) // (s.numbers.top_level + 1)
    rows = []
    for index, name in enumerate(TRACKS):
        pieces = [
            Piece(
                None,
                "strip",
                [w.track(name)],
                scenery.PANEL,
                scenery.track_icon(name),
                [w.per_level(s.components, name)],
                width=_SIDE - len(levels) * (step + 3),
            )
        ]
        for level in levels:
            here = [seat for seat, player in enumerate(s.players) if player.tracks[index] == level]
            marks = [seat_mark(seat, 12 if len(here) < 3 else 10) for seat in here]
            pieces.append(Piece(None, "tile", colour=scenery.PANEL, foot=marks, width=step))
        rows.append(Row(w.track(name).words, pieces, name, headed=False, gap=3, optional=True))
    scale = [Piece(title=[level], width=step) for level in levels]
    return Group(rows, (), "tracks", msg("Knowledge"), [msg("per level"), APART, *scale], gap=2)


def _council(s: KarnagState) -> Row:
    benches = [
        Piece(
            None,
            "tile",
            colour=scenery.PANEL,
            lines=[[Icon("druid", seat_colour(seat), 20)] * n, [seat_mark(seat, 11), s.influence(player)]],
            width=max(22 * n + 4, 36),
            spot=f"council-{seat}",
            current=s.picked == COUNCIL and seat == s.actor,
        )
        for seat, player in enumerate(s.players)
        if (n := player.druids.count(COUNCIL))
    ]
    empty = Piece(None, "slot", icon=Icon("council", size=24), width=_SIDE, height=40)
    return Row(msg("Council"), benches or [empty], COUNCIL, [msg("and influence")], gap=3, optional=True)


def _notes(s: KarnagState, *, encircled: bool) -> Iterator[Piece]:
    if encircled:
        yield Piece(title=[msg("Encircled: end bonus {n} a menhir", n=s.options.menhir_bonus)], colour=scenery.PANEL)
    else:
        yield Piece(title=[msg("No loop: end bonus {n} a capture", n=s.options.creature_bonus)], colour=scenery.PANEL)
    yield Piece(title=[scenery.beast("ghoul"), msg("bag"), len(s.bag)], colour=scenery.PANEL)
    yield Piece(title=[Icon("cards"), msg("deck"), len(s.deck)], colour=scenery.PANEL)


def _mat(s: KarnagState, seat: int, player: Player) -> Mat:
    energy, hue, hidden = Counter(msg("energy"), player.energy), seat_colour(seat), UNSEEN in player.cards
    counts = [
        Piece(Counter(msg("points"), player.vp), None),
        Piece(energy, title=[Icon("energy", scenery.ENERGY), player.energy], spot=f"energy-{seat}"),
        Piece(title=[Icon("cards"), len(player.cards)], spot=f"hand-{seat}" if hidden or not player.cards else None),
        Piece(title=[Icon("gem", hue), s.numbers.gems - len(player.gems)], spot=f"gems-{seat}"),
        Piece(title=[Icon("menhir", hue), len(player.menhirs)], spot=f"menhirs-{seat}"),
    ]
    catch = [Piece(w.creature(kind), None) for kind in player.captured] + [
        Piece(title=[scenery.beast(kind, 16), n], colour="#e9efe6", spot=f"catch-{seat}-{kind}")
        for kind in s.components.creatures
        if (n := player.captured.count(kind))
    ]
    cards = [
        Piece(w.card(card), title=[icon, w.card(card)], colour="#24503f", spot=f"card-{card}")
        for card in (() if hidden else player.cards)
        for icon in [scenery.card_icon(s.components.cards[card])]
    ]
    backs = [Pile(msg("cards"), len(player.cards))]
    knowledge = [Counter(w.track(name), n) for name, n in zip(TRACKS, player.tracks, strict=True) if n]
    rows = [
        Row(msg("Holds"), counts, headed=False),
        Row(msg("Druids"), [msg("council") if post == COUNCIL else post for post in player.druids], drawn=False),
        Row(msg("Knowledge"), knowledge, drawn=False),
        Row(msg("Captured"), catch, f"captured {seat}", gap=4),
        Row(msg("Hand"), backs if hidden else cards, f"hand {seat}", gap=4, drawn=not hidden),
    ]
    return Mat(seat, [row for row in rows if row.items], points=None if s.phase == "over" else player.vp)
