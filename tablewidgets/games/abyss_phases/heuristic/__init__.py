"""The easy bot: plan the rest of this round, and put a price on what is left over for later ones."""

from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import plus
from ..components import ALLY_ROWS, LOCATION_ROWS, TOKENS, Effect
from ..scoring import lord_points, total
from ..state import LOCATIONS_TO_END, Player
from ..views import Seen
from .worth import LONGEST_HAND, Means, Outlook, spending_for

PACE = 0.8
"""Locations a round, for whoever has the most."""
_SHORTLIST = 2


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
        rows, on_offer = self.view["rows"], tuple(self._lords_for(me))
        most_influence, most_gold = [me.holds(token) + seen.room_for(token) for token in TOKENS]
        outlook = Outlook(
            self.c,
            me.allies,
            me.locations,
            me.lords,
            0 if seen.last_round else self._rounds_after_this(),
            most_influence,
            most_gold,
            me.gold if "gold" in [self.c.lords[lord].counts for lord in on_offer] else 0,
            on_offer,
            tuple([tuple(rows[row]) for row in LOCATION_ROWS]),
            tuple([row for row, left in self.view["decks"].items() if not left]),
        )
        self.spending = spending_for(outlook)
        self.w = self.spending.worth
        self.means: Means = (me.influence, me.gold, self._best_of(me.hand))

    def _rounds_after_this(self) -> float:
        explored = self.view["phase"] in ("claim", "reward")
        missing = LOCATIONS_TO_END - max([len(player.locations) for player in self.players])
        return min(self.c.last_round - int(self.view["round"]), missing / PACE - (not explored))

    def adventure(self, moves: Sequence[Move]) -> Move:
        """Try the most promising allies of each row in every combination, each with the recruits that would follow."""
        offered = sorted([move.args[0] for move in moves if move.args], key=self.w.gain.__getitem__, reverse=True)
        bundles: list[tuple[str, ...]] = [()]
        for row in ALLY_ROWS:
            picks = [(), *[(ally,) for ally in offered if self.c.row_of[ally] == row][:_SHORTLIST]]
            bundles = [bundle + pick for bundle in bundles for pick in picks]
        room = self.limits.takes - len(self.view["picks"])
        bundles = [bundle for bundle in bundles if len(bundle) != 1 and len(bundle) <= room]
        best = max(bundles + [(ally,) for ally in offered], key=self._after_taking)
        return self.c.moves.take[best[0]] if best else self.c.moves.pass_

    def _after_taking(self, allies: tuple[str, ...]) -> float:
        influence, gold, hand = self.means
        if not allies and not self.view["picks"]:
            influence, gold, _ = self.w.after(self.means, [Effect("influence", self.c.rest), *self.w.powers("rest")])
        for ally in allies:
            if (price := self.c.price_of[ally]) > influence:
                return -1
            influence -= price
            if price and self.w.lords:
                influence, gold, _ = self.w.after((influence, gold, hand), self.w.powers("take"))
        return self.spending.after_recruits(influence, gold, plus(hand, *allies), self.c.most_recruits)

    def recruit(self, move: Move) -> float:
        influence, gold, hand = self.means
        if not move.args:
            return self.spending.after_recruits(influence, gold, hand, 0)
        rest, left = tuple(sorted({*hand} - {*move.args})), self.c.most_recruits - len(self.view["picks"])
        return self.spending.recruiting(influence, gold, rest, self.w.recruits[move.args[0]], left)

    def explore(self, move: Move) -> float:
        if not move.args:
            return self.spending.before_claim(*self.means)
        location = move.args[0]
        effects = [
            Effect("influence", -self.c.price_of[location]),
            *self.w.powers("location"),
            self.c.locations[location].effect,
        ]
        influence, _, _ = means = self.w.after(self.means, effects)
        return self.w.worth[location] + self.spending.before_claim(*means) + self._ending(location, influence)

    def claim(self, move: Move) -> float:
        if not move.args:
            return self.w.lord_later + self.spending.kept(*self.means)
        lord, means = move.args[0], self.w.after(self.means, [Effect("influence", -self.c.prices["lords"])])
        return self.w.lord_worth(lord) + self.spending.kept(*means) + self._ending(lord, 0)

    def reward(self, move: Move) -> float:
        kind = move.args[0]
        effect = Effect(kind, self.c.reward_line(len(self.view["picks"]))[kind])
        means, most = self.w.after(self.means, [effect]), self.c.most_recruits
        if kind == "location":
            return self.w.drawn(effect) + self.spending.kept(*means) + self._ending(self.c.decks["locations-1"][0], 0)
        # Look ahead to the next round's recruits, so that gold is picked for a hand that needs it.
        ahead = self.spending.after_recruits(*means, most) - self.spending.after_recruits(*self.means, most)
        at_face_value = self.spending.kept(*means) - self.spending.kept(*self.means)
        return self.spending.kept(*means) + self.w.later * (ahead - at_face_value) / 2

    def _ending(self, card: str, influence: int) -> float:
        """A card that sets off the end is welcome only with the lead."""
        me = self.me.copy()
        if card in self.c.lords:
            me.lords += (card,)
        else:
            me.locations += (card,)
        if not self.w.rounds or not me.ends_the_game():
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
        if len(hand) > LONGEST_HAND:
            hand = sorted(hand, key=self.w.gain.__getitem__, reverse=True)[:LONGEST_HAND]
        return tuple(sorted(hand))
