"""The rule options, whose defaults come from the components."""

from collections.abc import Mapping
from typing import Any

from ...core.options import Choice, Numbers, Option
from ...text.errors import TableError
from ...text.messages import msg
from .components import Components
from .state import Options


def offered_options(c: Components) -> dict[str, Option]:
    numbers, set_up = c.numbers, c.set_up.items()
    rounds = {seats: row.rounds for seats, row in set_up}
    return {
        "new_creatures": Choice(
            msg("New creatures each round"),
            {name: msg("{low} to {high}", low=min(die), high=max(die)) for name, die in c.dice.items()},
        ),
        "terrain": Choice(msg("Walls and swamps"), {"fixed": msg("as on the map"), "random": msg("scattered")}),
        "encirclement": Choice(
            msg("The gate is encircled by"), {"loop": msg("any loop of links"), "rectangle": msg("four sides only")}
        ),
        "max_link": Numbers(msg("Longest link"), numbers.max_link, 1, max(c.geometry.widest_gap, numbers.max_link)),
        "rounds": Numbers(msg("Rounds"), rounds, 1, max(rounds.values())),
        "slots": Numbers(msg("Slots: major, minor"), {seats: row.slots for seats, row in set_up}, 1),
        "menhir_bonus": Numbers(msg("Bonus for a menhir"), {seats: row.menhir_bonus for seats, row in set_up}),
        "creature_bonus": Numbers(msg("Bonus for a creature"), numbers.creature_bonus),
        "ring_values": Numbers(msg("Gem points by ring, outwards"), c.ring_values),
        "start_energy": Numbers(msg("Energy at the start"), numbers.start_energy, 0, numbers.most_energy),
        "potion_energy": Numbers(msg("Energy from a potion"), numbers.potion_energy),
        "move_steps": Numbers(msg("Steps in a Move"), numbers.move_steps),
    }


def read_options(c: Components, given: Mapping[str, Any], seats: int) -> Options:
    options = Options(**given)
    if (room := len(c.tiles) * sum(options.slots)) < c.numbers.cubes * seats:
        raise TableError(
            f"With slots={options.slots} the tiles have room for {room} cubes, "
            f"but {seats} players place {c.numbers.cubes * seats}."
        )
    return options
