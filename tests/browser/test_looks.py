"""A table's colours and styles in a notebook, and the checks that measure it."""

from tests.browser.checks import (
    assert_it_fits_a_laptop_screen,
    flaws,
    reachable_moves,
)


def test_the_checks_notice_clipped_text_and_a_covered_piece(notebook):
    table = notebook.show("tw.play('abyss', seed=2)")

    table(".tw-lord").first.evaluate("lord => { lord.style.height = '90px' }")
    table(".tw-sky").evaluate("sky => { sky.style.cssText = 'pointer-events: auto; visibility: visible' }")

    assert any("leaves tw-piece tw-lord" in flaw for flaw in flaws(table))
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


def test_the_whole_table_fits_a_laptop_screen(notebook):
    table = notebook.show(
        "table = tw.play('abyss', 3, seed=3, viewpoint=0)\nfor _ in range(150): table.game.step(tw.bot('easy'))\ntable"
    )

    assert_it_fits_a_laptop_screen(table)


def test_the_prompt_stays_in_sight_while_a_tall_table_scrolls(notebook):
    table = notebook.show("tw.play('abyss')")
    table.set_width(480)
    notebook.page.set_viewport_size({"width": notebook.page.viewport_size["width"], "height": 700})
    notebook.page.wait_for_function("document.querySelector('.jp-NotebookPanel').clientHeight < 700")

    table(".tw-hand").evaluate("hand => hand.scrollIntoView({block: 'center'})")

    notebook.page.wait_for_function("""() => {
        const {x, y} = document.querySelector(".tw-prompt p").getBoundingClientRect();
        return document.elementFromPoint(x + 5, y + 5)?.closest(".tw-prompt");
    }""")
    assert table(".tw-header").bounding_box()["y"] < 0


def test_no_style_reaches_outside_the_table(notebook):
    notebook.show("tw.play('abyss')")

    selectors = notebook.page.evaluate("""() => {
        const {sheet} = [...document.querySelectorAll("style")].find(style => style.textContent.includes(".tw-table"));
        const bare = (list) => list.replace(/\\([^()]*\\)/g, "");
        const within = (rules) => [...rules].flatMap(rule => rule.selectorText ?? within(rule.cssRules ?? []));
        return within(sheet.cssRules).flatMap(list => bare(bare(list)).split(", "));
    }""")

    assert len(selectors) > 100
    assert [selector for selector in selectors if not selector.startswith(".tw-")] == []
