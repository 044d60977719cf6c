"""What cards and tokens are worth to one seat, and the best that it can make of them in the rest of a round."""

from functools import cached_property, lru_cache, partial
from operator import mul
from typing import NamedTuple, TypeAlias

from ....core.memo import Memo
from ..components import ALLY_ROWS, DECK_FOR, Components, Effect
from ..scoring import count
from ..state import Player

# All in points. The values come from matches between bots that differed in one of them.
INFLUENCE = 1.35
GOLD = 0.7
CROWN_A_ROUND = 1.3
IN_HAND = 0.45
"""The share of an ally's worth that counts while it waits in hand."""
CROWDING = 0.7
"""Each further card in hand counts this much of the one before: there is only so much to recruit with."""
LORD_LATER = 0.7
"""The share of a lord's worth that is still to be had by claiming it in a later round."""
HOARDING = 0.033
"""How quickly more of one token is worth less."""
WANING = 0.6
"""What tokens are worth in the round before the last, as a share."""

_TOKEN_WORTH = {"influence": INFLUENCE, "gold": GOLD}
_TRIGGERS_A_ROUND = {"rest": 0.3, "take": 0.9, "recruit": 1.6, "location": 0.7, "reward": 1.0}
_COUNT_A_ROUND = {"allies": 1.6, "level1": 0.7, "level2": 0.6, "level3": 0.4, "crowns": 0.5, "location2": 0.3}
LONGEST_HAND = 6
"""As much of a hand as is quick to plan with."""
_CROWDED = [CROWDING**place for place in range(LONGEST_HAND + len(ALLY_ROWS))]
_HOARD: Memo[int, float] = Memo(lambda n: n - HOARDING * n * min(n, 0.5 / HOARDING))
"""What so many of one token count for."""

Hand: TypeAlias = tuple[str, ...]
Means: TypeAlias = tuple[int, int, Hand]
"""What a plan has left to work with: influence, gold and allies."""


class _Recruit(NamedTuple):
    """What recruiting one ally takes, and what it leaves of each token with all that it sets off."""

    needs_influence: int
    needs_gold: int
    influence: int
    gold: int
    worth: float


class Outlook(NamedTuple):
    """All that the worths rest on. It seldom changes within a turn, so they are kept."""

    components: Components
    allies: tuple[str, ...]
    locations: tuple[str, ...]
    lords: tuple[str, ...]
    rounds: float
    """How many are likely to follow this one."""
    most_influence: int
    most_gold: int
    gold: int
    """What the seat has now, if a lord on offer counts it."""
    lords_on_offer: tuple[str, ...]
    location_rows: tuple[tuple[str, ...], ...]
    empty_decks: tuple[str, ...]


class Worth:
    def __init__(self, outlook: Outlook) -> None:
        self.c, allies, locations, lords, self.rounds, self.most_influence, self.most_gold, gold, *_ = outlook
        self._outlook, self.lords = outlook, [self.c.lords[lord] for lord in lords]
        self.later = min(1.0, self.rounds * WANING)
        """How much of its usual worth anything kept for a later round has."""
        self.gold_score = (1 - self.later) * sum([lord.each / lord.per for lord in self.lords if lord.counts == "gold"])
        self.worth, self.gain, self.recruits = Memo(self._worth), Memo(self._gain), Memo(self._recruit)
        self.counts = Memo(partial(count, self.c, Player(0, gold, (), (), allies, locations)))
        self.lord_price, self.location_price = self.c.prices["lords"], self.c.prices["locations-2"]
        self.lord = max(map(self.lord_worth, outlook.lords_on_offer), default=0)
        self.lord_later = self.later * LORD_LATER * max(self.lord - self.lord_price * INFLUENCE, 0)

    @cached_property
    def dear_location(self) -> float:
        """How much better than a free one the best is."""
        free, dear = (max(map(self._location_worth, row), default=0) for row in self._outlook.location_rows)
        return dear - free

    def _worth(self, card: str) -> float:
        """An ally or a location in play, but for the tokens that it costs and gives."""
        face = self.c.allies.get(card) or self.c.locations[card]
        worth = face.points + self.drawn(face.effect)
        if card in self.c.allies:
            worth += self.c.allies[card].crowns * self.rounds * CROWN_A_ROUND
        for lord in self.lords:
            if lord.counts == "sets":  # a card of the scarcest colour is about half a set
                worth += lord.each / 2 * (self.counts[face.colour] == self.counts["sets"])
            worth += lord.each / lord.per * (lord.counts in self.c.counted_as[card])
        return worth

    def _gain(self, card: str) -> float:
        """What recruiting an ally would gain, all told."""
        face = self.c.allies[card]
        return self.worth[card] + _tokens(face.effect) - face.cost * _TOKEN_WORTH[face.cost_type]

    def _recruit(self, card: str) -> _Recruit:
        face = self.c.allies[card]
        needs = (0, face.cost) if face.cost_type == "gold" else (face.cost, 0)
        influence, gold, finds = -needs[0], -needs[1], face.effect.kind == "location"
        for kind, n in (face.effect, *self.powers("recruit"), *self.powers("location") * finds):
            influence += n * (kind == "influence")
            gold += n * (kind == "gold")
        return _Recruit(*needs, influence, gold, self.worth[card])

    def _location_worth(self, card: str) -> float:
        return self.worth[card] + self.later * _tokens(self.c.locations[card].effect)

    def drawn(self, effect: Effect) -> float:
        if effect not in DECK_FOR or DECK_FOR[effect] in self._outlook.empty_decks:
            return 0
        return effect.n * ((1 if effect.kind == "location" else 0.3) + self.later / 2)

    def lord_worth(self, lord: str) -> float:
        face = self.c.lords[lord]
        growth = _COUNT_A_ROUND.get(face.counts, 0.35 if face.counts == "sets" else 0.7) * face.each / face.per
        power = _TRIGGERS_A_ROUND[face.trigger] * _tokens(face.effect)
        return face.points_for(self.counts[face.counts]) + self.rounds * growth + max(self.rounds - 0.5, 0) * power

    def powers(self, trigger: str) -> list[Effect]:
        return [lord.effect for lord in self.lords if lord.trigger == trigger] if self.lords else []

    def after(self, means: Means, effects: list[Effect]) -> Means:
        influence, gold, hand = means
        for kind, n in effects:
            if kind == "influence":
                influence = min(influence + n, self.most_influence)
            elif kind == "gold":
                gold = min(gold + n, self.most_gold)
        return influence, gold, hand


