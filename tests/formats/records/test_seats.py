"""Bots in a record: their lines as people type them, functions' seats, and bots that wait."""

import copy
import pickle
import warnings

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.formats.records.reading import open_record
from tablewidgets.presenter.bot_turn import bot_is_due
from tablewidgets.text.languages import speaking, voice
from tablewidgets.text.messages import sentence
from tests.core.helpers import HEAD, refused

pytestmark = pytest.mark.filterwarnings("error")


def first(view, moves):
    return moves[0]


def quietly(record):
    with warnings.catch_warnings(action="ignore"):
        return tw.loads(record)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("strong iterations 1,000", "strong iterations 1000, Strong bot"),
        ("strong iterations 1,000, Ada", "strong iterations 1000, Ada"),
        ("strong iterations 1,000 seed 1,234,567,Ada", "strong iterations 1000 seed 1234567, Ada"),
        ("strong iterations \u06f1\u060c\u06f0\u06f0\u06f0\u060c آدا", "strong iterations 1000, آدا"),
        ("strong seconds 1,5", "strong seconds 1.5, Strong bot"),
        ("strong seconds 0,250, Ada", "strong seconds 0.25, Ada"),
        ("strong, seconds 5", "strong seconds 5.0, Strong bot"),
        ("Strong, Seconds=1,5, seed: 3, Ada, Jr", "strong seconds 1.5 seed 3, Ada, Jr"),
        ("strong, Ada, iterations 20", "strong iterations 20, Ada"),
        ("easy, seed 3", "easy seed 3, Easy bot"),
        ("easy seed 3,2nd bot", "easy seed 3, 2nd bot"),
        ("easy, 007", "easy, 007"),
        ("easy, Seed of Doubt", "easy, Seed of Doubt"),
        ("easy, ", "easy, Easy bot"),
    ],
)
def test_a_typed_bot_has_the_settings_that_were_meant(typed, written):
    assert f"\nbot: {written}\n" in tw.loads(f"{HEAD}bot: {typed}\nplayer: Bo").record()


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("strong seconds 1,500", "The comma in '1,500' may mark thousands or decimals"),
        ("strong iterations 1, 000", "'1, 000' may be one number, or a number and a name"),
        ("strong seconds 1, 5", "'1, 5' may be one number"),
        ("strong, iterations 1, 000", "'1, 000' may be one number"),
        ("strong iterations 1,5", "whole number, not '1,5'"),
        ("strong iterations 1 000", "whole number, not '1 000'"),
        ("strong iterations 1.000", "whole number, not '1.000'"),
        ("strong, 5 seconds", "A bot is written like"),
        ("strong, second 5", "A bot is written like"),
        ("strong seconds 2, seconds 5", "'seconds' twice"),
        ("easy, seconds 5", "does not search"),
        ("function seed 3, Ada", "A function takes no 'seed'"),
    ],
)
def test_a_bot_that_cannot_be_read_one_way_is_refused(typed, words):
    with refused("Line 3 of the record", words):
        tw.loads(f"{HEAD}bot: {typed}\nplayer: Bo")


@pytest.mark.parametrize("name", ["Seed 1", "seconds 5", "000", "5, 6", "Ada, seed 2"])
def test_a_saved_name_that_looks_like_a_setting_stays_a_name_with_a_warning(name):
    game = tw.new("toy", [name, "Bo"])
    game.set_player(0, tw.bot("strong", iterations=1))

    with pytest.warns(UserWarning, match=f"Line 5 of the record: '{name}' is read as the bot's name"):
        twin = tw.loads(game.record())

    assert (twin._cursor.match.names[0], twin.record()) == (name, game.record())


def test_a_number_with_a_comma_is_read_in_a_saved_record_too():
    record = tw.new("toy", [tw.bot("strong", iterations=1000), "Bo"], seed=1).record()

    assert tw.loads(record.replace("1000", "1,000")).record() == record


def test_a_functions_seat_opens_as_a_persons_with_a_warning(tmp_path):
    game = tw.new("toy", ["Ann", first])
    game.save(tmp_path / "game.tw")

    with pytest.warns(UserWarning, match="The bot 'first' is Python code.* opens as a person's") as caught:
        twin = tw.load(tmp_path / "game.tw")

    assert [each.filename for each in caught] == [__file__]
    assert game.record().startswith("tablewidgets record 2\n")
    assert "\nplayer: Ann\nbot: function, first\n" in game.record()
    assert twin._cursor.match.players[1] == ("first", None)
    assert twin.record() == twin.copy().record() == pickle.loads(pickle.dumps(twin)).record() == game.record()


@pytest.mark.parametrize(
    ("player", "version", "line"),
    [
        (None, 1, "player: first"),
        ("Bo", 1, "player: Bo"),
        (tw.bot("easy"), 1, "bot: easy, first"),
        (first, 2, "bot: function, first"),
    ],
)
def test_a_functions_seat_can_be_given_away(player, version, line):
    game = quietly(tw.new("toy", ["Ann", first]).record())

    game.set_player(1, player)

    assert game.record().startswith(f"tablewidgets record {version}\n")
    assert f"\nplayer: Ann\n{line}\n" in game.record()


def test_the_reader_hands_its_notes_over_for_any_language():
    notes = open_record(HEAD + "revision: 0\nbot: function, Ada\nplayer: Bo").notes

    with speaking(voice("sv", "tablewidgets.games.abyss")):
        assert [sentence(note).split()[:3] for note in notes] == [
            ["Protokollet", "gjordes", "med"],
            ["Boten", "'Ada'", "är"],
        ]


def after_a_what_if(rival, what_if=lambda game: game.redraw("2")):
    game = tw.position("toy", {"next": ["1"]}, players=["Ann", rival])
    game.play("roll")
    what_if(game)
    return game


def take_back_the_answer(game):
    game.step()
    game.delete()


@pytest.mark.parametrize("what_if", [lambda game: game.redraw("2"), take_back_the_answer], ids=["redraw", "delete"])
@pytest.mark.parametrize(
    "again",
    [lambda game: tw.loads(game.record()), tw.Game.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["record", "copy", "deepcopy", "pickle"],
)
def test_a_bot_that_waits_after_a_what_if_still_waits(what_if, again):
    game = after_a_what_if(tw.bot("random"), what_if)

    twin = again(game)

    assert "\ncursor: 1\n" in game.record()
    assert (twin.ply, twin.to_move, bot_is_due(cursor_of(twin)), twin.record()) == (1, 1, False, game.record())


def test_a_bot_that_was_due_is_still_due():
    game = after_a_what_if(tw.bot("easy"), lambda game: None)

    assert "cursor" not in game.record()
    assert bot_is_due(cursor_of(tw.loads(game.record())))


def test_a_function_that_is_seated_again_waits_where_it_did():
    game = quietly(after_a_what_if(first).record())

    game.set_player(1, first)

    assert (game.to_move, bot_is_due(cursor_of(game))) == (1, False)


def test_a_what_if_between_people_needs_no_cursor_and_holds_no_newcomer():
    game = after_a_what_if("Bo")
    assert "cursor" not in game.record()

    game.set_player(1, tw.bot("easy"))

    assert bot_is_due(cursor_of(game))
