"""Two worlds that differ only in what the seat to move cannot know get the same search, figure for figure."""

from functools import cache
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.checking.secrecy import edited_worlds
from tablewidgets.checking.walks import Walk
from tablewidgets.plugins.registry import find_game_type
from tests.bots.advising import advised

pytestmark = pytest.mark.usefixtures("toy")
GAMES = [*tw.game_ids(), "toy"]
PAIRS = 5
ITERATIONS = 4
WITH_A_PLAYOUT = 8


@cache
def twins(game_id):
    """Some are redealt, and some have one secret edited, so that `resample` is not its own judge."""
    rules, rng = find_game_type(game_id).rules(3, {}), Random(0)
    walk = Walk(rules, seed=1)
    edited = [(state, world) for seat, state, world in edited_worlds(walk) if seat == state.actor]
    redealt = [(state, rules.resample(state, state.actor, rng)) for state in walk.decisions]
    kinds = [[(a, b) for a, b in pairs if a != b and len(rules.legal(a)) > 1] for pairs in (edited, redealt)]
    assert all(kinds)
    return rules, [pair for pairs in kinds for pair in rng.sample(pairs, min(PAIRS, len(pairs)))]


def verdict(rules, state, iterations):
    return advised(rules, state, iterations), tw.bot("strong", iterations=ITERATIONS)._decide(
        rules, state, Random(7), []
    )


def secrets_matter(game_id):
    rules, pairs = twins(game_id)
    efforts = [WITH_A_PLAYOUT, *[ITERATIONS] * (len(pairs) - 2), WITH_A_PLAYOUT]  # for one pair of each kind
    return any(
        verdict(rules, one, n) != verdict(rules, other, n) for (one, other), n in zip(pairs, efforts, strict=True)
    )


@pytest.mark.parametrize("game_id", GAMES)
def test_secrets_make_no_difference(game_id):
    assert not secrets_matter(game_id)


@pytest.mark.parametrize("game_id", GAMES)
def test_a_search_that_peeks_is_caught(game_id, monkeypatch):
    rules, _ = twins(game_id)
    monkeypatch.setattr(rules, "resample", lambda state, seat, rng: state.copy())

    assert secrets_matter(game_id)
