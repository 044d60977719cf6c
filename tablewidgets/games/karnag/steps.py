"""Events that say what they change on the board, so that the page can show each step without knowing a rule."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final, Unpack

from .cubes import blockers, order_of_resolution
from .display import schema
from .menhirs import alignment, links, loop
from .state import Cube, KarnagState

_AUTOMATIC: Final = ("income", "blocked", "skip", "align", "council", "influence")
"""The events that have a seat, though it did not choose them."""
_OF_HOLDINGS: Final = frozenset(
    ("post", "income", "play", "walk", "gem", "capture", "retire", "potion", "learn", "shift", "align", "council")
)


def tell(s: KarnagState, kind: str, rule: str, seat: int | None, **details: Unpack[schema.Details]) -> None:
    """Report an event that has just changed the state. Everyone sees it, so no hand is among its changes."""
    if s.events is not None:
        changes = _changes(s, kind, details)
        if kind in _OF_HOLDINGS and seat is not None:
            changes["players"] = [holdings(s, seat)]
        if changes:
            details["changes"] = changes
        if kind != "win" if seat is None else kind in _AUTOMATIC:
            details["automatic"] = True
        s.tell(kind, rule, seat, **details)


def _changes(s: KarnagState, kind: str, details: schema.Details) -> schema.Changes:
    match kind:
        case "cube":
            return {"queue": cubes(order_of_resolution(s.components, s.tiles, s.cubes))}
        case "resolve" | "skip":
            waiting = cubes(blockers(s.queue, s.resolved).values())
            return {"resolved": s.resolved, "resolving": s.resolved > 0, "blockers": waiting}
        case "enter" | "advance" | "control":
            route = details.get("route") or [details["cell"]]
            moved = s.creature_on(route[-1])
            return {"creature": (route[0], {"kind": moved.kind, "cell": moved.cell, "heading": moved.heading})}
        case "capture":
            return {"creature": (details["cell"], None)}
        case "escape":
            losers = [holdings(s, seat) for seat, loss in enumerate(details["losses"]) if loss]
            return {"creature": (details["route"][0], None), "players": losers}
        case "gem" | "shift":
            return {"alignments": alignments(s)}
        case "align":
            linked = links(s.ground, s.options.max_link)
            return {"alignments": alignments(s), "links": linked, "loop": loop(s), "resolving": False}
        case "council" | "influence":
            return {"resolving": False}
        case "round":
            return {"queue": [], "resolved": 0}
        case "tiles" | "order":
            return {"tiles": list(s.tiles), "order": list(s.order)}
    return {}


def holdings(s: KarnagState, seat: int) -> schema.Holdings:
    player = s.players[seat]
    return {
        "seat": seat,
        "vp": player.vp,
        "energy": player.energy,
        "druids": list(player.druids),
        "gems": list(player.gems),
        "menhirs": list(player.menhirs),
        "captured": {kind: player.captured.count(kind) for kind in s.components.creatures if kind in player.captured},
        "tracks": list(player.tracks),
        "influence": s.influence(player),
    }


def cubes(queue: Iterable[Cube]) -> list[schema.Cube]:
    return [(seat, half, sweep) for seat, half, _, sweep in queue]


def alignments(s: KarnagState) -> list[schema.Alignment]:
    return [
        {"seat": seat, "cells": list(aligned.cells), "lines": list(aligned.lines), "points": aligned.points}
        for seat, player in enumerate(s.players)
        if player.gems[1:] and (aligned := alignment(s.geometry, player.gems, s.options.ring_values)).cells
    ]
