"""`tw.analyse`: the best moves, from what the seat to move may know."""

import pytest

import tablewidgets as tw
from tests.core.helpers import refused, shape
from tests.worlds import twin_games

pytestmark = pytest.mark.usefixtures("toy")


@pytest.mark.parametrize("game_id", ["toy", *tw.game_ids()])
def test_worlds_that_differ_in_secrets_get_the_same_playable_moves_and_figures(game_id):
    for seat, one, other in twin_games(game_id, seed=1, most=2):
        if seat == one.to_move:
            before, rows = shape(one), tw.analyse(one, iterations=25).rows
            assert rows == tw.analyse(other, iterations=25).rows
            assert shape(one) == before
            for row in rows:
                (twin := one.copy()).play(*row["steps"])
                assert not twin._tree.cursor.mid_run


def test_the_figures_are_those_of_the_dice_and_grow_surer():
    game = tw.position("toy", {"players": [{"coins": 2}, {}], "to_move": 1, "rounds_left": 1})

    rough, sharp = (tw.analyse(game, iterations=n).rows[0] for n in (30, 1500))

    # A 3 wins and a 2 shares the win.
    assert (sharp["move"], sharp["win_chance"]) == ("roll", pytest.approx(1 / 2, abs=0.04))
    assert sharp["score"] == pytest.approx(2, abs=0.1)
    assert sharp["margin"] < rough["margin"] / 3


def test_it_prints_and_converts():
    analysis = tw.analyse(tw.new("toy", ["Ann", "Bo"], seed=1), iterations=40)

    assert repr(analysis).startswith("Ann to move at ply 0, after 40 playouts\n")
    assert list(analysis.to_pandas()["move"]) == [row["move"] for row in analysis.rows]


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        ({"seconds": 0}, "seconds must be a number above 0"),
        ({"seconds": float("nan")}, "not nan"),
        ({"iterations": 1.5}, "iterations"),
        ({"seconds": 1, "iterations": 5}, "not both"),
    ],
)
def test_an_impossible_effort_is_refused(arguments, words):
    for call in (tw.analyse, tw.review):
        with refused(words):
            call(tw.new("toy"), **arguments)


def test_what_has_no_move_to_analyse_is_refused():
    with refused("takes a Game, such as table.game"):
        tw.analyse("toy")
    with refused("The game is over", "tw.review"):
        tw.analyse(tw.position("toy", {"phase": "over", "rounds_left": 0}))
