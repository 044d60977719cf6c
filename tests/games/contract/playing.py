"""Checks on moves, chance and runs. That a move always exists, and that games end, is checked while walking."""

from collections import Counter
from fractions import Fraction
from importlib import import_module
from random import Random

from tablewidgets.core.rules import CHANCE, NOBODY, totals
from tablewidgets.core.viewpoints import ALL
from tests.games.contract.walks import act, choices

LONGEST_RUN = 200


def components_are_conserved(walk):
    rules = walk.rules
    census = import_module(f"tests.games.{rules.id.replace('-', '_')}.census").census
    box = Counter(census(rules.start()))
    untried = [act(rules, state.copy(), action) for state in walk.samples for action in set(choices(rules, state))]
    assert box
    for state in walk.states + untried:
        assert Counter(census(state)) == box


def legal_moves_are_the_tables_own_each_once(walk):
    rules = walk.rules
    for state in walk.decisions:
        legal = rules.legal(state)
        assert state.actor < rules.seats
        assert len(set(legal)) == len(legal)
        assert all(move is rules.moves[move._id] is rules.moves.read(move.upper()) for move in legal)
    assert rules.legal(walk.states[-1]) == []


def outcomes_can_be_written_in_a_record(walk):
    outcomes = {outcome for state in walk.states if state.actor == CHANCE for outcome in walk.rules.bag(state)[1]}
    for outcome in outcomes:
        assert walk.rules.outcomes.find(outcome) == outcome
    for words in (*outcomes, *walk.rules.moves):
        assert not any(mark in words for mark in (",", "->", "^", "*", ":", "#"))


def the_odds_are_those_of_the_draw(walk):
    rules = walk.rules
    for state in [state for state in walk.states if state.actor == CHANCE]:
        pile, bag = rules.bag(state)
        if pile in (odds := rules.odds(state, ALL)):
            assert odds[pile].chances == {outcome: Fraction(n, len(bag)) for outcome, n in Counter(bag).items()}
        else:
            assert state in walk.states[: walk.states.index(walk.decisions[0])], "only the set-up may lack odds"
    for state in walk.samples:
        for pile, (real, _) in rules.odds(state, ALL).items():
            chances = rules.odds(state, 0)[pile].chances
            assert real.keys() <= chances.keys()
            assert sum(chances.values()) == bool(real)


def why_not_agrees_with_the_legal_moves(walk):
    rules = walk.rules
    for state in walk.samples:
        if state.actor != CHANCE:
            assert {move for move in rules.moves if rules.why_not(state, move) is None} == set(rules.legal(state))


def a_run_stays_with_its_seat_and_draws_nothing(walk):
    for before, after in zip(walk.states, walk.states[1:], strict=False):
        if walk.rules.mid_run(after):
            assert after.actor == before.actor >= 0


def a_run_can_be_finished_after_any_step(walk):
    rules, rng = walk.rules, Random(walk.seed)
    for start in [state for state in walk.samples if state.actor >= 0]:
        for move in rules.legal(start):
            state, steps = act(rules, start.copy(), move), 0
            while rules.mid_run(state):
                steps += 1
                assert state.actor == start.actor
                assert rules.legal(state)
                assert steps < LONGEST_RUN
                rules.apply(state, rng.choice(rules.legal(state)))


def the_heuristic_picks_a_legal_move(walk):
    rules = walk.rules
    for state in [state for state in walk.samples if state.actor >= 0]:
        assert rules.heuristic(rules.view(state, state.actor), rules.legal(state)) in rules.legal(state)


def winners_have_the_top_score(walk):
    rules = walk.rules
    for state in walk.samples:
        sheets = rules.score_sheets(state, ALL)
        points, winners = [totals(sheet)["total"] for sheet in sheets], rules.winners(state)
        assert [list(sheet) for sheet in sheets] == [list(rules.display.score_parts)] * rules.seats
        assert winners == sorted(set(winners)) != []
        assert all(points[seat] == max(points) for seat in winners)
        if state.actor == NOBODY:
            # A card that is never shown may go unnamed, but not uncounted.
            assert all(_points(rules.score_sheets(state, eyes)) == _points(sheets) for eyes in walk.viewpoints)


def _points(sheets):
    return [{part: [points for _, points in items] for part, items in sheet.items()} for sheet in sheets]


CHECKS = [
    components_are_conserved,
    legal_moves_are_the_tables_own_each_once,
    outcomes_can_be_written_in_a_record,
    the_odds_are_those_of_the_draw,
    why_not_agrees_with_the_legal_moves,
    a_run_stays_with_its_seat_and_draws_nothing,
    a_run_can_be_finished_after_any_step,
    the_heuristic_picks_a_legal_move,
    winners_have_the_top_score,
]
