"""The five places where the guide contradicts itself (C1-C5), and what each reading changes."""

from collections.abc import Mapping
from typing import Final, NamedTuple

from ...core.options import Choice, Option
from ...text.messages import msg
from .components import ALLY_ROWS, Components

MOST_SEATS: Final = 4
ALLIES_IN_A_ROW: Final = 5


def offered_options(c: Components) -> Mapping[str, Option]:
    own, shared = msg("{n} for each player", n=c.own_influence), msg("{n} for all together", n=c.all_influence)
    return {
        "max_lords": Choice(msg("A player may own"), {1: msg("one lord"), 3: msg("up to three lords")}),
        "adventure": Choice(
            msg("In Adventure, take"), {"per_row": msg("one ally from each row"), "single": msg("one ally in all")}
        ),
        "explore": Choice(
            msg("In Exploration, a player"),
            {"optional": msg("may pass"), "forced": msg("cannot pass by a free location")},
        ),
        "free_locations": Choice(
            msg("The row of free locations holds"),
            {"scarce": msg("fewer than there are players"), "plenty": msg("one more than there are players")},
        ),
        "influence_supply": Choice(msg("Influence is limited to"), {"own": own, "shared": shared}),
    }


class Limits(NamedTuple):
    """The options at one seat count, as the rules use them."""

    lords: int
    takes: int
    must_explore: bool
    shared_influence: bool
    influence: int
    """The supply: that of all players if it is shared, and otherwise each player's own."""
    gold: int
    widths: Mapping[str, int]


def limits_for(c: Components, options: Mapping[str, object], seats: int) -> Limits:
    free = seats + 1 if options["free_locations"] == "plenty" else min(seats - 1, 2)
    shared = options["influence_supply"] == "shared"
    return Limits(
        lords=int(str(options["max_lords"])),
        takes=1 if options["adventure"] == "single" else len(ALLY_ROWS),
        must_explore=options["explore"] == "forced",
        shared_influence=shared,
        influence=c.all_influence if shared else c.own_influence,
        gold=c.all_gold,
        widths={**dict.fromkeys(ALLY_ROWS, ALLIES_IN_A_ROW), "locations-1": free, "locations-2": 3, "lords": 6},
    )
