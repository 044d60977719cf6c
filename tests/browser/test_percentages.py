"""Odds as people read them."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.stage import staging


@pytest.mark.parametrize(
    ("lang", "sign", "mark"), [("en", "%", "."), ("fr", "\u00a0%", ","), ("sv", "\u00a0%", ","), ("fa", "٪", ".")]
)
def test_odds_and_other_draws_are_percentages_in_each_language(browser, lang, sign, mark):
    game = tw.position("abyss", {"next": ["monster"]})
    game.play("explore")
    with staging(browser, "laptop") as stage:
        table = stage.show(tw.play(game, viewpoint="all", lang=lang)).click("[data-tab='inspect']")
        # Five of the 70 cards that are left are monsters, and six of 71 were.
        for part, monsters in (("odds", f"7{mark}1"), ("draws", f"8{mark}5")):
            shown = table.click(f"[data-part='{part}']")(".tw-inspected")
            expect(shown).to_contain_text(monsters)
            figures = shown.locator(".tw-chances b").all_text_contents()
            assert monsters + sign in [figure.replace("\u2068", "").replace("\u2069", "") for figure in figures]
            assert "/" not in shown.text_content() and flaws(table) == []
