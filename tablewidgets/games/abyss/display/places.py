"""What can be pointed at on the table. docs/abyss.md lists the names, and none may ever go."""

from __future__ import annotations

from collections.abc import Iterator
from typing import Any

from ....core.places import Place
from ....core.viewpoints import View
from ..cards import COURT_SIZE, MONSTER, RACE, RACES, REWARDS, TRACK_SLOTS
from .reference import rule_of


def places(view: View) -> Iterator[Place]:
    yield from _shelf(view)
    yield from _court(view)
    yield from _foot(view)
    for seat in range(len(view["players"])):
        yield from _mat(view, seat)


def _shelf(view: View) -> Iterator[Place]:
    yield Place("track", "track", "A11")
    yield Place("deck", "deck", "A11")
    yield Place("discard", "discard", "A16")
    for slot in range(1, TRACK_SLOTS + 1):
        card = view["track"][slot - 1] if slot <= len(view["track"]) else None
        rule = "A14" if slot == TRACK_SLOTS else "A11" if card is None else "A13" if card == MONSTER else "A12"
        yield Place(f"slot {slot}", f"track-{slot}", rule, card)
    yield Place("council", "council", "A24")
    for race in RACES:
        yield Place(f"council {race}", f"council-{race}", "A24")
    yield Place("threat", "threat", "A21")
    for level in REWARDS:
        yield Place(f"threat {level}", f"threat-{level}", "A22")


def _court(view: View) -> Iterator[Place]:
    yield Place("court", "court", "A25")
    yield Place("lord deck", "lord-deck", "A32")
    for name in view["court"]:
        yield _card(name, f"court-{name}")
    if len(view["court"]) < COURT_SIZE:
        yield Place("empty seat", "vacancy", "A10")


def _foot(view: View) -> Iterator[Place]:
    """A payment takes the place of the stack."""
    paying, drawn = view["phase"] in ("payment", "affiliate"), view["turn"]["drawn"]
    searched = [] if isinstance(view["stack"], int) else view["stack"]
    if paying:
        yield Place("payment", "payment", "A25")
        yield Place("races", "races", "A26")
        yield Place("value", "value", "A28")
        yield Place("affiliation", "affiliation", "A30")
    else:
        yield Place("stack", "stack", "A40")
    if view["locations"] or not paying:
        yield Place("locations", "locations", "A38")
    if drawn:
        yield Place("drawn", "drawn", "A40")
    for name in (*view["locations"], *drawn, *searched):
        yield _card(name, f"location-{name}")


def _mat(view: View, seat: int) -> Iterator[Place]:
    player = view["players"][seat]
    parts = {"score": "A74", "pearls": "A4", "keys": "A35", "tokens": "A23", "hand": "A79", "lords": "A44"}
    if player["affiliated"]:
        parts["affiliated"] = "A30"
    for part, rule in parts.items():
        yield Place(f"{part} {seat}", f"{part}-{seat}", rule)
    if isinstance(player["hand"], list):
        picked = [pick for pick in view["turn"]["picked"] if pick in RACE and seat == view["to_move"]]
        hand = [*player["hand"], *picked]
        for index, ally in enumerate(hand):
            yield Place(f"{ally} {seat}", f"card-{seat}-{ally}-{hand[:index].count(ally)}", rule_of(ally), ally)
    for name in player["locations"]:
        yield _card(name, f"estate-{name}")
    yield from map(_owned_lord, player["lords"])


def _owned_lord(lord: dict[str, Any]) -> Place:
    place = _card(lord["name"], f"lord-{lord['name']}")
    return place._replace(rule="A37" if lord["under"] else "A55" if lord["assassinated"] else place.rule)


def _card(name: str, spot: str) -> Place:
    return Place(name, spot, rule_of(name), name)
