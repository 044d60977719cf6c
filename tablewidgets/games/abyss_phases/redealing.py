"""What one viewpoint cannot see: other worlds that look the same, and the odds of a draw."""

from random import Random

from ...core.odds import Odds, even_odds
from ...core.piles import less, plus
from ...core.viewpoints import Viewpoint, hidden_from
from .cards import ALLY_ROWS
from .state import PhasesState


def redeal(s: PhasesState, viewpoint: Viewpoint, rng: Random) -> PhasesState:
    """Decks have no order, so the only secrets are rivals' unseen allies. Each stays at its level (P5)."""
    twin = s.copy()
    rivals = hidden_from(viewpoint, twin.players)
    for name in ALLY_ROWS:
        hidden = [[ally for ally in rival.unseen if s.components.row_of[ally] == name] for rival in rivals]
        # Sorted first, so that where the cards really lie has no say in the result.
        pool = sorted([*twin.decks[name], *(ally for allies in hidden for ally in allies)])
        rng.shuffle(pool)
        for rival, old in zip(rivals, hidden, strict=True):
            new = [pool.pop() for _ in old]
            rival.hand, rival.unseen = plus(less(rival.hand, old), *new), plus(less(rival.unseen, old), *new)
        twin.decks[name] = tuple(sorted(pool))
    return twin


def deck_odds(s: PhasesState, row: str, viewpoint: Viewpoint) -> Odds:
    unseen = [ally for rival in hidden_from(viewpoint, s.players) for ally in rival.unseen]
    return even_odds(s.decks[row], [ally for ally in unseen if s.components.row_of[ally] == row])
