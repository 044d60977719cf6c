"""The rulebook on its own and in the Rules tab, and the places that lead to it."""

import pytest

import tablewidgets as tw
from tests.browser.checks import flaws
from tests.browser.touring import go, pages, show_finished_game

SPOTS = """
from tablewidgets.core.marking import places_in_sight
table.viewpoint = game.to_move
"""


@pytest.mark.parametrize(("lang", "width"), [("en", 900), ("fa", 480)])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_every_page_is_drawn_whole(notebook, game_id, lang, width):
    book = notebook.show(f"tw.rules({game_id!r}, lang={lang!r})")
    book.set_width(width)
    drawn = faces = 0

    for title in pages(book):
        assert flaws(book) == [], title
        sizes = [each.bounding_box() for each in book(".tw-picture .tw-table, .tw-face").all()]
        assert [size for size in sizes if min(size["width"], size["height"]) < 20] == [], title
        drawn, faces = drawn + book(".tw-picture").count(), faces + book(".tw-face").count()

    assert drawn >= 6 and faces >= len(tw.cards(game_id))


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_every_place_that_python_names_is_on_the_board(notebook, game_id):
    table, moments = show_finished_game(notebook, game_id)

    for phase, ply in moments.items():
        go(notebook, table, ply)
        seat = notebook.python(SPOTS, "game.to_move")
        table(f"[data-viewpoint='{seat}'][aria-pressed='true']").wait_for()
        spots = notebook.value(
            "[each.spot for each in places_in_sight(game._rules, game._tree.now.state, game.to_move)]"
        )
        drawn = table("[data-place]").evaluate_all(
            "all => all.filter((e) => e.offsetWidth).map((e) => e.dataset.place)"
        )

        assert len(spots) > 10
        assert sorted(set(spots) - set(drawn)) == [], phase
