import io
import sys

import pytest
from jupyter_client.manager import start_new_kernel

import tablewidgets as tw
from tablewidgets.analysis import progress
from tablewidgets.analysis.progress import Progress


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
    monkeypatch.setattr(progress, "monotonic", lambda: now[0])
    monkeypatch.setenv("COLUMNS", "80")
    return now


def attach(monkeypatch, stream):
    # pytest puts its own stderr back between a fixture and its test.
    monkeypatch.setattr(sys, "stderr", stream)
    return stream


def test_it_waits_then_draws_now_and_then_and_leaves_a_clean_line(clock, monkeypatch):
    terminal, lines = attach(monkeypatch, Terminal()), []
    with Progress("Sorting", 10) as bar:
        for clock[0], n in [(0.4, 1), (2, 4), (2.1, 1), (600, 0)]:
            bar.advance(n)
            lines.append(terminal.line())

    half = "Sorting [##########----------] 5 of 10, about 2 s left"
    assert lines == ["", half, half, "Sorting [############--------] 6 of 10, about 7 min left"]
    assert terminal.line() == ""


def test_an_error_takes_it_away_too(clock, monkeypatch):
    terminal = attach(monkeypatch, Terminal())
    with pytest.raises(KeyError), Progress("x" * 200, 0) as bar:
        clock[0] = 1
        bar.advance()
        assert 0 < len(terminal.line()) < 80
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

    assert all(f"] {done} of 3" in terminal.getvalue() for done in range(4))


def test_a_kernel_shows_it_to_a_person_only_and_in_one_output_that_ends_empty():
    code = """
from tablewidgets.analysis import progress
progress.DELAY = 0
for _ in range(2):
    with progress.Progress("<i>", 4) as bar:
        bar.advance()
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
    assert '&lt;i&gt; <progress value="0.250"' in watched[0]["content"]["data"]["text/html"]
    assert watched[-1]["content"]["data"] == {}
