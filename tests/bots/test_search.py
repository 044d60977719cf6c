"""What hints and reviews rely on: plans, forecasts and candidates."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.bots.advice import Adviser
from tablewidgets.bots.evaluation import BIAS, forecast
from tablewidgets.bots.plans import plans_for
from tablewidgets.bots.pondering import Effort, Pondering
from tablewidgets.checking.walks import Walk, option_values
from tablewidgets.core.rules import totals
from tablewidgets.plugins.registry import find_game_type
from tests.bots.advising import advised
from tests.toy import TOY

pytestmark = pytest.mark.usefixtures("toy")


def set_ups():
    """The defaults for the fewest seats, and every option changed for the most."""
    for game in (TOY, *map(find_game_type, tw.game_ids())):
        fewest, *_, most = game.seat_counts
        changed = {name: option_values(option, most)[-1] for name, option in game.offered_options.items()}
        yield pytest.param(game.rules(fewest, {}), id=f"{game.id}-defaults")
        yield pytest.param(game.rules(most, changed), id=f"{game.id}-changed")


@pytest.fixture(scope="module", params=list(set_ups()))
def walk(request):
    return Walk(request.param, seed=2, sensible=0.5)


def assert_whole_and_legal(rules, state, steps):
    world = state.copy()
    for step in steps:
        assert world.actor == state.actor
        assert step in rules.legal(world)
        rules.apply(world, step)
    assert world.actor != state.actor or not rules.mid_run(world)


def test_plans_are_distinct_and_legal_and_keep_no_secret(walk):
    rules = walk.rules
    for state in (state for state in walk.samples if state.actor >= 0):
        plans = plans_for(rules, state)
        assert len(set(plans)) == len(plans) > 0
        assert plans == plans_for(rules, rules.resample(state, state.actor, Random(0)))
        for plan in plans:
            assert_whole_and_legal(rules, state, plan)


def test_a_forecast_shares_out_one_win_and_ends_at_the_result(walk):
    rules, end = walk.rules, walk.states[-1]
    for state in walk.samples:
        wins, scores = forecast(rules, state)
        assert len(wins) == len(scores) == rules.seats
        assert min(wins) >= 0
        assert sum(wins) == pytest.approx(1)

    wins, scores = forecast(rules, end)
    assert [seat for seat, share in enumerate(wins) if share] == rules.winners(end)
    assert scores == [totals(sheet)["total"] for sheet in rules.score_sheets(end, "all")]


def test_nobody_is_a_clear_favourite_at_the_start(walk):
    wins = forecast(walk.rules, walk.decisions[0]).wins

    assert max(wins) - min(wins) < 0.35


def test_the_run_that_was_played_can_be_weighed_too(walk):
    rules, runs = walk.rules, []
    for state, action, _ in walk.steps:
        if state.actor >= 0:
            if not rules.mid_run(state):
                runs.append((state, []))
            runs[-1][1].append(action)
    for state, run in sorted(runs, key=lambda pair: len(pair[1]))[-3:]:
        before = state.copy()
        candidates = advised(rules, state, 6, include=[run])

        assert state == before
        assert next(each for each in candidates if each.steps == tuple(run)).visits > 0
        for each in candidates:
            assert_whole_and_legal(rules, state, each.steps)
            assert 0 <= each.win <= 1
            assert (each.margin == 0) == each.exact


def test_a_payment_is_one_candidate():
    hand = ["seahorse-5", "seahorse-3", "seahorse-2"]
    game = tw.position("abyss", {"players": [{"hand": hand, "pearls": 0}, {}], "court": ["Landowner"]})

    runs = [each.steps for each in advised(game._cursor.rules, game._cursor.now.state, 4)]

    assert ("recruit Landowner", *(f"pay {ally}" for ally in sorted(hand)), "confirm") in runs


def test_an_estimate_nears_the_exact_odds_as_its_margin_narrows():
    """On the last turn a roll of 3 wins, and a 2 shares the win."""
    game = tw.position("toy", {"players": [{"coins": 2}, {}], "to_move": 1, "rounds_left": 1})

    rough, fine = (advised(game._cursor.rules, game._cursor.now.state, iterations)[0] for iterations in (10, 400))

    assert fine.steps == ("roll",)
    assert abs(fine.win - 0.5) <= fine.margin < 0.03
    assert fine.score == pytest.approx(2, abs=0.075)  # three standard errors of its 1,000 rolls
    assert fine.margin < rough.margin / 2


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_weights_were_fitted_on_the_present_features(game_id):
    game = find_game_type(game_id)
    weights, rules = json.loads(game.weights.read_text("utf-8")), game.rules(2, {})
    appraisals = map(rules.appraise, Walk(rules, seed=3, sensible=0.8).decisions)
    names = {name for each in appraisals for features in (each.table, *each.seats) for name in features}

    assert names - set(weights) == set()
    assert {len(row) for row in weights.values()} == {len(weights[BIAS])}


@pytest.mark.parametrize("effort", [Effort(1e-9), Effort(1, iterations=1)])
def test_the_least_effort_still_searches_the_run_that_was_played(effort):
    game = tw.new("abyss-phases", seed=1)
    for move in game._cursor.rules.legal(game._cursor.now.state):
        adviser = Adviser(game._cursor.rules, game._cursor.now.state, Random(0), [[move]], listing=False)
        pondering = Pondering(adviser, effort)
        while not pondering.done:
            pondering.think()

        assert [each.visits for each in pondering.thinker.candidates() if each.steps == (move,)] == [1]
