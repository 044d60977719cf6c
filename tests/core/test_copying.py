import copy
import pickle
from random import Random

import pytest

import tablewidgets as tw
from tests.core.helpers import endless, play_randomly, shape, wander


@pytest.fixture(
    params=[tw.Game.copy, copy.copy, copy.deepcopy, lambda game: pickle.loads(pickle.dumps(game))],
    ids=["method", "copy", "deepcopy", "pickle"],
)
def duplicate(request):
    return request.param


def test_a_copy_has_the_same_tree_and_the_same_future(game_id, duplicate):
    game = wander(tw.new(game_id, seed=2), seed=2)

    twin = duplicate(game)

    assert (shape(twin), twin.record(), twin.log("all")) == (shape(game), game.record(), game.log("all"))
    assert shape(play_randomly(twin, 20, Random(1))) == shape(play_randomly(game, 20, Random(1)))


def test_changing_a_copy_leaves_the_original_alone(game_id, duplicate):
    game = wander(tw.new(game_id, seed=2), seed=2)
    before = shape(game)
    twin = duplicate(game)

    twin.comment("Only in the copy.")
    twin.goto(0)
    wander(twin, seed=3)

    assert shape(game) == before != shape(twin)


def test_a_copy_replays_with_the_games_own_moves(duplicate):
    # The toy tells `confirm` by identity, as any game may.
    game = endless(players=[{"hand": ["sun-3"]}, {}])
    game.play("sell", "pick sun-3", "confirm")

    assert duplicate(game).view()["players"][0]["coins"] == 3


def test_a_copy_keeps_its_bots_and_its_start_position(duplicate):
    game = tw.position("toy", {"rounds_left": 9}, players=[tw.bot("random", seed=4), "Bo"])

    twin = duplicate(game)

    assert twin.step() == game.step()
    assert twin.record() == game.record()


def test_a_game_longer_than_pythons_stack_is_copied(duplicate):
    game = endless()
    game.play(*["roll"] * 2500)

    assert duplicate(game).history() == game.history()


def test_a_copy_has_no_watchers(duplicate):
    class Table:
        changes = 0

        def hear(self):
            self.changes += 1

    game, table = endless(), Table()
    game._cursor.match.listen(table.hear)

    duplicate(game).play("roll")

    assert table.changes == 0


def test_moves_pickle():
    game = endless(players=[{"hand": ["sun-3"]}, {}], phase="sell")

    (move,) = pickle.loads(pickle.dumps(game.moves()))

    assert (type(move), move, move.verb, move.args) == (tw.Move, "pick sun-3", "pick", ("sun-3",))
