"""Measure each game against the project's targets, and print a Markdown table. A missed target exits with 1."""

from __future__ import annotations

import argparse
import math
import os
import tempfile
from collections.abc import Callable
from importlib import import_module
from importlib.util import find_spec
from typing import Final, TypeAlias

import tablewidgets as tw
from tablewidgets.presenter.keeping.saving import SAVING
from tablewidgets.widgets.keeping import VARIABLE

from . import (
    advice,
    calibration,
    clicks,
    earlier,
    hosting,
    ismcts,
    loading,
    saving,
    sharing,
    simulation,
    sizes,
    strength,
    timing,
    tournaments,
    truth,
)
from .figures import HEADER, Effort, Figure, table_rows


def own_figures(game_id: str, effort: Effort) -> list[Figure]:
    """How the game plays out, if `benchmarks/games` has a module that knows what to expect of it."""
    name = f"{__package__}.games.{game_id.replace('-', '_')}"
    return list(import_module(name).figures()) if find_spec(name) else []


Row: TypeAlias = Callable[[str, Effort], list[Figure]]

GOALS: Final[dict[str, Row]] = {
    "simulate": timing.simulating,
    "variant": timing.simulating_a_variant,
    "ismcts": ismcts.strong_against_ismcts,
    "click": clicks.to_paint,
    "easy-speed": earlier.easy_against_earlier,
    "load": loading.loading,
    "tree": clicks.in_a_large_tree,
}
"""The rows with a goal beyond their target. The name "goals" stands for them all."""
ROWS: Final[dict[str, Row]] = {
    **GOALS,
    "save": saving.clicks_while_saving,
    "speed": timing.speed,
    "copy": timing.copying,
    "view": sizes.views,
    "bundle": sizes.bundle,
    "memory": sizes.memory,
    "kept": simulation.kept,
    "processes": simulation.two_processes,
    "monte-carlo": tournaments.monte_carlo_against_easy,
    "tournament": tournaments.against_one_process,
    "advice": advice.against_one_move,
    "search-memory": advice.memory,
    "hints": truth.against_the_yardstick,
    "easy": strength.easy_against_random,
    "medium": strength.medium_against_easy,
    "earlier": earlier.strong_against_earlier,
    "strong": strength.strong_against_easy,
    "search": strength.more_search_against_less,
    "forecast": calibration.among_easy_bots,
    "file": sharing.files,
    "start": sharing.first_move,
    "replay": sharing.replays,
    "rooms": hosting.under_load,
    "kills": hosting.kills,
    "first-load": hosting.first_load,
    "state": sharing.saved_state,
    "play": own_figures,
}


def main() -> int:
    games = tw.game_ids()
    choices = f"rows (goals, {', '.join(ROWS)}) and games ({', '.join(games)})"
    parser = argparse.ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("names", nargs="*", help=f"{choices} to measure; all unless some are named")
    parser.add_argument("--rounds", type=int, default=5, help="rounds of each timed row (default 5)")
    parser.add_argument("--seconds", type=float, default=1.0, help="CPU time for each side of a round (default 1)")
    parser.add_argument("--games", type=int, default=200, help="for the rows of bots' games (default 200)")
    parser.add_argument("--iterations", type=int, default=2, help="for the lesser side of search (default 2)")
    args = parser.parse_intermixed_args()
    args.names = [each for name in args.names for each in (GOALS if name == "goals" else [name])]
    if unknown := [name for name in args.names if name not in (*ROWS, *games)]:
        parser.error(f"{unknown[0]!r} is not among the {choices}")
    if min(args.rounds, args.games, args.iterations) < 1 or not 0 < args.seconds < math.inf:
        parser.error("--rounds, --seconds, --games and --iterations must be positive numbers")

    def chosen(names: list[str]) -> list[str]:
        return [name for name in names if name in args.names] or names

    print(HEADER)
    all_met = True
    for game_id in chosen(games):
        for row in chosen(list(ROWS)):
            if figures := ROWS[row](game_id, Effort(args.rounds, args.seconds, args.games, args.iterations)):
                print(table_rows(game_id, figures), flush=True)
            all_met &= all(figure.met for figure in figures)
    return 0 if all_met else 1


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as games:
        os.environ[VARIABLE] = games  # what the tables keep stays out of the user's own folder
        status = main()
        SAVING.flush()
    raise SystemExit(status)
