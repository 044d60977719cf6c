"""What the rulebook's captions say is true of the positions that they show."""

import pytest

from tablewidgets.api.game import game_of
from tablewidgets.plugins.registry import find_game_type
from tablewidgets.teaching.book import Book, scene_game

GAME_TYPE = find_game_type("abyss-phases")


def example(rule, **options):
    """The views at the start and at the end of a rule's example, each with the first seat's keys and the totals."""
    book = Book(GAME_TYPE.rules(2, options), "en")
    entry = book.find(rule)
    game = game_of(scene_game(GAME_TYPE, book, entry, entry.example))

    def facts():
        view = game.view("all")
        return view | view["players"][0] | {"totals": [score["total"] for score in game.scores()]}

    start = facts()
    game.play(*(move for beat in entry.example.then for move in beat.play))
    return start, facts()


@pytest.mark.parametrize(
    ("rule", "options", "told"),
    [
        ("P4", {}, {"influence": 10}),
        ("P4", {"influence_supply": "shared"}, {"influence": 20}),
        ("P6", {}, {"round": 2, "gold": 2, "lords": ["D05"]}),
        ("P7", {}, {"round": 4, "starter": 2}),
        ("P8", {}, {"influence": 0, "gold": 0, "hand": ["A108", "A203", "A305"]}),
        ("P8", {"adventure": "single"}, {"influence": 3, "to_move": 1}),
        ("P9", {}, {"influence": 5}),
        ("P10", {}, {"hand": ["A101"], "phase": "exploration"}),
        ("P11", {}, {"influence": 2, "gold": 4}),
        ("P13", {}, {"influence": 3, "gold": 5, "locations": ["L107"], "phase": "reward", "to_move": 0}),
        ("P15", {}, {"influence": 7, "locations": ["L203"], "phase": "exploration", "to_move": 0}),
        ("P16", {}, {"influence": 1}),
    ],
)
def test_an_example_ends_as_it_says(rule, options, told):
    _, end = example(rule, **options)

    assert {key: end[key] for key in told} == told


def test_a_set_raises_the_lords_points():
    start, end = example("P17")

    assert end["totals"][0] - start["totals"][0] == 2 + 2  # the ally's own, and the set's


def test_the_learner_is_ahead_and_wins_the_last_round():
    start, end = example("P18")

    assert (start["totals"], end["totals"], end["phase"]) == ([15, 10], [16, 12], "over")


@pytest.mark.parametrize(("seats", "setting", "width"), [(2, "scarce", 1), (4, "scarce", 2), (3, "plenty", 4)])
def test_the_table_of_rows_follows_the_seats_and_the_options(seats, setting, width):
    book = Book(GAME_TYPE.rules(seats, {"free_locations": setting}), "en")

    assert f"| Locations I | {width} |" in book.words(book.find("P3").text)


def test_it_opens_by_saying_that_this_is_not_the_published_game():
    assert "not the published board game Abyss" in Book(GAME_TYPE.rules(2, {}), "en").rules[0].text
