"""Gems that align, menhirs that link, the loop round the gate, and the final score (K25, K27-K29)."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple, TypeAlias

from ...core.rules import ScoreSheet
from ...core.unknown import UNKNOWN
from ...core.viewpoints import Viewpoint, sees
from ...text.messages import msg
from . import words
from .geometry import ADJACENT, AT, NEXT, XY, Geometry, distance
from .state import KarnagState, Options, Player

Items: TypeAlias = list[tuple[str, int]]
"""Cells, cards or kinds of creature, and their points."""


class Alignment(NamedTuple):
    cells: tuple[str, ...]
    lines: tuple[tuple[str, str], ...]
    """The outermost two gems of each rank or file."""
    length: int
    points: int


def alignment(geometry: Geometry, gems: Sequence[str], ring_values: Sequence[int]) -> Alignment:
    """What one player's gems would do if the round ended now."""
    by_line = defaultdict(list)
    for gem in sorted(gems, key=XY.__getitem__):
        for line in enumerate(XY[gem]):
            by_line[line].append(gem)
    rows = [row for row in by_line.values() if len(row) > 1]
    cells = tuple(gem for gem in gems if any(gem in row for row in rows))
    length = sum(distance(row[0], row[-1]) for row in rows)
    points = length + sum(ring_values[geometry.ring[cell] - 2] for cell in cells)
    return Alignment(cells, tuple((row[0], row[-1]) for row in rows), length, points)


def links(ground: Mapping[str, str], max_link: int) -> list[tuple[str, str]]:
    """Each pair of linked menhirs, the western or southern one first."""
    menhirs = sorted(cell for cell, thing in ground.items() if thing == "menhir")
    return [(start, end) for start in menhirs for way in "EN" if (end := linked_to(ground, start, way, max_link))]


def linked_to(ground: Mapping[str, str], cell: str, heading: str, max_link: int) -> str | None:
    """The menhir that one on this cell would link to in one direction."""
    way = NEXT[heading]
    for _ in range(max_link):
        cell = way.get(cell, cell)
        if ground.get(cell) in ("menhir", "wall", "gate"):
            return cell if ground[cell] == "menhir" else None
    return None


def loop(s: KarnagState) -> list[str]:
    """The menhirs of a shortest loop round the gate, in order. There are none unless it is encircled."""
    return loop_on(s.ground, s.geometry, s.options)


def loop_on(ground: Mapping[str, str], geometry: Geometry, options: Options) -> list[str]:
    shapes = rectangles if options.encirclement == "rectangle" else _loops
    return min(shapes(links(ground, options.max_link), geometry.middle), key=len, default=[])


def is_odd(link: tuple[str, str], middle: int) -> bool:
    """Whether a link crosses the half-line that runs north from just east of the gate."""
    (west, rank), (east, _) = XY[link[0]], XY[link[1]]
    return rank > middle and west <= middle < east


def _loops(linked: Sequence[tuple[str, str]], middle: int) -> Iterator[list[str]]:
    """From each odd link, the shortest walk that comes back over an odd number of them."""
    neighbours = defaultdict(list)
    odd_links = [link for link in linked if is_odd(link, middle)]
    for link in linked:
        neighbours[link[0]].append((link[1], link in odd_links))
        neighbours[link[1]].append((link[0], link in odd_links))
    for start, _ in odd_links:
        walks: dict[tuple[str, bool], list[str]] = {(start, False): []}
        queue = [(start, False)]
        for cell, odd in queue:
            for other, flips in neighbours[cell]:
                if (step := (other, odd != flips)) not in walks:
                    walks[step] = [*walks[cell, odd], cell]
                    queue.append(step)
        if (start, True) in walks:
            yield walks[start, True]


def rectangles(linked: Sequence[tuple[str, str]], middle: int) -> Iterator[list[str]]:
    east = {one: other for one, other in linked if XY[one][1] == XY[other][1]}
    north = {one: other for one, other in linked if XY[one][0] == XY[other][0]}

    def side(onwards: Mapping[str, str], start: str, end: str) -> list[str]:
        cells = [start]
        while cells[-1] != end and cells[-1] in onwards:
            cells.append(onwards[cells[-1]])
        return cells if cells[-1] == end else []

    for low in [cell for cell in east if max(XY[cell]) < middle]:
        for high in [cell for cell in east.values() if min(XY[cell]) > middle]:
            right, left = AT[XY[high][0], XY[low][1]], AT[XY[low][0], XY[high][1]]
            sides = [side(east, low, right), side(north, right, high), side(east, left, high), side(north, low, left)]
            if all(sides):
                yield sides[0][:-1] + sides[1][:-1] + sides[2][:0:-1] + sides[3][:0:-1]


def end_items(s: KarnagState, player: Player, encircled: bool) -> dict[str, Items]:
    """Each part of the score that comes on top of the points from play."""
    warded = {menhir: [*map(s.ground.get, ADJACENT[menhir])].count("creature") for menhir in player.menhirs}
    each_menhir, each_creature = (s.options.menhir_bonus, 0) if encircled else (0, s.options.creature_bonus)
    return {
        "gems": [(gem, s.numbers.gem_points) for gem in player.gems],
        "cards": [(card, s.numbers.card_points) for card in player.cards],
        "warding": [(menhir, n * s.numbers.warding_points) for menhir, n in warded.items() if n],
        "menhirs": [(menhir, each_menhir) for menhir in player.menhirs],
        "creatures": [(kind, each_creature) for kind in player.captured],
    }


def final_points(s: KarnagState) -> list[int]:
    encircled = bool(loop(s))
    return [
        player.vp + sum([points for items in end_items(s, player, encircled).values() for _, points in items])
        for player in s.players
    ]


def best_seats(s: KarnagState) -> list[int]:
    ranks = [(points, player.energy) for points, player in zip(final_points(s), s.players, strict=True)]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def score_sheets(s: KarnagState, viewpoint: Viewpoint) -> list[ScoreSheet]:
    """The parts of the score in words, with rivals' cards unnamed."""
    encircled = bool(loop(s))
    return [_sheet(s, player, encircled, sees(viewpoint, seat)) for seat, player in enumerate(s.players)]


def _sheet(s: KarnagState, player: Player, encircled: bool, shown: bool) -> ScoreSheet:
    items = end_items(s, player, encircled)
    sheet: ScoreSheet = {
        "play": [(msg("on the track"), player.vp)],
        "gems": [*items["gems"]],
        "cards": [
            (words.name(card) if shown and card != UNKNOWN else msg("a card"), points)
            for card, points in items["cards"]
        ],
        "warding": [*items["warding"]],
        "menhirs": [*items["menhirs"]],
        "creatures": [(words.name(kind), points) for kind, points in items["creatures"]],
    }
    if encircled:
        sheet["creatures"].insert(0, (msg("gate encircled"), 0))
    else:
        sheet["menhirs"].insert(0, (msg("gate not encircled"), 0))
    return sheet
