"""A mid-turn position that someone has edited is either refused, or plays to its end."""

import copy
from collections import defaultdict
from functools import cache
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.games.karnag.engine import DECISIONS, PHASES
from tests.games.corrupting import places, rarer_outcome
from tests.games.karnag.helpers import BAG, CELLS, DECK, POSTS, TILES, resolving
from tests.presenter.page import Page

JUNK = [None, True, -1, 0, 1, 2, 3, 7, 99, 1.5, "", "0", "council", "N", "f6", "f7", [], {}, [[]], [0], ["council"]]
LONGEST = 2000
"""Far more plies than two rounds and any staged action can take."""


def rare_moments():
    """Decisions that a few random games seldom reach."""
    ann = {"druids": ["d1", "a5", "h1"], "gems": ["b8", "j8"], "menhirs": ["b4"], "cards": ["pierce", "glide"]}
    board = {"creatures": ["raja d2", "shadow d3", "ghoul h4"], "options": {"rounds": 1}}
    for game, moves in (
        (resolving("capture", ann, **board), ["play pierce", "capture d1", "learn mana", "capture d1"]),
        (resolving("gem", ann, **board), ["play glide", "shift b8", "to d8"]),
    ):
        for move in moves:
            yield game.position()
            game.play(move)


@cache
def positions_by_phase():
    found = defaultdict(list)
    for seed in range(8):
        game = tw.new("karnag", players=2 + seed % 4, seed=seed, rounds=2, terrain=("fixed", "random")[seed % 3 == 0])
        rng = Random(seed)
        while not game.is_over:
            found[game.view()["phase"]].append(game.position())
            game.play(rng.choice(game.moves()))
    for position in rare_moments():
        found["rare"].append(position)
    return found


def corrupt(position, rng):
    pool = positions_by_phase()
    other = copy.deepcopy(rng.choice(pool[rng.choice(list(pool))]))
    turn, phase = position.setdefault("turn", {}), rng.choice(list(PHASES))
    standing = [holder[key] for holder, key in places(position) if holder[key] in CELLS]
    value = copy.deepcopy(rng.choice(rng.choice([JUNK, JUNK, CELLS, POSTS, standing or JUNK, [*BAG, *DECK, *TILES]])))
    match rng.randrange(8):
        case 0:
            position["phase"] = phase
        case 1:  # with nothing left that belongs to the old phase
            position["phase"] = phase
            for key in ("turn", "to_move", "tiles", "cubes", "resolved"):
                position.pop(key, None)
        case 2:
            key = rng.choice(["phase", "turn", "to_move", "cubes", "creatures", "players"])
            position[key] = other.get(key, {})
        case 3 if isinstance(turn, dict) and isinstance(then := turn.get("then", []), list):
            turn["then"] = then
            then.insert(rng.randint(0, len(then)), {"phase": phase, "left": rng.choice([None, 0, 1, 3])})
        case 4 if isinstance(turn, dict):
            turn[rng.choice(["seat", "left", "picked", "moved", "hunter", "card"])] = rng.choice([value, [value]])
        case 5:
            holder, key = rng.choice(list(places(position)))
            del holder[key]
        case _:
            holder, key = rng.choice(list(places(position)))
            holder[key] = value


def show(game):
    """The text board, and the page as the player to move has it, with its prompt."""
    page = Page(game, game.to_move or 0)
    page.presenter.close()
    assert page.view["moves"] == game.moves()
    assert page.view["prompt"]["question"]
    assert repr(game).startswith("Karnag.")


def play_out(game, rng):
    """Also checks that the first few moments can be shown and saved, and some later ones."""
    while not game.is_over:
        assert game.ply < LONGEST
        if game.ply < 3 or game.ply % 50 == 0:
            show(game)
            assert tw.position("karnag", game.position()).position() == game.position()
        move = rng.choice(game.moves())
        assert game.why_not(move) is None
        game.play(move)
    show(game)
    assert all(line.endswith(".") for line in game.log())
    assert tw.loads(game.record()).position() == game.position()


def test_the_real_positions_cover_every_decision():
    assert set(positions_by_phase()) == {*DECISIONS, "rare"}


@pytest.mark.parametrize("seed", range(4))
def test_a_corrupted_position_is_refused_or_plays_to_its_end(seed):
    assert rarer_outcome("karnag", positions_by_phase(), corrupt, play_out, Random(seed), 100) > 15
