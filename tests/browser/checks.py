"""What must hold of any table on the page."""

from pathlib import Path

from playwright.sync_api import expect

_MEASURING = Path(__file__).with_name("measuring.js").read_text("utf-8").strip().removesuffix(";")
FLAWS = f"(table) => (window.measuring ??= {_MEASURING}).flaws(table)"
SURVEY = f"(table, everywhere) => (window.measuring ??= {_MEASURING}).survey(table, everywhere)"


def flaws(table):
    """Text or controls that are cut off, too small or overlap, a legal piece with no ring, and sideways scrolling."""
    return table.evaluate(FLAWS)


def survey(table, *, everywhere=False):
    return table.evaluate(SURVEY, everywhere)


def reachable_moves(table):
    return set(survey(table)["all"])


def stage_each(notebook, table, game_id, positions):
    """Yield each position, with its legal moves, once the table shows it."""
    for number, position in enumerate(positions):
        staging = f"game = tw.position({game_id!r}, {position}); game.comment('#{number}')"
        showing = "with table.hold_sync(): table.game = game; table.viewpoint = 'all'"
        legal = notebook.python(f"{staging}\n{showing}", "game.moves()")
        table(".tw-asking").get_by_text(f"#{number}", exact=True).wait_for()
        yield position, legal


def assert_each_is_whole_and_playable(notebook, game_id, positions, widths):
    """Put the positions on one table in turn, with every hand showing, and then its menu. Return the table."""
    table = notebook.show(f"table = tw.play({game_id!r}, 2)\ntable")
    for position, legal in stage_each(notebook, table, game_id, positions):
        for width in table.at_widths(*widths):
            assert (flaws(table), reachable_moves(table)) == ([], set(legal)), (width, position)
    table.act("menu")
    for width in table.at_widths(*widths):
        assert flaws(table) == [], width
    table.act("menu")
    return table


def assert_it_fits_a_laptop_screen(table):
    page = table.root.page
    page.set_viewport_size({"width": 1440, "height": 1000})
    table.set_width(900)
    assert table.root.bounding_box()["height"] <= 760

    page.set_viewport_size({"width": 1440, "height": 800})
    page.wait_for_function("document.querySelector('.jp-NotebookPanel').clientHeight < 800")
    table.root.evaluate("table => table.scrollIntoView({block: 'center'})")
    expect(table.root).to_be_in_viewport(ratio=1)
    assert flaws(table) == []
