"""What a simulation shows, and gives to Python and pandas."""

import re
from base64 import b64decode
from xml.etree import ElementTree

import pytest

import tablewidgets as tw
from tablewidgets.analysis.standings import mean, share

pytestmark = pytest.mark.usefixtures("toy")


def marks(simulation):
    """For each picture, where across it the dot, the bar's ends and the dashed line are, from 0 to 1."""
    found = []
    for picture in re.findall(r'base64,([^"]+)', simulation._repr_html_()):
        axis, *lines, dot = ElementTree.fromstring(b64decode(picture))
        left, right = (float(axis.get(end)[:-1]) for end in ("x1", "x2"))
        places = [dot.get("cx"), *(line.get(end) for line in reversed(lines) for end in ("x1", "x2"))]
        found.append([(float(place[:-1]) - left) / (right - left) for place in places])
    return found


def test_the_text_is_a_table_by_player_and_by_seat():
    simulation = tw.simulate("toy", ["easy", "random"], games=2, die="large")
    simulation.rows[0] |= {"scores": [10, 4], "winners": [0]}
    simulation.rows[1] |= {"scores": [12, 12], "winners": [0, 1]}

    assert repr(simulation).splitlines() == [
        "2 games of Toy, seats rotated",
        "With die=large",
        "             wins    95% interval  mean score   95% interval",
        "Easy bot    75.0%  19.8% to 97.3%        11.0   -1.7 to 23.7",
        "Random bot  25.0%   2.7% to 80.2%         8.0  -42.8 to 58.8",
        "Seat 0      75.0%  19.8% to 97.3%        11.0   -1.7 to 23.7",
        "Seat 1      25.0%   2.7% to 80.2%         8.0  -42.8 to 58.8",
    ]


def test_the_summary_follows_a_player_from_seat_to_seat():
    simulation = tw.simulate("toy", ["random", "easy", "random"], games=30)
    seats = [(row, row["seating"].index(1)) for row in simulation.rows]
    wins = share([(seat in row["winners"]) / len(row["winners"]) for row, seat in seats])
    score = mean([row["scores"][seat] for row, seat in seats])

    assert tuple(simulation.summary["players"][1].values()) == ("Easy bot", *wins, *score)
    assert [seat["win_rate"] for seat in simulation.summary["seats"]] == simulation.win_rates_by_seat


def test_the_chart_draws_the_summary_and_the_fair_share():
    simulation = tw.simulate("toy", ["easy", "random", "random"], games=30)
    standings = [*simulation.summary["players"], *simulation.summary["seats"]]

    for each, mark in zip(standings, marks(simulation)[::2], strict=True):
        assert mark == pytest.approx([each["win_rate"], each["win_low"], each["win_high"], 1 / 3, 1 / 3], abs=0.001)


def test_a_close_race_gets_a_shorter_axis_that_holds_every_bar():
    for dot, low, high, *_ in marks(tw.simulate("toy", games=1000)):
        assert 0 <= low < dot < high <= 1
        assert high - low > 0.1


def test_one_game_has_no_interval_for_its_scores():
    simulation = tw.simulate("toy", games=1)

    assert repr(simulation).count("unknown") == simulation._repr_html_().count("unknown") == 4
    assert [len(mark) for mark in marks(simulation)[1::2]] == [1] * 4


def test_names_stay_text_and_nothing_needs_trust():
    page = tw.simulate(tw.new("toy", ["<b>Ann</b> & {co}", "Bo"]), games=2)._repr_html_()

    assert "Seat 0: &lt;b&gt;Ann&lt;/b&gt; &amp; {co}" in page
    assert not re.search(r"<svg|<style|<script|var\(", page)


def test_a_seat_is_named_after_a_person_but_not_after_a_bot_that_does_not_play():
    simulation = tw.simulate(tw.new("toy", ["Ann", tw.bot("easy")]), games=1)

    assert [seat["name"] for seat in simulation.summary["seats"]] == ["Seat 0: Ann", "Seat 1"]


def test_bots_are_told_apart_by_their_settings_or_else_by_number():
    simulation = tw.simulate("toy", ["random", tw.bot("random", seed=1), "random"], games=1)

    names = [player["name"] for player in simulation.summary["players"]]
    assert names == ["Random bot 1", "Random bot (seed=1)", "Random bot 2"]


def test_pandas_has_plain_columns_for_each_seat():
    pytest.importorskip("pandas")
    simulation = tw.simulate("toy", ["easy", "random"], games=20)
    frame = simulation.to_pandas()

    assert list(frame.player_1[:2]) == ["Random bot", "Easy bot"]
    assert frame[["score_0", "score_1"]].to_numpy().tolist() == list(frame.scores)
    assert list(frame[["win_0", "win_1"]].mean()) == pytest.approx(simulation.win_rates_by_seat)
