"""What a viewpoint sees of a state (K24), as JSON, a state or numbers, and the worlds and odds that it leaves open."""

from random import Random
from typing import Any, Final

from ...core.options import as_json
from ...core.piles import Odds, deck_odds, even_odds, tally
from ...core.rules import CHANCE, NOBODY
from ...core.unknown import UNKNOWN, masked_pile, named_in
from ...core.viewpoints import ALL, View, Viewpoint, hidden_from, sees
from .components import TRACKS, Components
from .engine import DRAWS, PHASES
from .engine.resolution import order_of_resolution
from .geometry import COUNCIL, HEADINGS
from .positions import USED_IN
from .state import Creature, KarnagState, Options, Player, Task
from .unknown import dealt_out

UNSEEN: Final = UNKNOWN
"""Also stands for a card that a view only counts."""


def to_position(s: KarnagState) -> dict[str, Any]:
    position = _describe(s, ALL)
    whole = position.pop("turn")
    # Only what cannot be assumed, so that a position is easy to edit.
    turn = {key: value for key, value in whole.items() if value and key != "seat"}
    if s.actor == CHANCE:  # no `to_move` says whose turn it is, and nothing may be left of it
        turn |= {key: whole[key] for key in ("seat", "left") if s.phase in USED_IN[key]}
    return position | ({"turn": turn} if turn else {})


def to_view(s: KarnagState, viewpoint: Viewpoint) -> View:
    return _describe(s, viewpoint) | {"options": as_json(s.options._asdict()), "bag": len(s.bag), "deck": len(s.deck)}


def to_state(c: Components, view: View) -> KarnagState:
    """A state with all that the view shows, for working out rays and routes. Hidden cards are UNSEEN."""
    options: dict[str, Any] = {key: tuple(v) if isinstance(v, list) else v for key, v in view["options"].items()}
    cubes = tuple([tuple(view["cubes"].get(half.tile, {}).get(half.level, ())) for half in c.halves])
    placed = [seat for seats in cubes for seat in seats]
    players = [_to_player(c, data, placed.count(seat)) for seat, data in enumerate(view["players"])]
    creatures = tuple([Creature(data["kind"], data["cell"], data["heading"]) for data in view["creatures"]])
    ground = dict.fromkeys(view["walls"], "wall") | dict.fromkeys(view["swamps"], "swamp")
    ground |= {c.geometry.gate: "gate"} | {creature.cell: "creature" for creature in creatures}
    for player in players:
        ground |= dict.fromkeys(player.gems, "gem") | dict.fromkeys(player.menhirs, "menhir")
    out = [*view["escaped"], *[each.kind for each in creatures], *[kind for p in players for kind in p.captured]]
    bag: tuple[str, ...] = ()
    for kind in sorted(c.creatures):
        bag += (kind,) * (c.creatures[kind].copies - out.count(kind))
    turn, phase = view["turn"], view["phase"]
    return KarnagState(
        c, Options(**options), players, ground, tuple(view["order"]), phase, view["round"], creatures, bag,
        tuple(view["escaped"]), (UNSEEN,) * view["deck"], tuple(view["played"]), tuple(view["tiles"]), cubes,
        () if phase == "cubes" else order_of_resolution(c, view["tiles"], cubes), view["resolved"], turn["seat"],
        turn["left"], turn["picked"], tuple(turn["moved"]), turn["hunter"], turn["card"],
        tuple(Task(**task) for task in turn["then"]),
        view["to_move"] if view["to_move"] is not None else NOBODY if phase == "over" else CHANCE,
    )  # fmt: skip


def _describe(s: KarnagState, viewpoint: Viewpoint) -> dict[str, Any]:
    cubes: dict[str, dict[str, list[int]]] = {}
    for half, seats in zip(s.components.halves, s.cubes, strict=True):
        if seats:
            cubes.setdefault(half.tile, {})[half.level] = list(seats)
    return {
        "players": [_player(player, sees(viewpoint, seat)) for seat, player in enumerate(s.players)],
        "to_move": s.actor if s.actor >= 0 else None,
        "phase": s.phase,
        "round": s.round,
        "order": list(s.order),
        "walls": s.cells_with("wall"),
        "swamps": s.cells_with("swamp"),
        "creatures": [{"kind": kind, "cell": cell, "heading": heading} for kind, cell, heading in s.creatures],
        "escaped": list(s.escaped),
        "played": list(s.played),
        "tiles": list(s.tiles),
        "cubes": cubes,
        "resolved": s.resolved,
        "turn": {
            "seat": s.seat,
            "left": s.left,
            "picked": s.picked,
            "moved": list(s.moved),
            "hunter": s.hunter,
            "card": s.card,
            "then": [task._asdict() for task in s.then],
        },
    }


