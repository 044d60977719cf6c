"""Games in known states, and ways to compare them."""

from contextlib import contextmanager
from random import Random

import pytest

import tablewidgets as tw

HEAD = "tablewidgets record 1\ngame: toy\n"


def endless(**position):
    """A toy game that goes on for as long as a test needs."""
    return tw.position("toy", {"rounds_left": 999_999, **position})


def play_randomly(game, plies, rng):
    for _ in range(plies):
        if not game.is_over:
            game.play(rng.choice(game.moves()))
    return game


def wander(game, seed, rounds=12):
    """Play, comment and take back, as a person studying a game does."""
    rng = Random(seed)
    for number in range(rounds):
        play_randomly(game, rng.randint(1, 9), rng)
        if rng.random() < 0.4:
            game.comment(f"Note {number}:\n  (see * and ^1 -> here)")
        game.back(rng.randint(0, min(game.ply, 6)))
    return game


def played(game):
    return [row["move"] for row in game.history()]


def shape(game):
    """The whole tree, the line in view and the cursor, read without the record's writer."""
    tree = game._cursor
    nodes = [(node.ply, node.move, node.outcomes, node.comment, len(node.children)) for node in tree.match.root.walk()]
    return nodes, [node.parent.children.index(node) for node in tree.line[1:]], game.ply, game.position()


class _Watcher:
    told = False

    def tell(self):
        self.told = True


@contextmanager
def refused(*words, keeping=None):
    """Expect a TableError that says all the words, and leaves a game as it was."""
    before, watcher = keeping and shape(keeping), _Watcher()
    if keeping:
        keeping._cursor.match.listen(watcher.tell)
    with pytest.raises(tw.TableError) as caught:
        yield caught
    for word in words:
        assert word in str(caught.value)
    assert before == (keeping and shape(keeping))
    assert not watcher.told
