"""A score sheet on a phone, in an exported file and in JupyterLab."""

from statistics import median

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.entering import ClickingScribe
from tests.browser.files import reading
from tests.browser.stage import staging
from tests.presenter.transcribing.scribe import DEAL, follow, real_game


def pick(table, *outcomes):
    for outcome in outcomes:
        table.click(f'[data-outcome="{outcome}"]')
    return table


def type_in(table, text):
    table(".tw-pad [name='move']").fill(text)
    table(".tw-pad [name='move']").press("Enter")
    return table.rest()


def test_a_whole_game_of_abyss_is_entered_on_a_phone_from_one_seats_log(browser):
    real, widget = real_game("abyss", 2, 1), tw.transcribe("abyss", ["Me", "Bo"], me=0)
    with staging(browser, "phone") as stage:
        scribe = ClickingScribe(stage, widget, measure_every=15)

        taps = follow(scribe, real, 0)
        assert scribe.clicks == taps.total() and median(taps.values()) <= 5
        expect(scribe.table(".tw-totals")).to_contain_text("+")
        pick(scribe.table, *(f"token-{value}" for value in real.view(1)["players"][1]["monster_tokens"]))

        assert (widget.game.scores(), scribe.flaws) == (real.scores(), set())
        expect(scribe.table(".tw-totals")).not_to_contain_text("+")
        expect(scribe.table("[data-action='review']")).to_be_visible()


@pytest.mark.parametrize("screen", ["phone", "laptop"])
def test_a_correction_marks_the_entry_that_no_longer_fits(browser, screen):
    widget = tw.transcribe("abyss", ["Me", "<b>Bo"])
    with staging(browser, screen) as stage:
        table = pick(type_in(stage.show(widget), DEAL), "crab-1", "squid-2")
        pick(table.click(".tw-pad [data-move='take']"), "crab-3")

        pick(table.act("entries").click("[data-entry='2'] [data-draw]"), "monster")
        expect(table(".tw-pause")).to_contain_text("This no longer fits: Me: Take.")
        assert flaws(table) == []
        expect(table.act("entries")(".tw-entries .tw-misfit")).to_have_text("MeTake No longer fits")
        assert flaws(table) == []
        table.click("[data-entry='3'] button").click(".tw-pad [data-move='fight pearl']")

        expect(table(".tw-latest")).to_have_text("<b>Bo: Explore · crab 3")
        table.act("undo")
        expect(table(".tw-pause")).to_be_visible()


def test_a_hint_passes_for_the_rivals_who_come_before_me(browser):
    widget = tw.transcribe("abyss", ["Bo", "Cy", "Me"], me=2)
    with staging(browser, "phone") as stage:
        table = pick(type_in(stage.show(widget), DEAL), "crab-5").act("hint")

        expect(table(".tw-guide")).to_contain_text("%")
        assert (widget.game.to_move, flaws(table)) == (2, [])


def test_any_exported_table_starts_a_sheet_which_outlives_a_reload(browser, tmp_path):
    path = tw.export(tw.play("abyss"), tmp_path / "table.html")
    with reading(browser, viewport={"width": 390, "height": 800}) as reader:
        table = reader.open(path)
        reader.wait_for_engine()
        table.act("menu").act("sheet")
        table("[name='me']").last.check()
        assert flaws(table) == []
        pick(type_in(table.act("deal"), DEAL), "crab-1").click(".tw-pad [data-move='take']")
        pick(table.act("entries").click("[data-entry='1'] [data-draw]"), "monster")

        reader.page.reload()
        table = reader.table(0)
        reader.wait_for_engine()

        expect(table(".tw-pause")).to_contain_text("This no longer fits: Player 1: Take.")
        table.act("change-entry").click(".tw-pad [data-move='fight token']")
        assert reader.download(table.click("[data-pane='tabs']")).history()[-1]["outcomes"] == ["?"]
