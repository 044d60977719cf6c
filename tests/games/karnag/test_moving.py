"""Move, Shift and Control (K17, K22)."""

import pytest

from tests.games.karnag.helpers import CORNERS, PATH, POSTS, herd, moves, player, resolving, spent, stage, targets


def along(one, other):
    apart = abs(PATH.index(one) - PATH.index(other))
    return min(apart, 40 - apart)


@pytest.mark.parametrize("level", range(5))
def test_every_druid_reaches_the_posts_within_six_steps_and_its_movement_k17(level):
    for start in POSTS:
        game = stage({"druids": [start], "tracks": {"movement": level}}, phase="move")

        game.play(f"move {start}")

        assert targets(game) == {post for post in POSTS if 0 < along(start, post) <= 6 + level}


@pytest.mark.parametrize("steps", range(2, 7))
def test_leaving_the_council_costs_one_more_than_from_the_nearest_corner_k17(steps):
    game = stage(phase="move", turn={"left": steps})
    assert game.moves() == ["move council", "pass"]

    game.play("move council")

    assert targets(game) == {post for post in POSTS if 1 + min(along(post, corner) for corner in CORNERS) <= steps}


def test_druids_share_the_steps_and_each_moves_once_k17():
    game = resolving("move", {"druids": ["d1", "k6", "f11"]})

    game.play("move d1", "to h1")
    assert moves(game) == {"move k6", "move f11", "pass"}
    game.play("move k6")

    assert targets(game) == {"k4", "k5", "k7", "k8"}


def test_other_druids_hold_their_posts_but_never_bar_the_way_k17():
    game = stage({"druids": ["f1", "g1"]}, {"druids": ["e1", "d1"]}, phase="move", turn={"left": 3})

    game.play("move f1")

    assert targets(game) == {"c1", "h1", "i1"}


def test_a_druid_may_take_the_post_that_another_has_just_left_k17():
    game = resolving("move", {"druids": ["d1", "e1", "k6"]})

    game.play("move d1", "to c1", "move e1", "to d1")

    assert (player(game)["druids"], moves(game)) == (["c1", "d1", "k6"], {"move k6", "pass"})


def test_three_druids_leave_the_council_in_one_move_k17():
    game = resolving("move")

    game.play("move council", "to b1", "move council", "to a2", "move council", "to j11")

    assert player(game)["druids"] == ["b1", "a2", "j11"]
    assert spent(game)


def test_only_a_druid_with_somewhere_to_go_is_offered_k17():
    game = stage({"druids": ["b1", "f1"]}, {"druids": ["c1"]}, phase="move", turn={"left": 1})

    assert moves(game) == {"move f1", "pass"}


def test_unused_steps_are_lost_k17():
    game = stage({"druids": ["d1"]}, phase="resolution", cubes={"T1": {"major": [0, 0]}})

    game.play("move d1", "to e1", "pass")

    assert (game.view()["turn"]["left"], moves(game)) == (6, {"move e1", "move council", "pass"})
    assert "Ann stops with 5 steps unused." in game.log()


@pytest.mark.parametrize(
    "walks", [["move d1", "to j1"], ["move d1", "to e1", "move k6", "to k7", "move f11", "to g11"]]
)
def test_a_move_ends_by_itself_once_no_druid_can_move_r1(walks):
    game = resolving("move", {"druids": ["d1", "k6", "f11"]})

    game.play(*walks)

    assert spent(game)


def test_a_gem_shifts_up_to_four_steps_round_whatever_is_not_free_k22():
    game = resolving("shift", {"gems": ["b2"], "menhirs": ["e2"]}, {"gems": ["b5"]}, creatures=["ghoul d4"])
    assert moves(game) == {"shift b2", "pass"}

    game.play("shift b2")

    assert targets(game) == {"c2", "d2", "d3", "e3", "b3", "b4", "c4"}


def test_a_gem_never_crosses_the_rim_k22():
    game = resolving("shift", {"gems": ["d5"], "menhirs": ["d4"]})

    game.play("shift d5")

    assert targets(game) == {"d6", "c6", "d7", "c7", "b7", "d8", "c8", "e8", "d9"}


def test_shift_needs_no_druid_and_no_energy_and_frees_the_cell_k22():
    game = resolving("shift", {"gems": ["d4"], "energy": 0, "cards": ["glide"]})

    game.play("play glide", "shift d4", "to h4", "shift h4", "to d4")

    assert (player(game)["gems"], player(game)["energy"]) == (["d4"], 0)
    assert spent(game)


def test_a_creature_is_led_up_to_three_steps_onto_the_rim_but_not_the_gate_k22():
    game = resolving("control", {"menhirs": ["d4"], "gems": ["d6"]}, creatures=["ghoul d5"])

    game.play("control d5")

    assert targets(game) == {"e5", "e6", "e7", "e4", "e3", "f4", "f5", "g5"}


def test_a_creature_cannot_be_led_onto_the_path_k22():
    game = resolving("control", creatures=["ghoul j10 N"])

    game.play("control j10")

    assert targets(game) == {"i10", "h10", "g10", "h9", "j9", "j8", "j7", "i8"}


def test_a_led_creature_keeps_its_heading_and_its_age_k22():
    game = resolving("control", {"energy": 0}, creatures=["raja h8 N", "golem d4 W", "ghoul h4 S"])
    assert moves(game) == {"control h8", "control d4", "control h4", "pass"}

    game.play("control d4", "to f5")

    assert herd(game) == ["raja h8 N", "golem f5 W", "ghoul h4 S"]
    assert spent(game)


def test_a_hemmed_in_piece_is_not_offered_k22():
    shifting = resolving("shift", {"gems": ["b5", "h8"], "menhirs": ["b4"]})
    leading = resolving("control", {"menhirs": ["b4"]}, creatures=["ghoul b5", "ghoul h8"])

    assert (moves(shifting), moves(leading)) == ({"shift h8", "pass"}, {"control h8", "pass"})
