"""Positions where the easy bot should do the evident thing."""

from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.games.karnag.components import SHIPPED

EASY = tw.bot("easy")
TILES = ["T1", "T2", "T3", "T4", "T5", "T6"]
LAST = 6
GEM, CAPTURE = {"T3": {"major": [0]}}, {"T4": {"major": [0]}}


def stage(me, rival=None, cubes=None, **rest):
    """The rival's Study comes after the bot's major cubes, and keeps the round open."""
    cubes = {"T6": {"major": [1]}, **(cubes or {})}
    return tw.position("karnag", {"players": [me, rival or {}], "tiles": TILES, "cubes": cubes, **rest})


def act(game):
    """Play until the rival must decide."""
    moves = []
    while game.to_move == 0:
        moves.append(game.step(EASY))
    return moves


def mine(game):
    return game.view(0)["players"][0]


def ghoul(cell, heading):
    return {"kind": "ghoul", "cell": cell, "heading": heading}


def test_it_posts_druids_where_their_rays_cross_on_good_cells():
    game = tw.new("karnag", 2, seed=1)
    while game.view()["phase"] == "post":
        game.step(EASY)
    for player in game.view()["players"]:
        cells = {
            SHIPPED.geometry.crossings.get((one, other)) for one in player["druids"] for other in player["druids"]
        } - {None}
        assert sorted(SHIPPED.geometry.ring[cell] for cell in cells) in ([2, 2], [2, 3])


@pytest.mark.parametrize(
    ("tiles", "gem"), [(TILES, "cube T3 major"), (["T3", "T1", "T2", "T4", "T5", "T6"], "cube T5 minor")]
)
def test_it_takes_the_gem_half_that_resolves_after_its_move(tiles, gem):
    me = {"druids": ["c1", "a5"], "gems": ["h4"]}  # their rays meet only on a wall
    cubes = {"T1": {"major": [0, 1], "minor": [0]}, "T2": {"major": [1, 1]}, "T6": {"major": [0, 0]}}
    cubes["T5"] = {"major": [1], "minor": [1] if tiles == TILES else []}
    assert EASY.choose(stage(me, cubes=cubes, tiles=tiles, round=LAST, to_move=0)) == gem


def test_a_round_from_the_council_raises_menhirs():
    game = tw.position("karnag", {"players": [{"gems": ["h4"], "tracks": {"movement": 3}}, {}], "tiles": TILES})
    while game.view()["round"] == 1:
        game.step(EASY)
    assert "h4" in mine(game)["menhirs"]


def test_it_walks_to_a_crossing_that_aligns():
    game = stage({"druids": ["c1", "a5"], "gems": ["h4"]}, cubes={"T1": {"major": [0]}, **GEM}, phase="resolution")
    act(game)
    assert mine(game)["gems"] == ["h4", "d4"]


@pytest.mark.parametrize(("gem", "partner"), [("h4", "d4"), ("h8", "d8")])
def test_it_places_the_gem_that_aligns(gem, partner):
    game = stage({"druids": ["d1", "a4", "a8"], "gems": [gem]}, phase="gem")
    act(game)
    assert mine(game)["gems"] == [gem, partner]


@pytest.mark.parametrize(("menhir", "linked"), [("d8", "d4"), ("e8", "e4")])
def test_it_places_the_gem_that_links(menhir, linked):
    game = stage({"druids": ["d1", "e1", "a4"], "menhirs": [menhir]}, phase="gem")
    act(game)
    assert mine(game)["gems"] == [linked]


def test_the_druid_that_two_gems_need_stays_for_the_second():
    game = stage({"druids": ["d1", "a4", "a8"], "energy": 12}, cubes=GEM, phase="gem")
    game.step(EASY)
    assert "d1" in mine(game)["druids"]
    assert len(mine(game)["gems"]) == 1


@pytest.mark.parametrize(("rings", "cell"), [((5, 3, 1), "d4"), ((0, 0, 20), "b4")])
def test_it_follows_the_ring_values(rings, cell):
    game = stage({"druids": ["b1", "d1", "a4"], "gems": ["h4"]}, phase="gem", options={"ring_values": rings})
    act(game)
    assert mine(game)["gems"] == ["h4", cell]


