"""`tw.analyse`: the best moves, from what the seat to move may know."""

import itertools
import re

import pytest

import tablewidgets as tw
from tablewidgets.analysis import explaining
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

    assert re.match(r"Ann to move at ply 0, after \d+ playouts\n", repr(analysis))
    assert analysis.rows[0]["why"] in " ".join(repr(analysis).split())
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
def test_only_a_move_that_was_searched_has_figures(game_id, monkeypatch):
    monkeypatch.setattr(explaining, "_WORLDS", 1)  # reasons take most of the time
    monkeypatch.setattr(explaining, "_WORLDS_FOR_A_LINE", 1)
    game = tw.simulate(game_id, ["easy", "random"], games=1, progress=False).game(0)
    for ply in range(0, game.ply, game.ply // 6):
        game.goto(ply)
        fresh = tw.position(game_id, game.position())  # with no move that was played
        for effort in ({"iterations": 1}, {"iterations": 9}, {"seconds": 1e-9}):
            visits = [row["visits"] for row in tw.analyse(fresh, **effort).rows]
            assert min(visits) >= 1
            assert sum(visits) <= effort.get("iterations", 1)


def test_with_time_every_first_step_is_searched_and_listed():
    game = tw.new("abyss-phases", seed=1)

    rows = tw.analyse(game, iterations=20 * len(game.moves())).rows

    assert {row["move"] for row in rows} == set(game.moves())
    assert min(row["visits"] for row in rows) >= 4


def test_a_chance_is_printed_as_the_table_shows_it():
    analysis = tw.analyse(tw.new("toy", seed=1), iterations=5)
    figures = [(1, 0, True), (0.999, 0.001, True), (0.5, 0.1, False), (1e-4, 0.001, False), (0, 0, False)]
    analysis.rows = [
        {
            "move": "roll",
            "win_chance": win,
            "margin": margin,
            "equal": equal,
            "score": None,
            "played": not win,
            "why": "",
        }
        for win, margin, equal in figures
    ]

    assert repr(analysis).splitlines()[1:8] == [
        "         wins  move",
        "=  100% exact  roll",
        "=     >99% ±1  roll",
        "      50% ±10  roll",
        "       <1% ±1  roll",
        "     0% exact  roll  (played)",
        "Moves marked = cannot be told apart.",
    ]


@pytest.mark.usefixtures("searched_whole")
def test_an_exact_answer_says_so_and_an_estimate_is_never_certain():
    def rows(**ann):
        position = {"players": [{"coins": 2} | ann, {}], "to_move": 1, "rounds_left": 1}
        return tw.analyse(tw.position("toy", position), iterations=60).rows

    assert [(row["move"], row["win_chance"], row["margin"], row["exact"], row["equal"]) for row in rows()] == [
        ("roll", pytest.approx(0.5), 0, True, True),
        ("draw", 0, 0, True, False),
    ]
    lost = rows(coins=50, hand=["sun-1"])
    assert len(lost) == 2
    assert all(0 < row["win_chance"] < 0.05 and row["margin"] and row["equal"] and not row["exact"] for row in lost)


class TestMovesThatMustBeWeighed:
    @pytest.fixture
    def game(self):
        hand = ["sun-3", "moon-3", "moon-1"]
        return tw.position("toy", {"players": [{"coins": 6}, {"hand": hand}], "to_move": 1, "rounds_left": 1})

    def test_the_played_one_is_listed_and_marked_however_short_the_search(self, game):
        game.play("sell", "pick moon-1", "confirm")
        game.goto(0)

        analysis = tw.analyse(game, iterations=1)

        assert [row["move"] for row in analysis.rows if row["played"]] == ["sell, pick moon-1, confirm"]
        assert "sell, pick moon-1, confirm  (played)" in repr(analysis)

    def test_in_the_middle_of_a_run_it_is_the_rest(self, game):
        game.play("sell", "pick moon-1", "confirm")
        game.goto(1)

        assert [row["move"] for row in tw.analyse(game, iterations=1).rows if row["played"]] == ["pick moon-1, confirm"]

    @pytest.mark.parametrize(
        ("moves", "listed"),
        [
            (["draw"], "draw"),
            ("DRAW ", "draw"),
            (["sell, pick moon-1, confirm"], "sell, pick moon-1, confirm"),
            (["sell,pick Moon-1;  confirm,"], "sell, pick moon-1, confirm"),
            ([("sell", "pick moon-1", "confirm")], "sell, pick moon-1, confirm"),
            (["sell, pick moon-1"], "sell, pick moon-1, "),
        ],
    )
    def test_any_move_run_or_beginning_can_be_named(self, game, moves, listed):
        before, rows = shape(game), tw.analyse(game, iterations=1, moves=moves).rows

        asked = next(row for row in rows if row["move"].startswith(listed))
        assert not asked["played"]
        assert shape(game) == before
        game.play(*asked["steps"])
        assert game.is_over

    @pytest.mark.parametrize(
        ("moves", "words"),
        [
            (["drwa"], "Did you mean 'draw'"),
            (["sell, pick sun-1"], "holds no sun-1"),
            (["roll, roll"], "complete before 'roll'"),
            (["roll -> 3"], "before its draws"),
            ([" , "], "empty"),
            ([3], "A move is text"),
            (7, "moves is a list"),
            (itertools.repeat("draw"), "at most 200"),
        ],
    )
    def test_what_is_no_move_is_refused(self, game, moves, words):
        with refused(words):
            tw.analyse(game, moves=moves)


def test_a_line_shows_no_draw_and_no_move_that_the_seat_would_not_see():
    hands = [{"hand": ["sun-1"]}, {"hand": ["moon-3", "moon-3"]}]
    rows = tw.analyse(tw.position("toy", {"players": hands, "rounds_left": 2}), iterations=30, moves=["draw"]).rows

    own = next(row["line"] for row in rows if row["move"] == "draw")
    rivals = [run for row in rows for run in row["line"][1 + (row["move"] == "bury") :][:2]]
    assert re.fullmatch(r"draw -> (sun|moon)-\d", own[0])
    assert all(row["line"][0].split(" -> ")[0] == row["move"] for row in rows)
    assert "hide ?" in rivals
    assert not any(re.match("hide [sm]", run) for run in rivals)
