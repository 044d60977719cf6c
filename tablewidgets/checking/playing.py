"""Checks on moves, chance and runs, and that states copy, compare and survive being written down.

That a move always exists, and that games end, is checked while walking.
"""

import json
import pickle
from collections import Counter
from collections.abc import Callable
from fractions import Fraction
from random import Random
from typing import Any, Final

from ..api.game import game_of
from ..core.chance import Moment
from ..core.cursor import Cursor
from ..core.players import seat_players
from ..core.rules import CHANCE, NOBODY, ScoreSheet, State, totals
from ..core.viewpoints import ALL
from ..formats.positions import read_position
from ..formats.records.reading import read_record
from ..text.errors import quote
from .walks import Walk, act, choices, position_of, require, require_equal, restore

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


def playing_on_a_copy_changes_only_the_copy(walk: Walk) -> None:
    """A move must follow from the state alone: keep nothing on self, share no list, and leave luck to chance()."""
    require(walk.states[0] != walk.states[-1], "The end compares equal to the start.")
    for (state, action, _), after in walk.transitions():
        kept, twin = _unpickled(state), state.copy()
        require(twin == state == kept, "A copy differs from its original.")
        # The walk had a listener and this copy has none, which must make no difference.
        require_equal(act(walk.rules, twin, action), after, f"Played again, {quote(action)} turns out otherwise")
        require_equal(state, kept, f"{quote(action)} on a copy changes the original")


def a_copy_has_no_listener(walk: Walk) -> None:
    """A copy must tell its events to nobody."""
    state = walk.states[0].copy()
    state.events = []
    require(state.copy().events is None, "It keeps the listener.")
    require(state.copy() == state, "The listener makes it differ.")


def an_unpickled_state_plays_on_alike(walk: Walk) -> None:
    """A state must play on alike in another process."""
    for (state, action, _), after in walk.transitions():
        require_equal(act(walk.rules, _unpickled(state), action), after, f"There, {quote(action)} turns out otherwise")


def a_position_restores_every_state(walk: Walk) -> None:
    """A state must be JSON data, whose keys all come from start() and keep their kind of value, or are None."""
    for state in walk.over(walk.states):
        require_equal(restore(walk.rules, position_of(walk.rules, state)), state, "Read back from JSON, it differs")


def looking_changes_nothing_and_gives_fresh_json(walk: Walk) -> None:
    """Only apply() and resolve() may change a state, and a view must be JSON data that shares nothing with it."""
    rules = walk.rules
    looks: list[Callable[[State], Any]] = [rules.to_position, lambda s: rules.view(s, ALL), lambda s: rules.view(s, 0)]
    for state in walk.over(walk.samples):
        kept = _unpickled(state)
        choices(rules, state)
        rules.winners(state)
        rules.resample(state, 0, Random(0))
        for look in looks:
            data = look(state)
            text = json.dumps(data, allow_nan=False)
            require_equal(json.loads(text), data, "JSON changes it")
            _empty(data)
            require(json.dumps(look(state)) == text, "A change to one view shows in the next.")
        require_equal(state, kept, "Looking has changed the state")


def a_record_restores_a_game(walk: Walk) -> None:
    """A saved game must open as it was."""
    rules, rng = walk.rules, Random(walk.seed)
    staged = walk.position and read_position(rules.game_type, walk.position, walk.seed, {})[0]
    moment = staged or Moment(rules, rules.start(), walk.seed)
    cursor = Cursor.begin(moment, seat_players([None] * rules.seats), staged=bool(staged))
    while not cursor.is_over and cursor.ply < rules.most_plies():
        cursor.play(rng.choice(rules.legal(cursor.now.state)))
        if rng.random() < 0.05:
            cursor.goto(max(cursor.ply - 3, 0))

    game = game_of(cursor)
    twin = game_of(read_record(game.record()))

    require_equal(twin.record().split("\n"), game.record().split("\n"), "Its record differs")
    require_equal(twin.position(), game.position(), "Its position differs")
    require_equal(twin.log(ALL), game.log(ALL), "Its log differs")


def _unpickled(state: State) -> State:
    twin: State = pickle.loads(pickle.dumps(state))
    return twin


def _empty(data: object) -> None:
    if isinstance(data, dict | list):
        for item in data.values() if isinstance(data, dict) else data:
            _empty(item)
        data.clear()
