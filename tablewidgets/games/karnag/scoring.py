"""The final score, as if the game ended now (K28, K29)."""

from typing import TypeAlias

from ...core.rules import ScoreSheet
from ...core.viewpoints import Viewpoint, sees
from ...text.messages import msg
from . import words
from .geometry import ADJACENT
from .menhirs import loop
from .state import KarnagState, Player

Items: TypeAlias = list[tuple[str, int]]
"""Cells, cards or kinds of creature, and their points."""


def end_items(s: KarnagState, player: Player, encircled: bool) -> dict[str, Items]:
    """Each part of the score that comes on top of the points from play."""
    warded = {menhir: [*map(s.ground.get, ADJACENT[menhir])].count("creature") for menhir in player.menhirs}
    each_menhir, each_creature = (s.options.menhir_bonus, 0) if encircled else (0, s.options.creature_bonus)
    return {
        "gems": [(gem, s.numbers.gem_points) for gem in player.gems],
        "cards": [(card, s.numbers.card_points) for card in player.cards],
        "warding": [(menhir, n * s.numbers.warding_points) for menhir, n in warded.items() if n],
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


def score_sheets(s: KarnagState, viewpoint: Viewpoint) -> list[ScoreSheet]:
    """The parts of the score in words, with rivals' cards unnamed."""
    encircled = bool(loop(s))
    return [_sheet(s, player, encircled, sees(viewpoint, seat)) for seat, player in enumerate(s.players)]


def _sheet(s: KarnagState, player: Player, encircled: bool, shown: bool) -> ScoreSheet:
    items = end_items(s, player, encircled)
    sheet: ScoreSheet = {
        "play": [(msg("on the track"), player.vp)],
        "gems": [*items["gems"]],
        "cards": [(words.name(card) if shown else msg("a card"), points) for card, points in items["cards"]],
        "warding": [*items["warding"]],
        "menhirs": [*items["menhirs"]],
        "creatures": [(words.name(kind), points) for kind, points in items["creatures"]],
    }
    if encircled:
        sheet["creatures"].insert(0, (msg("gate encircled"), 0))
    else:
        sheet["menhirs"].insert(0, (msg("gate not encircled"), 0))
    return sheet
