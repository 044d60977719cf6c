"""A view as a list of numbers, for programs that learn."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from typing import Any

from ...core.display import View
from .cards import ALLIES, LOCATIONS, LORDS, MONSTER, MOST_SEATS, RACES, TOKEN_NAMES, TRACK_SLOTS
from .engine import PHASES
from .engine.locations import KEY
from .views import size

_CARDS = (*ALLIES, MONSTER)
_THINGS = (*ALLIES, *LORDS, *LOCATIONS, KEY, *map(str, range(MOST_SEATS)))


def encode(view: View) -> list[float]:
    turn, known, seats = view["turn"], view["known"], range(len(view["players"]))
    numbers = [view[key] for key in ("threat", "idle_turns", "deck", "lord_deck", "token_supply")]
    numbers += [size(view["stack"]), turn["extra"], *(size(view["council"][race]) for race in RACES)]
    numbers += _tally([view["phase"]], PHASES) + _tally([task["phase"] for task in turn["then"]], PHASES)
    for chosen in ([view["to_move"]], [turn["seat"]], [view["closer"]], turn["bought"]):
        numbers += _tally(chosen, seats)
    for slot in range(TRACK_SLOTS):
        numbers += _tally(view["track"][slot : slot + 1], _CARDS)
    numbers += _tally(view["discard"], _CARDS) + _tally(known["council"], ALLIES) + _tally(turn["used"], LORDS)
    for things in (view["court"] + view["locations"], view["removed"], turn["picked"] + turn["drawn"], [turn["about"]]):
        numbers += _tally(things, _THINGS)
    numbers += _tally([known["theft"] and known["theft"]["value"]], TOKEN_NAMES)
    for player, remembered in zip(view["players"], known["hands"], strict=True):
        numbers += _player(player) + _tally(remembered, (*ALLIES, *RACES))
    return [float(number) for number in numbers]


def _player(player: dict[str, Any]) -> list[int]:
    lords = player["lords"]
    return [
        *(player["pearls"], player["keys"], size(player["hand"]), size(player["monster_tokens"])),
        *_tally(player["hand"], ALLIES),
        *_tally(player["monster_tokens"], TOKEN_NAMES),
        *_tally(player["affiliated"], ALLIES),
        *_tally(player["locations"], LOCATIONS),
        *_tally([lord["name"] for lord in lords], LORDS),
        *_tally([lord["name"] for lord in lords if lord["under"]], LORDS),
        *_tally([lord["name"] for lord in lords if lord["assassinated"]], LORDS),
    ]


def _tally(held: int | list[Any], kinds: Iterable[object]) -> list[int]:
    counts = Counter(() if isinstance(held, int) else held)
    return [counts[kind] for kind in kinds]
