"""Checks on moves, chance and runs. That a move always exists, and that games end, is checked while walking."""

from collections import Counter
from fractions import Fraction
from random import Random
from typing import Final

from ..core.rules import CHANCE, NOBODY, ScoreSheet, totals
from ..core.viewpoints import ALL
from ..text.errors import quote
from .walks import Walk, act, choices, require, require_equal

LONGEST_RUN: Final = 200


def components_are_conserved(walk: Walk) -> None:
    """Each card must lie in its deck, or in a pile that its tw.Deck names. Keep a pile for those that leave play."""
    rules = walk.rules
    box = Counter(rules.census(rules.start()))

    def count(action: str, pieces: Counter[object]) -> None:
        lost, gained = list(box - pieces), list(pieces - box)
        require(not lost, lambda: f"After {quote(action)}, {quote(lost[0])} is missing.")
        require(not gained, lambda: f"After {quote(action)}, there is a {quote(gained[0])} too many.")

    for step, after in walk.transitions():
        count(step.action, Counter(rules.census(after)))
    for state in walk.over(walk.samples):
        for action in dict.fromkeys(choices(rules, state)):
            count(action, Counter(rules.census(act(rules, state.copy(), action))))


def legal_moves_are_the_tables_own_each_once(walk: Walk) -> None:
    """Each legal move must be one of the game's `moves`, listed once."""
    rules = walk.rules
    for state in walk.over(walk.decisions):
        legal = rules.legal(state)
        require(state.actor < rules.seats, f"There is no seat {state.actor}.")
        require(len(set(legal)) == len(legal), "A move is listed twice.")
        for move in legal:
            require(move is rules.moves[move._id] is rules.moves.read(move.swapcase()), f"{move!r} is a look-alike.")
    require(rules.legal(walk.states[-1]) == [], "A move is legal after the end.")


def outcomes_can_be_written_in_a_record(walk: Walk) -> None:
    """All that chance turns up must be declared, in words that a record can hold."""
    outcomes = {outcome for state in walk.states if state.actor == CHANCE for outcome in walk.rules.bag(state)[1]}
    for outcome in outcomes:
        require(walk.rules.outcomes.find(outcome) == outcome, f"{outcome!r} is no card and no face of a die.")
    for words in (*outcomes, *walk.rules.moves):
        require(not any(mark in words for mark in (",", "->", "^", "*", ":", "#")), f"{words!r} has a record's mark.")


def the_odds_are_those_of_the_draw(walk: Walk) -> None:
    """The odds that a seat is shown must allow for all that can really be drawn."""
    rules = walk.rules
    for state in walk.over(state for state in walk.states if state.actor == CHANCE):
        pile, bag = rules.bag(state)
        if pile in (odds := rules.odds(state, ALL)):
            real = {outcome: Fraction(n, len(bag)) for outcome, n in Counter(bag).items()}
            require_equal(odds[pile].chances, real, f"The odds of the {pile} are not those of its draw")
        else:
            dealing = state in walk.states[: walk.states.index(walk.decisions[0])]
            require(dealing, f"The {pile} has no odds, which only the set-up may lack.")
    for state in walk.over(walk.samples):
        for pile, (real, _) in rules.odds(state, ALL).items():
            chances = rules.odds(state, 0)[pile].chances
            require(real.keys() <= chances.keys(), f"Seat 0 rules out something that the {pile} holds.")
            require(sum(chances.values()) == bool(real), f"Seat 0's odds of the {pile} do not add up to 1.")


def why_not_agrees_with_the_legal_moves(walk: Walk) -> None:
    """why_not() must allow exactly the legal moves, and answer alike whenever it is asked."""
    rules = walk.rules
    for state in walk.over(walk.shown):
        allowed = {move for move in rules.moves if rules.why_not(state, move) is None}
        disputed = sorted(allowed ^ set(rules.legal(state)))
        require(not disputed, f"They disagree about {quote(disputed)}.")


def a_run_stays_with_its_seat_and_draws_nothing(walk: Walk) -> None:
    """mid_run() may hold only after a move of the same seat, with no draw in between."""
    for step, after in walk.transitions():
        if walk.rules.mid_run(after):
            require(after.actor == step.state.actor >= 0, f"It holds after {quote(step.action)}.")


def a_run_can_be_finished_after_any_step(walk: Walk) -> None:
    """While mid_run() holds, there must be a way to finish."""
    rules, rng = walk.rules, Random(walk.seed)
    for start in walk.over(walk.chosen):
        for move in rules.legal(start):
            state, steps = act(rules, start.copy(), move), [move]
            while rules.mid_run(state):
                legal = rules.legal(state)
                require(state.actor == start.actor and legal, f"The steps {steps} lead nowhere.")
                require(len(steps) < LONGEST_RUN, f"The run that {move!r} begins never ends.")
                steps.append(rng.choice(legal))
                rules.apply(state, steps[-1])


def the_heuristic_picks_a_legal_move(walk: Walk) -> None:
    """The easy bot must find a legal move."""
    rules = walk.rules
    for state in walk.over(walk.chosen):
        move = rules.heuristic(rules.view(state, state.actor), rules.legal(state))
        require(move in rules.legal(state), f"It picks {move!r}.")


def winners_have_the_top_score(walk: Walk) -> None:
    """Scores must work from every view, in which a hidden pile is a number, and the winners must have the best."""
    rules = walk.rules
    for state in walk.over(walk.samples):
        sheets = rules.score_sheets(state, ALL)
        points, winners = [totals(sheet)["total"] for sheet in sheets], rules.winners(state)
        parts = [list(rules.display.score_parts)] * rules.seats
        require_equal([list(sheet) for sheet in sheets], parts, "The parts of a score are not those declared")
        require(winners == sorted(set(winners)) != [], f"The winners are {winners}.")
        require(all(points[seat] == max(points) for seat in winners), f"The seats {winners} win, with {points}.")
        for eyes in walk.viewpoints:
            seen = _points(rules.score_sheets(state, eyes))
            if state.actor == NOBODY:  # a card that is never shown may go unnamed, but not uncounted
                require_equal(seen, _points(sheets), f"The viewpoint {eyes!r} sees another final score")


def _points(sheets: list[ScoreSheet]) -> list[dict[str, list[int]]]:
    return [{part: [points for _, points in items] for part, items in sheet.items()} for sheet in sheets]
