"""Speed beside Catanatron: process CPU time, interleaved rounds, and the median of each side."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from statistics import median
from time import process_time
from typing import Any, Final, TypeAlias

import tablewidgets as tw
from tablewidgets.core.rules import CHANCE, NOBODY, RulesEngine
from tablewidgets.plugins.registry import GameId, find_game_type

from .figures import Effort, Figure, against_goal, seats_near
from .peer import Catanatron

LEAST_SPEED: Final = 5
GOAL_SPEED: Final = 10
MOST_COPY_TIME: Final = 0.25
WHOLE_GAME: Final = 10**9
GAMES_A_CALL: Final = 10
POSITIONS: Final = 5

Play: TypeAlias = Callable[[Random, int], tuple[int, Any]]
Work: TypeAlias = Callable[[Random], int]
"""Does a little of what is timed, and says how many units that was."""


def speed(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 4)
    ratio, peer, rates = _beside_the_peer(_whole_games(_engine(game_id, seats)), effort)
    measured = f"{ratio:.2f} times {peer} ({rates})"
    return [
        Figure(f"Random play, {seats} seats, engine", measured, f"{LEAST_SPEED} times or more", ratio >= LEAST_SPEED)
    ]


def simulating(game_id: str, effort: Effort) -> list[Figure]:
    return [_simulating(game_id, seats_near(game_id, 4), "", effort)]


def simulating_a_variant(game_id: str, effort: Effort) -> list[Figure]:
    card = tw.cards(game_id)[0]
    variant = tw.variant(game_id, change={card["name"]: {"points": card["points"] + 1}})
    return [_simulating(variant, seats_near(game_id, 4), " of a variant", effort)]


def _simulating(game: GameId, seats: int, what: str, effort: Effort) -> Figure:
    def simulate(rng: Random) -> int:
        simulation = tw.simulate(game, ["random"] * seats, games=GAMES_A_CALL, seed=rng.getrandbits(32), workers=1)
        return sum(row["decisions"] for row in simulation.rows)

    ratio, peer, rates = _beside_the_peer(simulate, effort)
    name = f"`tw.simulate`{what}, {seats} random seats, against {peer}"
    return against_goal(name, ratio, rates, reach=LEAST_SPEED, goal=GOAL_SPEED)


def copying(game_id: str, effort: Effort) -> list[Figure]:
    peer, seats = Catanatron(), seats_near(game_id, 4)
    rates = median_rates([_copies(peer.play), _copies(_engine(game_id, seats))], effort)
    theirs, ours = (1e6 / rate for rate in rates)
    return [
        Figure(
            f"Copying a mid-game state, {seats} seats",
            f"{ours / theirs:.2f} of {peer.name}'s time ({ours:.1f} and {theirs:.1f} µs)",
            f"{MOST_COPY_TIME} or less",
            ours <= MOST_COPY_TIME * theirs,
        )
    ]


def _beside_the_peer(work: Work, effort: Effort) -> tuple[float, str, str]:
    """How many times the peer's decisions a second the work makes, the peer's name, and both rates in words."""
    peer = Catanatron()
    theirs, ours = median_rates([_whole_games(peer.play), work], effort)
    return ours / theirs, peer.name, f"{ours:,.0f} and {theirs:,.0f} decisions a second"


def _engine(game_id: str, seats: int) -> Play:
    return partial(_play, find_game_type(game_id).rules(seats, {}))


def _play(rules: RulesEngine[Any], rng: Random, stop: int) -> tuple[int, Any]:
    """Set-up and chance cost time but are not decisions; forced moves are."""
    state, count = rules.start(), 0
    while state.actor != NOBODY:
        if state.actor == CHANCE:
            rules.resolve(state, rng.choice(rules.bag(state)[1]))
        elif count == stop:
            break
        else:
            rules.apply(state, rng.choice(rules.legal(state)))
            count += 1
    return count, state


def _whole_games(play: Play) -> Work:
    return lambda rng: play(rng, WHOLE_GAME)[0]


def _copies(play: Play) -> Work:
    # A seed replays the same game, so each position lies half-way through its own.
    halves = [play(Random(seed), WHOLE_GAME)[0] // 2 for seed in range(POSITIONS)]
    batch = [play(Random(seed), half)[1] for seed, half in enumerate(halves)] * 20

    def work(rng: Random) -> int:
        for position in batch:
            position.copy()
        return len(batch)

    return work


def median_rates(works: Sequence[Work], effort: Effort) -> list[float]:
    """Units a second for each kind of work. They take turns, so that a busy spell slows all alike."""
    rounds = [[_rate(work, effort.seconds) for work in works] for _ in range(effort.rounds)]
    return [median(rates) for rates in zip(*rounds, strict=True)]


def _rate(work: Work, seconds: float) -> float:
    rng, done, start = Random(1), 0, process_time()
    while True:
        done += work(rng)
        if (spent := process_time() - start) >= seconds:
            return done / spent
