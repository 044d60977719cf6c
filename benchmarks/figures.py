"""What a benchmark reports, and the table that shows it."""

from __future__ import annotations

import operator
from collections.abc import Iterable
from typing import Final, NamedTuple

from tablewidgets.plugins.registry import find_game_type

HEADER: Final = "| Game | Figure | Measured | Target | Met |\n|---|---|---|---|---|"


class Figure(NamedTuple):
    name: str
    measured: str
    target: str
    met: bool


def near(name: str, measured: float, expected: float) -> Figure:
    """A figure that should be within a tenth of the one that the game's design expects."""
    off = measured / expected - 1
    return Figure(name, f"{measured:.1f} ({off:+.1%})", f"within 10% of {expected}", abs(off) <= 0.1)


def against_goal(name: str, value: float, detail: str, *, reach: float, goal: float, unit: str = " times") -> Figure:
    """A figure with a target to reach, and a harder goal. The goal's side of the target tells which way is better."""
    better, words = (operator.ge, "or more") if goal > reach else (operator.le, "or less")
    target = f"{reach:g}{unit} {words}; the goal of {goal:g}{unit} is {'met' if better(value, goal) else 'not met'}"
    return Figure(name, f"{value:.3g}{unit} ({detail})", target, better(value, reach))


class Effort(NamedTuple):
    """How long the timed rows run, and the size of the strong bot's rows."""

    rounds: int
    seconds: float
    games: int
    iterations: int


def table_rows(game_id: str, figures: Iterable[Figure]) -> str:
    return "\n".join(
        f"| {game_id} | {f.name} | {f.measured} | {f.target} | {'yes' if f.met else 'NO'} |" for f in figures
    )


def seats_near(game_id: str, wanted: int) -> int:
    """The wanted number of seats, or the nearest that the game allows."""
    return min(find_game_type(game_id).seat_counts, key=lambda seats: abs(seats - wanted))
