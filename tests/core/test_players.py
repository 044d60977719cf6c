import pytest

import tablewidgets as tw
from tests.core.helpers import refused


def names(game):
    return [player["name"] for player in game.view()["players"]]


def test_players_without_names_are_numbered():
    assert names(tw.new("toy")) == ["Player 1", "Player 2"]
    assert names(tw.new("toy", 3)) == ["Player 1", "Player 2", "Player 3"]


def test_bots_are_numbered_only_when_alike():
    game = tw.new("toy", (tw.bot("easy"), tw.bot("random"), tw.bot("easy")))

    assert names(game) == ["Easy bot 1", "Random bot", "Easy bot 2"]


def test_a_name_is_one_tidy_line_in_any_script():
    persian = "علی\N{ZERO WIDTH NON-JOINER}رضا"

    assert names(tw.new("toy", ["  Ann\n Lee ", persian, "Åsa 🦀"])) == ["Ann Lee", persian, "Åsa 🦀"]


@pytest.mark.parametrize("start", [tw.new, lambda game, players: tw.position(game, {}, players=players)])
@pytest.mark.parametrize(
    ("players", "words"),
    [
        (1, "from 2 to 3, not 1"),
        (["A", "B", "C", "D"], "from 2 to 3, not 4"),
        ([], "from 2 to 3, not 0"),
        ("AB", "a list of names and bots, not 'AB'"),
        ({"Ann", "Bo"}, "a list of names and bots"),
        (["Ann", 0], "a name, a tw.bot(...) or a function, not 0"),
        (["Ann", ""], "1 to 40 printable"),
        (["Ann", "x" * 41], "1 to 40 printable"),
        (["Ann", "B\x1b[0m"], "1 to 40 printable"),
        (["Ann", " Easy"], "tw.bot('easy')"),
    ],
)
def test_impossible_players_are_refused(start, players, words):
    with refused(words):
        start("toy", players)


def test_given_players_outrank_a_positions_names():
    position = {"players": [{"name": "Ann"}, {}]}

    assert names(tw.position("toy", position)) == ["Ann", "Player 2"]
    assert names(tw.position("toy", position, players=2)) == ["Ann", "Player 2"]
    assert names(tw.position("toy", position, players=["Cy", tw.bot("easy")])) == ["Cy", "Easy bot"]
