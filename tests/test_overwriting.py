"""No writer replaces a file of another kind than its own, unless it is told to."""

import json
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.__main__ import main

ROOT = Path(__file__).parents[1]
SAMPLES = ROOT / "tests" / "samples"
RECORD = str(SAMPLES / "abyss-v1-autosave.tw")
STRANGERS = {
    "notebook": json.dumps({"cells": [{"source": Path(RECORD).read_text("utf-8")}], "nbformat": 4}).encode(),
    "page": b"<!doctype html>\n<title>Notes</title><p>Made with tablewidgets.",
    "drawing": b'<svg xmlns="http://www.w3.org/2000/svg"><title>Mine</title></svg>',
    "settings": b'game = "abyss"\nsteps = 3\n',
    "prose": b"tablewidgets records are text.\n",
    "photo": bytes(range(256)) * 9,
    "late text": b"\n" * 6_000_000 + b"mine",
}


def command(*words):
    def run(path, overwrite=False):
        if main([*words, "-o", str(path), *["--force"] * overwrite]):
            raise tw.TableError("The command failed.")

    return run


WRITERS = {
    "game.save": ("x.tw", lambda path, **how: tw.load(RECORD).save(path, **how)),
    "lesson.save": ("x.toml", lambda path, **how: tw.lesson("abyss", 1).save(path, **how)),
    "tw.export": ("x.html", lambda path, **how: tw.export(tw.load(RECORD), path, light=True, **how)),
    "export": ("x.html", command("export", RECORD, "--light")),
    "show": ("x.svg", command("show", RECORD)),
}


@pytest.fixture(params=WRITERS)
def writer(request, tmp_path):
    name, write = WRITERS[request.param]
    return tmp_path / name, write


@pytest.mark.parametrize("stranger", STRANGERS)
def test_a_file_of_another_kind_is_kept(writer, stranger, capsys):
    path, write = writer
    path.write_bytes(STRANGERS[stranger])

    with pytest.raises(tw.TableError) as refusal:
        write(path)

    said = capsys.readouterr().err
    assert "use --force to replace" in said if said else "use overwrite=True to replace" in str(refusal.value)
    assert [each.read_bytes() for each in path.parent.iterdir()] == [STRANGERS[stranger]]


def test_it_is_replaced_on_request_and_from_then_on_without_one(writer):
    path, write = writer
    path.write_bytes(STRANGERS["notebook"])

    write(path, overwrite=True)
    assert b"nbformat" not in path.read_bytes()
    path.write_bytes(path.read_bytes() + b"\n# the earlier one")
    write(path)

    assert b"the earlier one" not in path.read_bytes()


@pytest.mark.parametrize("nothing", [b"", b"\xef\xbb\xbf\r\n"])
def test_an_empty_file_is_replaced(writer, nothing):
    path, write = writer
    path.write_bytes(nothing)

    write(path)

    assert path.stat().st_size > 100


@pytest.mark.parametrize(("first", "second"), [("game.save", "lesson.save"), ("lesson.save", "game.save")])
def test_our_own_kinds_are_told_apart(tmp_path, first, second):
    WRITERS[first][1](tmp_path / "x")

    with pytest.raises(tw.TableError, match="It exists, and is not a"):
        WRITERS[second][1](tmp_path / "x")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(("name", "sample"), [("game.save", "abyss-v1.tw"), ("lesson.save", "lesson-v1.toml")])
def test_a_file_of_the_same_kind_is_known_however_it_was_saved(tmp_path, name, sample, encoding):
    text = "\n" + (SAMPLES / sample).read_text("utf-8").replace("tablewidgets record", "Tablewidgets  Record")
    (tmp_path / "old").write_text(text, encoding, errors="replace", newline="\r\n")

    WRITERS[name][1](tmp_path / "old")
    WRITERS[name][1](tmp_path / "new")

    assert (tmp_path / "old").read_bytes() == (tmp_path / "new").read_bytes()


def test_export_spares_a_page_that_has_the_name_of_the_record(tmp_path, capsys):
    tw.load(RECORD).save(tmp_path / "notes.tw")
    (tmp_path / "notes.html").write_text("<h1>My notes</h1>")

    assert main(["export", str(tmp_path / "notes.tw"), "--light"]) == 1

    assert "is not a file that tablewidgets exported" in capsys.readouterr().err
    assert (tmp_path / "notes.html").read_text() == "<h1>My notes</h1>"


def test_overwrite_is_true_or_false(tmp_path):
    with pytest.raises(tw.TableError, match="overwrite is True or False, not 'no'"):
        tw.load(RECORD).save(tmp_path / "x.tw", overwrite="no")
