"""Every kind of decision can be clicked and read, at every width."""

from functools import cache
from random import Random

import tablewidgets as tw
from tablewidgets.games.abyss.engine import DECISIONS
from tests.browser.checks import (
    assert_each_is_whole_and_playable,
    assert_it_fits_a_laptop_screen,
    flaws,
    reachable_moves,
)

NAMES = ["Wolfeschlegelsteinhausenbergerdorff Jnr.", "Bo", "Marie-Antoinette de la Tour", "Di"]


@cache
def gallery():
    """From random games, the fullest position for each kind of decision; and a few that are fuller still."""
    rng, found, sizes = Random(0), {}, {}
    for seed in range(60):
        game = tw.new("abyss", NAMES[: 2 + seed % 3], seed=seed, keys="published")
        while not game.is_over:
            position, moves = game.position(), game.moves()
            kind = position["phase"], frozenset(move.verb for move in moves) & {"fight", "sell", "replace", "clear"}
            if (size := len(str(position))) > sizes.get(kind, 0):
                found[kind], sizes[kind] = position, size
            game.play(rng.choice(moves))
    covering = tw.position(
        "abyss", {"players": [{"keys": 2, "lords": ["Keeper", "Slaver"]}, {}], "phase": "location"}, keys="published"
    )
    covering.play("draw 1", "cover Keeper")
    found["cover", None] = covering.position()
    assert {phase for phase, _ in found} == set(DECISIONS)
    cards = tw.cards("abyss")
    lords, tiles = ([row["name"] for row in cards if row["kind"] == kind] for kind in ("lord", "location"))
    allies = [row["name"] for row in cards if row["kind"] == "ally" for _ in range(row["copies"])]
    return [
        *found.values(),
        game.position(),
        *({"court": lords[start : start + 6], "locations": tiles} for start in range(0, len(lords), 6)),
        {
            "players": [{"hand": allies[13:]}, {"lords": ["Recruiter"]}],
            "court": ["Sage"],
            "council": {"crab": allies[:13]},
        },
        {
            "players": [{"hand": allies[::2]}, {}],
            "court": ["Sage"],
            "phase": "payment",
            "turn": {"about": "Sage", "picked": allies[1::2]},
        },
        {"track": ["crab-1", "monster"], "threat": 5},
    ]


def test_nothing_is_clipped_and_every_legal_move_can_be_clicked(notebook):
    # The tightest width of each of its three layouts.
    assert_each_is_whole_and_playable(notebook, "abyss", gallery(), (480, 604, 784))


def test_the_hunter_clicks_the_tokens_that_it_robs(notebook):
    position = {"players": [{"lords": ["Hunter"]}, {"monster_tokens": [2]}, {"monster_tokens": [4]}], "phase": "hunter"}
    table = notebook.show(f"table = tw.play(tw.position('abyss', {position}), viewpoint=0)\ntable")

    table.click(".tw-mat[aria-label='Player 3'] [data-move]")

    assert notebook.value("table.game.view(0)['players'][0]['monster_tokens']") == [4]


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
