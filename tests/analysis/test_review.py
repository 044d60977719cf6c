"""`tw.review`: luck apart from choices, and choices judged on what the player knew."""

import re

import pytest

import tablewidgets as tw
from tablewidgets.bots.advice import Adviser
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
    assert (row["seat"], row["move"], row["luck"]) == (1, "draw", [0, 0])
    assert row["cost"] == pytest.approx(1, abs=0.02)
    assert "Player 2 ends with about 6 points less from “Coins”" in row["why"]
    assert sorted(row["better"].split(", ")) == ["confirm", "pick moon-3", "pick sun-3", "sell"]
    assert re.search(r"% ±\d+  Player 2: draw; better: sell.*\n +Compared with “sell”", repr(review))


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
    assert all(0 < win < 1 for row in review.rows[:-30] for win in row["win_chances"])
    assert all(row["cost"] > row["margin"] and row["why"] for row in review.rows if row["better"])
    assert any(row["luck"][0] for row in review.rows)
    assert list(review.to_pandas()["win_chance_1"]) == [row["win_chances"][1] for row in review.rows]
    assert shape(game) == before


def test_a_cost_within_its_margin_is_no_mistake(monkeypatch):
    def candidates(adviser):
        best, *others = searched(adviser)
        return [
            best._replace(win=0.6, margin=0.1, exact=False),
            *(each._replace(win=0.5, margin=0.1, exact=False, cost=0.1, cost_margin=margin) for each in others),
        ]

    searched = Adviser.candidates
    monkeypatch.setattr(Adviser, "candidates", candidates)
    found = {}
    for margin in (0.11, 0.098, 0.08):
        review = tw.review(blundered(), viewpoint=1, iterations=20)
        row, table = review.rows[1], review.table._presenter
        while (findings := table.handle({"type": "review", "at": table.at})["data"]).get("more"):
            pass
        marks = [run for run in table.handle({"type": "moves", "at": table.at})["data"]["items"] if "cost" in run]
        assert (row["cost"], row["margin"]) == (pytest.approx(0.1), margin)
        found[margin] = [*map(bool, (row["better"], findings["mistakes"], findings["costs"], marks))]

    # A cost of 10 beside a margin that reads 10 is within it too.
    assert found == {0.11: [False] * 4, 0.098: [False] * 4, 0.08: [True] * 4}


def test_a_move_is_no_mistake_if_the_next_position_shows_that_nothing_was_lost(monkeypatch):
    def candidates(adviser):
        """It takes "bury" for a blunder, and every position for an even one."""
        rows = sorted(searched(adviser), key=lambda each: each.steps == ("bury",))
        wins = [0.1 if each.steps == ("bury",) else 0.5 for each in rows]
        return [row._replace(win=win, margin=0.1, cost_margin=0.05) for row, win in zip(rows, wins, strict=True)]

    searched = Adviser.candidates
    monkeypatch.setattr(Adviser, "candidates", candidates)
    game = tw.position("toy", {"players": [{"hand": ["sun-3", "sun-2"]}, {}]})
    game.play("bury")

    (row,) = tw.review(game, iterations=20).rows

    assert (row["cost"], row["margin"], row["better"]) == (pytest.approx(0.4), pytest.approx(0.4), None)


@pytest.mark.usefixtures("searched_whole")
def test_the_graph_is_exact_where_the_position_is():
    game = tw.position("toy", {"players": [{"coins": 1}, {}], "rounds_left": 1, "next": ["1", "1"]})
    game.play("roll", "draw")

    first, second = tw.review(game, iterations=60).rows

    # Before the first roll Bo needs to beat 2, 3 or 4, which is worth a half, a sixth and nothing.
    assert first["win_chances"] == pytest.approx([1 / 2, 1 / 2])
    assert first["luck"] == pytest.approx([-5 / 18, 5 / 18])
    assert second["cost"] == pytest.approx(0.5)
    assert (second["margin"], second["exact"], second["better"]) == (0, True, "roll")


def test_a_game_without_a_move_is_refused():
    with refused("no move to review"):
        tw.review(tw.new("toy"))
