"""What the seat to move cannot know, listed in full."""

from collections.abc import Iterator

from ....core.deals import share_out
from ....core.piles import less, plus
from ..state import AbyssState
from ..views import knows_theft


def deals(s: AbyssState) -> Iterator[tuple[AbyssState, float]] | None:
    """The rivals' monster tokens. Unseen allies, which only a staged position has, may lie in too many ways."""
    if s.council_unseen or any(s.players[rival].unseen for rival in s.rivals(s.actor)):
        return None
    return _tokens(s)


def _tokens(s: AbyssState) -> Iterator[tuple[AbyssState, float]]:
    rivals, theft = s.rivals(s.actor), s.theft
    stolen = {theft.thief: (theft.value,)} if theft and knows_theft(s, s.actor) else {}
    hidden = [less(s.players[rival].tokens, stolen.get(rival, ())) for rival in rivals]
    for (*held, supply), chance in share_out(sum(hidden, s.token_supply), [len(tokens) for tokens in hidden]):
        twin = s.copy()
        twin.token_supply = supply
        for rival, tokens in zip(rivals, held, strict=True):
            twin.players[rival].tokens = plus(tokens, *stolen.get(rival, ()))
        if theft and not stolen:
            twin.theft = theft._replace(value=twin.players[theft.thief].tokens[0])
        yield twin, chance