class Spending:
    """What influence, gold and a hand come to, if they are spent in the best way."""

    def __init__(self, worth: Worth) -> None:
        self.worth = worth
        self._best: dict[tuple[int, int, Hand, int], float] = {}
        self._hands: dict[Hand, float] = {}

    def after_recruits(self, influence: int, gold: int, hand: Hand, left: int) -> float:
        """With so many recruits left."""
        if (best := self._best.get(key := (influence, gold, hand, left if left < len(hand) else -1))) is not None:
            return best
        w, best = self.worth, self.before_claim(influence, gold, hand)
        if influence >= w.location_price and w.dear_location > 0:
            best = max(best, w.dear_location + self.before_claim(influence - w.location_price, gold, hand))
        for place, name in enumerate(hand if left else ()):
            needs_influence, needs_gold, _, _, _ = ally = w.recruits[name]
            if needs_influence <= influence and needs_gold <= gold:
                worth = self.recruiting(influence, gold, hand[:place] + hand[place + 1 :], ally, left)
                best = worth if worth > best else best
        self._best[key] = best
        return best

    def recruiting(self, influence: int, gold: int, rest: Hand, ally: _Recruit, left: int) -> float:
        w, (_, _, more_influence, more_gold, worth) = self.worth, ally
        influence, gold = influence + more_influence, gold + more_gold
        influence = influence if influence < w.most_influence else w.most_influence
        return worth + self.after_recruits(influence, gold if gold < w.most_gold else w.most_gold, rest, left - 1)

    def before_claim(self, influence: int, gold: int, hand: Hand) -> float:
        w = self.worth
        waiting = w.lord_later + self.kept(influence, gold, hand)
        if influence >= w.lord_price and w.lord:
            claiming = w.lord + self.kept(influence - w.lord_price, gold, hand)
            return claiming if claiming > waiting else waiting
        return waiting

    def kept(self, influence: int, gold: int, hand: Hand) -> float:
        """What is left at the end of the round. Tokens also break ties (P21), and gold may score."""
        w = self.worth
        if (in_hand := self._hands.get(hand)) is None:
            gains = [gain for card in hand if (gain := w.gain[card]) > 0]
            gains.sort(reverse=True)
            in_hand = self._hands[hand] = IN_HAND * sum(map(mul, gains, _CROWDED))
        usable = _HOARD[influence] * INFLUENCE + _HOARD[gold] * GOLD + in_hand
        return w.later * usable + w.gold_score * gold + (influence + gold) / 100


@lru_cache(1)
def spending_for(outlook: Outlook) -> Spending:
    return Spending(Worth(outlook))


def _tokens(effect: Effect) -> float:
    return effect.n * _TOKEN_WORTH.get(effect.kind, 0)
