"""The rulebook's pictures and examples show what their captions say."""

import pytest

from tablewidgets.api.game import game_of
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.teaching.book import Book, scene_game

KARNAG = find_game_type("karnag")


def staged(rule, kind, **options):
    book = Book(KARNAG.rules(2, options), "en")
    entry = book.find(rule)
    game = game_of(scene_game(KARNAG, book, entry, getattr(entry, kind)))
    game.goto(len(game._cursor.line) - 1)
    return game


@pytest.mark.parametrize(
    ("rule", "facts"),
    [
        ("K11", ["sidesteps to d8", "sidesteps to g9", "advances to f3", "brings 2 new"]),
        ("K12", ["Shadow on f7 advances to f9", "Golem on g6 advances to h6"]),
        ("K13", ["Player 1 loses 4 points and Player 2 loses 2 points"]),
        ("K16", ["blocks Move (T1 major)", "cube 2, on Potion", "cube 3, on Move (T1", "cube 4, on Move (T3 minor)"]),
        ("K17", ["a2 (3 steps)", "j1 (2 steps)", "k7 (1 step)"]),
        ("K18", ["d4 for 6 energy", "d1 goes to the council"]),
        ("K19", ["for 5 energy and scores 5", "for 4 energy and scores 3", "k6 goes to the council"]),
        ("K22", ["gem from d8 to d4", "Ghoul from h10 to h7"]),
        ("K23", ["d5 for 4 energy"]),
        ("K25", ["h4 and d4 become menhirs and score 14: 4 for distance", "scores 1 point"]),
        ("K26", ["Player 1 scores 1 point", "Player 2 scores 2 points", "Player 1 has the most influence, 3"]),
    ],
)
def test_an_example_plays_out_as_told(rule, facts):
    log = " ".join(staged(rule, "example").log())

    assert [fact for fact in facts if fact not in log] == []


@pytest.mark.parametrize(
    ("rule", "kind", "shape", "encircled"),
    [
        ("K27", "picture", "loop", False),
        ("K27", "example", "loop", True),
        ("K27", "picture", "rectangle", True),
        ("K28", "picture", "loop", True),
    ],
)
def test_the_gate_is_encircled_where_a_caption_says_so(rule, kind, shape, encircled):
    assert (staged(rule, kind, encirclement=shape).scores()[0]["menhirs"] > 0) == encircled


def test_the_first_page_says_that_this_is_a_reconstruction():
    book = Book(KARNAG.rules(2, {}), "en")

    assert "a reconstruction, not the boxed game" in book.words(book.rules[0].text)
