"""Hints, their reasons and their continuations, as a learner reads and clicks them."""

import re

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.bots.pondering import Effort
from tablewidgets.presenter import advice
from tests.browser.checks import flaws
from tests.browser.stage import staging
from tests.core.helpers import shape

CRABS = ["crab-5", "crab-4", "crab-3", "crab-3"]


@pytest.fixture(autouse=True)
def _short_searches(monkeypatch):
    monkeypatch.setattr(advice, "_HINT", Effort(0.3))
    monkeypatch.setattr(advice, "_ANOTHER_MOVE", 0.05)


def last_turn(**council):
    """Ann's last turn, with no secret left. She needs more than Bo's 2 points."""
    known = {"council": [card for pile in council.values() for card in pile]}
    position = {"players": [{"pearls": 0}, {"affiliated": ["squid-2"]}], "closer": 1, "council": council}
    return tw.position("abyss", position | {"known": known}, players=["Ann", "Bo"], seed=1)


@pytest.mark.parametrize(("screen", "lang"), [("laptop", "en"), ("phone", "fa")])
def test_a_continuation_is_stepped_on_the_board_and_leaves_the_game_alone(browser, screen, lang):
    position = {"council": {"crab": CRABS, "squid": ["squid-1"]}, "known": {"council": [*CRABS, "squid-1"]}}
    game = tw.position("abyss", position, players=["Ann", "Bo"], seed=1)
    game.play("council squid")
    game.goto(0)
    widget = tw.analyse(game, iterations=30).table
    widget.lang, before = lang, shape(widget.game)
    with staging(browser, screen) as stage:
        table = stage.show(widget)
        expect(table("[data-row='council squid'] .tw-played")).to_have_count(1)
        assert flaws(table) == []

        table.click("[data-row='council crab'] [data-action='line']")
        expect(table(".tw-sample")).to_have_attribute("data-step", "1")
        expect(table(".tw-mat [data-place*='crab-5']").first).to_be_visible()
        table.act("line-forward").act("line-forward").act("line-back")
        stage.page.keyboard.press("ArrowLeft" if lang == "fa" else "ArrowRight")
        expect(table(".tw-sample")).to_have_attribute("data-step", "3")
        assert flaws(table) == []

        table("[data-place='council-squid']").first.dispatch_event("click")
        expect(table.rest().root).to_have_class(re.compile("tw-sampling"))
        table.act("line-close")
        expect(table(".tw-sample, .tw-mat [data-place*='crab-5']")).to_have_count(0)
        expect(table(".tw-hints")).to_be_visible()
        assert shape(widget.game) == before


def test_a_hint_says_that_it_is_exact_and_which_moves_are_as_good(browser):
    game = last_turn(crab=["crab-5"], seahorse=["seahorse-5"], squid=["squid-1"])
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.analyse(game, iterations=40).table).act("hint")

        expect(table(".tw-hinting p")).to_have_text(re.compile(r"wins 100% \(exact\)\. About as good: Take the "))
        for race in ("crab", "seahorse"):
            expect(table(f"[data-row='council {race}'] .tw-rank")).to_have_text("=")
        losing = table("[data-row='council squid']")
        expect(losing).to_contain_text("0% exact")
        expect(losing).to_contain_text("you end with about 4 points less from allies")
        expect(losing).not_to_contain_text("±")


def test_any_other_move_is_weighed_on_a_click(browser):
    game = tw.new("abyss-phases", ["Ann", "Bo"], seed=1)
    with staging(browser, "phone") as stage:
        table = stage.show(tw.play(game, viewpoint=0)).click("[data-pane='tabs']").click("[data-tab='analysis']")
        expect(table(".tw-hints")).to_have_attribute("data-sharpening", "false", timeout=30_000)
        move = table.click(".tw-others summary")("[data-weigh]").first.get_attribute("data-weigh")

        table.click(f"[data-weigh='{move}']")

        expect(table(f"[data-row='{move}'] .tw-why")).to_contain_text("“", timeout=30_000)
        assert (flaws(table), game.ply) == ([], 0)


def test_a_mistake_has_its_reason_in_the_review_and_its_mark_in_the_move_list(browser):
    game = last_turn(crab=["crab-5"], squid=["squid-1"])
    game.play("council squid")
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.review(game, iterations=20).table)

        expect(table(".tw-mistakes .tw-cost")).to_have_text("−100 exact")
        expect(table(".tw-mistakes .tw-why")).to_contain_text("Ann ends with about 4 points less from allies")
        expect(table.act("mistake")(".tw-graph")).to_contain_text("Ann has 100% (exact)")
        expect(table.click("[data-tab='moves']")(".tw-blame")).to_have_text("−100")
