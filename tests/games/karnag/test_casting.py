"""Rays, Gem and Capture (K4, K10, K18, K19, R3)."""

from collections import Counter
from itertools import permutations
from random import Random

import pytest

from tests.games.karnag.helpers import (
    FIELD,
    FILES,
    POSTS,
    each,
    herd,
    moves,
    phase,
    player,
    resolving,
    ring,
    spent,
    stage,
    xy,
)


def ray(post, stops):
    """The cells that a ray reaches, in order (K4)."""
    x, y = xy(post)
    dx, dy = (x == 0) - (x == 10), (y == 0) - (y == 10)
    cells = []
    while len(cells) < 9 and not (cells and cells[-1] in stops):
        x, y = x + dx, y + dy
        cells.append(f"{FILES[x]}{y + 1}")
    return cells


def crowded_boards(count):
    rng = Random(4)
    for _ in range(count):
        cells = rng.sample(FIELD, 18)
        kinds = {cell: rng.choice(["ghoul", "golem"]) for cell in [*cells[13:], rng.choice(["e5", "f7", "g6"])]}
        ann = {
            "druids": rng.sample(POSTS, 3),
            "energy": rng.randint(3, 15),
            "tracks": {"gemcraft": rng.randint(0, 4), "hunting": rng.randint(0, 4)},
        }
        bo = {"gems": cells[:3], "menhirs": cells[3:6]}
        pierce = rng.random() < 0.3
        board = {"walls": cells[6:9], "swamps": cells[9:13], "creatures": [f"{k} {cell}" for cell, k in kinds.items()]}
        stops = {"f6", *kinds, *([] if pierce else cells[3:9])}
        rays = {post: ray(post, stops) for post in ann["druids"]}
        yield {**ann, "cards": ["pierce"]}, bo, board, pierce, rays, kinds, cells


def costs_of(game, verb):
    costs = {}
    for move in moves(game, verb):
        trial = game.copy()
        trial.play(move)
        costs[move] = player(game)["energy"] - player(trial)["energy"]
    return costs


def test_gems_and_captures_on_generated_boards_k4_k18_k19():
    met = Counter()
    for ann, bo, board, pierce, rays, kinds, taken in crowded_boards(200):
        prices = {"gem": {}, "capture": {}}
        for one, other in permutations(rays, 2):
            on_a_file = [xy(post)[1] in (0, 10) for post in (one, other)]
            for cell in set(rays[one]) & set(rays[other]):
                if on_a_file[0] != on_a_file[1] and cell not in taken and ring(cell) > 1:
                    lengths = rays[one].index(cell) + 1 + rays[other].index(cell) + 1
                    prices["gem"][f"gem {one} {other}"] = lengths - ann["tracks"]["gemcraft"]
        for post, cells in rays.items():
            if kind := kinds.get(cells[-1]):
                prices["capture"][f"capture {post}"] = 1 + len(cells) + 2 * (kind == "golem") - ann["tracks"]["hunting"]

        for verb, listed in prices.items():
            game = resolving(verb, ann, bo, **board)
            game.play("play pierce" if pierce else "pass")
            costs = {move: max(1, price - 3 * pierce) for move, price in listed.items()}
            assert costs_of(game, verb) == {move: cost for move, cost in costs.items() if cost <= ann["energy"]}
            met.update((verb, cost <= ann["energy"]) for cost in costs.values())
    assert len(met) == 4
    assert min(met.values()) > 10


@pytest.mark.parametrize(
    ("between", "sees"),
    [
        ({"walls": ["d3"]}, False),
        ({"menhirs": ["d3"]}, False),
        ({"swamps": ["d3"]}, True),
        ({"gems": ["d3"]}, True),
    ],
)
def test_walls_and_menhirs_stop_a_ray_but_swamps_and_gems_do_not_k4(between, sees):
    bo, board = ({}, between) if {"walls", "swamps"} & set(between) else (between, {})

    game = resolving("capture", {"druids": ["d1"]}, bo, creatures=["ghoul d10"], **board)

    assert ("capture d1" in game.moves()) == sees


def test_a_gem_sends_the_druid_named_first_to_the_council_k18():
    for move, druids in (("gem d1 a4", ["council", "a4", "k9"]), ("gem a4 d1", ["d1", "council", "k9"])):
        game = resolving("gem", {"druids": ["d1", "a4", "k9"], "gems": ["b8", "j2"]})

        game.play(move)

        assert (player(game)["druids"], player(game)["gems"]) == (druids, ["b8", "j2", "d4"])
        assert spent(game)


