from collections import Counter

import pytest

import tablewidgets as tw
from tablewidgets.core.chance import derive
from tests.core.helpers import endless, refused


def outcomes(game):
    return [outcome for row in game.history() for outcome in row["outcomes"]]


def test_what_a_seed_draws_never_changes():
    assert derive(7, "deck", 0) == 10949060461666132711


def test_a_die_is_fair():
    game = endless(options={"die": "large"})
    game.play(*["roll"] * 3000)

    faces = Counter(outcomes(game))

    assert sorted(faces) == list("123456")
    assert all(420 < count < 580 for count in faces.values())


def test_games_without_a_seed_differ():
    assert tw.new("toy").record() != tw.new("toy").record()


@pytest.mark.parametrize("seed", ["7", 1.5, True, 2**129, int])
def test_a_seed_is_a_whole_number(seed):
    with refused("A seed is a whole number"):
        tw.new("toy", seed=seed)


def test_forced_draws_wait_for_a_pile_that_holds_them():
    game = endless(next=["sun-3", "2", "moon-1", "1"])

    game.play("roll", "draw")
    assert game.position()["next"] == ["moon-1", "1"]
    game.play("draw", "roll")

    assert outcomes(game) == ["2", "sun-3", "moon-1", "1"]
    assert "next" not in game.position()


def test_forced_draws_come_again_after_stepping_back():
    game = endless(next=["sun-3", "moon-1"])
    game.play("draw", "draw")
    game.goto(0)

    game.play("roll", "draw", "draw")

    assert outcomes(game)[1:] == ["sun-3", "moon-1"]
