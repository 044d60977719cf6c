"""The parts of the score in words, with rivals' cards unnamed."""

from __future__ import annotations

from ...core.rules import ScoreSheet
from ...core.viewpoints import ALL, Viewpoint, sees
from ...text.messages import msg
from . import words
from .menhirs import loop
from .points import end_items
from .state import KarnagState, Player


def score_sheets(s: KarnagState, viewpoint: Viewpoint = ALL) -> list[ScoreSheet]:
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
