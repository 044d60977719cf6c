"""Hints, the review and the strong bot work in slices, for just the table's viewpoint."""

import itertools

import pytest

import tablewidgets as tw
from tablewidgets.bots import pondering
from tablewidgets.presenter import advice
from tests.presenter.page import Page
from tests.worlds import blundered

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture(autouse=True)
def _steady_clock(monkeypatch):
    """Each look at the clock takes 10 ms, so that a slice is the same on any machine."""
    ticks = itertools.count()
    for module in (pondering, advice):
        monkeypatch.setattr(module, "perf_counter", lambda: next(ticks) / 100)


def to_the_end(page, kind):
    answers = [page.fetch(kind)]
    while answers[-1].get("more"):
        answers.append(page.fetch(kind))
    return answers


@pytest.fixture
def last_turn():
    """Ann is 8 behind, and only selling all three cards wins."""
    players = [{"coins": 8}, {"hand": ["sun-3", "moon-3", "moon-3"]}]
    return tw.position("toy", {"players": players, "to_move": 1, "rounds_left": 1}, players=["Bo", "Ann"])


def test_a_hint_comes_after_one_slice_sharpens_and_stops_with_no_view_sent(last_turn):
    page = Page(last_turn, 1)

    first, *_, last = to_the_end(page, "analyse")

    assert first["rows"]
    assert 0 < first["playouts"] < last["playouts"] / 50
    assert (len(page.views), last_turn.ply) == (1, 0)


def test_a_whole_run_is_one_hint_that_lasts_while_its_steps_are_picked(last_turn):
    page = Page(last_turn, 1)
    best = to_the_end(page, "analyse")[-1]["rows"][0]
    assert sorted(best["steps"]) == ["confirm", "pick moon-3", "pick moon-3", "pick sun-3", "sell"]
    assert (best["win"], best["score"]) == (1, 9)

    page.play("sell", "pick sun-3")
    rest = page.fetch("analyse")["rows"][0]["steps"]
    assert rest == ["pick moon-3", "pick moon-3", "confirm"]

    page.do("run", steps=rest)
    assert page.view["winners"] == [1]


def test_no_move_is_suggested_for_a_seat_whose_hand_is_hidden(last_turn):
    page = Page(last_turn, 0)

    answer = page.fetch("analyse")

    assert answer["rows"] == []
    assert "depends on Ann’s cards" in page.words(answer["why"])
    assert sum(answer["chances"]) == pytest.approx(1, abs=0.01)


def test_the_strong_bot_thinks_in_slices_and_starts_again_if_the_game_changes(last_turn):
    last_turn.set_player(1, tw.bot("strong", seconds=1))
    page = Page(last_turn)

    assert [page.send("bot").get("thinking") for _ in range(10)] == [True] * 10
    last_turn.play("sell")
    while page.send("bot").get("thinking"):
        assert last_turn.ply == 1

    assert last_turn.winners() == [1]


def test_a_review_shows_its_progress_and_leads_back_to_the_costly_move():
    game = blundered()
    game.set_player(1, tw.bot("easy"))
    page = Page(game, "all")
    page.do("begin-review")

    *waiting, findings = to_the_end(page, "review")
    shares = [each["share"] for each in waiting]
    worst = findings["mistakes"][0]
    assert shares == sorted(shares)
    assert 0 <= shares[0] < shares[-1] <= 1
    assert (page.words(worst["played"]), worst["steps"][0]) == ("Draw", "sell")

    page.do("try-again", point=worst["point"])
    page.do("run", steps=worst["steps"])
    assert (page.view["winners"], page.view["review"]) == ([1], {"number": 1, "point": None, "in_view": False})

    page.do("point", point=len(findings["plies"]) - 1)
    page.do("begin-review")
    assert (page.view["winners"], page.fetch("review")) == ([0], findings)


def test_trying_again_for_a_bot_leaves_it_in_its_seat_to_play_on():
    game = tw.new("abyss", [tw.bot("easy"), "Bo"], seed=1)
    game.play("explore", "pass", "take")
    page = Page(game, "all")
    page.do("begin-review")

    page.do("try-again", point=0)
    assert (page.view["moves"], page.view["bot_due"]) == (["explore"], False)
    page.play("explore", "pass")

    assert (page.view["players"][0]["bot"], page.view["moves"], page.view["bot_due"]) == ("easy", [], True)


def test_a_review_judges_no_hidden_hand_until_all_cards_show():
    page = Page(blundered(), 0)
    page.do("begin-review")

    findings = to_the_end(page, "review")[-1]
    assert 1 not in [each["seat"] for each in findings["mistakes"]] + [seat for _, seat, _ in findings["costs"]]

    page.do("viewpoint", viewpoint="all")
    assert to_the_end(page, "review")[-1]["mistakes"][0]["seat"] == 1


def test_a_long_list_of_last_runs_is_weighed_in_slices_before_any_hint_is_given():
    hand = ["crab-1", "crab-2", "crab-3", "crab-5", "seahorse-2", "seahorse-4", "squid-1", "squid-3", "squid-4"]
    page = Page(tw.position("abyss", {"players": [{"hand": hand}, {}], "court": ["Miller"], "closer": 1}), 0)

    answers = [page.fetch("analyse")]
    while not answers[-1]["rows"]:
        assert (answers[-1]["more"], answers[-1]["playouts"]) == (True, 0)
        answers.append(page.fetch("analyse"))

    assert 1 < len(answers) < 50
