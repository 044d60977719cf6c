"""Creatures advance, enter and escape (K11-K13, R2)."""

import re

import pytest

import tablewidgets as tw
from tests.games.karnag.helpers import ON_THE_PATH, after_a_pass, each, herd, stage

RIM = ["f7 N", "g7 E", "g6 E", "g5 S", "f5 S", "e5 W", "e6 W", "e7 N"]


def advanced(*creatures, ann=None, walls=(), swamps=()):
    return herd(stage(ann or {}, creatures=creatures, walls=walls, swamps=swamps, phase="start", bag=[]))


@pytest.mark.parametrize(
    ("heading", "ahead", "left", "right"),
    [("N", "c4", "b3", "d3"), ("E", "d3", "c4", "c2"), ("S", "c2", "d3", "b3"), ("W", "b3", "c2", "c4")],
)
def test_a_step_goes_ahead_else_left_else_right_else_nowhere_k11(heading, ahead, left, right):
    ways = [ahead, left, right]

    for blocked, cell in enumerate([*ways, "c3"]):
        assert advanced(f"ghoul c3 {heading}", walls=ways[:blocked]) == [f"ghoul {cell} {heading}"]


@pytest.mark.parametrize(
    "board", [{"walls": ["h9"]}, {"swamps": ["h9"]}, {"ann": {"gems": ["h9"]}}, {"ann": {"menhirs": ["h9"]}}]
)
def test_whatever_is_not_free_turns_a_creature_aside_k2(board):
    assert advanced("golem h8 N", **board) == ["golem g8 N"]


def test_the_gate_turns_a_creature_aside_k2():
    assert advanced("raja f5 N") == ["raja e5 N"]


def test_a_sidestep_never_leads_onto_the_path_k11():
    assert advanced("ghoul b8 N", walls=["b9"]) == ["ghoul c8 N"]
    assert advanced("ghoul j8 N", walls=["j9", "i8"]) == ["ghoul j8 N"]


def test_the_oldest_advances_first_k11():
    assert advanced("ghoul h9 N", "golem h8 N") == ["ghoul h10 N", "golem h9 N"]
    assert advanced("golem h8 N", "ghoul h9 N") == ["golem g8 N", "ghoul h10 N"]


def test_a_shadow_takes_both_its_steps_before_the_next_creature_k11():
    assert advanced("shadow h7 N", "ghoul g9 E") == ["shadow h9 N", "ghoul g10 E"]


def test_a_shadow_may_step_back_onto_the_cell_that_it_left_k11():
    assert advanced("shadow d8 N", walls=["d9", "c9", "b8"]) == ["shadow d8 N"]


@pytest.mark.parametrize("cell", ["h9", "h10"])
def test_a_shadow_escapes_once_on_either_step_k11(cell):
    game = stage({"druids": ["h11"]}, creatures=[f"shadow {cell} N"], phase="start", bag=[])

    assert (herd(game), each(game, "vp")) == ([], [-3, 0])


@pytest.mark.parametrize(("face", "entry"), list(enumerate(RIM, 1)))
def test_the_d8_gives_the_cell_and_the_heading_k12(face, entry):
    one_on = ["f8", "h7", "h6", "g4", "f4", "d5", "d6", "e8"][face - 1]

    game = stage(phase="arrivals", bag=["ghoul"], next=[f"entry-{face}"])

    assert herd(game) == [f"ghoul {one_on} {entry[-1]}"]


def test_each_new_creature_advances_before_the_next_is_rolled_k12():
    game = stage(phase="arrivals", next=["new-2", "entry-3", "golem", "entry-3", "raja"])

    assert herd(game) == ["golem h6 E", "raja g7 E"]


def test_after_8_comes_1_k12():
    game = stage(creatures=["raja e6", "raja e7"], phase="arrivals", bag=["ghoul"], next=["entry-7"])

    assert herd(game)[-1] == "ghoul f8 N"


def test_nothing_is_drawn_for_a_full_rim_k12():
    game = stage(creatures=[f"ghoul {entry}" for entry in RIM], phase="arrivals", next=["new-3"])

    assert (len(herd(game)), game.view()["bag"]) == (8, 20)
    assert game.log().count("The rim is full, so this creature does not come.") == 3


@pytest.mark.parametrize(("die", "faces"), [("summary", {2, 3, 4}), ("published", {1, 2, 3})])
def test_the_die_says_how_many_come_k12(die, faces):
    games = [stage(phase="arrivals", seed=seed, options={"new_creatures": die}) for seed in range(30)]

    rolled = [int(re.search(r"\d", game.log()[0])[0]) for game in games]
    assert rolled == [len(herd(game)) for game in games] == [28 - game.view()["bag"] for game in games]
    assert set(rolled) == faces


def test_an_empty_bag_rolls_no_entry_die_r2():
    game = after_a_pass(bag=["raja"], next=["new-4"])

    assert [drawn[:3] for drawn in game.history()[0]["outcomes"] if drawn[0] != "T"] == ["new", "ent", "raj"]
    assert "The bag is empty, so no more creatures come." in game.log()


@pytest.mark.parametrize(("post", "loss"), [("b11", 3), ("c11", 2), ("d11", 1), ("e11", 0), ("a10", 1), ("a9", 0)])
def test_an_escape_costs_by_path_distance_even_round_a_corner_k13(post, loss):
    game = stage({"druids": [post], "vp": 1}, creatures=["ghoul b10 N"], phase="start")

    assert each(game, "vp") == [1 - loss, 0]
    assert each(game, "druids")[0] == [post, "council", "council"]


def test_path_distance_goes_round_the_corner_a1_too_k1():
    game = stage({"druids": ["a2"]}, {"druids": ["a3"]}, creatures=["ghoul b2 S"], phase="start")

    assert each(game, "vp") == [-1, 0]


def test_an_escaped_creature_does_not_return_to_the_bag_k10_k13():
    game = stage(creatures=["golem j8 E"], phase="start", next=["new-2"])

    assert (game.view()["escaped"], game.view()["bag"]) == (["golem"], 28 - 1 - 2)


def test_the_log_tells_each_kind_of_advance():
    creatures = ["ghoul e8 N", "shadow h4 E", "raja b5 N", "golem c2 S"]

    game = after_a_pass(*ON_THE_PATH, creatures=creatures, bag=[])

    assert [line for line in game.log() if re.match("The [A-Z]", line)] == [
        "The Ghoul on e8 meets a wall and sidesteps to d8.",
        "The Shadow on h4 advances to j4 by way of i4.",
        "The Raja on b5 is hemmed in and stays.",
        "The Golem escapes at c1: Ann loses 5 points.",
    ]


def test_the_log_tells_of_a_shadows_sidestep_on_its_second_step():
    shadow = {"kind": "shadow", "cell": "f4", "heading": "S"}

    game = tw.position("karnag", {"creatures": [shadow], "phase": "start"})

    assert game.log()[1] == "The Shadow on f4 advances to f3, finds its way barred and ends on e3."
