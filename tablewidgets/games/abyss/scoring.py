"""Scores and winners (A68, A73-A77)."""

from collections.abc import Callable, Iterable, Sequence

from ...core.unknown import UNKNOWN, signs_in
from .components import Components, Lord, Measure
from .state import Player

_MEASURES: dict[Measure, Callable[[Components, Sequence[Lord], Sequence[str], str | None], int]] = {
    "lords_of_guild": lambda c, lords, allies, of: sum(lord.guild == of for lord in lords),
    "affiliated_of_race": lambda c, lords, allies, of: sum(c.race[ally] == of for ally in allies),
    "distinct_guilds": lambda c, lords, allies, of: len({lord.guild for lord in lords}),
    "lowest_lord_points": lambda c, lords, allies, of: min((lord.points for lord in lords), default=0),
    "highest_lord_points": lambda c, lords, allies, of: max((lord.points for lord in lords), default=0),
    "lords": lambda c, lords, allies, of: len(lords),
    "lords_with_key": lambda c, lords, allies, of: sum(lord.keys > 0 for lord in lords),
    "lords_without_key": lambda c, lords, allies, of: sum(lord.keys == 0 for lord in lords),
    "sum_lowest_affiliated_per_race": lambda c, lords, allies, of: sum(c.value[a] for a in lowest_per_race(c, allies)),
    "affiliated": lambda c, lords, allies, of: len(allies),
    "nothing": lambda c, lords, allies, of: 0,
}


def lowest_per_race(c: Components, allies: Iterable[str]) -> list[str]:
    return sorted({c.race[ally]: ally for ally in sorted(allies, reverse=True)}.values())


def highest_per_race(c: Components, allies: Iterable[str]) -> list[str]:
    return list({c.race[ally]: ally for ally in sorted(allies)}.values())


def final_allies(player: Player) -> list[str]:
    """The affiliated allies as they would stand after A73."""
    return [*player.affiliated, *lowest_per_race(player.components, player.hand)]


def location_points(players: Sequence[Player], seat: int, location: str, hidden: int = 0, most: bool = False) -> int:
    """What the location scores for this seat, whether or not the seat owns it yet.

    If the hand is left out and has `hidden` cards, it is the least that any such hand would give, or the `most`.
    """
    if location == UNKNOWN:
        return 0
    player, c = players[seat], players[seat].components
    tile = c.locations[location]
    if tile.measure == "best_rival_location":
        theirs = [name for rival in players if rival is not player for name in rival.locations]
        copied = [name for name in theirs if name != UNKNOWN and c.locations[name].measure != tile.measure]
        return max((location_points(players, seat, name, hidden, most) for name in copied), default=0)
    if UNKNOWN in player.lords:
        return min(location_points(_with_lord(players, seat, lord), seat, location, hidden) for lord in c.lords)
    lords, allies, measure = [c.lords[name] for name in player.lords], final_allies(player), _MEASURES[tile.measure]
    points = tile.base + tile.factor * measure(c, lords, allies, tile.of)
    if not hidden:
        return points
    if most:
        gains = {c.race[ally]: 0 for ally in c.allies}
        for ally in c.allies:
            gain = tile.base + tile.factor * measure(c, lords, [*allies, ally], tile.of) - points
            gains[c.race[ally]] = max(gains[c.race[ally]], gain)
        return points + sum(sorted(gains.values())[-hidden:])
    # A hand adds one ally of each race at most, and the lowest does the most harm: Coral Barrier, Chamber of Allies.
    lowest = lowest_per_race(c, c.allies)
    added = [tile.base + tile.factor * measure(c, lords, [*allies, ally], tile.of) - points for ally in lowest]
    return points + sum([min(0, change) for change in sorted(added)[:hidden]])


def _with_lord(players: Sequence[Player], seat: int, lord: str) -> list[Player]:
    twin = players[seat].copy()
    twin.lords = tuple(lord if name == UNKNOWN else name for name in twin.lords)
    return [*players[:seat], twin, *players[seat + 1 :]]


def score_items(players: Sequence[Player], seat: int, hidden: int = 0) -> dict[str, list[tuple[str, int]]]:
    """Each part of the score, as card names and their points. With `hidden` cards, none is more than the truth."""
    player, c = players[seat], players[seat].components
    return {
        "locations": [
            (name, location_points(players, seat, name, hidden)) for name in player.locations if name != UNKNOWN
        ],
        "lords": [(name, c.lords[name].points) for name in player.lords if name != UNKNOWN],
        "allies": [(ally, c.value[ally]) for ally in highest_per_race(c, final_allies(player))],
        "monsters": [("token", value) for value in player.tokens if value],
    }


def standing(players: Sequence[Player], seat: int) -> tuple[int, int, int]:
    """The total, then the tie-breaks of A77."""
    items = score_items(players, seat)
    total = sum(points for part in items.values() for _, points in part)
    return total, players[seat].pearls, max((points for _, points in items["lords"]), default=0)


def best_seats(players: Sequence[Player], depth: int = 3) -> list[int]:
    """The seats that lead on the first `depth` measures of their standing."""
    standings = [standing(players, seat)[:depth] for seat in range(len(players))]
    return [seat for seat, own in enumerate(standings) if own == max(standings)]


def has_unknown_points(player: Player) -> bool:
    return 0 in player.tokens or signs_in(player.hand + player.lords + player.locations) > 0


def sure_winners(players: Sequence[Player], pool: Sequence[str]) -> list[int]:
    """The seat that leads whatever the unknown pieces are, if there is one."""
    if any(signs_in(player.lords + player.locations) for player in players):
        return []
    ranges = [_least_and_most(players, seat, pool) for seat in range(len(players))]
    first = max(range(len(players)), key=ranges.__getitem__)
    return [first] * all(ranges[first][0] > most for seat, (_, most) in enumerate(ranges) if seat != first)


def _least_and_most(players: Sequence[Player], seat: int, pool: Sequence[str]) -> tuple[int, int]:
    players = [player.copy() for player in players]
    player, c, hidden = players[seat], players[seat].components, 0
    if signs_in(player.hand):
        hidden, player.hand = len(player.hand), ()
    least = sum(points for part in score_items(players, seat, hidden).values() for _, points in part)
    tokens, unknown = sorted(c.token_values[name] for name in pool if name in c.token_values), player.tokens.count(0)
    best = {c.race[ally]: c.value[ally] for ally in sorted(player.affiliated)}
    gains = sorted(max(0, c.value[ally] - best.get(c.race[ally], 0)) for ally in highest_per_race(c, c.allies))
    more = sum(tokens[::-1][:unknown]) + sum(gains[::-1][:hidden])
    for name in player.locations:
        more += location_points(players, seat, name, hidden, most=True) - location_points(players, seat, name, hidden)
    return least + sum(tokens[:unknown]), least + more
