"""Every move of Abyss. New moves go at the end, so that ids stay as they are."""

from __future__ import annotations

from ...core.moves import MoveTable
from .cards import ALLIES, LOCATIONS, LORDS, MOST_DRAWN, MOST_SEATS, RACES, REWARDS

TABLE = MoveTable()

PLOT = TABLE.add("plot")
EXPLORE = TABLE.add("explore")
BUY = TABLE.add("buy")
PASS = TABLE.add("pass")
TAKE = TABLE.add("take")
CONTINUE = TABLE.add("continue")
FIGHT = {
    reward: TABLE.add("fight", *["key"] * reward.keys, *["pearl"] * reward.pearls, *["token"] * reward.tokens)
    for row in REWARDS.values()
    for reward in row
}
REWARD_OF = {move: reward for reward, move in FIGHT.items()}
COUNCIL = TABLE.add_each("council", RACES)

RECRUIT = TABLE.add_each("recruit", LORDS)
PAY = TABLE.add_each("pay", ALLIES)
CONFIRM = TABLE.add("confirm")
AFFILIATE = TABLE.add_each("affiliate", ALLIES)

DRAW = {count: TABLE.add("draw", str(count)) for count in range(1, MOST_DRAWN + 1)}
CLAIM = TABLE.add_each("claim", LOCATIONS)
COVER = TABLE.add_each("cover", LORDS)
SPEND_KEY = TABLE.add("spend", "key")
SWAP = TABLE.add_each("swap", LOCATIONS)

DISCARD = TABLE.add_each("discard", ALLIES)
HUNT = {seat: TABLE.add("hunt", str(seat)) for seat in range(MOST_SEATS)}
ASSASSINATE = TABLE.add_each("assassinate", LORDS)
SELL = TABLE.add_each("sell", ALLIES)
CLEAR = TABLE.add_each("clear", RACES)
REPLACE = TABLE.add_each("replace", LORDS)
BRIBE = TABLE.add_each("bribe", LORDS)
DISMISS = TABLE.add_each("dismiss", LORDS)
SUMMON = TABLE.add_each("summon", LORDS)
TRADE = TABLE.add_each("trade", LOCATIONS)
