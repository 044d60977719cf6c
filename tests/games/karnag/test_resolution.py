"""The order in which cubes resolve, and declined and impossible actions (K16, R1)."""

import re
from random import Random

import pytest

from tests.games.karnag.helpers import (
    NAMES,
    TILES,
    after_a_pass,
    idle,
    moves,
    phase,
    player,
    resolving,
    spent,
    stage,
)

ABLE = {"druids": ["d1", "a4", "h1"], "gems": ["b8"]}


def by_the_pseudo_code(row, cubes):
    """Each cube as it resolves, and each half as it is blocked."""
    for level in ("major", "minor"):
        halves = {tile: list(cubes[tile][level]) for tile in row}
        while any(halves.values()):
            for tile, half in halves.items():
                seen = set()
                while half and half[0] not in seen:
                    seen.add(half[0])
                    yield "resolves", NAMES[half.pop(0)], f"{tile} {level}"
                if half:
                    yield "blocks", NAMES[half[0]], f"{tile} {level}"


def scattered_cubes(rng, seats, slots):
    cubes = {tile: {"major": [], "minor": []} for tile in TILES}
    places = [half for tile in cubes.values() for half in tile.values() for _ in range(slots)]
    owners = rng.sample(list(range(seats)) * 5, 5 * seats)
    # Drawn from the first few halves only, so that they crowd.
    for owner, half in zip(owners, rng.sample(places[: rng.randint(5 * seats, len(places))], 5 * seats), strict=True):
        half.append(owner)
    return cubes


def test_generated_cubes_resolve_as_the_pseudo_code_says_k16():
    rng, blocks = Random(16), 0
    for _ in range(120):
        seats, slots = rng.randint(2, 5), rng.randint(3, 6)
        row, cubes = rng.sample(TILES, 6), scattered_cubes(rng, seats, slots)
        # With a card in every hand, each cube is announced, even if its action is then skipped.
        players = [{"cards": [card]} for card in ("pierce", "spring", "wind", "lure", "glide")[:seats]]
        game = after_a_pass(*players, tiles=row, cubes=cubes, round=5, options={"slots": (slots, slots), "rounds": 5})
        while not game.is_over:
            idle(game)

        told = re.findall(r"(\w+)(?:’s)? (resolves|blocks) .*\((T\d \w+)\)", "\n".join(game.log()))
        assert [(verb, who, half) for who, verb, half in told] == list(by_the_pseudo_code(row, cubes))
        blocks += sum(verb == "blocks" for _, verb, _ in told)
    assert blocks > 200


def test_the_last_cube_placed_starts_the_resolution_k16():
    cubes = {"T1": {"major": [0, 1]}, "T2": {"major": [0, 1]}, "T3": {"major": [0, 1]}, "T4": {"major": [0, 1]}}
    game = stage(tiles=TILES[::-1], cubes=cubes)

    game.play("cube T1 minor", "cube T6 major")

    assert (phase(game), game.to_move, game.log()[-1]) == ("learn", 1, "Bo resolves cube 1, on Study (T6 major).")


@pytest.mark.parametrize(
    ("half", "asks"),
    [
        *[("T1 major", "move"), ("T2 major", "move"), ("T3 major", "gem"), ("T4 major", "capture")],
        *[("T5 major", "potion"), ("T6 major", "learn"), ("T2 minor", "shift"), ("T3 minor", "move")],
        *[("T4 minor", "control"), ("T5 minor", "gem"), ("T6 minor", "capture")],
    ],
)
def test_each_half_gives_its_action_k14(half, asks):
    game = resolving(half, ABLE, creatures=["ghoul h4"])

    assert (game.to_move, phase(game)) == (0, asks)


@pytest.mark.parametrize("action", ["move", "gem", "capture", "potion", "shift", "control"])
def test_a_declined_action_spends_the_cube_and_nothing_else_k16(action):
    game = resolving(action, ABLE, creatures=["ghoul h4"])
    before = player(game)

    game.play("pass")

    assert spent(game)
    assert player(game) == before
    assert f"Ann declines the {action.title()}." in game.log()


@pytest.mark.parametrize(
    ("action", "ann", "creatures", "why"),
    [
        ("gem", {**ABLE, "gems": ["b8", "c7", "j2"]}, [], "all their gems are on the board"),
        ("gem", {"druids": ["d1", "e1", "d11"]}, [], "no two rays cross where a gem may stand"),
        ("gem", {"druids": ["d1", "a4"], "energy": 5}, [], "it takes 6 energy, and they have 5"),
        ("capture", ABLE, ["ghoul j9"], "no druid sees a creature"),
        ("capture", {**ABLE, "energy": 3}, ["ghoul h4"], "it takes 4 energy, and they have 3"),
        ("potion", {}, [], "no druid is on the path"),
        ("shift", {"menhirs": ["d4"]}, [], "they have no gem on the board"),
        ("shift", {"gems": ["b5"], "menhirs": ["b4"]}, [], "nothing has room to move"),
        ("control", {}, [], "no creature is on the board"),
        ("control", {"menhirs": ["b4"]}, ["ghoul b5"], "nothing has room to move"),
    ],
)
def test_an_impossible_action_is_skipped_and_the_log_says_why_k16(action, ann, creatures, why):
    game = resolving(action, ann, creatures=creatures)

    assert spent(game)
    assert player(game) == player(stage(ann))
    assert game.log()[1] == f"Ann’s {action.title()} is skipped: {why}."


def test_a_move_with_no_post_in_reach_is_skipped_k16():
    game = resolving("move", {}, {"druids": ["f1"]}, options={"move_steps": 1})

    assert spent(game)
    assert game.log()[1] == "Ann’s Move is skipped: no vacant post is in reach."


def test_a_decision_with_one_answer_is_still_asked_r1():
    game = resolving("study", {"tracks": {"movement": 4, "gemcraft": 4, "hunting": 4, "influence": 4}})

    assert (game.to_move, moves(game)) == (0, {"learn mana"})
