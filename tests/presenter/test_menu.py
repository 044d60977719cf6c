import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tests.presenter.page import Page

PLAYERS = [{"name": " Ann ", "bot": None}, {"name": "", "bot": "random"}, {"name": "", "bot": None}]
FORM = {"players": PLAYERS, "options": {"keys": "published"}, "seed": " 7 ", "lots": False}


def test_the_menu_deals_the_game_that_python_would_and_leaves_the_old_one_alone():
    old = tw.new("abyss")
    page = Page(old, "all")

    page.do("new", **FORM)
    old.play("explore")

    expected = tw.new("abyss", ["Ann", tw.bot("random"), "Player 3"], seed=7, keys="published")
    assert game_of(page.presenter.cursor).record() == expected.record()
    assert (page.view["viewpoint"], page.view["ply"]) == ("turn", 0)


def test_lots_are_drawn_for_seats_by_the_seed():
    def first(seed):
        page = Page(tw.new("abyss"))
        page.do("new", **FORM | {"lots": True, "seed": str(seed)})
        return page.view["players"][0]["name"]

    firsts = [first(seed) for seed in range(20)]

    assert set(firsts) == {"Ann", "Random bot", "Player 3"}
    assert firsts == [first(seed) for seed in range(20)]


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"seed": "seven"}, "The seed is a whole number"),
        ({"players": PLAYERS[:1]}, "2 to 4 players"),
        ({"options": {"keys": "publishd"}}, "Did you mean 'published'?"),
        ({"players": [*PLAYERS, {"bot": "esay"}]}, "Did you mean 'easy'?"),
    ],
)
def test_a_bad_form_names_its_cause_and_keeps_the_game(change, cause):
    game = tw.new("abyss")
    page = Page(game)

    assert cause in page.refusal("new", **FORM | change)[1]
    assert game_of(page.presenter.cursor) is game
