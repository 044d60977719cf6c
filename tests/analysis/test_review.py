"""`tw.review`: luck apart from choices, and choices judged on what the player knew."""

import pytest

import tablewidgets as tw
from tests.core.helpers import refused, shape
from tests.worlds import blundered

pytestmark = pytest.mark.usefixtures("toy")


def last_roll(roll):
    """Seat 1 is 2 behind and can only roll or draw. Rolling is right, and worth half a win."""
    game = tw.position("toy", {"players": [{"coins": 2}, {}], "to_move": 1, "rounds_left": 1, "next": [roll]})
    game.play("roll")
    return game


@pytest.mark.parametrize(("roll", "luck"), [("1", -0.5), ("2", 0), ("3", 0.5)])
def test_a_right_move_costs_nothing_however_the_die_falls(roll, luck):
    (row,) = tw.review(last_roll(roll), iterations=60).rows

    assert (row["cost"], row["better"]) == (0, None)
    assert row["luck"] == pytest.approx([-luck, luck])
    assert row["win_chances"] == pytest.approx([0.5 - luck, 0.5 + luck])


def test_a_thrown_win_is_a_choice_and_not_luck():
    review = tw.review(blundered(), iterations=60)

    row = review.rows[1]
    assert (row["seat"], row["move"], row["cost"], row["luck"]) == (1, "draw", 1, [0, 0])
    assert sorted(row["better"].split(", ")) == ["confirm", "pick moon-3", "pick sun-3", "sell"]
    assert "-100%  Player 2: draw; better: sell" in repr(review)


def test_a_move_is_judged_alike_whatever_a_rival_had_hidden():
    def verdict(vault):
        players = [{"vault": [vault]}, {"hand": ["sun-2"], "coins": 1}]
        game = tw.position("toy", {"players": players, "to_move": 1, "rounds_left": 1})
        game.play("sell", "pick sun-2", "confirm")
        (row,) = tw.review(game, iterations=100).rows
        return game.winners(), (row["cost"], row["better"])

    (won, one), (lost, other) = verdict("moon-1"), verdict("moon-3")

    assert (won, lost) == ([1], [0])
    assert one == other
    assert one[0] > 0


def test_a_seats_review_tells_nothing_of_a_rivals_secrets():
    def rows(hand, viewpoint):
        game = tw.position("toy", {"players": [{"hand": hand}, {}]})
        game.play("bury", f"hide {hand[0]}", "roll", "roll")
        return tw.review(game, viewpoint=viewpoint, iterations=20).rows

    assert rows(["sun-1", "sun-2"], 1) == rows(["moon-3", "moon-2"], 1)
    assert rows(["sun-1", "sun-2"], "all") != rows(["moon-3", "moon-2"], "all")


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_whole_game_gives_a_row_for_each_run_and_ends_with_its_winner(game_id):
    game = tw.simulate(game_id, ["easy", "random"], games=1).game(0)
    before = shape(game)

    review = tw.review(game, iterations=1)

    assert [step for row in review.rows for step in row["move"].split(", ")] == [row["move"] for row in game.history()]
    assert all(sum(row["win_chances"]) == pytest.approx(1) for row in review.rows)
    assert review.rows[-1]["win_chances"] == [1, 0]
    assert any(row["luck"][0] for row in review.rows)
    assert list(review.to_pandas()["win_chance_1"]) == [row["win_chances"][1] for row in review.rows]
    assert shape(game) == before


def test_a_game_without_a_move_is_refused():
    with refused("no move to review"):
        tw.review(tw.new("toy"))
