"""Every input gives a result or a TableError, with the game unchanged. `python -m tests.fuzz` looks for longer."""

import subprocess
import sys
from collections import Counter
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tablewidgets.core import fields, moves
from tablewidgets.presenter import intents
from tests.fuzz import __main__ as command
from tests.fuzz.settings import quick
from tests.fuzz.targets import TARGETS, run

EXAMPLES = {"notation": 150, "records": 200, "positions": 200, "lessons": 100, "conditions": 300, "prose": 60}
EXAMPLES |= {"table": 25, "guest": 10, "connection": 10, "editor": 6, "unknown": 15, "coach": 25, "rulebook": 15}
EXAMPLES |= {"variants": 150}


@pytest.mark.parametrize("name", TARGETS)
def test_any_input_is_taken_or_refused(name):
    outcomes = Counter()

    @quick(EXAMPLES[name])
    @given(st.binary(min_size=16, max_size=16))
    def holds(data):
        outcomes.update(run(name, data))

    holds()

    assert outcomes[True] and outcomes[False], "The inputs are all alike, so they test little."


def search(name):
    rng = Random(0)
    for _ in range(300):
        run(name, rng.randbytes(16))


def test_a_planted_crash_is_found(monkeypatch):
    monkeypatch.setattr(fields, "whole_number", lambda value, *_: value + 0)

    with pytest.raises((TypeError, IndexError)):
        search("positions")


def test_a_planted_error_reply_is_found(monkeypatch):
    monkeypatch.setattr(moves.MoveTable, "read", lambda table, given, legal=(): table._by_fold[given.lower()])

    with pytest.raises(AssertionError, match="KeyError"):
        search("table")


def test_a_planted_change_before_a_refusal_is_found(monkeypatch):
    def careless(table, message, identity, proper=intents._carry_out):
        table.cursor.comment(str(identity))
        return proper(table, message, identity)

    monkeypatch.setattr(intents, "_carry_out", careless)

    with pytest.raises(AssertionError, match="refused"):
        search("table")


def test_the_command_offers_every_target():
    shown = subprocess.run(
        [sys.executable, "-m", "tests.fuzz", "--help"], cwd=Path(__file__).parents[2], capture_output=True, text=True
    )

    assert shown.returncode == 0
    assert [name for name in TARGETS if name not in shown.stdout] == []


def test_a_saved_input_replays_with_the_exit_code_of_its_outcome(tmp_path, monkeypatch):
    (saved := tmp_path / "notation-crash-1").write_bytes(b"any")
    monkeypatch.setattr(sys, "argv", ["fuzz", "--replay", str(saved)])
    assert command.main() == 0

    monkeypatch.setitem(TARGETS, "notation", lambda *_: 1 / 0)

    assert command.main() == 1
