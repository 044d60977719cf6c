"""Puts one moment of each kind of decision on a table, from a game between bots."""

PLAY = """
game = tw.new({game_id!r}, ["Ann", "Bo", "Cy"][:{seats}], seed=3)
latest = {{}}
while not game.is_over:
    latest[game.view()["phase"]] = game.ply
    game.step(tw.bot("easy"))
table = tw.play(game, viewpoint="all", lang={lang!r})
table
"""


def show_finished_game(notebook, game_id, lang="en", seats=3):
    """Return the table, and the last ply of each phase."""
    table = notebook.show(PLAY.format(game_id=game_id, lang=lang, seats=seats))
    return table.rest(), notebook.value("latest")


def go(notebook, table, ply):
    notebook.python(f"table.ply = {ply}")
    table.root.page.wait_for_function(
        "([table, ply]) => table.dataset.ply == ply", arg=[table.root.element_handle(), ply]
    )
    return table.rest()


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
