"""Hints, the review and the strong bot work in slices, for just the table's viewpoint."""

import itertools

import pytest

import tablewidgets as tw
from tablewidgets.analysis import explaining, study, weighing
from tablewidgets.analysis.figures import MOST_RECENT, Figures, Store
from tablewidgets.bots import pondering
from tablewidgets.bots.onlooker import Chances
from tablewidgets.presenter import advice, reviewing
from tablewidgets.presenter.handlers import panels
from tests.core.helpers import shape
from tests.presenter.page import Page
from tests.worlds import blundered, twin_games

pytestmark = pytest.mark.usefixtures("toy")


@pytest.fixture(autouse=True)
def _steady_clock(monkeypatch):
    """Each look at the clock takes 10 ms, so that a slice is the same on any machine."""
    ticks = itertools.count()
    for module in (pondering, reviewing, study, weighing):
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
    assert first["playouts"] < last["playouts"] / 20
    assert (len(page.views), last_turn.ply) == (1, 0)


def test_a_whole_run_is_one_hint_that_lasts_while_its_steps_are_picked(last_turn):
    page = Page(last_turn, 1)
    best = to_the_end(page, "analyse")[-1]["rows"][0]
    assert sorted(best["steps"]) == ["confirm", "pick moon-3", "pick moon-3", "pick sun-3", "sell"]
    assert (best["win"], best["score"]) == (pytest.approx(1, abs=0.002), 9)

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
    assert sum(win for win, _ in answer["chances"]) == pytest.approx(1, abs=0.01)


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


class TestOneSetOfFigures:
    @pytest.fixture
    def page(self, monkeypatch):
        monkeypatch.setattr(advice, "_HINT", pondering.Effort(2))
        monkeypatch.setattr(advice, "_WATCHING", pondering.Effort(1))
        monkeypatch.setattr(panels, "SECONDS", 4)
        game = tw.position("toy", {"players": [{"hand": ["sun-3"]}, {"hand": ["moon-2"]}, {}], "rounds_left": 1})
        game.play("draw", "roll", "draw")
        return lambda viewpoint: Page(game, viewpoint)

    @pytest.mark.parametrize("viewpoint", [0, "all", "spectator"])
    def test_the_graph_the_costs_and_the_tab_agree_before_and_after_the_tab_has_worked(self, page, viewpoint):
        page = page(viewpoint)
        page.do("begin-review")
        reviewed, changed = to_the_end(page, "review")[-1], 0

        def agree(answer, point):
            findings = page.fetch("review")
            wins = [each[point] for each in findings["wins"]]
            assert sum(wins) == pytest.approx(1, abs=1e-5)
            if not answer["rows"]:
                assert findings["knowers"][point] is None
                assert [win for win, _ in answer["chances"]] == pytest.approx(wins, abs=1e-5)
                return
            (played,) = [row for row in answer["rows"] if row["played"]]
            costs = [cost for at, _, cost in findings["costs"] if at == point]
            assert findings["knowers"][point] == point
            assert answer["rows"][0]["win"] == pytest.approx(wins[point], abs=1e-5)
            assert costs == ([] if played["rank"] == 1 else [pytest.approx(wins[point] - played["win"], abs=1e-4)])

        for point in range(3):
            page.do("point", point=point)
            agree(page.fetch("analyse"), point)
            agree(to_the_end(page, "analyse")[-1], point)
            changed += page.fetch("review")["wins"][0][point] != reviewed["wins"][0][point]
        assert changed

    def test_a_position_that_was_analysed_to_the_end_answers_at_once(self, page):
        page = page("all")
        page.do("step", to=0)
        last = to_the_end(page, "analyse")[-1]

        page.do("step", to=1)
        page.do("step", to=0)

        assert page.fetch("analyse") == last

    def test_what_all_cards_gave_does_not_reach_a_seat(self, page):
        fresh, used = page(2), page("all")
        used.do("begin-review")
        to_the_end(used, "review")
        used.do("viewpoint", viewpoint=2)
        fresh.do("begin-review")

        one, other = (to_the_end(each, "review")[-1] for each in (fresh, used))

        assert [each[:2] for each in one["wins"]] == [each[:2] for each in other["wins"]]

    def test_the_store_keeps_the_reviews_positions_and_only_the_latest_others(self):
        store, figures = Store(), Figures(Chances([1], [0]), 0, 0)
        store.reviewed = {"0", "1"}

        for number in range(3 * MOST_RECENT):
            store.put(str(number), figures)

        assert store.keys() == {"0", "1", *map(str, range(2 * MOST_RECENT, 3 * MOST_RECENT))}


def test_another_move_is_weighed_on_a_click_also_in_the_middle_of_a_run(last_turn, monkeypatch):
    monkeypatch.setattr(advice, "_HINT", pondering.Effort(1))
    monkeypatch.setattr(advice, "_ANOTHER_MOVE", 0.5)
    page = Page(last_turn, 1)
    best = to_the_end(page, "analyse")[-1]["rows"][0]
    page.play("sell", "pick sun-3")
    assert [each["move"] for each in page.fetch("analyse")["others"]] == ["confirm"]

    page.do("weigh", steps=["confirm"])

    *_, asked = rows = to_the_end(page, "analyse")[-1]["rows"]
    assert (rows[0]["label"], asked["steps"], asked["rank"] > 1) == (best["label"], ["confirm"], True)
    assert "about 6 points less from “Coins”" in page.words(asked["why"])
    assert "must sell cards" in page.refusal("weigh", steps=["roll"])[1]


class TestAContinuation:
    @pytest.fixture(autouse=True)
    def _short_hints(self, monkeypatch):
        monkeypatch.setattr(advice, "_HINT", pondering.Effort(0.2))
        monkeypatch.setattr(explaining, "_WORLDS", 3)

    def scenes(self, page):
        steps = to_the_end(page, "analyse")[-1]["rows"][0]["steps"]
        first = page.fetch("line", steps=steps, step=1, afresh=True)
        return [page.fetch("line", steps=steps, step=n + 1, afresh=False) for n in range(min(first["count"], 8))]

    @pytest.mark.parametrize("game_id", ["toy", *tw.game_ids()])
    def test_changes_nothing_and_is_the_same_whatever_the_secrets_and_the_seed(self, game_id):
        seat, one, other = twin_games(game_id, seed=1, most=1)[0]
        before, page = shape(one), Page(one, "all")

        scenes = self.scenes(page)

        assert scenes == self.scenes(Page(other, seat))
        assert (shape(one), len(page.views)) == (before, 1)
        assert [scene["step"] for scene in scenes] == [*range(1, len(scenes) + 1)]
        assert scenes[0]["seat"] == seat
        assert scenes[-1]["view"]["board"] != page.view["board"]
        assert all((scene["view"]["eyes"], scene["view"]["moves"]) == (seat, []) for scene in scenes)

    def test_is_refused_beyond_its_end_for_no_hint_and_for_a_hidden_hand(self, last_turn):
        page = Page(last_turn, 1)
        steps = to_the_end(page, "analyse")[-1]["rows"][0]["steps"]

        assert "step of the line" in page.refusal("line", steps=steps, step=9, afresh=True)[1]
        assert "no longer among" in page.refusal("line", steps=["sell"], step=1, afresh=True)[1]
        page.do("viewpoint", viewpoint=0, sure=True)
        for kind in ("line", "weigh"):
            assert "depends on Ann’s cards" in page.refusal(kind, steps=steps, step=1, afresh=False)[1]
