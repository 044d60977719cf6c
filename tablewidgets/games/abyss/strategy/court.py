"""How near a hand is to the lords at court."""

from functools import lru_cache
from typing import Final, NamedTuple

from ..components import KEYS_NEEDED, RACES, Components
from ..heuristic import LASTING, MISSING_RACE, SHORTFALL, arrival

_INDEX: Final = {race: index for index, race in enumerate(RACES)}
_KEY: Final = (3.0, 3.5, 7.0)
"""A lord's key in points, by how many the player has."""


class CourtLord(NamedTuple):
    worth: float
    cost: int
    races: int
    own: int | None
    """The race that it requires, as an index into RACES."""
    name: str


class Prospects(NamedTuple):
    best: int
    """The worth of the best lord that can be paid for, or 0."""
    second: int
    appeal: int
    """The most that any lord is worth, less for what is missing to pay for it."""
    nearest: int
    """The least value that is missing for a lord that cannot be paid for."""
    change: int
    """The value and pearls that would be left after paying for the best."""
    lord: str
    """The best one that can be paid for, if any."""
    aim: str
    """The one with most appeal."""


@lru_cache(4096)
def totals(c: Components, cards: tuple[str, ...]) -> tuple[int, ...]:
    """The value in each of RACES."""
    sums = [0] * len(RACES)
    for card in cards:
        if card in c.race:
            sums[_INDEX[c.race[card]]] += c.value[card]
    return tuple(sums)


@lru_cache(2048)
def offers(
    c: Components, court: tuple[str, ...], locations: tuple[str, ...], keys: int, to_come: int, any_race: bool
) -> tuple[CourtLord, ...]:
    found = []
    tiles = [c.locations[name] for name in locations]
    for name in court:
        lord = c.lords[name]
        key = _KEY[keys % KEYS_NEEDED] if to_come > 1 else 10.0 * (keys % KEYS_NEEDED == KEYS_NEEDED - 1)
        worth = lord.points + lord.keys * key + arrival(lord) + LASTING.get(lord.effect, 0) * to_come / 5
        fits = (lord.guild, "lords_with_key" if lord.keys else "lords_without_key")
        worth += sum([tile.factor for tile in tiles if tile.of in fits or tile.measure in fits])
        own = None if any_race else _INDEX.get(lord.required_race or "")
        found.append(CourtLord(worth, lord.cost, lord.races, own, name))
    return tuple(sorted(found, key=lambda offer: -offer.worth))


@lru_cache(8192)
def prospects(court: tuple[CourtLord, ...], hand: tuple[int, ...], credit: int) -> Prospects:
    """`credit` is the pearls, less any surcharge."""
    ranked = sorted(hand, reverse=True)
    held = len(ranked) - ranked.count(0)
    best = second = appeal = 0.0
    nearest, change, lord, aim = 12, 0, "", ""
    for worth, cost, races, own, name in court:
        value, missing = sum(ranked[:races]), races - held
        if own is not None and hand[own] < ranked[races - 1]:
            value -= ranked[races - 1] - hand[own]
        if own is not None and missing < 1 and not hand[own]:
            missing = 1
        short = max(MISSING_RACE * missing, cost - value - credit)
        if (net := worth - SHORTFALL * short if short > 0 else worth) > appeal:
            appeal, aim = net, name
        if short > 0:
            nearest = min(nearest, short)
        elif not best:
            best, change, lord = worth, sum(ranked) + credit - cost, name
        elif not second:
            second = worth
    return Prospects(
        min(40, round(best)), min(40, round(second)), min(80, round(2 * appeal)), nearest, min(30, change), lord, aim
    )
