"""How often one bot beats another."""

from __future__ import annotations

from typing import Final

import tablewidgets as tw

from .figures import Effort, Figure, seats_near

GAMES: Final = 200
LEAST_WINS: Final = 0.95


def easy_against_random(game_id: str, effort: Effort) -> list[Figure]:
    seats = seats_near(game_id, 2)
    wins = tw.simulate(game_id, ["easy", *["random"] * (seats - 1)], games=GAMES, seed=0).win_rates[0]
    name = f"Easy against random, {seats} seats, {GAMES} games"
    return [Figure(name, f"{wins:.1%} won", f"{LEAST_WINS:.0%} or more", wins >= LEAST_WINS)]
