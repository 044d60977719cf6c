"""A table sends only what its viewpoint may know, and a curtain guards hands on a shared screen."""

import pytest

import tablewidgets as tw
from tests.presenter.page import Page


def world(hand, tokens, pile, seed):
    players = [{"hand": ["squid-1"]}, {"hand": hand, "monster_tokens": tokens, "locations": ["Chasm"]}]
    board = {"court": ["Commander", "Keeper"], "locations": ["Coral Barrier"], "council": {"squid": pile}}
    return tw.position("abyss", {"players": players, "to_move": 1, **board, "next": ["monster"]}, seed=seed)


@pytest.mark.parametrize("viewpoint", [0, "spectator", "turn"])
def test_worlds_that_differ_in_secrets_send_the_same_views_and_replies(viewpoint):
    def all_that_is_sent(game):
        page = Page(game, viewpoint)
        for move in ("recruit Commander", "recruit Keeper", "pay crab-5"):
            page.send("play", move=move, id=move)
        page.send("suggest", id="suggest")
        game.play("council squid", "explore", "fight token")
        page.send("step", to="back", id="back")
        return page.presenter.static(), page.views, page.replies

    one = world(["crab-5", "crab-4"], [4], ["squid-5"], seed=1)
    other = world(["seahorse-1", "shellfish-2"], [2], ["squid-2"], seed=2)
    sent = [all_that_is_sent(game) for game in (one, other)]

    if viewpoint == 0:  # the token that seat 0 drew is its own to see
        sent = [(static, views[:1] + views[-1:], replies) for static, views, replies in sent]
    assert sent[0] == sent[1]
    assert Page(one, 1).view["board"] != Page(other, 1).view["board"]


def test_remembered_cards_stay_off_the_page():
    game = tw.position("abyss", {"players": [{}, {"hand": ["crab-5"]}], "known": {"hands": [[], ["crab-5"]]}})

    assert game.view(0)["known"]["hands"][1] == ["crab-5"]
    assert "crab-5" not in str(Page(game, 0).view)


@pytest.mark.parametrize(
    ("players", "viewpoint"),
    [([tw.bot("easy"), "Bo"], 1), (["Ann", "Bo"], "turn"), ([tw.bot("easy"), tw.bot("easy")], "spectator")],
)
def test_the_default_viewpoint_suits_the_players(players, viewpoint):
    assert Page(tw.new("abyss", players)).view["viewpoint"] == viewpoint


@pytest.fixture
def shared():
    players = [{"hand": ["crab-5"]}, {"hand": ["squid-5"]}]
    return Page(tw.position("abyss", {"players": players, "next": ["crab-1", "crab-2"]}, players=["Ann", "Bo"]))


def hands(page):
    return [player["hand"] for player in page.view["board"]["players"]]


def test_the_curtain_hides_every_hand_and_move_until_it_is_lifted(shared):
    assert (shared.view["curtain"], shared.view["moves"], hands(shared)) == (True, [], [1, 1])
    assert shared.refusal("play", move="explore")[0] == "A8"

    shared.do("reveal")

    assert (shared.view["curtain"], shared.view["moves"], hands(shared)) == (False, ["explore"], [["crab-5"], 1])


def test_an_offer_needs_no_curtain_and_shows_no_hand(shared):
    shared.do("reveal")

    shared.play("explore")
    assert (shared.view["curtain"], shared.view["moves"], hands(shared)) == (False, ["buy", "pass"], [1, 1])

    shared.play("pass", "take")
    assert (shared.view["curtain"], shared.view["near"], hands(shared)) == (True, 1, [2, 1])


def test_a_buyer_may_look_at_the_own_hand_first(shared):
    shared.do("reveal")
    shared.play("explore")

    shared.do("reveal")
    assert hands(shared) == [1, ["squid-5"]]

    shared.play("pass")
    assert hands(shared) == [1, 1]


def test_stepping_never_changes_whose_hand_shows(shared):
    shared.presenter.game.play("explore", "pass", "take")
    shared.do("reveal")

    for to in ("back", "back", "back", "last", 0):
        shared.do("step", to=to)
        assert [type(hand) for hand in hands(shared)] == [int, list]
    assert shared.view["moves"] == []


def test_all_cards_shows_every_hand_and_plays_for_every_person(shared):
    shared.do("viewpoint", viewpoint="all")
    assert hands(shared) == [["crab-5"], ["squid-5"]]

    shared.play("explore", "pass", "take", "explore")
    assert shared.presenter.game.ply == 4
