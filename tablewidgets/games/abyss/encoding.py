"""A view as a list of numbers, for programs that learn."""

from __future__ import annotations

from typing import Any

from ...core.piles import size, tally
from ...core.viewpoints import View
from .cards import KEY, MONSTER, MOST_SEATS, RACES, TRACK_SLOTS
from .components import Components
from .engine import PHASES


def encode(c: Components, view: View) -> list[float]:
    cards, kinds = (*c.allies, MONSTER), (*c.allies, *c.lords, *c.locations, KEY, *map(str, range(MOST_SEATS)))
    turn, known, seats = view["turn"], view["known"], range(len(view["players"]))
    numbers = [view[key] for key in ("threat", "idle_turns", "deck", "lord_deck", "token_supply")]
    numbers += [size(view["stack"]), turn["extra"], *(size(view["council"][race]) for race in RACES)]
    numbers += tally([view["phase"]], PHASES) + tally([task["phase"] for task in turn["then"]], PHASES)
    for chosen in ([view["to_move"]], [turn["seat"]], [view["closer"]], turn["bought"]):
        numbers += tally(chosen, seats)
    for slot in range(TRACK_SLOTS):
        numbers += tally(view["track"][slot : slot + 1], cards)
    numbers += tally(view["discard"], cards) + tally(known["council"], c.allies) + tally(turn["used"], c.lords)
    for things in (view["court"] + view["locations"], view["removed"], turn["picked"] + turn["drawn"], [turn["about"]]):
        numbers += tally(things, kinds)
    numbers += tally([known["theft"] and known["theft"]["value"]], c.token_names)
    for player, remembered in zip(view["players"], known["hands"], strict=True):
        numbers += _player(c, player) + tally(remembered, (*c.allies, *RACES))
    return [float(number) for number in numbers]


def _player(c: Components, player: dict[str, Any]) -> list[int]:
    lords = player["lords"]
    return [
        *(player["pearls"], player["keys"], size(player["hand"]), size(player["monster_tokens"])),
        *tally(player["hand"], c.allies),
        *tally(player["monster_tokens"], c.token_names),
        *tally(player["affiliated"], c.allies),
        *tally(player["locations"], c.locations),
        *tally([lord["name"] for lord in lords], c.lords),
        *tally([lord["name"] for lord in lords if lord["under"]], c.lords),
        *tally([lord["name"] for lord in lords if lord["assassinated"]], c.lords),
    ]
