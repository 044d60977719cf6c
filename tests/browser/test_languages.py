"""Each game in each language, in a real JupyterLab."""

import pytest
from playwright.sync_api import expect

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.touring import every_other, go, open_tab, show_finished_game

# Words in Latin letters that are shown or spoken, other than names and notation.
LATIN = """(table) => {
    const copy = table.cloneNode(true);
    for (const code of copy.querySelectorAll("code, kbd, pre, textarea, option, .tw-sprites")) code.remove();
    const texts = [...copy.querySelectorAll("*")].flatMap((element) => [
        element.title, element.ariaLabel, ...[...element.childNodes].map((node) => node.data)]);
    return [...new Set(texts.join(" ").match(/[A-Za-z]{3,}/g))].filter((word) => word !== "Ann");
}"""


@pytest.mark.parametrize("lang", ["sv", "fr", "fa"])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_nothing_clips_and_no_english_is_left(notebook, game_id, lang):
    table, moments = show_finished_game(notebook, game_id, lang)
    phases, shell = list(moments), ["final score", "edit", "moves", "inspect", "rules", "log", "menu"]
    if lang != "fa":  # the two in Latin letters share the screens between them
        turn = (lang == "fr") + tw.game_ids().index(game_id)
        phases, shell = every_other(phases, turn), every_other(shell, turn)

    def check(what):
        assert lang != "fa" or table.evaluate(LATIN) == [], what
        for width in table.at_widths(360, 930):
            assert flaws(table) == [], (width, what)

    table(".tw-final").wait_for()
    if "final score" in shell:
        check("final score")
    for phase in phases:
        go(notebook, table, moments[phase])
        check(phase)
    for tab in ("moves", "inspect", "rules", "log"):
        if tab in shell:
            open_tab(table, tab)
            check(tab)
    for action in ("menu", "edit"):
        if action in shell:
            table.act(action)
            check(action)
            table.act(action)


def test_the_menu_changes_the_language_in_mid_game(notebook):
    table = notebook.show("table = tw.play('abyss', 2, seed=1, viewpoint='all')\ntable").play("explore")
    other = notebook.show("tw.play('abyss', 2, lang='fr')")

    table.act("menu")("[name='lang']").select_option("sv")

    expect(table("[data-tab='log']")).to_have_text("Logg")
    assert (table.root.get_attribute("lang"), table.ply, notebook.value("table.lang")) == ("sv", 1, "sv")
    expect(other.act("menu")("[data-tab='log']")).to_have_text("Journal")


def test_persian_runs_right_to_left_and_the_map_is_not_mirrored(notebook):
    table = notebook.show("tw.play('karnag', 2, seed=1, lang='fa')").rest()

    def x(selector):
        return table(selector).first.bounding_box()["x"]

    assert x("[data-action='menu']") < x(".tw-title")
    assert x("[data-place='a4']") < x("[data-place='k4']")
    assert x(".tw-k-files > :first-child") < x(".tw-k-files > :last-child")
