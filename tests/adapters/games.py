"""The games that the adapters are tried on, and pairs of them that differ only in secrets."""

from functools import cache
from random import Random

import numpy as np
from open_spiel.python.algorithms import ismcts, mcts

import tablewidgets as tw
from tablewidgets.checking.secrecy import edited_worlds
from tablewidgets.checking.walks import Walk
from tablewidgets.plugins.registry import find_game_type
from tests.toy import TOY

GAMES = [*tw.game_ids(), "toy"]
TABLES = [(game, seats) for game in GAMES for seats in (TOY if game == "toy" else find_game_type(game)).seat_counts]
PAIRS = 8


@cache
def twins(game_id):
    """(seat, state, a state that looks the same to the seat), for seats that are to move and seats that wait.

    Some have one secret edited, so that `resample` is not its own judge.
    """
    rules, rng = find_game_type(game_id).rules(2, {}), Random(0)
    walk = Walk(rules, seed=2)
    redealt = [(seat, state, rules.resample(state, seat, rng)) for state in walk.decisions for seat in (0, 1)]
    kinds = [
        [(seat, one, other) for seat, one, other in pairs if one != other and (seat == one.actor) == to_move]
        for pairs in (edited_worlds(walk), redealt)
        for to_move in (True, False)
    ]
    assert all(kinds)
    return rules, [pair for pairs in kinds for pair in rng.sample(pairs, min(PAIRS, len(pairs)))]


def play_randomly(state, steps=None, seed=0):
    """Take an OpenSpiel state so many actions on, or to its end."""
    rng = Random(seed)
    while not state.is_terminal() and len(state.history()) != steps:
        state.apply_action(rng.choice(state.legal_actions()))
    return state


def play(state, *texts):
    for text in texts:
        state.apply_action(state.string_to_action(text))
    return state


def first_legal(observation):
    return observation["action_mask"].argmax()


def searcher(game, player_id=None, simulations=4):
    rng = np.random.RandomState(0)
    bot = ismcts.ISMCTSBot(game, mcts.RandomRolloutEvaluator(random_state=rng), 1.4, simulations, random_state=rng)
    bot.set_resampler(lambda state, player: state.resample_from_infostate(player, rng.uniform))
    return bot
