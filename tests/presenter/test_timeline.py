import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tests.presenter.page import Page


@pytest.fixture
def page(toy):
    game = tw.position("toy", {"players": [{}, {"hand": ["sun-1", "sun-2"]}]})
    game.play("roll", "sell", "pick sun-1", "pick sun-2", "confirm", "draw")
    return Page(game, "all")


def stops(page, *steps):
    for to in steps:
        page.do("step", to=to)
        yield page.view["ply"]


def test_stepping_goes_by_runs_and_stops_at_the_ends(page):
    assert list(stops(page, *["back"] * 4, *["forward"] * 4)) == [5, 1, 0, 0, 1, 5, 6, 6]


def test_scrubbing_never_lands_inside_a_run(page):
    assert list(stops(page, 0, 1, 3, 99, 0, "last")) == [0, 1, 5, 6, 0, 6]


def test_only_one_move_forward_is_animated(page):
    assert [page.view["animate"] for _ in stops(page, "back", 0, "forward", "forward", 0, "last")] == [
        *(False, False, True, True, False, False)
    ]


def test_a_move_from_the_past_opens_a_variation_and_the_fork_switches_between_the_lines(page):
    page.do("step", to=1)
    page.play("roll")
    assert (page.view["forks"], page.view["last_ply"]) == ([1], 2)

    page.do("variation", ply=1)
    assert (page.view["ply"], page.view["last_ply"]) == (5, 6)

    page.do("variation", ply=1)
    assert page.view["last_ply"] == 2
    assert page.refusal("variation", ply=0) == (None, "No variation starts at ply 0.")


def test_a_comment_shows_at_its_move(page):
    game_of(page.presenter.cursor).comment("Bold.")

    assert [page.view["comment"], *(page.view["comment"] for _ in stops(page, "back"))] == ["Bold.", ""]


def test_the_page_gets_the_end_of_the_log_however_long_the_game():
    game = tw.new("abyss", 4, seed=1)
    for _ in range(300):
        game.step(tw.bot("random"))
    page = Page(game, 2)

    assert [page.words(line["text"]) for line in page.view["log"]] == game.log(2)[-40:]
