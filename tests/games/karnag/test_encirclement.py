"""Links and loops (K27, R6), also against a search that shares nothing with the engine's."""

import re
from collections import Counter
from itertools import combinations, pairwise
from random import Random

import pytest

from tests.games.karnag.helpers import FIELD, SWAMPS, WALLS, encircled, ended, ring, xy

GATE = xy("f6")
TWICE_ROUND = "d4 h4 h8 b8 b2 j2 j10 d10"


@pytest.mark.parametrize(
    ("menhirs", "closed"),
    [("d3 f3 f4 h4 h8 d8", True), ("d3 f3 h4 h8 d8", False), ("d4 h4 h8 h9 f9 d9 d7", False)],
)
def test_the_rulebooks_diagrams_k27(menhirs, closed):
    assert encircled(menhirs) == closed


def test_the_right_hand_diagram_fails_only_for_its_wall_k27():
    assert encircled("d4 h4 h8 h9 f9 d9 d7", walls=[])


def test_colours_swamps_gems_and_creatures_do_not_matter_k27():
    ann, bo = {"menhirs": ["d4", "h8"], "gems": ["f4"]}, {"menhirs": ["h4", "d8"]}

    game = ended(ann, bo, swamps=["d6"], creatures=["ghoul f8"])

    assert [score["menhirs"] for score in game.scores()] == [8, 8]


def test_a_gem_is_no_corner_k27():
    assert ended({"menhirs": ["d4", "h4", "h8"], "gems": ["d8"]}).scores()[0]["menhirs"] == 0


def test_the_line_never_turns_where_two_links_cross_k27():
    crossing_on_d8 = "d4 h4 h8 g8 c8 d9 d7"

    assert not encircled(crossing_on_d8)
    assert encircled(f"{crossing_on_d8} d8")


def test_a_line_that_winds_twice_round_the_gate_does_not_count_r6():
    assert not encircled(TWICE_ROUND)


@pytest.mark.parametrize(
    ("menhirs", "closed"), [("d4 h4 h8 d8", True), ("d3 f3 h3 h6 h8 d8 d6", True), ("d3 f3 f4 h4 h8 d8 d6", False)]
)
def test_a_rectangle_turns_four_times_and_its_sides_may_hold_more_menhirs(menhirs, closed):
    assert encircled(menhirs, walls=[])
    assert encircled(menhirs, walls=[], options={"encirclement": "rectangle"}) == closed


def stretch(one, other):
    """The points from one end of a straight line to the other."""
    (x, y), (far_x, far_y) = sorted((one, other))
    return [(each_x, each_y) for each_x in range(x, far_x + 1) for each_y in range(y, far_y + 1)]


def neighbours(menhirs, walls, longest):
    found, barriers = {menhir: set() for menhir in menhirs}, {GATE, *walls, *menhirs}
    for one, other in combinations(menhirs, 2):
        if one[0] == other[0] or one[1] == other[1]:
            between = stretch(one, other)[1:-1]
            if len(between) < longest and not barriers.intersection(between):
                found[one].add(other)
                found[other].add(one)
    return found


def cycles(linked):
    """Every closed line that visits no menhir twice, once each."""

    def onwards(line):
        for menhir in linked[line[-1]]:
            if menhir == line[0] and len(line) > 2 and line[1] < line[-1]:
                yield line
            elif menhir > line[0] and menhir not in line:
                yield from onwards([*line, menhir])

    for start in linked:
        yield from onwards([start])


def floods_to_the_gate(cycle):
    """Draw the line on a grid twice as fine and flood it from outside. How many times must the water cross it?

    Once for a plain loop round the gate. A line that crosses itself has the gate inside if the count is odd.
    """
    doubled = [(2 * x, 2 * y) for x, y in cycle]
    drawn = {point for ends in pairwise([*doubled, doubled[0]]) for point in stretch(*ends)}
    wet, shore, crossings = set(), [(1, 1)], 0
    while True:
        beyond = []
        for x, y in shore:
            if (x, y) not in wet and 0 < x < 20 and 0 < y < 20:
                wet.add((x, y))
                for dx, dy in ((0, 1), (1, 0), (0, -1), (-1, 0)):
                    (beyond if (x + dx, y + dy) in drawn else shore).append((x + 2 * dx, y + 2 * dy))
        if (2 * GATE[0] + 1, 2 * GATE[1] + 1) in wet:
            return crossings
        shore, crossings = beyond, crossings + 1


def turns(cycle):
    return sum(cycle[at - 2][0] != x and cycle[at - 2][1] != y for at, (x, y) in enumerate(cycle))


def counts(cycle, shape):
    return (shape == "loop" or turns(cycle) == 4) and floods_to_the_gate(cycle) % 2 == 1


def test_the_flood_tells_outside_inside_and_twice_round():
    lines = ["b8 d8 d10 b10", "d4 h4 h8 d8", TWICE_ROUND]

    assert [floods_to_the_gate([xy(cell) for cell in line.split()]) for line in lines] == [0, 1, 2]


def generated_board(rng, terrain, longest):
    """Menhirs at random, thick on a frame round the gate, so that loops often close and often just fail."""
    west, south, east, north = *rng.choices((1, 2, 3, 3, 3), k=2), *rng.choices((7, 7, 7, 8, 9), k=2)
    if rng.random() < 0.5:
        west, south, east, north = 3, 3, 7, 7

    def chance(cell):
        x, y = xy(cell)
        sides = (x in (west, east)) + (y in (south, north))
        inside = west <= x <= east and south <= y <= north
        return (0.08, min(0.9, 1.8 / longest), 0.9)[sides] if inside else 0.3 / ring(cell)

    # Random terrain mostly keeps off the frame, which it would otherwise nearly always break.
    open_ground = [cell for cell in FIELD if chance(cell) < 0.2 or rng.random() < 0.15]
    taken = WALLS + SWAMPS if terrain == "fixed" else rng.sample(open_ground, 12)
    return [cell for cell in FIELD if cell not in taken and rng.random() < chance(cell)], taken[:4], taken[4:]


@pytest.mark.parametrize("shape", ["loop", "rectangle"])
@pytest.mark.parametrize("terrain", ["fixed", "random"])
@pytest.mark.parametrize("longest", [2, 3, 4, 6, 8])
def test_generated_boards_agree_with_a_flood_of_each_cycle_k27(shape, terrain, longest):
    rng, met = Random(f"{shape} {terrain} {longest}"), Counter()
    for _ in range(70):
        menhirs, walls, swamps = generated_board(rng, terrain, longest)
        options = {"encirclement": shape, "terrain": terrain, "max_link": longest}
        linked = neighbours([xy(cell) for cell in menhirs], map(xy, walls), longest)

        game = ended({"menhirs": menhirs}, walls=walls, swamps=swamps, options=options)

        closed = any(counts(cycle, shape) for cycle in cycles(linked))
        assert (game.scores()[0]["menhirs"] > 0) == closed, (menhirs, walls)
        row = re.search(r"^Loop(.*(?:\n  .*)*)", repr(game), re.MULTILINE)
        assert bool(row) == closed
        if row:
            loop = [xy(cell) for cell in re.findall(r"\w+", row[1])]
            assert len(set(loop)) == len(loop)
            assert all(menhir in linked[loop[at - 1]] for at, menhir in enumerate(loop))
            assert counts(loop, shape)
        met[closed] += 1
    assert min(met[True], met[False]) >= 10
