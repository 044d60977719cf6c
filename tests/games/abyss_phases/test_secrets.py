"""P5: dealt and drawn allies are their holder's secret, but for their levels."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter import Presenter
from tests.games.abyss_phases.helpers import CARDS, GAME, refusal, stage


def test_rivals_see_levels_and_remember_what_left_a_row():
    game = stage({"hand": ["A105", "A301"]}, rows={"allies-2": ["A201"]})

    game.play("take A201")

    for viewpoint in (1, "spectator"):
        view = game.view(viewpoint)
        assert (view["players"][0]["hand"], view["players"][0]["hand_levels"]) == (3, [1, 1, 1])
        assert view["known"]["hands"] == [["A201"], []]


def test_only_the_holder_reads_a_dealt_or_drawn_ally_in_the_log():
    game = stage({"hand": ["A105"]}, phase="recruit", next=["A220"])
    game.play("recruit A105")
    dealt = tw.new(GAME, 2, seed=1)
    hand = [CARDS[ally]["name"] for ally in dealt.view(0)["players"][0]["hand"]]

    assert game.log(0)[1] == "Player 1 draws Hagfish Alchemist for Polyp Mason."
    assert game.log(1)[1] == "Player 1 draws a level II ally for Polyp Mason."
    assert dealt.log(0)[0] == "Player 1 is dealt {}, {} and {}.".format(*hand)
    assert dealt.log(1)[0] == "Player 1 is dealt 3 level I allies."


@pytest.mark.parametrize("phase", ["adventure", "recruit"])
def test_a_refusal_does_not_tell_a_rivals_hand_from_the_deck(phase):
    games = [
        stage({"hand": ["A101"]}, {"hand": [ally]}, phase=phase, rows={"allies-3": []}) for ally in ("A301", "A302")
    ]

    for move in ("take A301", "recruit A301"):
        assert refusal(games[0], move) == refusal(games[1], move) != "None"


def test_a_redeal_keeps_known_cards_and_levels_and_changes_the_rest():
    game = stage({"hand": ["A105"]}, {"hand": ["A101", "A201", "A301"]}, known={"hands": [[], ["A201"]]})

    worlds = [game._cursor.rules.resample(game._cursor.now.state, 0, Random(seed)) for seed in range(30)]

    hands = [world.players[1].hand for world in worlds]
    assert {world.players[0].hand for world in worlds} == {("A105",)}
    assert {(first[:2], second, third[:2]) for first, second, third in hands} == {("A1", "A201", "A3")}
    assert min(len({hand[0] for hand in hands}), len({hand[2] for hand in hands})) > 5


@pytest.mark.parametrize("viewpoint", [0, "spectator"])
def test_no_page_of_a_whole_game_names_an_unseen_ally(viewpoint):
    game, rng, secrets = tw.new(GAME, 3, seed=4), Random(4), set()
    presenter = Presenter(cursor_of(game), viewpoint)

    while not game.is_over:
        game.play(rng.choice(game.moves()))
        page = json.dumps(presenter.view())
        unseen = [
            ally
            for seat, each in enumerate(game._cursor.now.state.players)
            if seat != viewpoint
            for ally in each.unseen
        ]
        assert [ally for ally in unseen if ally in page or CARDS[ally]["name"] in page] == []
        secrets.update(unseen)

    assert {ally[:2] for ally in secrets} >= {"A1", "A2"}
