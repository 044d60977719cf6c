"""Where the rest of a game can be searched whole, advice is exact."""

from collections import Counter
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.bots import solving
from tablewidgets.checking.walks import Walk
from tablewidgets.core.deals import share_out
from tablewidgets.plugins.registry import find_game_type
from tests.bots.advising import advised

LANDOWNER = ("recruit Landowner", "pay seahorse-2", "pay seahorse-3", "pay seahorse-5", "confirm")


def last_turn(rival, hand=("seahorse-5", "seahorse-3", "seahorse-2")):
    position = {
        "players": [{"hand": list(hand), "pearls": 0}, {"hand": [], **rival}],
        "court": ["Shepherd", "Landowner", "Jailer", "Miller", "Keeper", "Reaper"],
        "closer": 1,
    }
    cursor = tw.position("abyss", position)._cursor
    return cursor.rules, cursor.now.state


def by_steps(candidates):
    return {each.steps: each for each in candidates}


def test_hands_are_shared_out_with_their_chances():
    ways = {tuple(hands): chance for hands, chance in share_out([2, 2, 3], [1, 1])}

    assert ways == pytest.approx({((2,), (2,), (3,)): 1 / 3, ((2,), (3,), (2,)): 1 / 3, ((3,), (2,), (2,)): 1 / 3})


def test_a_last_move_is_worth_the_odds_of_the_rivals_hidden_token():
    """The Landowner and an ally make 14. The rival has 11 and a token, and wins a tie on pearls."""
    rules, state = last_turn({"lords": ["Aquaculturalist"], "monster_tokens": [4], "pearls": 1})
    tokens = Counter(rules.components.tokens)

    rows = by_steps(advised(rules, state, 12))

    assert (rows[LANDOWNER].exact, rows[LANDOWNER].margin, rows[LANDOWNER].score) == (True, 0, pytest.approx(14))
    assert rows[LANDOWNER].win == pytest.approx(tokens[2] / tokens.total())


def test_a_sure_win_comes_first_and_an_open_move_keeps_its_margin():
    best, *others = advised(*last_turn({"lords": ["Aquaculturalist"]}), 12)
    explore = by_steps(others)["explore",]

    assert (best.steps, best.win, best.exact) == (LANDOWNER, 1, True)
    assert not explore.exact
    assert explore.margin > 0


def test_the_court_that_is_refilled_after_the_last_move_is_no_hindrance():
    me = {"hand": ["seahorse-5", "seahorse-3", "seahorse-2"], "pearls": 0}
    cursor = tw.position("abyss", {"players": [me, {"hand": []}], "court": ["Landowner"], "closer": 1})._cursor

    best = advised(cursor.rules, cursor.now.state, 4)[0]

    assert (best.steps, best.win, best.exact) == (LANDOWNER, 1, True)


def test_a_rivals_unseen_allies_leave_only_an_estimate():
    rules, state = last_turn({"lords": ["Aquaculturalist"], "hand": ["crab-1"]})

    assert not any(each.exact for each in advised(rules, state, 12))


def test_a_search_that_runs_out_of_steps_claims_nothing(monkeypatch):
    monkeypatch.setattr(solving, "MOST_STEPS", 1)
    rules, state = last_turn({"lords": ["Aquaculturalist"], "monster_tokens": [4]})

    assert not any(each.exact for each in advised(rules, state, 12))


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_deals_are_all_that_the_seat_cannot_tell_apart(game_id):
    rules, listed = find_game_type(game_id).rules(2, {}), 0
    for state in Walk(rules, seed=4, sensible=0.8).decisions[::-7]:
        if not (deals := list(rules.deals(state) or ())):
            continue
        listed += 1
        assert sum(chance for _, chance in deals) == pytest.approx(1)
        assert all(rules.view(deal, state.actor) == rules.view(state, state.actor) for deal, _ in deals)
        assert state in [deal for deal, _ in deals]
        if deals[1:]:
            assert rules.resample(state, state.actor, Random(0)) in [deal for deal, _ in deals]
    assert listed


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_playouts_of_a_solved_move_bear_out_a_sure_result(game_id):
    rules, sure = find_game_type(game_id).rules(2, {}), []
    for seed in range(3):
        for state in Walk(rules, seed=seed, sensible=0.8).decisions[-2:]:
            sure += [each for each in advised(rules, state, 9) if each.exact and each.win in (0, 1)]

    assert sure
    assert all({playout.won for playout in each.playouts} == {each.win} for each in sure)
