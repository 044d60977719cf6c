"""The final score, as if the game ended now (K28, K29)."""

from __future__ import annotations

from typing import TypeAlias

from .box import N
from .geometry import ADJACENT
from .menhirs import loop
from .state import KarnagState, Player

Items: TypeAlias = list[tuple[str, int]]
"""Cells, cards or kinds of creature, and their points."""


def end_items(s: KarnagState, player: Player, encircled: bool) -> dict[str, Items]:
    """Each part of the score that comes on top of the points from play."""
    warded = {menhir: [*map(s.ground.get, ADJACENT[menhir])].count("creature") for menhir in player.menhirs}
    each_menhir, each_creature = (s.variant.menhir_bonus, 0) if encircled else (0, s.variant.creature_bonus)
    return {
        "gems": [(gem, N.gem_points) for gem in player.gems],
        "cards": [(card, N.card_points) for card in player.cards],
        "warding": [(menhir, n * N.warding_points) for menhir, n in warded.items() if n],
        "menhirs": [(menhir, each_menhir) for menhir in player.menhirs],
        "creatures": [(kind, each_creature) for kind in player.captured],
    }


def final_points(s: KarnagState) -> list[int]:
    encircled = bool(loop(s))
    return [
        player.vp + sum([points for items in end_items(s, player, encircled).values() for _, points in items])
        for player in s.players
    ]


def best_seats(s: KarnagState) -> list[int]:
    ranks = [(points, player.energy) for points, player in zip(final_points(s), s.players, strict=True)]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]
