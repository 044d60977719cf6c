"""A table's colours and styles in a notebook, and the checks that measure it."""

import pytest

import tablewidgets as tw
from tests.browser.checks import flaws, reachable_moves
from tests.browser.stage import staging


@pytest.mark.parametrize(
    ("selector", "style", "flaw"),
    [
        (".tw-prompt > p", "font-size: 10px", "tiny: "),
        (".tw-prompt > p", "translate: 0 2em", " overlaps "),
        (".tw-prompt > p", "width: 2em; overflow-wrap: anywhere", "broken word: "),
        ("[data-action='menu']", "min-height: 30px", "too small: menu"),
        ("[data-action='menu']", "translate: -20px", "overlaps menu"),
        ("[data-action='menu']", "translate: 20px", "menu leaves "),
    ],
)
def test_the_checks_notice_each_kind_of_flaw(browser, selector, style, flaw):
    with staging(browser, "phone") as stage:
        table = stage.show(tw.play("abyss", seed=2))
        assert flaws(table) == []

        table(selector).evaluate("(element, style) => { element.style.cssText = style }", style)

        assert any(flaw in found for found in flaws(table))


def test_the_checks_notice_clipped_text_and_a_covered_piece(notebook):
    table = notebook.show("tw.play('abyss', seed=2)")

    table(".tw-lord").first.evaluate("lord => { lord.style.cssText = 'display: block; height: 30px' }")
    table(".tw-sky").evaluate("sky => { sky.style.cssText = 'pointer-events: auto; visibility: visible' }")

    assert any("leaves court-" in flaw for flaw in flaws(table))
    assert reachable_moves(table) == {"covered: explore"}


def test_the_shell_takes_the_notebooks_colours_and_the_board_keeps_its_own(notebook):
    table = notebook.show("tw.play('abyss')")
    paint = "element => getComputedStyle(element).background"

    def colours(theme):
        notebook.theme(theme)
        assert table.root.evaluate(paint) == notebook.page.locator(".jp-NotebookPanel-toolbar").last.evaluate(paint)
        return table.root.evaluate(paint), table(".tw-board").evaluate(paint)

    dark, light = colours("dark"), colours("light")

    assert dark[0] != light[0]
    assert dark[1] == light[1]


def test_no_style_reaches_outside_the_table(notebook):
    notebook.show("tw.play('abyss')")

    selectors = notebook.page.evaluate("""() => {
        const {sheet} = [...document.querySelectorAll("style")].find(style => style.textContent.includes(".tw-table"));
        // A list of our own classes is as good as one of them.
        const ours = (list) => list.replace(/:(is|where)\\((\\.tw-[^,()]+(, )?)+\\)/g, ".tw-");
        const bare = (list) => list.replace(/\\([^()]*\\)/g, "");
        const within = (rules) => [...rules].flatMap(rule => rule.selectorText ?? within(rule.cssRules ?? []));
        return within(sheet.cssRules).flatMap(list => bare(bare(ours(list))).split(", "));
    }""")

    assert len(selectors) > 100
    assert [selector for selector in selectors if not selector.startswith(".tw-")] == []
