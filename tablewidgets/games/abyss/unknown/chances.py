"""The odds of a draw, with unknown pieces counted among the unseen."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction

from ....core.piles import Odds
from ....core.unknown import UNKNOWN, named_in
from ....core.viewpoints import ALL, Viewpoint, hidden_from
from ..components import MONSTER
from ..state import AbyssState
from .pool import ally_signs, pool_of, race_of


def from_a_pile(held: Sequence[str], pool: Sequence[str]) -> dict[str, Fraction]:
    chances = defaultdict[str, Fraction](Fraction)
    for piece in named_in(held):
        chances[piece] += Fraction(1, len(held))
    for piece in pool if UNKNOWN in held else ():
        chances[piece] += Fraction(held.count(UNKNOWN), len(held) * len(pool))
    return dict(sorted(chances.items()))


def exploration(s: AbyssState, viewpoint: Viewpoint, *, doubtful: bool) -> Odds:
    """If the newest card is `doubtful`, it may be a monster as well as an ally."""
    deck, rivals = s.deck or s.discard, hidden_from(viewpoint, s.players)  # A16
    council = () if viewpoint == ALL else s.council_unseen
    unseen = [*council, *(ally for rival in rivals for ally in rival.unseen)]
    cards, needed = Counter([*pool_of(s, "card"), *unseen]), ally_signs(s)
    allies_elsewhere = needed.total() + len(unseen) - doubtful
    del needed[UNKNOWN]
    needed.update([*map(race_of, council), *(race for rival in rivals for race in rival.unseen_races)])
    races = Counter(race_of(card) for card in cards.elements() if card != MONSTER)
    chances = defaultdict[str, Fraction](Fraction, from_a_pile(named_in(deck), ()))
    for card in chances:
        chances[card] *= Fraction(len(named_in(deck)), len(deck))
    if UNKNOWN in deck:
        # Of the allies that no known race accounts for, this share lies where a monster could lie too.
        share = Fraction(races.total() - allies_elsewhere, races.total() - needed.total() or 1)
        each = Fraction(deck.count(UNKNOWN), len(deck) * (cards.total() - allies_elsewhere))
        for card, n in cards.items():
            race = race_of(card)
            chances[card] += n * each * (1 if card == MONSTER else share * (1 - Fraction(needed[race], races[race])))
    elsewhere = cards.total() - deck.count(UNKNOWN) if UNKNOWN in deck else 0
    return Odds({card: chance for card, chance in sorted(chances.items()) if chance}, elsewhere)
