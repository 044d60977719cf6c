"""Writers that are killed, and writers that run side by side."""

import errno
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

import tablewidgets as tw
from tablewidgets.formats import temporary_files
from tablewidgets.formats.files import write_atomically
from tablewidgets.formats.temporary_files import clear_leftovers

fcntl = pytest.importorskip("fcntl")

PAUSING = """
import os, sys
import tablewidgets as tw

def pause(*given, go_on=os.{step}):
    print("paused", flush=True)
    input()
    os.{step} = go_on
    go_on(*given)

game = tw.new("abyss", ["Ann", "Bo"], seed=2)
os.{step} = pause
game.save(sys.argv[1])
"""


@contextmanager
def writer_paused_before(step, path):
    command = [sys.executable, "-B", "-c", PAUSING.format(step=step), str(path)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as writer:
        assert writer.stdout.readline() == "paused\n"
        yield writer


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def leave_one(folder):
    (path := folder / ".tablewidgets-0123456789ab.tmp").write_text("half a game")
    return path


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_the_next_write_to_the_folder_clears_what_a_killed_writer_left(tmp_path, step):
    old = tw.new("toy", seed=1)
    old.save(tmp_path / "game.tw")
    with writer_paused_before(step, tmp_path / "game.tw") as writer:
        writer.kill()
    assert len(names(tmp_path)) == 2

    old.save(tmp_path / "other.tw")

    assert names(tmp_path) == ["game.tw", "other.tw"]
    assert (tmp_path / "game.tw").read_text("utf-8") == old.record()


@pytest.mark.parametrize("step", ["fsync", "replace"])
def test_a_live_writer_keeps_its_file_however_old(tmp_path, step):
    with writer_paused_before(step, tmp_path / "game.tw") as writer:
        (held,) = tmp_path.iterdir()
        os.utime(held, (0, 0))
        leave_one(tmp_path)

        clear_leftovers(tmp_path)

        assert names(tmp_path) == [held.name]
        writer.communicate("\n")
    assert (writer.returncode, names(tmp_path)) == (0, ["game.tw"])
    assert tw.load(tmp_path / "game.tw").view()["players"][0]["name"] == "Ann"


def test_a_writer_whose_file_is_cleared_before_it_is_locked_starts_again(tmp_path, monkeypatch):
    def clear_first(*given, flock=fcntl.flock):
        monkeypatch.undo()
        clear_leftovers(tmp_path)
        assert names(tmp_path) == []
        flock(*given)

    monkeypatch.setattr(fcntl, "flock", clear_first)

    write_atomically(tmp_path / "game.tw", "whole")

    assert [path.read_text() for path in tmp_path.iterdir()] == ["whole"]


def test_writers_side_by_side_all_succeed(tmp_path):
    with ThreadPoolExecutor(8) as pool:
        list(pool.map(lambda n: write_atomically(tmp_path / str(n), str(n)), range(200)))

    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {str(n): str(n) for n in range(200)}


def test_nothing_else_is_cleared(tmp_path):
    for name in ("notes.tmp", ".tablewidgets-notes.tmp", ".tablewidgets-0123456789ab.tmp.bak"):
        (tmp_path / name).write_text("mine")
    (tmp_path / ".tablewidgets-aaaaaaaaaaaa.tmp").mkdir()
    os.mkfifo(tmp_path / ".tablewidgets-bbbbbbbbbbbb.tmp")

    clear_leftovers(tmp_path)
    clear_leftovers(tmp_path / "missing")

    assert len(names(tmp_path)) == 5


def test_without_locks_only_an_old_file_is_cleared(tmp_path, monkeypatch):
    def no_locks(*given):
        raise OSError(errno.ENOLCK, "No locks available")

    monkeypatch.setattr(fcntl, "flock", no_locks)
    left = leave_one(tmp_path)

    write_atomically(tmp_path / "game.tw", "one")
    assert left.exists()
    os.utime(left, (0, 0))
    write_atomically(tmp_path / "game.tw", "two")

    assert names(tmp_path) == ["game.tw"]


def test_a_folder_of_many_files_is_listed_once_in_a_while(tmp_path, monkeypatch):
    for number in range(1001):
        (tmp_path / f"{number}.tw").touch()
    write_atomically(tmp_path / "game.tw", "one")
    left = leave_one(tmp_path)

    write_atomically(tmp_path / "game.tw", "two")
    assert left.exists()
    later = temporary_files.time.monotonic() + 61
    monkeypatch.setattr(temporary_files.time, "monotonic", lambda: later)
    write_atomically(tmp_path / "game.tw", "three")

    assert not left.exists()


@pytest.mark.parametrize(("before", "private"), [(None, True), (0o644, True), (0o600, False)])
def test_a_private_file_is_private_from_the_moment_that_it_is_made(tmp_path, monkeypatch, before, private):
    path, modes = tmp_path / "game.tw", []
    if before:
        path.touch()
        path.chmod(before)
    monkeypatch.setattr(fcntl, "flock", lambda file, _: modes.append(os.fstat(file.fileno()).st_mode & 0o777))

    write_atomically(path, "secrets", private=private)

    assert (modes, path.stat().st_mode & 0o777) == ([0o600], 0o600)


def test_any_other_new_file_has_the_usual_mode(tmp_path):
    (tmp_path / "usual").touch()

    write_atomically(tmp_path / "game.tw", "text")

    assert (tmp_path / "game.tw").stat().st_mode == (tmp_path / "usual").stat().st_mode