def test_a_rivals_ray_is_of_no_use_k18():
    assert spent(resolving("gem", {"druids": ["d1"]}, {"druids": ["a4"]}))


@pytest.mark.parametrize(("action", "move"), [("gem", "gem b1 a2"), ("capture", "capture c1")])
def test_a_cost_is_at_least_1_and_may_take_the_last_energy_k5(action, move):
    ann = {"druids": ["b1", "a2", "c1"], "energy": 1, "tracks": {"gemcraft": 4, "hunting": 4}}
    game = resolving(action, ann, creatures=["ghoul c2"])

    game.play(move)

    assert player(game)["energy"] == 0


@pytest.mark.parametrize(
    ("kind", "cost", "points", "steps", "cards"),
    [("ghoul", 4, 3, 0, 0), ("golem", 6, 5, 0, 0), ("raja", 4, 2, 1, 0), ("shadow", 4, 3, 0, 1)],
)
def test_each_creature_has_its_price_its_points_and_its_property_k10(kind, cost, points, steps, cards):
    game = resolving("T6 minor", {"druids": ["d1"]}, creatures=[f"{kind} d4"])

    game.play("capture d1", *["learn mana"] * steps)

    ann = player(game)
    assert (10 - ann["energy"], ann["vp"], len(ann["cards"]), ann["captured"]) == (cost, points, cards, [kind])
    assert (herd(game), ann["druids"], game.view()["bag"]) == ([], ["council"] * 3, 27)
    assert spent(game)


IN_A_ROW = ["ghoul d2", "ghoul d3", "ghoul d4", "ghoul h2"]


@pytest.mark.parametrize(("half", "captures"), [("T4 major", 2), ("T6 minor", 1)])
def test_the_major_half_captures_two_and_the_minor_one_k19(half, captures):
    game = resolving(half, {"druids": ["d1", "h1"]}, creatures=IN_A_ROW)

    game.play(*["capture d1"] * captures)

    assert (len(player(game)["captured"]), player(game)["druids"]) == (captures, ["council", "h1", "council"])
    assert spent(game)


def test_only_the_same_druid_captures_again_and_it_may_stop_k19():
    game = resolving("capture", {"druids": ["d1", "h1"]}, creatures=IN_A_ROW)

    game.play("capture d1")
    assert (moves(game), player(game)["druids"][0]) == ({"capture d1", "pass"}, "d1")
    game.play("pass")

    assert player(game)["druids"] == ["council", "h1", "council"]
    assert spent(game)


def test_the_next_capture_cube_is_free_to_use_any_druid_k19():
    players = {"druids": ["d1", "h1"]}, {"druids": ["a3"]}
    game = stage(*players, creatures=IN_A_ROW, phase="resolution", cubes={"T4": {"major": [0, 1]}})

    game.play("capture d1", "pass", "capture a3")

    assert each(game, "captured") == [["ghoul"], ["ghoul"]]


@pytest.mark.parametrize(("energy", "creatures"), [(4, IN_A_ROW), (10, ["ghoul d2", "ghoul h2"])])
def test_a_capture_ends_by_itself_with_no_second_creature_to_pay_for_r1(energy, creatures):
    game = resolving("capture", {"druids": ["d1", "h1"], "energy": energy}, creatures=creatures)

    game.play("capture d1")

    assert player(game)["druids"] == ["council", "h1", "council"]
    assert spent(game)


def test_a_rajas_step_in_hunting_lowers_the_second_cost_r3():
    game = resolving("capture", {"druids": ["d1"], "energy": 4}, creatures=["raja d2", "ghoul d3"])

    game.play("capture d1", "learn hunting", "capture d1")

    assert (player(game)["energy"], player(game)["captured"]) == (0, ["raja", "ghoul"])


def test_a_shadows_card_comes_before_the_second_capture_but_cannot_be_played_r3():
    game = resolving("capture", {"druids": ["d1"]}, creatures=["shadow d2", "ghoul d3"], next=["spring"])

    game.play("capture d1")

    assert (player(game)["cards"], phase(game), moves(game)) == (["spring"], "capture", {"capture d1", "pass"})
