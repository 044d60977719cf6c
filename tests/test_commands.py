"""The command line. Exports, sites and `lab` have their own tests."""

import json
import os
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest

import tablewidgets as tw
from tablewidgets.__main__ import main

RECORD = str(Path(__file__).parent / "samples" / "abyss-v1.tw")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.mark.parametrize("command", ["", "lab", "export", "simulate", "show", "site"])
def test_help(command, capsys):
    with pytest.raises(SystemExit) as exit:
        main([*command.split(), "--help"])

    assert exit.value.code == 0
    assert capsys.readouterr().out.startswith(f"usage: tablewidgets {command}")


@pytest.mark.parametrize(
    "line", ["", "dance", "show", "simulate abyss --games many", "simulate abyss --option end", "lab --port 1"]
)
def test_wrong_arguments_exit_with_2(line):
    with pytest.raises(SystemExit) as exit:
        main(line.split())

    assert exit.value.code == 2


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["simulate", "abys"], "Did you mean 'abyss'"),
        (["simulate", "abyss", "easy"], "is for 2 to 4 players"),
        (["simulate", "abyss", "--seconds", "1"], "for a strong bot, and none plays"),
        (["simulate", "abyss", "--option", "end=soon"], "'soon'"),
        (["simulate", "abyss", "--processes", "0"], "--processes must be a whole number"),
        (["show", "missing.tw"], "Cannot read 'missing.tw'"),
        (["show", RECORD, "--ply", "9999"], "The ply must be"),
        (["show", RECORD, "--viewpoint", "turn"], "Unknown viewpoint 'turn'"),
        (["show", RECORD, "-o", "board.png"], "must end in .svg"),
        (["lab", "--copy-only", f"{RECORD}/notebooks"], "Cannot copy the notebooks"),
    ],
)
def test_an_error_is_one_line_and_exits_with_1(arguments, cause, capsys):
    assert main(arguments) == 1

    output = capsys.readouterr()
    assert (output.out, output.err.count("\n"), list(Path().iterdir())) == ("", 1, [])
    assert cause in output.err


def test_simulate_prints_what_python_gives(capsys):
    expected = tw.simulate("abyss", ["easy", "random"], games=2, seed=5, end="published")
    line = ["simulate", "abyss", "--games", "2", "easy", "random", "--seed", "5", "--option", "end=published"]

    assert main(line) == 0
    assert capsys.readouterr().out == f"{expected!r}\n"
    assert main([*line, "--json", "--processes", "2"]) == 0
    assert json.loads(capsys.readouterr().out) == {**expected.summary, "rows": expected.rows}


def test_simulate_plays_on_from_a_record(capsys):
    tw.position("abyss-phases", {"round": 10, "phase": "recruit"}).save("late.tw")

    assert main(["simulate", "late.tw", "strong", "random", "--games", "1", "--iterations", "1"]) == 0
    assert "from a position" in capsys.readouterr().out


def test_show_prints_a_spectators_board_unless_told_otherwise(capsys):
    game = tw.load(RECORD)
    game.goto(30)

    main(["show", RECORD, "--ply", "30"])
    assert capsys.readouterr().out == f"{game!r}\n"
    main(["show", RECORD, "--ply", "30", "--viewpoint", "1", "--lang", "sv", "--log"])
    assert capsys.readouterr().out == "\n".join(
        [*game.log(1, lang="sv"), "", f"{tw.play(game, viewpoint=1, lang='sv')!r}\n"]
    )


def test_show_writes_a_picture():
    assert main(["show", RECORD, "--viewpoint", "all", "-o", "board.svg"]) == 0

    assert Path("board.svg").read_text("utf-8") == tw.load(RECORD).to_svg("all")
    assert ElementTree.parse("board.svg").getroot().tag.endswith("svg")


def test_show_survives_a_console_that_lacks_the_letters():
    command = [sys.executable, "-m", "tablewidgets", "show", RECORD, "--lang", "fa"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "ascii"}, capture_output=True, text=True)

    assert (done.returncode, done.stderr) == (0, "")
    assert "???" in done.stdout
