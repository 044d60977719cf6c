"""Notation, records, positions and lessons, after a word processor or another keyboard has been at them."""

import json
import re
import tomllib
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tablewidgets.formats.position_source import read_position_source
from tablewidgets.teaching.reading import read_toml
from tests.core.helpers import HEAD, play_randomly, refused, wander
from tests.fuzz.settings import quick
from tests.presenter.page import Page

LESSON = (Path(__file__).parents[1] / "samples" / "lesson-v1.toml").read_text("utf-8")
OWN = "«Åsa» \u06f3\u2013“B”\u200f"


def digits(zero):
    return lambda text: re.sub("[0-9]", lambda digit: chr(zero + int(digit[0])), text)


def quotes(opening, closing):
    return lambda text: re.sub(r'"([^"\n]*)"', rf"{opening}\1{closing}", text)


HABITS = {
    "BOM": lambda text: "\ufeff" + text,
    "CRLF and blank lines": lambda text: text.replace("\n", "\r\n\r\n"),
    "capitals": str.upper,
    "no-break spaces": lambda text: text.replace(" ", "\xa0"),
    "direction marks": lambda text: "\n".join(f"\u200f\u2066{line}\u2069" for line in text.split("\n")),
    "dashes": lambda text: text.replace("->", "→").replace("-", "\u2013"),
    "Persian": lambda text: digits(0x6F0)(text).replace(",", "\u060c"),
    "Arabic-Indic": digits(0x660),
    "English quotes": quotes("“", "”"),
    "Swedish quotes": quotes("”", "”"),
    "German quotes": quotes("„", "“"),
    "French quotes": quotes("«", "»"),
}
habits = pytest.mark.parametrize("habit", HABITS.values(), ids=HABITS)


@habits
def test_a_move(habit):
    game = tw.position("abyss", {"players": [{"hand": ["crab-3", "crab-5"]}, {}], "court": ["Commander"]})

    game.play(habit("recruit Commander"), habit("pay crab-3"))

    assert game.history()[-1]["move"] == "pay crab-3"


@habits
def test_a_record(game_id, habit):
    position = play_randomly(tw.new(game_id, seed=1), 9, Random(1)).position()
    game = wander(tw.position(game_id, position, players=["A", "B"], seed=-12), seed=1, rounds=4)
    game.mark("mat 0", to="mat 1")
    record = re.sub(r"(?m)^ *#.*\n", "", game.record()).replace("player: B", "bot: strong seconds 0.5 seed 3, B")

    twin = tw.loads(habit(record)).record()

    assert re.sub("(?m)\u2069$", "", twin) == tw.loads(record).record()  # a name keeps even its marks


@habits
def test_a_position_as_text_and_on_a_table(game_id, habit):
    game = play_randomly(tw.new(game_id, ["A", "B"], seed=1), 30, Random(1))
    text, page = habit(json.dumps(game.position(), indent=1)), Page(tw.new(game_id))

    page.do("open", text=text)

    assert tw.position(game_id, text).position() == game.position()
    assert game_of(page.presenter.cursor).position() == game.position()


def test_a_pasted_call():
    page = Page(tw.new("toy"))

    page.do("open", text=f"tw.position(‘toy’,\xa0{{“players”: [{{‘coins’: \u06f3, 'name': '{OWN}'}}, {{}}]}})")

    assert game_of(page.presenter.cursor).view()["players"][0].items() >= {"name": OWN, "coins": 3}.items()


@habits
def test_a_lesson(habit):
    def moves(script):
        return [(step.solution, step.replies, step.rule, step.wrong[0].move is None) for step in script.steps]

    text = habit(LESSON.replace("hint =", "guided = false\nhint ="))

    assert tw.check(text) == []
    assert moves(read_toml(text)) == moves(read_toml(LESSON))


def test_a_condition_may_have_capitals_and_signs():
    assert tw.check(LESSON.replace(">= 2", "≥ \u06f2 AND NOT ‘Keeper’ IN me.lords")) == []


def test_numbers_in_an_option():
    assert tw.new("karnag", slots="\u06f3\u060c \u06f2").view()["options"]["slots"] == [3, 2]


def test_a_fault_in_a_retyped_lesson_has_its_line():
    text = "\u200f" + LESSON.replace("\n", "\r\n").replace("[[step", "[[Step").replace("hint =", "\u200fHNIT\xa0=")

    (fault,) = tw.check(text)

    assert fault.startswith("Step 1, HNIT (line 13): Unknown key")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("“Say “GO”, it’s \u06f3 # now”", "Say “GO”, it’s \u06f3 # now"),
        ("‘It’s “GO”’", "It’s “GO”"),
        ("“””One,\n“TWO” \u2013 3.”””", "One,\n“TWO” \u2013 3."),
        ("'C:\\' # it's “Here", "C:\\"),
        ('"""A ""B"" \\""" “C"""', 'A ""B"" """ “C'),
    ],
)
def test_what_stands_within_quotes_stays_as_typed(typed, meant):
    assert read_toml(f'game = "toy"\n[[Step]]\nSay = {typed}\n').steps[0].say == meant


TRICKY = st.text("aA1 ,:#\"'\\=[]{}-“”«»„‘’→\xa0\u200c\u200f\ufeff\u06f3\u0663\u060c\u2013", max_size=12)


@quick(100)
@given(TRICKY)
def test_users_own_text_stays_as_typed(middle):
    text = f"\u200f{middle}\u06f3"
    name, quoted = " ".join(text.split()), json.dumps(text, ensure_ascii=False)
    position = f'{{“players”:\xa0[{{"name": {quoted}}}, {{}}]}}'
    lesson = f"game = “abyss”\ntitle = {quoted} # {text}\n[[step]]\nsay = {quoted}"

    game = tw.loads(f"tablewidgets record 1\ngame: abyss\nplayer: {name}\nbot: easy\u060c {name}\n\u200f# {text}")
    assert (game._cursor.match.names, game._cursor.match.root.comment) == ([name, name], text)
    assert read_position_source(position)["players"][0]["name"] == text
    assert read_toml(lesson).steps[0].say == tomllib.loads(f"say = {quoted}")["say"] == text
    assert read_toml(lesson).title == re.sub(" +", " ", text)


def test_a_record_read_in_the_wrong_encoding_names_the_cause():
    with refused("Line 1", "another encoding"):
        tw.loads(HEAD.encode("utf-16-le").decode())
