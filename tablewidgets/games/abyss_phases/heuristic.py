"""The easy bot: plan the rest of this round, and put a price on what is left over for later ones."""

from collections.abc import Sequence
from functools import cache
from itertools import product
from typing import NamedTuple

from ...core.moves import Move
from ...core.piles import minus, plus
from .cards import ALLY_ROWS, DECK_FOR, LOCATION_ROWS, TOKENS, Effect
from .scoring import count, lord_points, total
from .state import LOCATIONS_TO_END, Player
from .views import Seen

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
PACE = 0.8
"""Locations a round, for whoever has the most."""
HOARDING = 0.033
"""How quickly more of one token is worth less."""
WANING = 0.6
"""What tokens are worth in the round before the last, as a share."""

_TRIGGERS_A_ROUND = {"rest": 0.3, "take": 0.9, "recruit": 1.6, "location": 0.7, "reward": 1.0}
_COUNT_A_ROUND = {"allies": 1.6, "level1": 0.7, "level2": 0.6, "level3": 0.4, "crowns": 0.5, "location2": 0.3}
_SHORTLIST = 2
_LONGEST_HAND = 6


class Means(NamedTuple):
    """What a plan has left to work with."""

    influence: int
    gold: int
    hand: tuple[str, ...]


def choose(seen: Seen, moves: Sequence[Move]) -> Move:
    plan, phase = _Plan(seen), seen.view["phase"]
    if phase == "adventure":
        return plan.adventure(moves)
    worth = {"recruit": plan.recruit, "exploration": plan.explore, "claim": plan.claim, "reward": plan.reward}
    return max(moves, key=worth[phase])


