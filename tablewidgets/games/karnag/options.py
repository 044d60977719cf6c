"""The rule options, whose defaults come from the box."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, Final

from ...core.options import Choice, Numbers, Option
from ...text.errors import TableError
from ...text.messages import msg
from .box import BOX, TILES, N
from .geometry import WIDEST_GAP
from .state import Variant

_SET_UP: Final = BOX.set_up.items()

OPTIONS: Final[dict[str, Option]] = {
    "new_creatures": Choice(
        msg("New creatures each round"),
        {name: msg("{low} to {high}", low=min(die), high=max(die)) for name, die in BOX.dice.items()},
    ),
    "terrain": Choice(msg("Walls and swamps"), {"fixed": msg("as on the map"), "random": msg("scattered")}),
    "encirclement": Choice(
        msg("The gate is encircled by"), {"loop": msg("any loop of links"), "rectangle": msg("four sides only")}
    ),
    "max_link": Numbers(msg("Longest link"), N.max_link, 1, max(WIDEST_GAP, N.max_link)),
    "rounds": Numbers(
        msg("Rounds"), {seats: row.rounds for seats, row in _SET_UP}, 1, max(row.rounds for _, row in _SET_UP)
    ),
    "slots": Numbers(msg("Slots: major, minor"), {seats: row.slots for seats, row in _SET_UP}, 1),
    "menhir_bonus": Numbers(msg("Bonus for a menhir"), {seats: row.menhir_bonus for seats, row in _SET_UP}),
    "creature_bonus": Numbers(msg("Bonus for a creature"), N.creature_bonus),
    "ring_values": Numbers(msg("Gem points by ring, outwards"), BOX.ring_values),
    "start_energy": Numbers(msg("Energy at the start"), N.start_energy, 0, N.most_energy),
    "potion_energy": Numbers(msg("Energy from a potion"), N.potion_energy),
    "move_steps": Numbers(msg("Steps in a Move"), N.move_steps),
}


def read_variant(options: Mapping[str, Any], seats: int) -> Variant:
    variant = Variant(**options)
    if (room := len(TILES) * sum(variant.slots)) < N.cubes * seats:
        raise TableError(
            f"With slots={variant.slots} the tiles have room for {room} cubes, "
            f"but {seats} players place {N.cubes * seats}."
        )
    return variant
