"""The JSON that js/src/boards/karnag draws: the pieces, and all the geometry that follows from them."""

from collections import Counter
from collections.abc import Callable, Sequence
from itertools import combinations
from typing import Final

from ....core.viewpoints import Event, View
from ....text.messages import meaning, sentence
from .. import words as w
from ..components import TRACKS, Components, Half
from ..engine.creatures import forecast, losses_at
from ..engine.moving import destinations
from ..engine.resolution import held_up, order_of_resolution
from ..rays import crossings, obstacle, sightings
from ..scoring import alignment, links, loop
from ..state import Creature, KarnagState
from ..views import to_state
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
_AUTOMATIC: Final = ("income", "blocked", "skip", "align", "council", "influence")
"""The events that have a seat, though it did not choose them."""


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


def board(s: KarnagState, hands: Sequence[list[str] | int]) -> schema.KarnagBoard:
    creatures, perils = [_creature(each) for each in s.creatures], Counter[str]()
    for shown, route in zip(creatures, forecast(s), strict=False):
        shown["route"] = route[1:]
        if route[-1] in s.geometry.lines:
            shown["losses"] = losses_at(s, route[-1])
            perils.update(s.components.losses_near[route[-1]])
    return {
        **_lines(s),
        **_row(s),
        **_progress(s),
        "phase": s.phase,
        "players": [{**public, "cards": hand} for public, hand in zip(_holdings(s), hands, strict=True)],
        "walls": s.cells_with("wall"),
        "swamps": s.cells_with("swamp"),
        "creatures": creatures,
        "perils": dict(perils),
        "rays": {post: obstacle(s, seat, post) for seat, player in enumerate(s.players) for post in player.posts()},
        "last_round": not s.creatures_advance,
        "slots": list(s.options.slots),
        "menhir_bonus": s.options.menhir_bonus,
        "creature_bonus": s.options.creature_bonus,
        "picked": s.picked,
        "steps": _steps(s),
        "offers": _offers(s) if s.actor >= 0 else [],
        "misses": _misses(s) if s.phase == "gem" else [],
    }


def _lines(s: KarnagState) -> schema.Lines:
    alignments = [
        schema.Alignment(seat=seat, cells=list(found.cells), lines=list(found.lines), points=found.points)
        for seat, player in enumerate(s.players)
        if (found := alignment(s.geometry, player.gems, s.options.ring_values)).cells
    ]
    return {"links": links(s.ground, s.options.max_link), "loop": loop(s), "alignments": alignments}


def _row(s: KarnagState) -> schema.Row:
    queue = [(seat, half, sweep) for seat, half, _, sweep in order_of_resolution(s.components, s.tiles, s.cubes)]
    return {"order": list(s.order), "tiles": list(s.tiles), "queue": queue}


def _progress(s: KarnagState) -> schema.Progress:
    halves = dict.fromkeys(cube.half for cube in s.queue[s.resolved :] if s.resolved)
    waiting = filter(None, (held_up(s.queue, s.resolved, half) for half in halves))
    resolving = s.resolved > 0 and s.phase not in ("menhirs", "council", "end", "over")
    return {"resolved": s.resolved, "resolving": resolving, "blockers": [(c.seat, c.half, c.sweep) for c in waiting]}


def _holdings(s: KarnagState) -> list[schema.Holdings]:
    return [
        {
            "seat": seat,
            "vp": player.vp,
            "energy": player.energy,
            "druids": list(player.druids),
            "gems": list(player.gems),
            "menhirs": list(player.menhirs),
            "captured": {kind: n for kind in s.components.creatures if (n := player.captured.count(kind))},
            "tracks": list(player.tracks),
            "influence": s.influence(player),
        }
        for seat, player in enumerate(s.players)
    ]


def _creature(given: Creature) -> schema.Creature:
    return {"kind": given.kind, "cell": given.cell, "heading": given.heading}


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


def board_events(c: Components, events: Sequence[Event], views: Callable[[], Sequence[View]]) -> list[schema.Details]:
    """With what each automatic step changes, so that the page can show it without knowing a rule."""
    told = [_details(event) for event in events]
    if steps := [index for index, event in enumerate(events) if _is_automatic(event)]:
        first, *later = views()
        shown = to_state(c, first)
        for index in steps:
            before, shown = shown, to_state(c, later[index])
            shown.tiles = shown.tiles or before.tiles  # they stay in their old order until they are shuffled
            told[index]["step"] = _changes(before, shown)
    return told


def _is_automatic(event: Event) -> bool:
    return event.kind != "win" if event.seat is None else event.kind in _AUTOMATIC


def _details(event: Event) -> schema.Details:
    d, details = event.details, schema.Details()
    if cells := d.get("route") or d.get("cells") or [d[key] for key in ("druid", "to", "cell") if key in d]:
        details["cells"] = cells
    if name := d.get("creature") or d.get("track"):
        details["name"] = name
    if event.kind == "cube":
        details["half"] = d["half"]
    return details


def _changes(old: KarnagState, new: KarnagState) -> schema.Changes:
    """No more than differs, since a round's end has dozens of steps and one view carries them all."""
    changes = schema.Changes()
    if parts := [part for of in (_lines, _row, _progress) if (part := of(new)) != of(old)]:
        changes["parts"] = parts
    for was, now in zip(_holdings(old), _holdings(new), strict=True):
        if now != was:
            counts = schema.Counts(seat=now["seat"], vp=now["vp"], energy=now["energy"])
            changes.setdefault("players", []).append(counts if now == {**was, **counts} else now)
    if gone := [each.cell for each in old.creatures if each not in new.creatures]:
        changes["gone"] = gone
    if come := [(age, _creature(each)) for age, each in enumerate(new.creatures) if each not in old.creatures]:
        changes["come"] = come
    return changes
