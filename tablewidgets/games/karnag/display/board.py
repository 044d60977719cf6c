"""The JSON that js/src/boards/karnag draws: the pieces, and all the geometry that follows from them."""

from __future__ import annotations

from collections import Counter
from itertools import combinations
from typing import Final

from ....text.messages import meaning, sentence
from .. import words as w
from ..components import Components, Half
from ..cubes import blockers, order_of_resolution
from ..engine.creatures import forecast, losses_at
from ..engine.moving import destinations
from ..menhirs import alignment, links, loop_among
from ..notation import TRACKS
from ..rays import crossings, obstacle, sightings
from ..state import KarnagState
from ..steps import alignments, cubes, holdings
from ..views import UNSEEN
from . import schema

ON_A_TILE: Final = {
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


def components(c: Components) -> schema.Components:
    return {
        "size": c.geometry.size,
        "halves": [_half(c, half) for half in c.halves],
        "creatures": {
            name: {
                "title": sentence(w.name(name)),
                "definite": sentence(w.beast("the", name)),
                "text": sentence(w.trait(kind)),
                "points": kind.points,
            }
            for name, kind in c.creatures.items()
        },
        "cards": {
            name: {
                "title": sentence(w.name(name)),
                "text": sentence(w.effect(card)),
                "does": card.action or ("energy" if card.pierce is None else "pierce"),
            }
            for name, card in c.cards.items()
        },
        "tracks": [
            {"name": name, "title": sentence(w.track(name)), "text": sentence(w.per_level(c, name))} for name in TRACKS
        ],
        "gems": c.numbers.gems,
        "most_energy": c.numbers.most_energy,
        "top_level": c.numbers.top_level,
        "top_level_points": c.numbers.top_level_points,
    }


def board(s: KarnagState) -> schema.KarnagBoard:
    linked, routes, perils = links(s.ground, s.options.max_link), forecast(s), Counter[str]()
    for route in routes:
        perils.update(s.components.losses_near.get(route[-1], {}))
    return {
        "phase": s.phase,
        "players": [
            {**holdings(s, seat), "cards": len(player.cards) if UNSEEN in player.cards else list(player.cards)}
            for seat, player in enumerate(s.players)
        ],
        "walls": s.cells_with("wall"),
        "swamps": s.cells_with("swamp"),
        "creatures": _creatures(s, routes),
        "perils": dict(perils),
        "rays": {post: obstacle(s, seat, post) for seat, player in enumerate(s.players) for post in player.posts()},
        "links": linked,
        "loop": loop_among(linked, s.options.encirclement, s.geometry.middle),
        "alignments": alignments(s),
        "last_round": not s.creatures_advance,
        "order": list(s.order),
        "slots": list(s.options.slots),
        "menhir_bonus": s.options.menhir_bonus,
        "creature_bonus": s.options.creature_bonus,
        "tiles": list(s.tiles),
        "queue": cubes(order_of_resolution(s.components, s.tiles, s.cubes)),
        "blockers": cubes(blockers(s.queue, s.resolved).values()),
        "resolved": s.resolved,
        "resolving": s.resolved > 0 and s.phase not in ("council", "over"),
        "picked": s.picked,
        "steps": _steps(s),
        "offers": _offers(s) if s.actor >= 0 else [],
        "misses": _misses(s) if s.phase == "gem" else [],
    }


def _half(c: Components, half: Half) -> schema.Half:
    return {
        "tile": half.tile,
        "level": half.level,
        "action": half.action,
        "title": sentence(ON_A_TILE[half.action].given(n=half.captures)),
        "name": sentence(w.half(half)),
        "text": sentence(w.does(half, c.numbers)),
        "rule": w.RULES[half.action],
    }


def _creatures(s: KarnagState, routes: list[list[str]]) -> list[schema.Creature]:
    shown = [schema.Creature(kind=kind, cell=cell, heading=heading) for kind, cell, heading in s.creatures]
    for creature, route in zip(shown, routes, strict=False):
        creature["route"] = route[1:]
        if route[-1] in s.geometry.lines:
            creature["losses"] = losses_at(s, route[-1])
    return shown


def _steps(s: KarnagState) -> dict[str, int]:
    """How far the picked piece has to each cell: for a druid, to the posts out of reach as well."""
    if s.picked is None:
        return {}
    if s.phase != "move":
        return destinations(s, s.picked)
    manned = s.manned()
    return {post: s.geometry.steps[s.picked][post] for post in s.geometry.posts if post not in manned}


def _offers(s: KarnagState) -> list[schema.Offer]:
    """The gems and captures that the deciding player's rays allow."""
    player = s.players[s.actor]
    places = crossings(s, s.actor) if len(player.gems) < s.numbers.gems else ()

    def aligned(*more: str) -> int:
        return alignment(s.geometry, player.gems + more, s.options.ring_values).points

    return [
        {"druids": list(druids), "cell": cell, "cost": cost, "left": player.energy - cost, "adds": adds}
        for druids, cell, cost in (*places, *sightings(s, s.actor))
        for adds in [aligned(cell) - aligned() if len(druids) > 1 else 0]
    ]


def _misses(s: KarnagState) -> list[schema.Aim]:
    """Where two rays would cross, but a gem cannot be placed. A click there asks why."""
    possible, cells = {offer.druids for offer in crossings(s, s.actor)}, s.geometry.crossings
    pairs = [pair for pair in combinations(s.players[s.actor].druids, 2) if pair in cells and pair not in possible]
    return [{"druids": list(pair), "cell": cells[pair]} for pair in pairs]
