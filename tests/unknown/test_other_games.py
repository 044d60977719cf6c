"""Unknown cards in Karnag and in Five Phases, by worked examples."""

import tablewidgets as tw
from tests.core.helpers import refused


def test_an_unknown_power_card_scores_and_may_be_any_that_is_left():
    turn = {"then": [{"phase": "move"}]}
    game = tw.position("karnag", {"players": [{"cards": 1}, {}], "phase": "card", "turn": turn})
    named = tw.position("karnag", {"players": [{"cards": ["lure"]}, {}], "phase": "card", "turn": turn})

    assert game.view(0)["players"][0]["cards"] == ["?"] and game.scores() == named.scores()
    assert game.odds(0)["deck"] == named.odds(1)["deck"]
    assert "play lure" in game.moves() and "play pierce" not in game.moves()
    game.play("play lure")
    named.play("play lure")
    assert game.position() == named.position()


def test_an_unknown_ally_has_its_level():
    game = tw.position(
        "abyss-phases", {"players": [{"hand": 2, "hand_levels": [0, 1, 1], "gold": 9}, {"hand": 1}], "phase": "recruit"}
    )

    assert {move.args[0][:2] for move in game.moves() if move.args} == {"A2", "A3"}
    assert game.view()["players"][1]["hand_levels"] == [1, 0, 0]
    with refused("hand_levels: These are not the numbers"):
        tw.position("abyss-phases", {"players": [{"hand": 2, "hand_levels": [1, 0, 0]}, {}]})


def test_a_missed_card_in_a_row_is_named_by_whoever_takes_it():
    game = tw.position("abyss-phases", {"rows": {"allies-1": ["A101", "?"]}})

    game.play("take A108")

    assert game.view()["rows"]["allies-1"] == ["A101"] and game.view()["gaps"] == [{"card": "A108", "slot": 1}]


def test_a_missed_location_leaves_the_winner_open_until_it_is_named():
    game = tw.position(
        "abyss-phases",
        {"players": [{"hand": ["A305"], "gold": 4}, {}], "phase": "recruit", "rows": {"locations-2": []}},
    )
    game.play("recruit A305 -> ?")
    me = game.view()["players"][0]
    assert (me["locations"], me["location_levels"], game.winners()) == (["?"], [0, 1], [])
    assert tw.position("abyss-phases", game.view()).view() == game.view()

    game.play(f"= seat 0 locations: {next(iter(game.odds()['locations-2 deck']))}")

    assert game.winners() == [0] and game.scores()[0]["locations"] > 0
