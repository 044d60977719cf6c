"""Fit a game's weights from nothing, on seeded self-play, and write them into its package."""

from __future__ import annotations

import argparse
import gc
import json
import os
import time
from pathlib import Path
from random import Random
from typing import Final

os.environ["OPENBLAS_NUM_THREADS"] = "1"  # threads would add in another order, and gain nothing at this size

import numpy as np

import tablewidgets as tw
from tablewidgets.bots.evaluation import Network
from tablewidgets.core.rules import GameType
from tablewidgets.plugins.registry import find_game_type

from .model import Model
from .samples import Samples, by_seat_count, tabulate
from .self_play import play, some_rules

GENERATIONS: Final = 40
WINDOW: Final = 0.5
"""The share of all games so far, the latest, that each generation learns from."""
PASSES: Final = 2
# Each of these goes from its first value to its second over the generations.
WHIM: Final = (0.8, 0.15)
DECAY: Final = (0.9, 0.7)
RATE: Final = (3e-3, 4e-4)


def fit(game: GameType, games: int, generations: int, seed: int, out: Path) -> None:
    model, rng = Model(seed), Random(f"fit {seed}")
    kept: list[Samples] = []
    played = 0
    for generation in range(1, generations + 1):
        done = generation / generations
        whim, decay, rate = (first * (last / first) ** done for first, last in (WHIM, DECAY, RATE))
        network = Network(model.weights())
        count = max(1, round(games * done**1.5) - played)  # the first generations learn most from fewest games
        fresh = [tabulate(play(some_rules(game, rng), network, rng, whim), model.columns) for _ in range(count)]
        played += count
        print(f"{generation:3} {played:6} games {time.process_time():5.0f} s  {_report(model, fresh)}", flush=True)
        kept = (kept + fresh)[-max(count, round(WINDOW * played)) :]
        groups = by_seat_count(kept)
        for samples in groups:
            model.standardise(samples)
        for _ in range(PASSES):
            model.learn(groups, decay, rate)
        _write(model.weights(), out)


def _report(model: Model, games: list[Samples]) -> str:
    """How the games at the fewest seats went, and how well the model foresaw that before it learnt from them."""
    samples = by_seat_count(games)[0]
    scores, wins = model.predict(samples)
    errors = scores - samples.scores
    lead_error = (errors - errors.mean(1, keepdims=True)).std()
    brier = np.square(wins - samples.wins).mean()
    mean = samples.scores[samples.to_go == 0].mean()
    return f"mean score {mean:5.1f}  error {lead_error:5.2f}  Brier {brier:.3f}  features {len(model.columns)}"


def _write(weights: dict[str, list[int]], out: Path) -> None:
    rows = (f"{json.dumps(name)}:{json.dumps(row, separators=(',', ':'))}" for name, row in weights.items())
    out.write_text("{\n" + ",\n".join(rows) + "\n}\n", "utf-8")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m scripts.fit", description=__doc__)
    parser.add_argument("game", choices=tw.game_ids())
    parser.add_argument("--games", type=int, required=True, help="how many to play in all")
    parser.add_argument("--generations", type=int, default=GENERATIONS, help=f"(default {GENERATIONS})")
    parser.add_argument("--seed", type=int, default=1, help="(default 1)")
    parser.add_argument("--out", type=Path, help="another file than the game's own")
    args = parser.parse_args()
    if min(args.games, args.generations) < 1 or args.seed < 0:
        parser.error("--games and --generations must be positive, and --seed not negative")
    game = find_game_type(args.game)
    if not (args.out or game.weights):
        parser.error(f"{args.game} names no file of weights: give --out")
    gc.disable()  # nothing here makes cycles, and looking for them among the caches is slow
    fit(game, args.games, args.generations, args.seed, args.out or Path(str(game.weights)))


if __name__ == "__main__":
    main()
