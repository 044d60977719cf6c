"""What we print holds no control character of a user's, which a terminal would obey."""

import json
import re
import warnings
from contextlib import suppress
from pathlib import Path

import nbformat
import pytest

import tablewidgets as tw
from tablewidgets.__main__ import main
from tablewidgets.checking import Report
from tablewidgets.core.layout import Grid
from tablewidgets.drawing.text_board import draw_text
from tablewidgets.plugins.declaration import DeclarationError
from tablewidgets.plugins.registry import read_plugin, temporarily_added
from tablewidgets.text.messages import printable
from tests.plugins.games import Moles

CODES = "a\x1b]0;title\x07\x9b2J\x08\x7fz"
SHOWN = r"a\x1b]0;title\x07\x9b2J\x08\x7fz"
STEP = {"position": {"players": [{"pearls": 2}, {}], "court": ["Jailer"]}, "solution": ["plot"]}


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def assert_shown_and_not_obeyed(text):
    assert re.findall("[\0-\x08\x0b-\x1f\x7f-\x9f]", text) == []
    assert r"\x1b" in text


def test_only_control_characters_are_spelt_out():
    ordinary = "Åsa\tl’été\u00a0!\nمی\u200cشود \u2068d4\u2069 \\ 🎲"

    assert (printable(ordinary), printable(CODES), printable("a\rb\ud800")) == (ordinary, SHOWN, r"a\x0db\ud800")


@pytest.mark.parametrize("key", ["title", "say", "task", "done"])
def test_a_lesson_prints_them_as_text_and_saves_them_unchanged(key):
    own = {key: CODES}
    tw.lesson({"game": "abyss", "step": [STEP]} | (own if key == "title" else {"step": [STEP | own]})).save("a.toml")
    lesson = tw.lesson("a.toml")
    lesson.play("plot")

    assert SHOWN in str(lesson)
    assert_shown_and_not_obeyed(f"{lesson}{lesson.progress['feedback']}")
    assert "\\u001b]0;title" in Path("a.toml").read_text("utf-8")


def test_a_records_comment_in_a_lesson():
    game = tw.new("abyss", seed=1)
    game.comment(CODES)
    game.play("explore")

    assert SHOWN in str(tw.lesson(tw.loads(game.record())))


class Odd:
    def __repr__(self):
        return CODES


def raising(view, moves):
    raise ValueError(CODES)


def fail(error):
    raise error


ERRORS = {
    "a name": lambda: tw.new("abyss", [CODES, "Bo"]),
    "an object": lambda: tw.new("abyss", [Odd(), "Bo"]),
    "a move": lambda: tw.new("abyss").play(CODES),
    "a bot's error": lambda: tw.new("abyss").step(raising),
    "a record": lambda: tw.loads(f"{tw.new('abyss').record()}1. {CODES}\n"),
    "a position's key": lambda: tw.position("abyss", {"council": {CODES: [CODES]}}),
    "a position's text": lambda: tw.position("abyss", json.dumps({CODES: 1})),
    "a lesson's key": lambda: tw.lesson({"game": "abyss", "step": [STEP | {CODES: 1}]}),
    "a condition": lambda: tw.lesson({"game": "abyss", "step": [STEP | {"goal": f"count(court, '{CODES}') > 9"}]}),
    "a path": lambda: tw.load(CODES),
    "a plug-in": lambda: fail(DeclarationError(CODES, [CODES])),
}


@pytest.mark.parametrize("cause", ERRORS)
def test_an_error(cause):
    with pytest.raises(tw.TableError) as caught:
        ERRORS[cause]()

    assert_shown_and_not_obeyed(str(caught.value))


def test_a_plug_ins_words():
    odd = type("Odd", (Moles,), {"title": CODES, "rulebook": dict.fromkeys(Moles.rulebook, CODES)})

    with temporarily_added(read_plugin(odd)):
        for shown in (tw.new("moles"), tw.play("moles"), tw.rules("moles"), tw.simulate("moles", games=1)):
            assert_shown_and_not_obeyed(repr(shown))
    assert_shown_and_not_obeyed("".join(draw_text([Grid(["a"], {"1": [CODES]})], [])))


def test_a_functions_name():
    def function(view, moves):
        return moves[0]

    function.__name__ = CODES

    assert repr(tw.bot(function)) == f"tw.bot({SHOWN})"


def test_a_checkers_report():
    assert_shown_and_not_obeyed(repr(Report([CODES])))


def test_an_exports_warning():
    cell = nbformat.v4.new_code_cell(f"display({{{f'application/{CODES}'!r}: 'x', 'text/plain': 'x'}}, raw=True)")
    nbformat.write(nbformat.v4.new_notebook(cells=[cell]), "odd.ipynb")

    with warnings.catch_warnings(record=True, action="always") as caught:
        tw.export("odd.ipynb", light=True)

    assert_shown_and_not_obeyed("".join(str(each.message) for each in caught))


@pytest.mark.parametrize(
    "arguments",
    [
        ["show", "game.tw", "-o", f"{CODES}.svg"],
        ["export", "game.tw", "--light", "-o", f"{CODES}.html"],
        ["show", "game.tw", "--rules", "failing.py"],
        ["show", "game.tw", CODES],
    ],
    ids=["a picture's name", "a file's name", "an error", "an argument"],
)
def test_the_command_line(arguments, capsys, monkeypatch):
    monkeypatch.syspath_prepend(".")  # so that the path is put back afterwards
    tw.new("abyss").save("game.tw")
    Path("failing.py").write_text(f"raise ValueError({CODES!r})")

    with suppress(SystemExit):
        main(arguments)

    assert_shown_and_not_obeyed("".join(capsys.readouterr()))
