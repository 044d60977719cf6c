"""Several people may look at one match, each from a cursor of their own."""

import copy
import pickle
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of, game_of
from tablewidgets.core.cursor import Cursor


@pytest.fixture
def two(toy):
    game = tw.new("toy", seed=1)
    game.play("roll", "roll", "draw")
    return game, game_of(Cursor(cursor_of(game).match))


def test_each_steps_by_itself_and_sees_the_others_moves(two):
    player, watcher = two
    watcher.goto(1)

    player.play("roll")

    assert (player.ply, watcher.ply) == (4, 1)
    watcher.goto(4)
    assert watcher.position() == player.position()


def test_a_cursor_in_a_deleted_line_falls_back_to_what_is_left(two):
    player, watcher = two
    watcher.goto(3)
    player.goto(2)

    player.delete()

    assert (watcher.ply, watcher.position()) == (1, player.position())


def test_whatever_both_do_each_stands_where_its_own_moves_lead(two):
    rng = Random(1)
    for _ in range(300):
        game = rng.choice(two)
        game.goto(rng.randint(0, cursor_of(game).last_ply))
        if game.ply and rng.random() < 0.15:
            game.delete()
        elif not game.is_over:
            game.play(rng.choice(game.moves()))
        for each in two:
            cursor, again = cursor_of(each), tw.loads(each.record())
            assert again.position() == each.position()
            assert cursor.forks == cursor_of(again).forks


@pytest.mark.parametrize(
    "duplicate", [tw.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))]
)
def test_a_copy_has_a_match_of_its_own(two, duplicate):
    game, other = two
    record = other.record()

    duplicate(game).play("roll")

    assert other.record() == record
