"""The numbers of the rulebook that the card files can change."""

from __future__ import annotations

from ....text.messages import Param
from ..cards import DECK, LOCATIONS, LORDS, MONSTER, VALUE


def figures() -> dict[str, Param]:
    return {
        "allies": len(DECK) - DECK.count(MONSTER),
        "lowest_ally": min(VALUE.values()),
        "highest_ally": max(VALUE.values()),
        "lords": len(LORDS),
        "locations": len(LOCATIONS),
        "landowner_cost": LORDS["Landowner"].cost,
    }
