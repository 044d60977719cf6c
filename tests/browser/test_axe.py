"""axe-core finds nothing serious on any table, in either theme.

Each screen of a game is seen in one theme, and the same screen of the next game in the other.
"""

from pathlib import Path

import pytest

import tablewidgets as tw
from tests.browser.stage import staging
from tests.browser.touring import every_other, finished_game, go, open_tab, pages, show_finished_game

AXE = Path(__file__).parents[2] / "js/node_modules/axe-core/axe.min.js"
SAMPLE = Path(__file__).parents[1] / "samples" / "lesson-v1.toml"
THEMES = ["dark", "light"]
RUN = """async (table, parts) => {
    document.body.style.opacity = 1;  // axe passes over the colours of what is transparent
    const scope = parts ? table.querySelectorAll(parts) : table;
    const {violations} = await axe.run(scope, {resultTypes: ["violations"]});
    return violations.filter(({impact}) => ["serious", "critical"].includes(impact))
        .flatMap(({id, nodes}) => nodes.map((node) => `${id}: ${node.html.slice(0, 150)} ${node.failureSummary}`));
}"""


@pytest.fixture(scope="module", params=THEMES)
def theme(request, open_notebook):
    open_notebook.clear()
    open_notebook.theme(request.param)
    return request.param


@pytest.fixture
def notebook(notebook):
    """axe passes over the colours of all that overflows JupyterLab's empty body."""
    notebook.page.evaluate("document.body.style.minHeight = '100vh'")
    return notebook


def findings(table, parts=None):
    if not table.root.page.evaluate("'axe' in window"):
        table.root.page.evaluate(AXE.read_text("utf-8"))
    table.root.page.mouse.move(0, 0)
    return table.evaluate(RUN, parts)


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_table(notebook, game_id, theme):
    table, moments = show_finished_game(notebook, game_id, seats=2)
    turn = THEMES.index(theme) + tw.game_ids().index(game_id)
    shell = every_other(["final score", "analysis", "moves", "inspect", "rules", "menu", "edit"], turn)
    found = {"final score": findings(table)} if "final score" in shell else {}

    for phase, ply in every_other(moments.items(), turn):
        found[phase] = findings(go(notebook, table, ply), ".tw-asking, .tw-board, .tw-near")
    for tab in ("moves", "inspect", "analysis", "rules"):
        open_tab(table, tab)
        if tab in shell:
            found[tab] = findings(table, None if tab == "analysis" else ".tw-panel")
    for action in ("menu", "edit"):
        if action in shell:
            found[action] = findings(table.act(action))

    assert {what: faults for what, faults in found.items() if faults} == {}


@pytest.mark.parametrize("screen", ["phone", "landscape", "projector"])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_other_layouts(browser, game_id, screen):
    record, moments = finished_game(game_id, 3)
    widget, turn = tw.play(tw.loads(record), viewpoint="all"), tw.game_ids().index(game_id) + (screen == "phone")
    with staging(browser, screen, theme=THEMES[turn % 2]) as stage:
        table = stage.show(widget)
        found = {"final score": findings(table)}
        for phase, widget.ply in every_other(moments.items(), turn):
            found[phase] = findings(stage.update().rest(), ".tw-asking, .tw-recap, .tw-board, .tw-near, .tw-players")
        for pane in table("[data-pane]").evaluate_all("all => all.map((each) => each.dataset.pane)"):
            found[pane] = findings(table.click(f"[data-pane='{pane}']"))
        found["menu"] = findings(table.act("menu"))

    assert {what: faults for what, faults in found.items() if faults} == {}


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_rulebook(notebook, game_id, theme):
    book = notebook.show(f"tw.rules({game_id!r})").rest()
    if game_id != "abyss":  # on to the cards: the same code draws all chapters, and axe skips their inert pictures
        book.click(".tw-appendix button")
    numbered = enumerate(pages(book), THEMES.index(theme) + tw.game_ids().index(game_id))

    found = {title: findings(book) for turn, title in numbered if turn % 2}

    assert found
    assert {what: faults for what, faults in found.items() if faults} == {}


def test_a_lesson_and_a_refusal(notebook, theme):
    table = notebook.show(f"tw.lesson({str(SAMPLE)!r})").rest()

    found = [findings(table.act("hint").act("hint").play("recruit Jailer")), findings(table.play("council squid"))]
    found += [findings(table.act("retry").play("council crab")), findings(table.act("next").act("menu"))]

    assert found == [[]] * 4


def test_it_would_find_faint_text_and_a_button_with_no_name(notebook, theme):
    table = notebook.show("tw.play('abyss', 2)").rest()

    table("[data-action='menu']").evaluate("button => { button.title = button.ariaLabel = '' }")
    # axe gives no verdict on text that sticks out of its background, as a tall font's does from a tight line.
    faint = {"color": "#777", "background": "#888", "lineHeight": 2}
    table(".tw-title bdi").evaluate("(title, style) => { Object.assign(title.style, style) }", faint)

    assert sorted(finding.partition(":")[0] for finding in findings(table)) == ["button-name", "color-contrast"]
