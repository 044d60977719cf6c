"""Every legal move, with each recruit paid for in up to three sensible ways, and near the end in the best way."""

from __future__ import annotations

from functools import lru_cache
from typing import Final

from ....core.appraisal import Plan
from ..cheapest import ways_to_pay
from ..components import Components
from ..engine import DECISIONS
from ..engine.ending import may_be_last_turn
from ..payments import Terms, terms_for
from ..state import AbyssState
from .last_payment import last_payment

_TASTES: Final = ((0.9, 0.8), (2.5, 0.8), (0.9, 6.0))
"""What a pearl, and a point from the affiliated ally, are worth in cards' value: thrifty, mean with pearls, greedy."""
_STEP_BY_STEP: Final = ("payment", "affiliate", "cover", "commander", "traitor", "illusionist")
"""The search lists these runs itself."""


def plans(s: AbyssState) -> list[Plan] | None:
    task = s.pending[-1]
    if task.phase in _STEP_BY_STEP:
        return None
    found: list[Plan] = []
    for move in DECISIONS[task.phase].moves(s, task):
        if move.verb != "recruit":
            found.append((move,))
            continue
        player, terms = s.players[task.seat], terms_for(s.players, task.seat, move.args[0])
        any_card = bool(player.having("affiliate_any"))
        ways = _payments(s.components, terms, player.hand, player.pearls, player.affiliated, player.locations, any_card)
        if may_be_last_turn(s) and (last := last_payment(s.players, task.seat, move.args[0])) not in ways:
            ways = [*ways, last]
        found += [(move, *steps) for steps in ways]
    return found


@lru_cache(2048)
def _payments(
    c: Components,
    terms: Terms,
    hand: tuple[str, ...],
    pearls: int,
    affiliated: tuple[str, ...],
    locations: tuple[str, ...],
    any_card: bool,
) -> list[Plan]:
    best = {c.race[ally]: c.value[ally] for ally in affiliated}
    tiles = [c.locations[name] for name in locations if c.locations[name].measure == "affiliated_of_race"]
    gains = {
        ally: max(0, c.value[ally] - best.get(c.race[ally], 0)) + sum([t.factor for t in tiles if t.of == c.race[ally]])
        for ally in hand
    }
    ways = []
    for value, due, lowest, cards in ways_to_pay(c, terms, hand, pearls):
        choices = {ally for ally in cards if any_card or c.value[ally] == lowest}
        gain, kept = max([(gains[ally], ally) for ally in choices])
        ways.append((value + 0.2 * len(cards), due, gain, cards, kept if len(choices) > 1 else ""))
    chosen = [min(ways, key=lambda way: way[0] + pearl * way[1] - point * way[2])[3:] for pearl, point in _TASTES]
    return [
        (*[c.moves.pay[ally] for ally in sorted(cards)], c.moves.confirm, *([c.moves.affiliate[kept]] if kept else []))
        for cards, kept in dict.fromkeys(chosen)
    ]
