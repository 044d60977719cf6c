"""Puts one moment of each kind of decision on a table, from a game between bots."""

from functools import cache

import tablewidgets as tw

AT_PLY = """(table, ply) => new Promise((reached, stuck) => {
    const check = () => table.dataset.ply == ply && (watcher.disconnect(), clearTimeout(limit), reached());
    const watcher = new MutationObserver(check), limit = setTimeout(stuck, 30000, new Error(`No ply ${ply} came.`));
    watcher.observe(table, {attributeFilter: ["data-ply"]});
    check();
})"""


@cache
def finished_game(game_id, seats):
    game, latest = tw.new(game_id, ["Ann", "Bo", "Cy"][:seats], seed=3), {}
    while not game.is_over:
        latest[game.view()["phase"]] = game.ply
        game.step(tw.bot("easy"))
    return game.record(), latest


def show_finished_game(notebook, game_id, lang="en", seats=3):
    """Return the table, and the last ply of each phase."""
    record, latest = finished_game(game_id, seats)
    notebook.python(f"game = tw.loads({record!r})")
    return notebook.show(f"table = tw.play(game, viewpoint='all', lang={lang!r})\ntable").rest(), dict(latest)


def go(notebook, table, ply):
    notebook.python(f"table.ply = {ply}")
    table.evaluate(AT_PLY, ply)
    return table.rest()


def every_other(screens, turn):
    """Half of the screens. The next turn gives the other half."""
    return list(screens)[turn % 2 :: 2]


def open_tab(table, name):
    return table.click(f"[data-tab='{name}']")


def pages(book):
    """Turn through a rulebook, chapter by chapter and then the cards."""
    book.rest()
    while True:
        yield book(".tw-chapter").inner_text()
        if not book("[data-action='read-on']").count():
            return
        book.act("read-on")


def open_first_example(book):
    next(title for title in pages(book) if book("[data-action='show-me']").count())
    book("[data-action='show-me']").first.click()
