"""One numbered game of a soak. Its seats, options, players and draws follow from the seed and the number.

Each game's test folder has a `census.py`, and a `soaking.py` with:

- `check_counters(state)`, which asserts that they are in range;
- `GOALS`, all that a soak must reach, and `reached(events, state)`, which yields what a finished game did;
- `LEANINGS`, functions that weigh a move, for players who steer towards what random play seldom sees.
"""

import traceback
from collections import Counter
from contextlib import suppress
from importlib import import_module
from random import Random

import tablewidgets as tw
from tablewidgets.core.chance import Moment, derive
from tablewidgets.core.options import Choice
from tablewidgets.core.rules import NOBODY
from tablewidgets.plugins.registry import find_game_type
from tests.soak import samples
from tests.soak.seating import choose_players, choose_rules

MOVES_A_SAMPLE = 200
GAMES_A_RECORD = 101


def part_of(game_id, name):
    return import_module(f"tests.games.{game_id.replace('-', '_')}.{name}")


def goals(game_id):
    game = find_game_type(game_id)
    choices = {name: option.choices for name, option in game.offered_options.items() if isinstance(option, Choice)}
    return [
        *(f"{seats} seats" for seats in game.seat_counts),
        *(f"option {name}={value}" for name, values in choices.items() for value in values),
        *dict.fromkeys(f"verb {move.verb}" for move in game.moves),
        *part_of(game_id, "soaking").GOALS,
    ]


class Trial:
    def __init__(self, game_id, seed, number):
        self._soak_seed, self._number = seed, number
        self._seed = derive(seed, "soak", number)
        self._rng = Random(self._seed)
        self._own = part_of(game_id, "soaking")
        self._rules = choose_rules(find_game_type(game_id), number, self._rng)
        self.moves = []
        self.samples = self.records = 0

    def play(self):
        """Play to the end and return what was reached, or raise at the first fault."""
        rules, rng, own = self._rules, self._rng, self._own
        players = choose_players(rules, own.LEANINGS, rng)
        census, most_plies = part_of(rules.id, "census").census, rules.most_plies()
        moment = Moment(rules, rules.start(), self._seed)
        state, box, events, move = moment.state, Counter(census(moment.state)), [], None
        while True:
            sampled = rng.random() * MOVES_A_SAMPLE < 1
            unheard = moment.copy() if sampled else None
            state.events = []
            moment.play(move)
            events += state.events

            found, legal = Counter(census(state)), rules.legal(state)
            assert found.items() == box.items(), f"Lost {dict(box - found)} and gained {dict(found - box)}."
            own.check_counters(state)
            assert state.actor == NOBODY or state.actor in range(rules.seats), f"Seat {state.actor} is to move."
            assert bool(legal) == (state.actor != NOBODY), f"The actor is {state.actor}, and the moves are {legal}."
            assert len(set(legal)) == len(legal), f"A move is offered twice in {legal}."
            assert len(self.moves) <= most_plies, f"The game is longer than its bound, {most_plies}."
            if sampled:
                self.samples += 1
                samples.check_a_move(unheard, move, moment, rng)
            if not legal:
                break
            move = players[state.actor](state, legal)
            self.moves.append(move)

        samples.check_the_result(rules, state, events)
        if self._number % GAMES_A_RECORD == 0:
            self.records += 1
            samples.check_the_record(self._replay(), moment)
        return {
            f"{rules.seats} seats",
            *(f"option {name}={value}" for name, value in rules.options.items()),
            *(f"verb {move.verb}" for move in set(self.moves)),
            *own.reached(events, state),
        }

    def describe_fault(self):
        """The error that is being handled, and how to come to it again."""
        rules = self._rules
        lines = [
            f"\nFault in game {self._number}, at ply {len(self.moves)}. To see it again:",
            f"python -m tests.soak {rules.id} --seed {self._soak_seed} --first {self._number} --games 1",
            traceback.format_exc(),
        ]
        try:
            game = self._replay()
        except Exception:
            call = f"tw.new({rules.id!r}, {rules.seats}, seed={self._seed}, options={rules.changed_options})"
            return "\n".join([*lines, f"There is no record, since the deal fails: {call}"])
        if unplayed := self.moves[game.ply :]:
            game.comment(f"The fault comes with the next move: {unplayed[0]}")
        return "\n".join([*lines, "Its record, for tw.loads:", game.record()])

    def _replay(self):
        """The moves so far as a Game, up to any that fails."""
        game = tw.new(self._rules.id, self._rules.seats, seed=self._seed, options=self._rules.options)
        with suppress(Exception):
            for move in self.moves:
                game.play(move)
        return game
