"""Points and ties (P17, P20, P21). All that scores is public."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from .cards import ALLIES, COLOURS, LOCATIONS, LORDS
from .state import Player


def _counted_as(card: str) -> tuple[str, ...]:
    if card in LOCATIONS:
        return LOCATIONS[card].colour, f"location{LOCATIONS[card].level}"
    ally = ALLIES[card]
    return ally.colour, "allies", f"level{ally.level}", *["crowns"] * ally.crowns


COUNTED_AS = {card: _counted_as(card) for card in (*ALLIES, *LOCATIONS)}


def count(player: Player, what: str) -> int:
    """What a lord counts for its owner (P17)."""
    if what == "gold":
        return player.gold
    if what == "sets":
        return min(count(player, colour) for colour in COLOURS)
    return sum([COUNTED_AS[card].count(what) for card in player.allies + player.locations])


def lord_points(player: Player, lord: str) -> int:
    face = LORDS[lord]
    return face.base + face.each * (count(player, face.counts) // face.per)


def score_items(player: Player) -> dict[str, list[tuple[str, int]]]:
    return {
        "allies": [(ally, ALLIES[ally].points) for ally in player.allies],
        "locations": [(location, LOCATIONS[location].points) for location in player.locations],
        "lords": [(lord, lord_points(player, lord)) for lord in player.lords],
    }


def total(player: Player) -> int:
    return sum([points for items in score_items(player).values() for _, points in items])


class Standings(NamedTuple):
    winners: list[int]
    points: int
    tie_break: str | None
    """What set one winner apart from a rival with as many points: "lords" or "tokens"."""


def standings(players: Sequence[Player]) -> Standings:
    ranks = [(total(player), len(player.lords), player.influence + player.gold) for player in players]
    best, second = sorted(ranks, reverse=True)[:2]
    tie_break = None if best[0] > second[0] or best == second else "lords" if best[1] > second[1] else "tokens"
    return Standings([seat for seat, rank in enumerate(ranks) if rank == best], best[0], tie_break)
