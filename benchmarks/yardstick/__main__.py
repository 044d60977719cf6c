"""Build a game's yardstick, or add playouts to it. It is saved as it grows, so it can be stopped and taken up again."""

from __future__ import annotations

import argparse
from collections.abc import Iterator
from itertools import count
from random import Random
from typing import Any, Final

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.bots.evaluation import forecast, result
from tablewidgets.bots.medium import glance
from tablewidgets.bots.search import Search
from tablewidgets.core.chance import Moment, derive
from tablewidgets.core.rules import NOBODY, Plan, RulesEngine, State

from ..figures import seats_near
from ..matches import choices
from . import THIRDS, Entry, digit, game_at, path_of, read, write

POSITIONS_A_THIRD: Final = 20
SEATS: Final = (2, 3, 2, 4)
LEADING: Final = 3
SEARCH: Final = 200
"""The iterations that find the leading moves."""
LATE_ITERATIONS: Final = 4
"""For the players of a late position. Earlier ones have too long to go, so their players look one plan ahead."""
UNDECIDED: Final = (0.1, 0.9)
_SEED: Final = 2**40
"""Fitting draws its games from other seeds."""
_AT_A_TIME: Final = 8


def positions(game_id: str) -> Iterator[Entry]:
    """Each comes from a game of its own, half of them between `easy` bots and half between `strong` ones."""
    for third, name in enumerate(THIRDS):
        for number in range(POSITIONS_A_THIRD):
            seats = seats_near(game_id, SEATS[number % len(SEATS)])
            bot = tw.bot("easy") if number // len(SEATS) % 2 == number % 2 else tw.bot("strong", iterations=1)
            for attempt in count():
                seed = derive(_SEED, f"{name} {number}", attempt)
                game = tw.simulate(game_id, [bot] * seats, games=1, seed=seed, progress=False).game(0)
                if entry := _undecided(game, third, Random(seed)):
                    yield entry
                    break


def _undecided(game: tw.Game, third: int, rng: Random) -> Entry | None:
    plies = list(choices(game))
    plies = plies[len(plies) * third // 3 : len(plies) * (third + 1) // 3]
    game.goto(rng.choice(plies))
    rules, state = cursor_of(game).rules, cursor_of(game).now.state
    if not UNDECIDED[0] < forecast(rules, state).wins[state.actor] < UNDECIDED[1]:
        return None
    search = Search(rules, state, rng, listing=True)
    for _ in range(SEARCH):
        search.iterate()
    results = {", ".join(found.run): "" for found in search.findings()[:LEADING]}
    return {"third": THIRDS[third], "position": game.position(), "results": results} if len(results) > 1 else None


def play_out(rules: RulesEngine[Any], state: State, run: Plan, seed: int, iterations: int) -> float:
    """The mover's share of the win. One seed gives each move the same deal and draws. No player sees a secret."""
    moment, steps = Moment(rules, rules.resample(state, state.actor, Random(seed)), seed), run
    for choice in count():
        for step in steps:
            moment.play(step)
        if moment.state.actor == NOBODY:
            break
        steps = _choice(rules, moment.state, Random(derive(seed, "player", choice)), iterations)
    return result(rules, moment.state).wins[state.actor]


def _choice(rules: RulesEngine[Any], state: State, rng: Random, iterations: int) -> Plan:
    if len(moves := rules.legal(state)) == 1:
        return (moves[0],)
    if not iterations:
        return glance(rules, state, rng)
    return tuple(tw.bot("strong", iterations=iterations)._decide(rules, state, rng, []))


def extend(game_id: str, number: int, entry: Entry, playouts: int) -> None:
    cursor = cursor_of(game_at(game_id, entry))
    iterations = LATE_ITERATIONS if entry["third"] == THIRDS[-1] else 0
    for move, digits in entry["results"].items():
        run = tuple(cursor.rules.moves.read(step) for step in move.split(", "))
        seeds = (derive(_SEED, f"playout {number}", each) for each in range(len(digits), playouts))
        entry["results"][move] += "".join(
            digit(play_out(cursor.rules, cursor.now.state, run, s, iterations)) for s in seeds
        )


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m benchmarks.yardstick", description=__doc__)
    parser.add_argument("game", choices=tw.game_ids())
    parser.add_argument("--playouts", type=int, required=True, help="how many each move should have")
    args = parser.parse_args()
    if not path_of(args.game).exists():
        write(args.game, list(positions(args.game)))
    entries = read(args.game)
    done = min(len(digits) for entry in entries for digits in entry["results"].values())
    while done < args.playouts:
        done = min(args.playouts, done + _AT_A_TIME)
        for number, entry in enumerate(entries):
            extend(args.game, number, entry, done)
        write(args.game, entries)
        print(f"{done} playouts for each move", flush=True)


if __name__ == "__main__":
    main()
