"""Parts that must keep their room: the menu's switches, and the log's words."""

import pytest

import tablewidgets as tw
from tests.browser.files import reading, without_engine

SPILLING = """(table) => [...table.querySelectorAll(".tw-menu .tw-switch, .tw-menu .tw-switch > button")]
    .filter((each) => each.scrollWidth > each.clientWidth || each.getBoundingClientRect().right > innerWidth)
    .map((each) => each.textContent)"""


@pytest.mark.parametrize("lang", ["en", "sv", "fr", "fa"])
def test_the_menus_switches_hold_their_words_on_a_phone(browser, tmp_path, lang):
    with reading(browser, viewport={"width": 360, "height": 740}) as reader:
        without_engine(reader.page)
        table = reader.open(tw.export(tw.play("abyss", seed=1, lang=lang), tmp_path / "a.html", light=True))

        table("[data-action='menu']").click()

        table(".tw-settings .tw-switch").wait_for()
        assert table.evaluate(SPILLING) == []


def test_a_rule_that_is_no_link_leaves_the_log_its_width(browser, tmp_path):
    with reading(browser) as reader:
        without_engine(reader.page)
        table = reader.open(tw.export(tw.play("abyss", seed=1, controls=["log"]), tmp_path / "a.html", light=True))

        words, rule = (each.bounding_box()["width"] for each in table(".tw-log > li:last-child > span").all())

        assert rule < 30 and words > 100
