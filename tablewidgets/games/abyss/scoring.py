"""Scores and winners (A68, A73-A77)."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence

from .cards import LOCATIONS, LORDS, RACE, VALUE, Lord
from .state import Player

_Measure = Callable[[Sequence[Lord], Sequence[str], str | None], int]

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


def location_points(players: Sequence[Player], seat: int, location: str) -> int:
    """What the location scores for this seat, whether or not the seat owns it yet."""
    tile, player = LOCATIONS[location], players[seat]
    if tile.measure == "best_rival_location":
        theirs = [name for rival in players if rival is not player for name in rival.locations if name != location]
        return max((location_points(players, seat, name) for name in theirs), default=0)
    lords = [LORDS[name] for name in player.lords]
    return tile.base + tile.factor * _MEASURES[tile.measure](lords, final_allies(player), tile.of)


def score_items(players: Sequence[Player], seat: int) -> dict[str, list[tuple[str, int]]]:
    """Each part of the score, as card names and their points."""
    player = players[seat]
    return {
        "locations": [(name, location_points(players, seat, name)) for name in player.locations],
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