def _player(player: Player, shown: bool) -> dict[str, Any]:
    return {
        "vp": player.vp,
        "energy": player.energy,
        "druids": list(player.druids),
        "gems": list(player.gems),
        "menhirs": list(player.menhirs),
        "captured": list(player.captured),
        "cards": masked_pile(player.cards) if shown else len(player.cards),
        "tracks": dict(zip(TRACKS, player.tracks, strict=True)),
    }


def _to_player(c: Components, data: dict[str, Any], placed: int) -> Player:
    druids, gems, menhirs, captured = map(tuple, (data["druids"], data["gems"], data["menhirs"], data["captured"]))
    cards = (UNSEEN,) * data["cards"] if isinstance(data["cards"], int) else tuple(data["cards"])
    tracks = tuple(map(data["tracks"].__getitem__, TRACKS))
    return Player(data["energy"], data["vp"], druids, gems, menhirs, captured, cards, tracks, c.numbers.cubes - placed)


def encode(s: KarnagState) -> list[float]:
    """Of a state that was made from a view."""
    c, geometry, seats = s.components, s.geometry, range(len(s.players))
    numbers = [s.round, s.options.rounds - s.round, s.resolved, s.left, len(s.deck), *map(s.order.index, seats)]
    numbers += tally([s.phase], PHASES) + tally([s.actor], seats) + tally([task.phase for task in s.then], PHASES)
    numbers += tally([s.picked], (*geometry.posts, COUNCIL, *geometry.clearing)) + tally(s.moved, geometry.posts)
    numbers += tally([s.hunter], geometry.posts) + tally([s.card], c.cards) + tally(s.played, c.cards)
    numbers += tally(s.bag, c.creatures)
    numbers += tally(s.cells_with("wall"), geometry.field) + tally(s.cells_with("swamp"), geometry.field)
    numbers += _encode_creatures(s) + [s.tiles.index(tile) + 1 if tile in s.tiles else 0 for tile in c.tiles]
    for half in range(len(c.halves)):
        slots = min(s.options.slots[half & 1], s.numbers.cubes * len(seats))
        numbers += [number for slot in range(slots) for number in tally(s.cubes[half][slot : slot + 1], seats)]
    for player in s.players:
        numbers += _encode_player(c, player)
    return [float(number) for number in numbers]


def _encode_creatures(s: KarnagState) -> list[int]:
    """A plane for each kind and each heading, and one of places in the order of age."""
    clearing, marks = s.geometry.clearing, (*s.components.creatures, *HEADINGS)
    planes = [[cell for kind, cell, heading in s.creatures if mark in (kind, heading)] for mark in marks]
    ages = {creature.cell: age for age, creature in enumerate(s.creatures, 1)}
    return [number for plane in planes for number in tally(plane, clearing)] + [ages.get(cell, 0) for cell in clearing]


def _encode_player(c: Components, player: Player) -> list[int]:
    return [
        *(player.vp, player.energy, player.cubes, len(player.cards), *player.tracks),
        *tally(player.druids, (*c.geometry.posts, COUNCIL)),
        *tally(player.gems, c.geometry.field),
        *tally(player.menhirs, c.geometry.field),
        *tally(player.captured, c.creatures),
        *tally(player.cards, c.cards),
    ]


def redeal(s: KarnagState, viewpoint: Viewpoint, rng: Random) -> KarnagState:
    """Another world that looks the same from one viewpoint: only rivals' hands and the deck differ."""
    twin = dealt_out(s, Random(rng.random())) if s.pool else s.copy()
    rivals = hidden_from(viewpoint, twin.players)
    # Sorted first, so that where the cards really lie has no say in the result.
    pool = sorted([*twin.deck, *(card for rival in rivals for card in rival.cards)])
    rng.shuffle(pool)
    for rival in rivals:
        rival.cards = tuple(sorted(pool.pop() for _ in rival.cards))
    twin.deck = tuple(sorted(pool))
    return twin


def odds(s: KarnagState, viewpoint: Viewpoint) -> dict[str, Odds]:
    # The tiles and the terrain are of interest only while they are being laid.
    draws = [DRAWS[phase] for phase in ("arrivals", "entry", "creature", *([s.phase] if s.actor == CHANCE else []))]
    held = [card for rival in hidden_from(viewpoint, s.players) for card in named_in(rival.cards)]
    return {draw.pile: even_odds(draw.bag(s)) for draw in draws} | {DRAWS["draw"].pile: deck_odds(s.deck, s.pool, held)}
