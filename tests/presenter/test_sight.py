"""A table sends only what its viewpoint may know."""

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
