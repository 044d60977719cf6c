"""What one viewpoint cannot see: other worlds that look the same, and the odds of a draw."""

from __future__ import annotations

from random import Random

from ...core.odds import Odds, even_odds
from ...core.rules import CHANCE
from ...core.viewpoints import Viewpoint, sees
from .engine import DRAWS
from .engine.creatures import ARRIVAL_DIE, ENTRY_DIE, FROM_THE_BAG
from .engine.powers import DRAWING
from .state import KarnagState, Player


def redeal(s: KarnagState, viewpoint: Viewpoint, rng: Random) -> KarnagState:
    """Another world that looks the same from one viewpoint: only rivals' hands and the deck differ."""
    twin = s.copy()
    rivals = _hidden_from(twin, viewpoint)
    # Sorted first, so that where the cards really lie has no say in the result.
    pool = sorted([*s.deck, *(card for rival in rivals for card in rival.cards)])
    rng.shuffle(pool)
    for rival in rivals:
        rival.cards = tuple(sorted(pool.pop() for _ in rival.cards))
    twin.deck = tuple(sorted(pool))
    return twin


def odds(s: KarnagState, viewpoint: Viewpoint) -> dict[str, Odds]:
    # The tiles and the terrain are of interest only while they are being laid.
    draws = [ARRIVAL_DIE, ENTRY_DIE, FROM_THE_BAG, *([DRAWS[s.phase]] if s.actor == CHANCE else [])]
    held = [card for rival in _hidden_from(s, viewpoint) for card in rival.cards]
    return {draw.pile: even_odds(draw.bag(s)) for draw in draws} | {DRAWING.pile: even_odds(s.deck, held)}


def _hidden_from(s: KarnagState, viewpoint: Viewpoint) -> list[Player]:
    return [player for seat, player in enumerate(s.players) if not sees(viewpoint, seat)]
