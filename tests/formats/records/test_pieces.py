"""Writing a record a little at a time, and knowing when to start again."""

import sys
from contextlib import suppress
from itertools import pairwise
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.formats.records.writing import record_pieces
from tests.core.helpers import endless, refused, shape


def long_game():
    game = endless()
    game.play(*["roll"] * 5_000)
    return game


def deep_game():
    """Its long branch lies so deep that the writer must weigh it against its neighbour."""
    game = endless()
    for _ in range(150):
        game.play("draw")
        game.back()
        game.play("roll")
    game.play(*["roll"] * 5_000)
    return game


@pytest.mark.parametrize("make", [long_game, deep_game])
def test_no_piece_takes_a_pass_over_the_tree(make):
    game, calls, pieces, marks = make(), [0], [], [0]
    endless().record()  # so that no import is counted

    def count(frame, event, arg):
        # Passing a line up through the open variations is not counted: their number has its own limit.
        calls[0] += event in ("call", "c_call") and frame.f_code.co_name != "_continuation"

    sys.setprofile(count)
    try:
        for piece in record_pieces(cursor_of(game)):
            pieces.append(piece)
            marks.append(calls[0])
    finally:
        sys.setprofile(None)

    assert calls[0] > 10_000
    assert max(after - before for before, after in pairwise(marks)) < 1_500
    assert shape(tw.loads("".join(pieces))) == shape(game)


def test_the_counter_goes_up_with_every_change_of_the_record():
    game, rng, changed = endless(), Random(1), set()
    acts = {
        "play": lambda: game.play(rng.choice(game.moves())),
        "step": lambda: game.step(tw.bot("random")),
        "back": game.back,
        "forward": game.forward,
        "goto": lambda: game.goto(rng.randint(0, game.ply)),
        "follow": lambda: game.follow(-1),
        "promote": game.promote,
        "delete": game.delete,
        "redraw": lambda: game.redraw(rng.choice("123")),
        "comment": lambda: game.comment(rng.choice("ab")),
        "mark": lambda: game.mark(rng.choice(["mat 0", None])),
        "seat": lambda: game.set_player(0, rng.choice(["Ann", tw.bot("easy")])),
    }
    for name in rng.choices(list(acts), k=1_500):
        record, count = game.record(), game._cursor.match.changes
        with suppress(tw.TableError):
            acts[name]()
        if game.record() != record:
            changed.add(name)
            assert game._cursor.match.changes > count, name

    assert changed == set(acts)


def test_looking_and_refusals_leave_the_counter():
    game = endless()
    count = game._cursor.match.changes

    game.record(), game.view(), game.copy().play("roll")
    with refused("Unknown move"):
        game.play("roll", "rol")

    assert game._cursor.match.changes == count


def test_a_watcher_finds_the_counter_moved():
    class Saver:
        def hear(self):
            self.heard = game._cursor.match.changes

    game, saver = endless(), Saver()
    game._cursor.match.listen(saver.hear)

    game.play("roll")

    assert saver.heard == game._cursor.match.changes > 0
