"""What the seat to move cannot know, listed in full."""

from collections.abc import Iterator

from ....core.deals import share_out
from ..state import KarnagState


def deals(s: KarnagState) -> Iterator[tuple[KarnagState, float]]:
    """The rivals' cards."""
    rivals = [seat for seat in range(len(s.players)) if seat != s.actor]
    hidden = [s.players[rival].cards for rival in rivals]
    for (*hands, deck), chance in share_out(sum(hidden, s.deck), [len(cards) for cards in hidden]):
        twin = s.copy()
        twin.deck = deck
        for rival, hand in zip(rivals, hands, strict=True):
            twin.players[rival].cards = hand
        yield twin, chance
