"""Points and ties (P17, P20, P21). All that scores is public."""

from collections.abc import Sequence
from typing import NamedTuple

from ...core.unknown import signs_in
from .components import COLOURS, Components
from .state import Player


def count(c: Components, player: Player, what: str) -> int:
    """What a lord counts for its owner (P17)."""
    if what == "gold":
        return player.gold
    if what == "sets":
        return min(count(c, player, colour) for colour in COLOURS)
    return sum([c.counted_as.get(card, ()).count(what) for card in player.allies + player.locations])


def lord_points(c: Components, player: Player, lord: str) -> int:
    face = c.lords[lord]
    return face.points_for(count(c, player, face.counts))


def score_items(c: Components, player: Player) -> dict[str, list[tuple[str, int]]]:
    return {
        "allies": [(ally, c.allies[ally].points) for ally in player.allies],
        "locations": [
            (location, c.locations[location].points) for location in player.locations if location in c.locations
        ],
        "lords": [(lord, lord_points(c, player, lord)) for lord in player.lords],
    }


def score_is_known(players: Sequence[Player]) -> bool:
    """Only a location can come into play unknown."""
    return not any(signs_in(player.locations) for player in players)


def total(c: Components, player: Player) -> int:
    return sum([points for items in score_items(c, player).values() for _, points in items])


class Standings(NamedTuple):
    winners: list[int]
    points: int
    tie_break: str | None
    """What set one winner apart from a rival with as many points: "lords" or "tokens"."""


def standings(c: Components, players: Sequence[Player]) -> Standings:
    ranks = [(total(c, player), len(player.lords), player.influence + player.gold) for player in players]
    best, second = sorted(ranks, reverse=True)[:2]
    tie_break = None if best[0] > second[0] or best == second else "lords" if best[1] > second[1] else "tokens"
    return Standings([seat for seat, rank in enumerate(ranks) if rank == best], best[0], tie_break)
