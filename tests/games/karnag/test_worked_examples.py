"""The ten worked examples of the rulebook, in its order."""

import pytest

from tests.games.karnag.helpers import (
    TILES,
    after_a_pass,
    each,
    encircled,
    ended,
    herd,
    idle,
    idle_round,
    moves,
    phase,
    player,
    refusal,
    resolving,
    spent,
    stage,
)


@pytest.mark.parametrize(
    ("kind", "start", "cells", "post"),
    [("ghoul", "e7", "e8 d8 d9 d10", "d11"), ("ghoul", "f7", "f8 f9 g9 g10", "g11"), ("shadow", "f7", "f9 g10", "g11")],
)
def test_1_advance_k11(kind, start, cells, post):
    game = stage(creatures=[f"{kind} {start} N"], bag=[])

    for cell in cells.split():
        idle_round(game)
        assert herd(game) == [f"{kind} {cell} N"]
    idle_round(game)

    assert herd(game) == []
    assert f"The {kind.title()} escapes at {post}: no druid is near." in game.log()


def test_2_entry_k12():
    game = stage(creatures=["golem g7 E"], phase="arrivals", bag=["ghoul"], next=["new-2", "entry-2"])

    assert herd(game) == ["golem g7 E", "ghoul h6 E"]
    assert game.log()[1:4] == [
        "The entry die points to g7, which is taken, so g6 is used.",
        "A Ghoul enters on g6, heading east.",
        "The Ghoul on g6 advances to h6.",
    ]


def test_3_escape_k13():
    players = {"druids": ["g11", "i11"]}, {"druids": ["f11", "c11"]}, {"druids": ["j11"]}

    game = stage(*players, creatures=["ghoul g10 N"], phase="start", bag=[])

    assert each(game, "vp") == [-4, -2, 0]


RED, BLUE, GREEN = range(3)


def turns(cubes):
    """Whose cube resolves, and where, in order."""
    game = after_a_pass({}, {}, {}, {}, tiles=TILES, cubes=cubes)
    while game.view()["round"] == 1:
        idle(game)
    return [
        f"{words[0]} {words[-2][1:]} {words[-1][:-2]}" for words in map(str.split, game.log()) if "resolves" in words
    ]


def test_4_blocking_k16():
    x, y, z = [RED, BLUE, RED], [GREEN, GREEN], [BLUE, BLUE, RED]

    assert turns({"T1": {"major": x, "minor": [3]}, "T2": {"major": y}, "T6": {"major": z}}) == [
        *("Ann T1 major", "Bo T1 major", "Cy T2 major", "Bo T6 major"),
        *("Ann T1 major", "Cy T2 major", "Bo T6 major", "Ann T6 major"),
        "Di T1 minor",
    ]


def test_4_blocking_again_k16():
    order = turns({"T1": {"major": [RED, RED, RED]}, "T2": {"major": [BLUE]}})

    assert order == ["Ann T1 major", "Bo T2 major", "Ann T1 major", "Ann T1 major"]


@pytest.mark.parametrize(
    ("druid", "post", "steps"), [("c1", "a4", 5), ("council", "b1", 2), ("council", "d1", 4), ("council", "f11", 6)]
)
def test_5_move_k17(druid, post, steps):
    game = resolving("move", {"druids": ["c1", "k6"], "tracks": {"movement": 1}})

    game.play(f"move {druid}", f"to {post}")

    assert game.view()["turn"]["left"] == 7 - steps


def test_6_gem_k18():
    game = resolving("gem", {"druids": ["d1", "a4", "a5"], "tracks": {"gemcraft": 1}})
    assert refusal(game, "gem d1 a5") == "K4: The wall on c5 stops the ray from a5."

    game.play("gem d1 a4")

    assert (player(game)["gems"], player(game)["energy"]) == (["d4"], 10 - 5)


def test_6_gem_with_pierce_k23():
    game = resolving("gem", {"druids": ["d1", "a5"], "cards": ["pierce"]})

    game.play("play pierce", "gem d1 a5")

    assert (player(game)["gems"], player(game)["energy"]) == (["d5"], 10 - 4)


def test_7_capture_k19():
    game = resolving("capture", {"druids": ["k6"], "tracks": {"hunting": 1}}, creatures=["golem i6", "raja h6"])

    game.play("capture k6")
    assert player(game)["energy"] == 10 - 4
    game.play("capture k6")
    assert (phase(game), moves(game, "pass")) == ("learn", set())
    game.play("learn mana")

    ann = player(game)
    assert (ann["vp"], ann["energy"], ann["druids"], ann["captured"]) == (7, 3, ["council"] * 3, ["golem", "raja"])
    assert spent(game)


@pytest.mark.parametrize(
    ("gems", "points", "staying"),
    [("d4 h4", 14, []), ("b2 j2", 10, []), ("b4 d4 j4", 15, []), ("d4 h4 d10", 21, []), ("d4 h4 b8", 14, ["b8"])],
)
def test_8_menhirs_k25(gems, points, staying):
    ann = player(after_a_pass({"gems": gems.split(), "druids": ["b1", "c1", "d1"]}))

    assert (ann["vp"], ann["gems"]) == (points, staying)
    assert ann["menhirs"] == [gem for gem in gems.split() if gem not in staying]


@pytest.mark.parametrize(
    ("menhirs", "closed"),
    [
        ("d4 h4 h8 d8", True),
        ("d4 h4 h7 d7", True),
        ("d2 h2 h8 d8", True),
        ("b2 j2 j10 b10", True),
        ("d6 h6 h8 d8", False),
        ("b8 d8 d10 b10", False),
    ],
)
def test_9_loops_k27(menhirs, closed):
    assert encircled(menhirs) == closed


def final(blues_menhirs):
    red = {"vp": 40, "menhirs": ["b4", "d4", "h4", "h8"], "gems": ["j2"], "captured": ["ghoul"]}
    blue = {"vp": 44, "menhirs": blues_menhirs, "cards": ["wind", "lure"], "captured": ["ghoul"] * 5}
    return ended(red, blue, creatures=["ghoul h9"])


def test_10_final_score_encircled_k28():
    game = final(["b8", "d8"])

    assert game.scores() == [
        {"play": 40, "gems": 2, "cards": 0, "warding": 2, "menhirs": 16, "creatures": 0, "total": 60},
        {"play": 44, "gems": 0, "cards": 4, "warding": 0, "menhirs": 8, "creatures": 0, "total": 56},
    ]
    assert game.winners() == [0]


def test_10_final_score_open_k28():
    game = final(["b9", "d9"])

    assert game.scores() == [
        {"play": 40, "gems": 2, "cards": 0, "warding": 2, "menhirs": 0, "creatures": 3, "total": 47},
        {"play": 44, "gems": 0, "cards": 4, "warding": 0, "menhirs": 0, "creatures": 15, "total": 63},
    ]
    assert game.winners() == [1]
