"""The JSON that js/src/boards/karnag draws: the pieces, and all the geometry that follows from them."""

from __future__ import annotations

from itertools import combinations
from typing import Any, Final

from ....text.messages import meaning, sentence
from .. import words as w
from ..box import CARDS, HALVES, KINDS, TRACKS, N
from ..engine.creatures import advance, escape_losses
from ..engine.moving import destinations
from ..engine.resolution import order_of_resolution
from ..engine.rounds import influence
from ..geometry import CROSSING, LINE, POSTS, SIZE, STEPS
from ..menhirs import alignment, links, loop_among
from ..rays import crossings, obstacle, sightings
from ..state import KarnagState, Player
from ..views import UNSEEN

_ON_A_TILE: Final = {
    "move": meaning("tile", "Move"),
    "gem": meaning("tile", "Gem"),
    "capture": meaning("tile", "Capture {n}"),
    "potion": meaning("tile", "Potion"),
    "study": meaning("tile", "Study"),
    "shift": meaning("tile", "Shift"),
    "control": meaning("tile", "Control"),
    "card": meaning("tile", "Card"),
}
"""A tile is too narrow for an action's full name in some languages."""


def components() -> dict[str, Any]:
    return {
        "size": SIZE,
        "halves": [_half(index) for index in range(len(HALVES))],
        "creatures": {
            kind: {
                "title": sentence(w.name(kind)),
                "definite": sentence(w.beast("the", kind)),
                "text": sentence(w.trait(kind)),
                "points": facts.points,
            }
            for kind, facts in KINDS.items()
        },
        "cards": {
            name: {
                "title": sentence(w.name(name)),
                "text": sentence(w.effect(name)),
                "does": card.action or ("energy" if card.pierce is None else "pierce"),
            }
            for name, card in CARDS.items()
        },
        "tracks": [
            {"name": track, "title": sentence(w.track(track)), "text": sentence(w.per_level(track))} for track in TRACKS
        ],
        "numbers": N._asdict(),
    }


def board(s: KarnagState) -> dict[str, Any]:
    linked = links(s.ground, s.variant.max_link)
    return {
        "phase": s.phase,
        "players": [_player(player) for player in s.players],
        "walls": s.cells_with("wall"),
        "swamps": s.cells_with("swamp"),
        "creatures": _creatures(s),
        "rays": {post: obstacle(s, seat, post) for seat, player in enumerate(s.players) for post in player.posts()},
        "links": [list(link) for link in linked],
        "loop": loop_among(linked, s.variant.encirclement),
        "alignments": [
            {"seat": seat, "cells": list(cells), "lines": [list(line) for line in lines], "points": points}
            for seat, player in enumerate(s.players)
            for cells, lines, _, points in [alignment(player.gems, s.variant.ring_values)]
            if cells
        ],
        "last_round": _no_more_advances(s),
        "order": list(s.order),
        "slots": list(s.variant.slots),
        "bonus": {"menhir": s.variant.menhir_bonus, "creature": s.variant.creature_bonus},
        "tiles": list(s.tiles),
        "queue": [[cube.seat, cube.half, cube.sweep] for cube in order_of_resolution(s.tiles, s.cubes)],
        "resolved": s.resolved,
        "resolving": s.resolved > 0 and s.phase not in ("council", "over"),
        "picked": s.picked,
        "steps": _steps(s),
        "offers": _offers(s) if s.actor >= 0 else [],
        "misses": _misses(s) if s.phase == "gem" else [],
    }


def _half(index: int) -> dict[str, Any]:
    tile, level, action, captures = HALVES[index]
    return {
        "tile": tile,
        "level": level,
        "action": action,
        "title": sentence(_ON_A_TILE[action].given(n=captures)),
        "name": sentence(w.half(index)),
        "text": sentence(w.does(index)),
        "rule": w.ABOUT[action][0],
    }


def _player(player: Player) -> dict[str, Any]:
    return {
        "vp": player.vp,
        "energy": player.energy,
        "druids": list(player.druids),
        "gems": list(player.gems),
        "menhirs": list(player.menhirs),
        "captured": {kind: n for kind in KINDS if (n := player.captured.count(kind))},
        "cards": len(player.cards) if UNSEEN in player.cards else list(player.cards),
        "tracks": list(player.tracks),
        "influence": influence(player),
    }


def _no_more_advances(s: KarnagState) -> bool:
    return s.phase != "post" and s.round == s.variant.rounds


def _creatures(s: KarnagState) -> list[dict[str, Any]]:
    """Each with its next advance, were nothing to change."""
    later, shown = s.copy(), []
    for creature in s.creatures:
        shown.append(creature._asdict())
        if not _no_more_advances(s):
            route = shown[-1]["route"] = advance(later, creature)[1:]
            if route and route[-1] in LINE:
                shown[-1]["losses"] = dict(escape_losses(route[-1]))
    return shown


def _steps(s: KarnagState) -> dict[str, int]:
    """How far the picked piece has to each cell: for a druid, to the posts out of reach as well."""
    if s.picked is None:
        return {}
    if s.phase != "move":
        return destinations(s, s.picked)
    manned = s.manned()
    return {post: STEPS[s.picked][post] for post in POSTS if post not in manned}


def _offers(s: KarnagState) -> list[dict[str, Any]]:
    """The gems and captures that the deciding player's rays allow. A gem `adds` to this round's alignments."""
    gems, values = s.players[s.actor].gems, s.variant.ring_values
    so_far = alignment(gems, values).points
    places = crossings(s, s.actor) if len(gems) < N.gems else ()
    return [
        {"druids": list(druids), "cell": cell, "cost": cost}
        | ({"adds": alignment((*gems, cell), values).points - so_far} if len(druids) > 1 else {})
        for druids, cell, cost in (*places, *sightings(s, s.actor))
    ]


def _misses(s: KarnagState) -> list[dict[str, Any]]:
    """Where two rays would cross, but a gem cannot be placed. A click there asks why."""
    possible = {offer.druids for offer in crossings(s, s.actor)}
    pairs = [pair for pair in combinations(s.players[s.actor].druids, 2) if pair in CROSSING and pair not in possible]
    return [{"druids": list(pair), "cell": CROSSING[pair]} for pair in pairs]