class _Plan:
    def __init__(self, seen: Seen) -> None:
        self.c, self.view, self.players, self.limits = seen.components, seen.view, seen.players, seen.limits
        self.me = me = seen.mover
        self.lords = [self.c.lords[lord] for lord in me.lords]
        self.most = {token: me.holds(token) + seen.room_for(token) for token in TOKENS}
        self.rounds = 0 if seen.last_round else self._rounds_after_this()
        self.later = min(1.0, self.rounds * WANING)
        """How much of its usual worth anything kept for a later round has."""
        self.worth = cache(self._worth)
        self.after_recruits = cache(self._after_recruits)
        self.means = Means(me.influence, me.gold, self._best_of(me.hand))
        self.lord = max(map(self._lord_worth, self._lords_for(me)), default=0)
        free, dear = (max(map(self._location_worth, self.view["rows"][row]), default=0) for row in LOCATION_ROWS)
        self.dear_location = dear - free

    def _rounds_after_this(self) -> float:
        explored = self.view["phase"] in ("claim", "reward")
        missing = LOCATIONS_TO_END - max(len(player.locations) for player in self.players)
        return min(self.c.last_round - int(self.view["round"]), missing / PACE - (not explored))

    # What each decision is worth

    def adventure(self, moves: Sequence[Move]) -> Move:
        """Try the most promising allies of each row in every combination, each with the recruits that would follow."""
        offered = sorted((move.args[0] for move in moves if move.args), key=self._gain, reverse=True)
        rows = [[ally for ally in offered if self.c.row_of[ally] == row][:_SHORTLIST] for row in ALLY_ROWS]
        bundles = [tuple(filter(None, picks)) for picks in product(*(["", *row] for row in rows))]
        bundles = [*(bundle for bundle in bundles if len(bundle) != 1), *((ally,) for ally in offered)]
        room = self.limits.takes - len(self.view["picks"])
        best = max((bundle for bundle in bundles if len(bundle) <= room), key=self._after_taking)
        return self.c.moves.take[best[0]] if best else self.c.moves.pass_

    def _after_taking(self, allies: tuple[str, ...]) -> float:
        means = self.means
        if not allies and not self.view["picks"]:
            means = self._with(means, [Effect("influence", self.c.rest), *self._powers("rest")])
        for ally in allies:
            if self.c.price_of[ally] > means.influence:
                return -1
            means = Means(means.influence - self.c.price_of[ally], means.gold, plus(means.hand, ally))
            means = self._with(means, self._powers("take") if self.c.price_of[ally] else [])
        return self.after_recruits(means, self.c.most_recruits)

    def recruit(self, move: Move) -> float:
        if not move.args:
            return self._after_recruits(self.means, 0)
        means = self.means._replace(hand=tuple(sorted({*self.means.hand, *move.args})))
        return self._recruiting(means, move.args[0], self.c.most_recruits - len(self.view["picks"]))

    def _recruiting(self, means: Means, ally: str, left: int) -> float:
        face = self.c.allies[ally]
        paid = [Effect(face.cost_type, -face.cost), *self._powers("recruit"), face.effect]
        if face.effect.kind == "location":
            paid += self._powers("location")
        after = self._with(Means(means.influence, means.gold, minus(means.hand, ally)), paid)
        return self.worth(ally) + self.after_recruits(after, left - 1)

    def _after_recruits(self, means: Means, left: int) -> float:
        stop = self._before_claim(means)
        if means.influence >= (price := self.c.prices["locations-2"]) and self.dear_location > 0:
            stop = max(stop, self.dear_location + self._before_claim(means._replace(influence=means.influence - price)))
        purse = Player(means.influence, means.gold)
        affordable = (ally for ally in (means.hand if left else ()) if purse.can_recruit(self.c.allies[ally]))
        return max([stop, *(self._recruiting(means, ally, left) for ally in affordable)])

    def explore(self, move: Move) -> float:
        if not move.args:
            return self._before_claim(self.means)
        location = move.args[0]
        effects = [
            Effect("influence", -self.c.price_of[location]),
            *self._powers("location"),
            self.c.locations[location].effect,
        ]
        means = self._with(self.means, effects)
        return self.worth(location) + self._before_claim(means) + self._ending(location, means.influence)

    def claim(self, move: Move) -> float:
        if not move.args:
            return self._lord_later() + self._kept(self.means)
        lord, means = move.args[0], self._with(self.means, [Effect("influence", -self.c.prices["lords"])])
        return self._lord_worth(lord) + self._kept(means) + self._ending(lord, 0)

    def reward(self, move: Move) -> float:
        kind = move.args[0]
        effect = Effect(kind, self.c.reward_line(len(self.view["picks"]))[kind])
        means = self._with(self.means, [effect])
        if kind == "location":
            return self._drawn(effect) + self._kept(means) + self._ending(self.c.decks["locations-1"][0], 0)
        # Look ahead to the next round's recruits, so that gold is picked for a hand that needs it.
        ahead = self.after_recruits(means, self.c.most_recruits) - self.after_recruits(self.means, self.c.most_recruits)
        at_face_value = self._kept(means) - self._kept(self.means)
        return self._kept(means) + self.later * (ahead - at_face_value) / 2

    # What things are worth

    def _worth(self, card: str) -> float:
        """An ally or a location in play, but for the tokens that it costs and gives."""
        face = self.c.allies.get(card) or self.c.locations[card]
        worth = face.points + self._drawn(face.effect)
        if card in self.c.allies:
            worth += self.c.allies[card].crowns * self.rounds * CROWN_A_ROUND
        for lord in self.lords:
            if lord.counts == "sets":  # a card of the scarcest colour is about half a set
                worth += lord.each / 2 * (count(self.c, self.me, face.colour) == count(self.c, self.me, "sets"))
            worth += lord.each / lord.per * (lord.counts in self.c.counted_as[card])
        return worth

    def _gain(self, card: str) -> float:
        """What recruiting an ally would gain, all told."""
        face = self.c.allies[card]
        return self.worth(card) + _tokens(face.effect) - _tokens(Effect(face.cost_type, face.cost))

    def _location_worth(self, card: str) -> float:
        return self.worth(card) + self.later * _tokens(self.c.locations[card].effect)

    def _drawn(self, effect: Effect) -> float:
        if effect not in DECK_FOR or not self.view["decks"][DECK_FOR[effect]]:
            return 0
        return effect.n * ((1 if effect.kind == "location" else 0.3) + self.later / 2)

    def _lord_worth(self, lord: str) -> float:
        face = self.c.lords[lord]
        growth = _COUNT_A_ROUND.get(face.counts, 0.35 if face.counts == "sets" else 0.7) * face.each / face.per
        power = _TRIGGERS_A_ROUND[face.trigger] * _tokens(face.effect)
        return lord_points(self.c, self.me, lord) + self.rounds * growth + max(self.rounds - 0.5, 0) * power

    def _lord_later(self) -> float:
        return self.later * LORD_LATER * max(self.lord - self.c.prices["lords"] * INFLUENCE, 0)

    def _before_claim(self, means: Means) -> float:
        waiting, price = self._lord_later() + self._kept(means), self.c.prices["lords"]
        if self.lord and means.influence >= price:
            return max(waiting, self.lord + self._kept(means._replace(influence=means.influence - price)))
        return waiting

    def _kept(self, means: Means) -> float:
        """What is left at the end of the round. Tokens also break ties (P21), and gold may score."""
        influence, gold = (n - HOARDING * n * min(n, 0.5 / HOARDING) for n in means[:2])
        hand = sorted((max(self._gain(ally), 0) for ally in means.hand), reverse=True)
        usable = influence * INFLUENCE + gold * GOLD + IN_HAND * sum(gain * CROWDING**i for i, gain in enumerate(hand))
        scored = sum(lord.each / lord.per for lord in self.lords if lord.counts == "gold")
        return self.later * usable + (1 - self.later) * scored * means.gold + (means.influence + means.gold) / 100

    def _ending(self, card: str, influence: int) -> float:
        """A card that sets off the end is welcome only with the lead."""
        me = self.me.copy()
        if card in self.c.lords:
            me.lords += (card,)
        else:
            me.locations += (card,)
        if not self.rounds or not me.ends_the_game():
            return 0
        me.influence = influence
        lead = self._final(me) - max(self._final(rival) for rival in self.players if rival is not self.me)
        return 20 if lead > 0 else -20

    def _final(self, player: Player) -> int:
        """A player's score, with the best lord that could still be claimed in this round."""
        lords = self._lords_for(player) if player.influence >= self.c.prices["lords"] else []
        return total(self.c, player) + max((lord_points(self.c, player, lord) for lord in lords), default=0)

    def _lords_for(self, player: Player) -> list[str]:
        return list(self.view["rows"]["lords"]) if len(player.lords) < self.limits.lords else []

    def _best_of(self, hand: Sequence[str]) -> tuple[str, ...]:
        """As much of a hand as is quick to plan with."""
        return tuple(sorted(sorted(hand, key=self._gain, reverse=True)[:_LONGEST_HAND]))

    def _powers(self, trigger: str) -> list[Effect]:
        return [lord.effect for lord in self.lords if lord.trigger == trigger]

    def _with(self, means: Means, effects: Sequence[Effect]) -> Means:
        influence, gold, hand = means
        for kind, n in effects:
            if kind == "influence":
                influence = min(influence + n, self.most[kind])
            elif kind == "gold":
                gold = min(gold + n, self.most[kind])
        return Means(influence, gold, hand)


def _tokens(effect: Effect) -> float:
    return effect.n * {"influence": INFLUENCE, "gold": GOLD}.get(effect.kind, 0)
