"""Karnag as a plain grid, rows and mats."""

from collections.abc import Iterator, Sequence
from typing import Final

from ....core.layout import (
    APART,
    Counter,
    Grid,
    Group,
    Icon,
    Line,
    Mat,
    Part,
    Piece,
    Pile,
    Row,
    mix,
    seat_colour,
    seat_mark,
)
from ....core.unknown import named_in
from ....text.messages import Seat, Text, msg, word
from .. import words as w
from ..components import TRACKS
from ..engine.resolution import order_of_resolution
from ..geometry import AT, COUNCIL, FILES, HEADINGS
from ..scoring import loop
from ..state import Cube, KarnagState, Player
from ..views import UNSEEN
from . import scenery
from .board import ON_A_TILE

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
_STONE = ("#e2dcc4", "#adb3a2")
_LIT = "#fbe9b0"
_SPENT = "#46544e"
_MOST_SLOTS_SHOWN = 4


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
        _tiles(s),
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
    energy, hue, hidden = Counter(msg("energy"), player.energy), seat_colour(seat), set(player.cards) == {UNSEEN}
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
        for card in named_in(player.cards)
        for icon in [scenery.card_icon(s.components.cards[card])]
    ]
    cards += [Piece(UNSEEN, title=[Icon("cards"), UNSEEN], colour="#24503f")] * player.cards.count(UNSEEN)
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


def _tiles(s: KarnagState) -> Group:
    """The text board has a row for each tile once they are laid. The picture has the major halves over the minor."""
    major_of = s.components.major_of
    told = [
        Row(msg("Tile {tile}", tile=tile), [_half_in_words(s, major_of[tile] + level) for level in (0, 1)], drawn=False)
        for tile in s.tiles
    ]
    queue = order_of_resolution(s.components, s.tiles, s.cubes)
    drawn = [
        Row(
            label,
            [_half(s, major_of[tile] + level, queue) for tile in s.tiles or major_of],
            headed=False,
            fill=True,
            gap=4,
            optional=True,
        )
        for level, label in enumerate(w.LEVELS.values())
    ]
    order = Piece(title=[msg("Turn order"), *(seat_mark(seat, 12) for seat in s.order)], spot="order")
    return Group([*told, *drawn], (), "tiles", msg("Actions"), [APART, order] if s.tiles else (), gap=3)


def _half(s: KarnagState, half: int, queue: Sequence[Cube]) -> Piece:
    tile, _, action, captures = s.components.halves[half]
    cubes = {number: cube for number, cube in enumerate(queue, 1) if cube.half == half}
    now = s.resolved if s.phase not in ("council", "over") else 0
    spent = s.resolved > 0 and now not in cubes and all(number <= s.resolved for number in cubes)
    colour = _SPENT if spent else _LIT if now in cubes else _STONE[half % 2]
    hollow = Piece(colour=mix(colour, "#000000", 0.15), width=30)
    slots = []
    for number, cube in cubes.items():
        done = number <= s.resolved and number != now
        title: Line = [seat_mark(cube.seat, 10, None if done else "#ffffff"), Icon("check", size=9) if done else number]
        fill = hollow.colour if done else seat_colour(cube.seat)
        slots.append(hollow._replace(title=title, colour=fill, spot=f"cube-{number}", current=number == now))
    slots += [hollow] * (min(s.options.slots[half % 2], max(_MOST_SLOTS_SHOWN, len(cubes) + 1)) - len(cubes))
    waits = any(cube.sweep and number > s.resolved for number, cube in cubes.items())
    return Piece(
        None,
        "tile",
        [ON_A_TILE[action].given(n=captures)],
        colour,
        Icon(f"action-{action}", size=20),
        head=[tile if half % 2 == 0 else "", APART, *[Icon("blocked", "#a01b27")] * waits],
        foot=slots,
        spot=f"half-{half}",
        current=now in cubes,
    )


def _half_in_words(s: KarnagState, half: int) -> Text:
    """Its action, and the seats whose cubes are still to resolve."""
    spent = sum(cube.half == half for cube in s.queue[: s.resolved])
    seats = " ".join(map(str, s.cubes[half][spent:]))
    return msg("{action} [{seats}]", action=w.action(s.components.halves[half].action), seats=seats)
