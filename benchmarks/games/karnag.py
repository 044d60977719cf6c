"""How Karnag plays out: between easy bots, and at random beside the figures of the rules' prototypes."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from random import Random
from statistics import mean
from typing import Final, NamedTuple

from tablewidgets.core.rules import CHANCE, NOBODY
from tablewidgets.games.karnag.rules import GAME_TYPE, Karnag
from tablewidgets.games.karnag.scoring import final_points, loop

from ..figures import Figure, near

EASY_SEATS: Final = 4
EASY_GAMES: Final = 200
LEAST_PIECES: Final = 10
"""Menhirs, and captures, in a game: two thirds of the 15 that a prototype's planning bots reached."""
LEAST_SHARE: Final = 0.1

RANDOM_SEATS: Final = (2, 3, 4, 5)
RANDOM_GAMES: Final = 1000


class Result(NamedTuple):
    points: float
    menhirs: int
    captures: int
    escapes: int
    choices: int
    encircled: bool


EXPECTED: Final[dict[str, tuple[Callable[[Result], float], Sequence[float]]]] = {
    "final points per player": (lambda result: result.points, (19.3, 17.5, 14.6, 14.6)),
    "captures": (lambda result: result.captures, (3.8, 5.3, 5.7, 6.9)),
    "escapes": (lambda result: result.escapes, (7.5, 6.5, 3.9, 3.4)),
    "decisions with a choice": (lambda result: result.choices, (169, 249, 277, 345)),
}
"""The prototypes' means in random play, for each of RANDOM_SEATS."""


def figures() -> list[Figure]:
    return [*_easy_play(), *_random_play()]


def _easy_play() -> list[Figure]:
    results = _play(EASY_SEATS, EASY_GAMES, easy=True)
    menhirs, captures = mean(r.menhirs for r in results), mean(r.captures for r in results)
    encircled = mean(r.encircled for r in results)
    name = f"Easy against itself, {EASY_SEATS} seats, {EASY_GAMES} games"
    return [
        Figure(
            f"{name}: pieces",
            f"{menhirs:.1f} menhirs and {captures:.1f} captures a game",
            f"{LEAST_PIECES} or more of each",
            min(menhirs, captures) >= LEAST_PIECES,
        ),
        Figure(
            f"{name}: endings",
            f"{encircled:.1%} encircled, {1 - encircled:.1%} not",
            f"{LEAST_SHARE:.0%} or more of each",
            LEAST_SHARE <= encircled <= 1 - LEAST_SHARE,
        ),
    ]


def _random_play() -> list[Figure]:
    columns = [_play(seats, RANDOM_GAMES, easy=False) for seats in RANDOM_SEATS]
    rows = []
    for name, (measure, expected) in EXPECTED.items():
        cells = [near(name, mean(map(measure, column)), want) for column, want in zip(columns, expected, strict=True)]
        rows.append(
            Figure(
                f"Random play, {RANDOM_SEATS[0]} to {RANDOM_SEATS[-1]} seats: {name}",
                ", ".join(cell.measured for cell in cells),
                f"within 10% of {', '.join(map(str, expected))}",
                all(cell.met for cell in cells),
            )
        )
    return rows


def _play(seats: int, games: int, *, easy: bool) -> list[Result]:
    rules = GAME_TYPE.rules(seats, {})
    return [_play_one(rules, Random(seed), easy) for seed in range(games)]


def _play_one(rules: Karnag, rng: Random, easy: bool) -> Result:
    """On the rules themselves, since `tw.simulate` keeps neither the last state nor which moves were forced."""
    s, choices = rules.start(), 0
    while s.actor != NOBODY:
        if s.actor == CHANCE:
            rules.resolve(s, rng.choice(rules.bag(s)[1]))
        else:
            moves = rules.legal(s)
            choices += len(moves) > 1
            thinks = easy and len(moves) > 1
            rules.apply(s, rules.heuristic(rules.view(s, s.actor), moves) if thinks else rng.choice(moves))
    menhirs, captures = sum(len(p.menhirs) for p in s.players), sum(len(p.captured) for p in s.players)
    return Result(mean(final_points(s)), menhirs, captures, len(s.escaped), choices, bool(loop(s)))