@pytest.mark.parametrize(("energy", "captured"), [(10, ["golem", "ghoul"]), (5, ["golem"])])
def test_it_captures_what_it_can_afford(energy, captured):
    creatures = [{"kind": "golem", "cell": "i6"}, ghoul("h6", "E")]
    game = stage({"druids": ["k6"], "energy": energy}, cubes=CAPTURE, creatures=creatures, phase="resolution")
    act(game)
    assert mine(game)["captured"] == captured


def test_it_keeps_its_energy_for_a_better_gem():
    me = {"druids": ["d1", "a4", "k6"], "gems": ["h4"], "energy": 6}
    assert EASY.choose(stage(me, creatures=[ghoul("i6", "E")], phase="capture")) == "capture k6"
    assert EASY.choose(stage(me, cubes=GEM, creatures=[ghoul("i6", "E")], phase="capture")) == "pass"


def test_the_spare_druid_brews():
    game = stage({"druids": ["d1", "j11", "a4"], "gems": ["h4"], "energy": 0}, cubes=GEM, phase="potion")
    assert EASY.choose(game) == "potion j11"


@pytest.mark.parametrize(
    ("card", "me"),
    [
        ("spring", {"druids": ["d1", "a4"], "energy": 2}),
        ("pierce", {"druids": ["d1", "a4"], "energy": 3}),
        ("wind", {"druids": ["c1", "a5"]}),
    ],
)
def test_it_plays_the_card_that_makes_a_gem_possible(card, me):
    game = stage({**me, "gems": ["h4"], "cards": [card]}, cubes=GEM, phase="resolution")
    assert act(game)[0] == f"play {card}"
    assert mine(game)["gems"] == ["h4", "d4"]


def test_it_keeps_cards_that_would_gain_nothing():
    me = {"druids": ["d1", "a4"], "gems": ["h4"], "energy": 15, "cards": ["spring", "lure"]}
    assert EASY.choose(stage(me, cubes=GEM, phase="resolution")) == "pass"


def test_it_steps_away_from_an_escape():
    game = stage({"druids": ["d11", "a8", "k8"]}, creatures=[ghoul("d10", "N")], phase="move")
    act(game)
    assert all(druid == "council" or SHIPPED.geometry.steps["d11"][druid] > 2 for druid in mine(game)["druids"])


def test_it_leads_a_creature_away_from_its_druids():
    game = stage({"druids": ["d11", "e11"]}, creatures=[ghoul("d10", "N")], phase="control")
    act(game)
    assert game.view()["creatures"][0]["cell"] not in ("b10", "c10", "d10", "e10")


def test_it_leads_a_creature_into_the_ray_of_its_capture():
    game = stage({"druids": ["k4"]}, cubes=CAPTURE, creatures=[ghoul("h6", "E")], phase="control")
    act(game)
    assert mine(game)["captured"] == ["ghoul"]


def test_in_the_last_round_it_leads_a_creature_to_its_menhirs():
    game = stage({"menhirs": ["h8", "j8"]}, creatures=[ghoul("h10", "N")], phase="control", round=LAST)
    act(game)
    assert game.scores()[0]["warding"] > 0


def test_it_shifts_a_gem_into_line():
    game = stage({"gems": ["h4", "b3"]}, phase="shift")
    act(game)
    assert sorted(mine(game)["gems"]) == ["d4", "h4"]


def test_it_learns_for_use_early_and_for_points_late():
    me = {"tracks": {"influence": 3}}
    assert EASY.choose(stage(me, phase="learn")) == "learn gemcraft"
    assert EASY.choose(stage(me, phase="learn", round=LAST)) == "learn influence"


@pytest.mark.parametrize(
    "options",
    [
        {"terrain": "random", "encirclement": "rectangle"},
        {"slots": (1, 1), "max_link": 8},
        {"start_energy": 0, "potion_energy": 0, "move_steps": 0},
        {"slots": (9, 9), "move_steps": 999_999, "ring_values": (0, 0, 0)},
    ],
    ids=str,
)
def test_it_can_take_over_from_any_move_under_odd_options(options):
    game, rng = tw.new("karnag", 2, seed=3, rounds=3, **options), Random(3)
    while not game.is_over:
        move = EASY.choose(game)
        assert move in game.moves()
        game.play(rng.choice([move, rng.choice(game.moves())]))
