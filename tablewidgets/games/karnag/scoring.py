"""The final score, as if the game ended now (K28, K29)."""

from __future__ import annotations

from ...core.rules import ScoreSheet, totals
from ...core.text import Param, msg, plural
from . import words
from .box import N
from .geometry import ADJACENT
from .menhirs import loop
from .state import KarnagState, Player


def score_sheets(s: KarnagState) -> list[ScoreSheet]:
    encircled = bool(loop(s))
    return [_sheet(s, player, encircled) for player in s.players]


def final_points(s: KarnagState) -> list[int]:
    return [totals(sheet)["total"] for sheet in score_sheets(s)]


def best_seats(s: KarnagState) -> list[int]:
    ranks = [(points, player.energy) for points, player in zip(final_points(s), s.players, strict=True)]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def _sheet(s: KarnagState, player: Player, encircled: bool) -> ScoreSheet:
    warded = {menhir: sum(s.ground.get(cell) == "creature" for cell in ADJACENT[menhir]) for menhir in player.menhirs}
    cards = len(player.cards)
    menhirs: list[tuple[Param, int]] = [(menhir, s.variant.menhir_bonus) for menhir in player.menhirs]
    creatures: list[tuple[Param, int]] = [(words.name(kind), s.variant.creature_bonus) for kind in player.captured]
    return {
        "play": [(msg("on the track"), player.vp)],
        "gems": [(gem, N.gem_points) for gem in player.gems],
        "cards": [(plural("{n} card", "{n} cards", cards), cards * N.card_points)] if cards else [],
        "warding": [(menhir, n * N.warding_points) for menhir, n in warded.items() if n],
        "menhirs": menhirs if encircled else [(msg("gate not encircled"), 0)],
        "creatures": [(msg("gate encircled"), 0)] if encircled else creatures,
    }
