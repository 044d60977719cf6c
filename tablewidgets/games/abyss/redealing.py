"""Another world that looks the same from one viewpoint."""

from __future__ import annotations

from random import Random

from ...core.piles import less, plus
from ...core.viewpoints import ALL, Viewpoint, sees
from .cards import MONSTER
from .payments import can_finish
from .state import AbyssState
from .views import knows_theft


def redeal(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> AbyssState:
    twin = s.copy()
    if s.pending[-1].phase != "over" and viewpoint != ALL:
        _redeal_allies(twin, viewpoint, rng)
        while not _payment_is_possible(twin):  # everyone has seen that it could be begun
            _redeal_allies(twin, viewpoint, rng)
        _redeal_tokens(twin, viewpoint, rng)
    return twin


def _payment_is_possible(s: AbyssState) -> bool:
    task = s.pending[-1]
    return task.phase != "payment" or can_finish(s.players, task.seat, task.about, s.picked)


def _redeal_allies(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> None:
    rivals = [s.players[rival] for rival in s.rivals(viewpoint)] if isinstance(viewpoint, int) else s.players
    race_of = s.components.race
    # Sorted first, so that where the cards really lie has no say in the result.
    pool = sorted([*s.deck, *s.council_unseen, *(ally for rival in rivals for ally in rival.unseen)])
    rng.shuffle(pool)

    def deal(race: str | None) -> str:
        return pool.pop(next(i for i, card in enumerate(pool) if card != MONSTER and race in (None, race_of[card])))

    # Places that need a race go first, while it is sure to be there.
    council = [deal(race_of[ally]) for ally in s.council_unseen]
    for race, pile in s.council.items():
        s.council[race] = plus(less(pile, s.council_unseen), *(ally for ally in council if race_of[ally] == race))
    s.council_unseen = tuple(sorted(council))
    hands = [[deal(race) for race in rival.unseen_races] for rival in rivals]
    rng.shuffle(pool)  # dealing by race has left the front of the pool short of those races
    for rival, hand in zip(rivals, hands, strict=True):
        hand += [deal(None) for _ in range(len(rival.unseen) - len(hand))]
        rival.hand, rival.unseen = plus(less(rival.hand, rival.unseen), *hand), tuple(sorted(hand))
    s.deck = tuple(sorted(pool))


def tokens_seen(s: AbyssState, viewpoint: Viewpoint) -> dict[int, tuple[int, ...]]:
    """By owner, the monster tokens whose values the viewpoint knows."""
    stolen = {s.theft.thief: (s.theft.value,)} if s.theft and knows_theft(s, viewpoint) else {}
    return {**stolen, **{seat: player.tokens for seat, player in enumerate(s.players) if sees(viewpoint, seat)}}


def _redeal_tokens(s: AbyssState, viewpoint: Viewpoint, rng: Random) -> None:
    theft, seen = s.theft, tokens_seen(s, viewpoint)
    pool = list(less(s.components.tokens, [value for values in seen.values() for value in values]))
    rng.shuffle(pool)
    for owner, player in enumerate(s.players):
        kept = seen.get(owner, ())
        player.tokens = plus(kept, *(pool.pop() for _ in range(len(player.tokens) - len(kept))))
    s.token_supply = tuple(sorted(pool))
    if theft and not knows_theft(s, viewpoint):
        s.theft = theft._replace(value=rng.choice(s.players[theft.thief].tokens))
