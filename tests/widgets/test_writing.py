"""A disk that is slow, or refuses, loses no game and holds up no click."""

import errno
import os
import threading
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.presenter.keeping import saving
from tablewidgets.presenter.keeping.saving import SAVING
from tests.widgets.playing import click, on_a_page, records, send


def test_one_file_that_cannot_be_written_holds_up_no_other_game():
    table = click(on_a_page())
    Path(tw.saved_games()[0]["path"]).chmod(0o400)
    click(table, 1)

    other = click(on_a_page("karnag", players=2), 1)

    assert records()[0] == other.game.record()
    assert "read-only" in table._view["unsaved"] and "unsaved" not in other._view


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_disk_that_refuses_shows_on_the_table_and_no_game_is_lost_once_it_works(monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    table = on_a_page()
    with monkeypatch.context() as broken:
        broken.setattr(os, call, fail)
        first = click(table).game.record()
        send(table, "open", text=tw.new("karnag").record())
        assert len(tw.saved_games()) == 2
        assert os.strerror(code) in table._view["unsaved"]

    click(table, 1)

    assert records() == [table.game.record(), first]
    assert "unsaved" not in table._view


def test_a_failure_that_a_slow_thread_reports_after_a_later_write_is_not_shown(monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "Full")

    table, late = on_a_page(), []
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        broken.setattr(saving, "when_unlocked", late.append)
        click(table)
        SAVING.flush()
    click(table, 1)
    SAVING.flush()

    late[0]()

    assert "unsaved" not in table._view


def test_clicks_are_answered_while_the_disk_is_still_writing(tmp_path, monkeypatch):
    writing, go_on = threading.Event(), threading.Event()
    table = on_a_page(autosave=tmp_path / "ours.tw")
    monkeypatch.setattr(os, "fsync", lambda _: writing.set() or go_on.wait(60))

    try:
        click(table, 1)
        assert writing.wait(60)
        click(table, 2)
        send(table, "step", to="back")
        assert (table.ply, tw.load(tmp_path / "ours.tw").ply) == (2, 0)
    finally:
        go_on.set()

    assert records() == [table.game.record()] == [(tmp_path / "ours.tw").read_text("utf-8")]


def test_a_record_that_is_written_between_clicks_is_of_one_moment(kept_games):
    table = on_a_page()
    game, wake, SAVING.wake = table.game, SAVING.wake, None
    for _ in range(120):
        game.step(tw.bot("random"))
    pauses = iter(range(1000))

    SAVING.work(lambda _: next(pauses) == 2 and game.back(100))
    SAVING.wake = wake

    assert [path.read_text("utf-8") for path in kept_games.iterdir()] == [game.record()]
