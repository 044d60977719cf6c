import io
import sys
import threading

import pytest
import tqdm.std
from jupyter_client.manager import start_new_kernel

import tablewidgets as tw
from tablewidgets.analysis import progress
from tablewidgets.analysis.progress import progress_bar


class Terminal(io.StringIO):
    def isatty(self):
        return True

    def line(self):
        """What a person sees, once each carriage return has had its effect."""
        seen = ""
        for part in self.getvalue().split("\r"):
            seen = part + seen[len(part) :]
        return seen.rstrip()


@pytest.fixture
def clock(monkeypatch):
    now = [0.0]
    monkeypatch.setattr(tqdm.std, "time", lambda: now[0])
    return now


def attach(monkeypatch, stream):
    # pytest puts its own stderr back between a fixture and its test.
    monkeypatch.setattr(sys, "stderr", stream)
    return stream


def test_it_waits_then_draws_now_and_then_and_leaves_a_clean_line(clock, monkeypatch):
    terminal, lines = attach(monkeypatch, Terminal()), []
    with progress_bar("Sorting", 10) as advance:
        for clock[0], n in [(0.4, 1), (2, 4), (2.1, 1), (600, 0)]:
            advance(n)
            lines.append(terminal.line())

    half = "Sorting:  50%|##########          | 5/10 [00:02<00:02]"
    assert lines == ["", half, half, "Sorting:  60%|############        | 6/10 [10:00<06:40]"]
    assert terminal.line() == ""


def test_quick_work_shows_nothing_and_no_thread_starts(clock, monkeypatch):
    terminal, threads = attach(monkeypatch, Terminal()), set(threading.enumerate())
    with progress_bar("Sorting", 2) as advance:
        clock[0] = 0.4
        advance(2)
        assert set(threading.enumerate()) <= threads

    assert terminal.getvalue() == ""


def test_an_error_takes_it_away_too(clock, monkeypatch):
    terminal = attach(monkeypatch, Terminal())
    with pytest.raises(KeyError), progress_bar("Sorting", 0) as advance:
        clock[0] = 1
        advance(1)
        assert terminal.line().startswith("Sorting")
        raise KeyError

    assert terminal.line() == ""


@pytest.mark.parametrize(("stream", "shown"), [(io.StringIO, True), (Terminal, False)])
def test_it_is_silent_in_a_pipe_or_when_turned_off(toy, monkeypatch, stream, shown):
    monkeypatch.setattr(progress, "DELAY", 0)
    stderr = attach(monkeypatch, stream())
    tw.simulate("toy", games=3, progress=shown)

    assert stderr.getvalue() == ""


def test_a_simulation_shows_it_before_the_first_game_ends_and_counts_to_the_last(toy, monkeypatch):
    monkeypatch.setattr(progress, "DELAY", 0)
    monkeypatch.setattr(progress, "PAUSE", 0)
    terminal = attach(monkeypatch, Terminal())
    tw.simulate("toy", games=3)

    assert all(f"| {done}/3 " in terminal.getvalue() for done in range(4))


def test_a_kernel_shows_it_to_a_person_only_and_in_one_output_that_ends_empty():
    code = """
from tablewidgets.analysis import progress
progress.DELAY, progress.PAUSE = 1e-9, 0
for _ in range(2):
    with progress.progress_bar("<i>", 4) as advance:
        advance(1)
"""
    manager, kernel = start_new_kernel()

    def outputs(allow_stdin):
        messages = []
        kernel.execute_interactive(code, allow_stdin=allow_stdin, output_hook=messages.append, timeout=60)
        return [message for message in messages if message["msg_type"] not in ("status", "execute_input")]

    try:
        unwatched, watched = outputs(False), outputs(True)
    finally:
        kernel.stop_channels()
        manager.shutdown_kernel(now=True)

    assert unwatched == []
    assert [message["msg_type"] for message in watched] == ["display_data", *["update_display_data"] * 3]
    ((kind, line),) = watched[0]["content"]["data"].items()
    assert kind == "text/plain" and line.startswith("<i>:  25%|█████     ")
    assert watched[-1]["content"]["data"] == {}
