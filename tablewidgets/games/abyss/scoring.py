"""Scores and winners (A68, A73-A77)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from .cards import LOCATIONS, LORDS, RACE, RACES, VALUE, Lord
from .state import Player

_Measure = Callable[[Sequence[Lord], Sequence[str], str | None], int]

_LOWEST_ALLIES = [min(ally for ally in RACE if RACE[ally] == race) for race in RACES]

_MEASURES: dict[str, _Measure] = {
    "lords_of_guild": lambda lords, allies, of: sum(lord.guild == of for lord in lords),
    "affiliated_of_race": lambda lords, allies, of: sum(RACE[ally] == of for ally in allies),
    "distinct_guilds": lambda lords, allies, of: len({lord.guild for lord in lords}),
    "lowest_lord_points": lambda lords, allies, of: min((lord.points for lord in lords), default=0),
    "highest_lord_points": lambda lords, allies, of: max((lord.points for lord in lords), default=0),
    "lords": lambda lords, allies, of: len(lords),
    "lords_with_key": lambda lords, allies, of: sum(lord.keys > 0 for lord in lords),
    "lords_without_key": lambda lords, allies, of: sum(lord.keys == 0 for lord in lords),
    "sum_lowest_affiliated_per_race": lambda lords, allies, of: sum(VALUE[ally] for ally in lowest_per_race(allies)),
    "affiliated": lambda lords, allies, of: len(allies),
    "nothing": lambda lords, allies, of: 0,
}


def lowest_per_race(allies: Iterable[str]) -> list[str]:
    return sorted({RACE[ally]: ally for ally in sorted(allies, reverse=True)}.values())


def highest_per_race(allies: Iterable[str]) -> list[str]:
    return list({RACE[ally]: ally for ally in sorted(allies)}.values())


def final_allies(player: Player) -> list[str]:
    """The affiliated allies as they would stand after A73."""
    return [*player.affiliated, *lowest_per_race(player.hand)]


def location_points(players: Sequence[Player], seat: int, location: str, hidden: int = 0) -> int:
    """What the location scores for this seat, whether or not the seat owns it yet.

    If the hand is left out and has `hidden` cards, it is the least that any such hand would give.
    """
    tile, player = LOCATIONS[location], players[seat]
    if tile.measure == "best_rival_location":
        theirs = [name for rival in players if rival is not player for name in rival.locations if name != location]
        return max((location_points(players, seat, name, hidden) for name in theirs), default=0)
    lords, allies, measure = [LORDS[name] for name in player.lords], final_allies(player), _MEASURES[tile.measure]
    points = tile.base + tile.factor * measure(lords, allies, tile.of)
    if not hidden:
        return points
    # A hand adds one ally of each race at most, and the lowest does the most harm: Coral Barrier, Chamber of Allies.
    added = [tile.base + tile.factor * measure(lords, [*allies, ally], tile.of) - points for ally in _LOWEST_ALLIES]
    return points + sum([min(0, change) for change in sorted(added)[:hidden]])


def score_items(players: Sequence[Player], seat: int, hidden: int = 0) -> dict[str, list[tuple[str, int]]]:
    """Each part of the score, as card names and their points. With `hidden` cards, none is more than the truth."""
    player = players[seat]
    return {
        "locations": [(name, location_points(players, seat, name, hidden)) for name in player.locations],
        "lords": [(name, LORDS[name].points) for name in player.lords],
        "allies": [(ally, VALUE[ally]) for ally in highest_per_race(final_allies(player))],
        "monsters": [("token", value) for value in player.tokens],
    }


def standing(players: Sequence[Player], seat: int) -> tuple[int, int, int]:
    """The total, then the tie-breaks of A77."""
    total = sum(points for items in score_items(players, seat).values() for _, points in items)
    return total, players[seat].pearls, max((LORDS[name].points for name in players[seat].lords), default=0)


def best_seats(players: Sequence[Player], depth: int = 3) -> list[int]:
    """The seats that lead on the first `depth` measures of their standing."""
    standings = [standing(players, seat)[:depth] for seat in range(len(players))]
    return [seat for seat, own in enumerate(standings) if own == max(standings)]
