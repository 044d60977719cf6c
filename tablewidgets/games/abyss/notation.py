"""Every move of Abyss with one set of cards. Ids follow the cards and their order, so records hold a move's text."""

from collections.abc import Collection, Iterable

from ...core.moves import MoveTable
from .cards import KEY, MOST_DRAWN, MOST_SEATS, RACES, Reward


class Moves(MoveTable):
    def __init__(
        self, allies: Collection[str], lords: Collection[str], locations: Collection[str], rewards: Iterable[Reward]
    ) -> None:
        super().__init__()
        self.plot = self.add("plot")
        self.explore = self.add("explore")
        self.buy = self.add("buy")
        self.pass_ = self.add("pass")
        self.take = self.add("take")
        self.continue_ = self.add("continue")
        self.fight = {
            reward: self.add("fight", *["key"] * reward.keys, *["pearl"] * reward.pearls, *["token"] * reward.tokens)
            for reward in dict.fromkeys(rewards)
        }
        self.reward_of = {move: reward for reward, move in self.fight.items()}
        self.council = self.add_each("council", RACES)

        self.recruit = self.add_each("recruit", lords)
        self.pay = self.add_each("pay", allies)
        self.confirm = self.add("confirm")
        self.affiliate = self.add_each("affiliate", allies)

        self.draw = {count: self.add("draw", str(count)) for count in range(1, MOST_DRAWN + 1)}
        self.claim = self.add_each("claim", locations)
        self.cover = self.add_each("cover", lords)
        self.spend_key = self.add("spend", KEY)
        self.swap = self.add_each("swap", locations)

        self.discard = self.add_each("discard", allies)
        self.hunt = {seat: self.add("hunt", str(seat)) for seat in range(MOST_SEATS)}
        self.assassinate = self.add_each("assassinate", lords)
        self.sell = self.add_each("sell", allies)
        self.clear = self.add_each("clear", RACES)
        self.replace = self.add_each("replace", lords)
        self.bribe = self.add_each("bribe", lords)
        self.dismiss = self.add_each("dismiss", lords)
        self.summon = self.add_each("summon", lords)
        self.trade = self.add_each("trade", locations)
