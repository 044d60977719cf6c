"""What one viewpoint cannot see: other worlds that look the same, and the odds of a draw."""

from random import Random

from ...core.odds import Odds, even_odds
from ...core.rules import CHANCE
from ...core.viewpoints import Viewpoint, hidden_from
from .engine import DRAWS
from .state import KarnagState


def redeal(s: KarnagState, viewpoint: Viewpoint, rng: Random) -> KarnagState:
    """Another world that looks the same from one viewpoint: only rivals' hands and the deck differ."""
    twin = s.copy()
    rivals = hidden_from(viewpoint, twin.players)
    # Sorted first, so that where the cards really lie has no say in the result.
    pool = sorted([*s.deck, *(card for rival in rivals for card in rival.cards)])
    rng.shuffle(pool)
    for rival in rivals:
        rival.cards = tuple(sorted(pool.pop() for _ in rival.cards))
    twin.deck = tuple(sorted(pool))
    return twin


def odds(s: KarnagState, viewpoint: Viewpoint) -> dict[str, Odds]:
    # The tiles and the terrain are of interest only while they are being laid.
    draws = [DRAWS[phase] for phase in ("arrivals", "entry", "creature", *([s.phase] if s.actor == CHANCE else []))]
    held = [card for rival in hidden_from(viewpoint, s.players) for card in rival.cards]
    return {draw.pile: even_odds(draw.bag(s)) for draw in draws} | {DRAWS["draw"].pile: even_odds(s.deck, held)}
