"""What a file holds for use before its engine starts."""

import json

import pytest

import tablewidgets as tw
from tablewidgets.sharing.page import make_payload


def static_of(*widgets):
    statics = make_payload([widget._presenter for widget in widgets])[0]["statics"]
    [static] = (each for each in statics.values() if each["lang"] == "en")
    return static


def test_a_book_is_held_once_however_many_tables_have_it():
    alone = static_of(tw.rules("abyss"))["book"]
    varied = [tw.rules("abyss", players=4), tw.play(tw.new("abyss", keys="published"))]

    many = static_of(tw.rules("abyss"), tw.play("abyss"), tw.lesson("abyss", 1), *varied)["book"]

    assert len(many["versions"]) >= 3
    assert len(json.dumps(many)) < 1.3 * len(json.dumps(alone))


def test_each_version_is_what_its_table_would_answer():
    widgets = [tw.rules("karnag", players=seats) for seats in (2, 5)]

    book = static_of(*widgets)["book"]

    for widget, version in zip(widgets, book["versions"], strict=True):
        asked = widget._presenter.handle({"type": "book"})["data"]["chapters"]
        held = [book["rules"][place]["text"] for chapter in version["chapters"] for place in chapter["rules"]]
        assert held == [rule["text"] for chapter in asked for rule in chapter["rules"]]
    assert book["versions"][0]["chapters"] != book["versions"][1]["chapters"]


def test_a_table_without_the_rules_tab_brings_no_book():
    assert "book" not in static_of(tw.play("abyss", controls=["log"]))


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_handout_has_the_position_that_the_puzzle_opens_with_and_the_authors_moves(game_id):
    for row in tw.puzzles(game_id):
        puzzle = tw.puzzle(game_id, row["id"])
        puzzle.play()
        [handout] = puzzle._presenter.handle({"type": "handout"})["data"]
        view, [step] = puzzle._presenter.view(), handout["steps"]

        assert (handout["name"], step["view"]["board"]) == (view["lesson"]["handout"], view["board"])
        assert sum(move["by"] is None for move in step["moves"]) == len(puzzle._presenter.course.stage.solved.runs)
        assert step["why"] and json.dumps(step["why"]) not in json.dumps(view)
