"""The rulebook's captions are true of their positions."""

import pytest

from tablewidgets.api.game import game_of
from tablewidgets.games.abyss.rules import GAME_TYPE
from tablewidgets.teaching.book import Book, scene_game


def staged(rule_id, **options):
    """The rule's picture, or the end of its example."""
    book = Book(GAME_TYPE.rules(2, options), "en")
    rule = book.find(rule_id)
    game = game_of(scene_game(GAME_TYPE, book, rule, rule.picture or rule.example))
    game.goto(game._cursor.last_ply)
    return game


@pytest.mark.parametrize(
    ("rule", "told"),
    [
        ("A10", {"pearls": 1}),
        ("A12", {"hand": ["squid-4"]}),
        ("A17", {"pearls": 4, "hand": ["crab-1"]}),
        ("A13", {"keys": 1}),
        ("A14", {"pearls": 2, "hand": ["jellyfish-2"]}),
        ("A28", {"pearls": 0, "hand": ["crab-5"]}),
        ("A30", {"affiliated": ["squid-2"], "hand": []}),
        ("A32", {"pearls": 2}),
        ("A40", {"keys": 0, "locations": ["Sargasso Silos"]}),
        ("A73", {"affiliated": ["crab-2", "squid-4"]}),
    ],
)
def test_an_example_ends_as_it_says(rule, told):
    player = staged(rule).view("all")["players"][0]

    assert {key: player[key] for key in told} == told


@pytest.mark.parametrize(("keys", "tokens", "slaver_under"), [("summary", 1, "Jail"), ("published", 0, None)])
def test_the_keys_are_spent_as_the_option_says(keys, tokens, slaver_under):
    player = staged("A41", keys=keys).view("all")["players"][0]

    assert player["keys"] == tokens
    assert [lord["under"] for lord in player["lords"] if lord["name"] == "Slaver"] == [slaver_under]


def test_the_hand_in_the_picture_of_races_pays_only_for_the_keeper():
    assert [move for move in staged("A26").moves() if move.startswith("recruit")] == ["recruit Keeper"]


def test_the_picture_of_scoring_adds_up():
    scores = staged("A76").scores()[0]

    assert (scores["allies"], scores["monsters"]) == (5, 6)
