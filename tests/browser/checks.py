"""What must hold of any table on the page."""

from playwright.sync_api import expect

# Every enabled element that plays a move, if a click in its middle would reach it.
REACHABLE = """(table) => {
    const hit = (element) => {
        const {x, y, width, height} = element.getBoundingClientRect();
        return width > 0 && element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    const reached = (element) => {
        if (hit(element)) return true;
        element.scrollIntoView({block: "center"});
        window.dispatchEvent(new Event("scroll"));
        return hit(element);
    };
    const offered = (root) => [...root.querySelectorAll("[data-move]:not([aria-disabled=true])")]
        .map((element) => reached(element) ? element.dataset.move : `covered: ${element.dataset.move}`);
    const moves = offered(table);
    for (const piece of table.querySelectorAll("[data-choose]")) {
        if (!reached(piece)) moves.push(`covered: ${piece.dataset.choose}`);
        piece.click();
        moves.push(...offered(table.querySelector(".tw-chooser")));
        piece.click();
    }
    return moves;
}"""

# Text that is cut off or spills out of its piece, a legal piece with no ring, and anything that scrolls sideways.
FLAWS = """(table) => {
    const flaws = [];
    const frames = ".tw-piece, .tw-button, .tw-picker, .tw-mat, .tw-result, .tw-board li, .tw-board, .tw-table";
    const walker = document.createTreeWalker(table, NodeFilter.SHOW_TEXT), range = document.createRange();
    for (let node; (node = walker.nextNode()); ) {
        const element = node.parentElement;
        // Tabs and palettes scroll, and the viewpoint switch shortens long names on purpose.
        if (!node.data.trim() || element.closest(".tw-tab, .tw-ed-groups, .tw-switch, .tw-spoken, select")) continue;
        if (element.matches("button.tw-piece, .tw-ed-piece")) flaws.push(`read out beside the name: ${node.data}`);
        range.selectNodeContents(node);
        const text = range.getBoundingClientRect();
        if (!text.width) continue;
        if (parseFloat(getComputedStyle(element).fontSize) < 11) flaws.push(`tiny: ${node.data}`);
        for (let box = element.closest(frames); box; box = box.parentElement.closest(frames)) {
            const {left, right, top, bottom} = box.getBoundingClientRect();
            if (text.left < left - 1 || text.right > right + 1 || text.top < top - 3 || text.bottom > bottom + 3)
                flaws.push(`${node.data} leaves ${box.className}`);
        }
    }
    for (const piece of table.querySelectorAll(".tw-piece:is([data-choose], [data-move]:not([aria-disabled]))"))
        if (!/0px 0px 0px 3(\\.5)?px/.test(getComputedStyle(piece).boxShadow))
            flaws.push(`no ring: ${piece.dataset.place}`);
    const edge = table.getBoundingClientRect().right;
    for (const button of table.querySelectorAll("button, input, select"))
        if (button.getBoundingClientRect().right > edge) flaws.push(`outside: ${button.outerHTML.slice(0, 80)}`);
    for (const row of table.querySelectorAll(".tw-lord-cost, .tw-tab"))
        if (row.scrollWidth > row.clientWidth + 1) flaws.push(`too wide: ${row.textContent}`);
    for (let box = table; box !== document.body; box = box.parentElement ?? box.parentNode.host)
        if (box.scrollWidth > box.clientWidth + 1 && getComputedStyle(box).overflowX === "auto")
            flaws.push(`scrolls sideways: ${box.className}`);
    return flaws;
}"""


def reachable_moves(table):
    return set(table.evaluate(REACHABLE))


def flaws(table):
    return table.evaluate(FLAWS)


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
