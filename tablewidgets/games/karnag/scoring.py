"""The final score, as if the game ended now (K28, K29)."""

from __future__ import annotations

from ...core.rules import ScoreSheet, totals
from ...core.text import Param, msg
from ...core.viewpoints import ALL, Viewpoint, sees
from . import words
from .box import N
from .geometry import ADJACENT
from .menhirs import loop
from .state import KarnagState, Player


def score_sheets(s: KarnagState, viewpoint: Viewpoint = ALL) -> list[ScoreSheet]:
    encircled = bool(loop(s))
    return [_sheet(s, player, encircled, sees(viewpoint, seat)) for seat, player in enumerate(s.players)]


def final_points(s: KarnagState) -> list[int]:
    return [totals(sheet)["total"] for sheet in score_sheets(s)]


def best_seats(s: KarnagState) -> list[int]:
    ranks = [(points, player.energy) for points, player in zip(final_points(s), s.players, strict=True)]
    return [seat for seat, rank in enumerate(ranks) if rank == max(ranks)]


def _sheet(s: KarnagState, player: Player, encircled: bool, shown: bool) -> ScoreSheet:
    warded = {menhir: sum(s.ground.get(cell) == "creature" for cell in ADJACENT[menhir]) for menhir in player.menhirs}
    each_menhir, each_creature = (s.variant.menhir_bonus, 0) if encircled else (0, s.variant.creature_bonus)
    menhirs: list[tuple[Param, int]] = [(menhir, each_menhir) for menhir in player.menhirs]
    creatures: list[tuple[Param, int]] = [(words.name(kind), each_creature) for kind in player.captured]
    return {
        "play": [(msg("on the track"), player.vp)],
        "gems": [(gem, N.gem_points) for gem in player.gems],
        "cards": [(words.name(card) if shown else msg("a card"), N.card_points) for card in player.cards],
        "warding": [(menhir, n * N.warding_points) for menhir, n in warded.items() if n],
        "menhirs": menhirs if encircled else [(msg("gate not encircled"), 0), *menhirs],
        "creatures": [(msg("gate encircled"), 0), *creatures] if encircled else creatures,
    }
