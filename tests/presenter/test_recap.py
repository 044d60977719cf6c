"""When the decision comes back, the view says what the rivals did, and where."""

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.marking import places_in_sight
from tests.presenter.page import Page

NAMES = ["Ann", "Bo", "Cy"]


def told(page):
    return [(page.words(line["text"]), line["spots"][:1]) for line in page.view["recap"]]


def abyss(**position):
    council = {"crab": ["crab-1"], "squid": ["squid-1", "squid-2"], "seahorse": ["seahorse-1"]}
    players = [{}, {"hand": ["crab-5", "crab-4", "crab-3"]}, {}]
    court = ["Assassin", "Miller", "Elder", "Sage"]
    return tw.position("abyss", {"council": council, "players": players, "court": court} | position, players=NAMES)


def test_each_rivals_chief_deed_is_told_in_order_of_play():
    game = abyss()
    page = Page(game, 0)

    game.play("council crab", "recruit Assassin", "pay crab-5", "pay crab-4", "pay crab-3", "confirm", "council squid")

    assert told(page) == [
        ("Bo recruits the Assassin for crab 3, crab 4 and crab 5.", ["lord-Assassin"]),
        ("Cy takes the squid pile (2 cards).", ["council-squid"]),
    ]


def test_it_reaches_back_only_to_ones_own_last_move():
    game = abyss()
    page = Page(game, 1)

    game.play("council crab")
    assert [text for text, _ in told(page)] == ["Ann takes the crab pile (1 card)."]
    game.play("council squid")
    assert told(page) == []
    game.play("council seahorse")
    assert [text for text, _ in told(page)] == ["Cy takes the seahorse pile (1 card)."]


def test_on_a_shared_screen_it_is_for_the_deciding_player_whose_mat_is_the_large_one():
    game = abyss()
    page = Page(game)

    for move, near, rivals in (("council crab", 1, [0]), ("council squid", 2, [0, 1]), ("council seahorse", 0, [1, 2])):
        game.play(move)
        assert (page.view["near"], [line["seat"] for line in page.view["recap"]]) == (near, rivals)


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_it_tells_only_what_the_seats_own_log_does_and_points_at_places_that_exist(game_id):
    game = tw.new(game_id, NAMES, seed=2)
    page, cursor, kinds = Page(game, 0), cursor_of(game), set()
    while not game.is_over:
        game.step(tw.bot("easy"))
        if game.to_move == 0 and page.view["recap"]:
            log, spots = game.log(0), {place.spot for place in places_in_sight(cursor.rules, cursor.now.state, 0)}
            assert len(page.view["recap"]) <= 3
            for line in page.view["recap"]:
                assert line["seat"] != 0 and any(page.words(line["text"]) in each for each in log)
                assert not line["spots"] or spots & set(line["spots"]), line
                kinds.add(len(line["spots"]) > 0)

    assert True in kinds
    assert page.view["recap"] == []
