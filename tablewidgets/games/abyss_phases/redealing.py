"""Another world that looks the same from one seat."""

from __future__ import annotations

from random import Random

from ...core.piles import less, plus
from .cards import ALLY_ROWS, ROW_OF
from .state import PhasesState


def redeal(s: PhasesState, seat: int, rng: Random) -> PhasesState:
    """Decks have no order, so the only secrets are rivals' unseen allies. Each stays at its level (P5)."""
    twin = s.copy()
    rivals = [player for other, player in enumerate(twin.players) if other != seat]
    for name in ALLY_ROWS:
        hidden = [[ally for ally in rival.unseen if ROW_OF[ally] == name] for rival in rivals]
        # Sorted first, so that where the cards really lie has no say in the result.
        pool = sorted([*twin.decks[name], *(ally for allies in hidden for ally in allies)])
        rng.shuffle(pool)
        for rival, old in zip(rivals, hidden, strict=True):
            new = [pool.pop() for _ in old]
            rival.hand, rival.unseen = plus(less(rival.hand, old), *new), plus(less(rival.unseen, old), *new)
        twin.decks[name] = tuple(sorted(pool))
    return twin
