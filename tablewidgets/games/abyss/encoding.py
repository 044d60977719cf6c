"""A view as a list of numbers, for programs that learn."""

from __future__ import annotations

from typing import Any

from ...core.piles import size, tally
from ...core.viewpoints import View
from .cards import ALLIES, LOCATIONS, LORDS, MONSTER, MOST_SEATS, RACES, TOKEN_NAMES, TRACK_SLOTS
from .engine import PHASES
from .engine.locations import KEY

_CARDS = (*ALLIES, MONSTER)
_THINGS = (*ALLIES, *LORDS, *LOCATIONS, KEY, *map(str, range(MOST_SEATS)))


def encode(view: View) -> list[float]:
    turn, known, seats = view["turn"], view["known"], range(len(view["players"]))
    numbers = [view[key] for key in ("threat", "idle_turns", "deck", "lord_deck", "token_supply")]
    numbers += [size(view["stack"]), turn["extra"], *(size(view["council"][race]) for race in RACES)]
    numbers += tally([view["phase"]], PHASES) + tally([task["phase"] for task in turn["then"]], PHASES)
    for chosen in ([view["to_move"]], [turn["seat"]], [view["closer"]], turn["bought"]):
        numbers += tally(chosen, seats)
    for slot in range(TRACK_SLOTS):
        numbers += tally(view["track"][slot : slot + 1], _CARDS)
    numbers += tally(view["discard"], _CARDS) + tally(known["council"], ALLIES) + tally(turn["used"], LORDS)
    for things in (view["court"] + view["locations"], view["removed"], turn["picked"] + turn["drawn"], [turn["about"]]):
        numbers += tally(things, _THINGS)
    numbers += tally([known["theft"] and known["theft"]["value"]], TOKEN_NAMES)
    for player, remembered in zip(view["players"], known["hands"], strict=True):
        numbers += _player(player) + tally(remembered, (*ALLIES, *RACES))
    return [float(number) for number in numbers]


def _player(player: dict[str, Any]) -> list[int]:
    lords = player["lords"]
    return [
        *(player["pearls"], player["keys"], size(player["hand"]), size(player["monster_tokens"])),
        *tally(player["hand"], ALLIES),
        *tally(player["monster_tokens"], TOKEN_NAMES),
        *tally(player["affiliated"], ALLIES),
        *tally(player["locations"], LOCATIONS),
        *tally([lord["name"] for lord in lords], LORDS),
        *tally([lord["name"] for lord in lords if lord["under"]], LORDS),
        *tally([lord["name"] for lord in lords if lord["assassinated"]], LORDS),
    ]
