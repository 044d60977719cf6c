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
                assert not twin._cursor.node.mid_run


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


@pytest.mark.parametrize("game_id", ["toy", *tw.game_ids()])
def test_only_a_move_that_was_searched_has_figures(game_id):
    game = tw.simulate(game_id, ["easy", "random"], games=1, progress=False).game(0)
    for ply in range(0, game.ply, game.ply // 6):
        game.goto(ply)
        for effort in ({"iterations": 1}, {"iterations": 9}, {"seconds": 1e-9}):
            visits = [row["visits"] for row in tw.analyse(game, **effort).rows]
            assert min(visits) >= 1
            assert sum(visits) <= effort.get("iterations", 1)


def test_with_time_every_first_step_is_searched_and_listed():
    game = tw.new("abyss-phases", seed=1)

    rows = tw.analyse(game, iterations=20 * len(game.moves())).rows

    assert {row["move"] for row in rows} == set(game.moves())
    assert min(row["visits"] for row in rows) >= 4


def test_a_chance_is_printed_as_the_table_shows_it():
    analysis = tw.analyse(tw.new("toy", seed=1), iterations=5)
    analysis.rows = [{"move": "roll", "win_chance": win, "margin": 0.001, "score": None} for win in (0.999, 0.5, 1e-4)]

    assert repr(analysis).splitlines()[1:] == ["   wins  move", ">99% ±1  roll", " 50% ±1  roll", " <1% ±1  roll"]
