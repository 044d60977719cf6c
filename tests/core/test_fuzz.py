"""Seeded mutations of records, notation and positions. Each gives a sound Game or a TableError."""

import copy
import json
import re
from collections import Counter
from random import Random

import pytest

import tablewidgets as tw
from tests.core.helpers import play_randomly, shape, wander

SCRAPS = [*'()#*^,.:={}[]"\\\n\r\t\0 -09', "->", " ^2", "\ufeff", "\ud800", "٣", "²", "ß", "9" * 70, "null", "seed"]
VALUES = [None, True, -1, 0, 1, 3, 10**9, 0.5, "", "x", [], {}, [None], [[]], [{}], {"x": 1}]


def garble(text, rng):
    pieces = rng.choice([list(text), re.split(r"(\W)", text), text.splitlines(keepends=True)]) or [""]
    here, there = rng.randrange(len(pieces)), rng.randrange(len(pieces))
    edits = [[], [pieces[here]] * 2, [pieces[there]], [pieces[here], rng.choice(SCRAPS)], [rng.choice(SCRAPS)]]
    pieces[here : here + 1] = rng.choice(edits)
    return "".join(pieces)


def slots(data):
    """Every (container, key) within JSON data."""
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from slots(data[key])


def assert_sound(game, rng):
    play_randomly(game, 5, rng)
    assert game.is_over or game.moves()
    assert repr(game)
    assert shape(tw.loads(game.record())) == shape(game)


@pytest.mark.filterwarnings("ignore:The record was made with revision")
@pytest.mark.parametrize("staged", [False, True])
def test_garbled_records(game_id, staged):
    rng, results = Random(1), Counter()
    game = tw.new(game_id, seed=1)
    if staged:
        position = play_randomly(game, 9, rng).position()
        game = tw.position(game_id, position, players=[tw.bot("easy", seed=1)] * len(game.scores()))
    record = wander(game, seed=1, rounds=5).record()

    for _ in range(500):
        text = record
        for _ in range(rng.randint(1, 2)):
            text = garble(text, rng)
        try:
            game = tw.loads(text)
        except tw.TableError as error:
            results["refused"] += bool(str(error).encode())
        else:
            results["opened"] += 1
            assert_sound(game, rng)

    assert results["refused"] > 100
    assert results["opened"] > 25


def test_garbled_notation(game_id):
    game, rng, results = tw.new(game_id, seed=1), Random(1), Counter()

    for _ in range(500):
        if game.is_over:
            game.goto(0)
        legal, before = game.moves(), (game.ply, game.position())
        try:
            game.play(garble(rng.choice(legal), rng))
        except tw.TableError as error:
            results["refused"] += bool(str(error).encode())
            assert (game.ply, game.position()) == before
        else:
            results["played"] += 1
            assert game.history()[-1]["move"] in legal

    assert results["refused"] > 100
    assert results["played"] > 25


def test_garbled_positions(game_id):
    game, rng, results = tw.new(game_id, seed=1), Random(1), Counter()

    for _ in range(800):
        if play_randomly(game, 1, rng).is_over:
            game.goto(0)
        position = game.position()
        places = list(slots(position))
        (container, key), (source, other) = rng.choices(places, k=2)
        container[key] = copy.deepcopy(rng.choice([source[other], rng.choice(VALUES)]))
        try:
            staged = tw.position(game_id, json.loads(json.dumps(position)))
        except tw.TableError as error:
            results["refused"] += bool(str(error))
        else:
            results["opened"] += 1
            assert_sound(staged, rng)

    assert results["refused"] > 100
    assert results["opened"] > 25
