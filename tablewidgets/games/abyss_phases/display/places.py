"""What can be pointed at on the table. docs/abyss-phases.md lists the names."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from ....core.places import Place
from ....core.viewpoints import View
from ..components import ROWS, Components
from ..engine import TURNS
from ..state import PHASES

_PARTS = {"phases": "P6", "allies": "P8", "locations": "P11", "lords": "P12", "rewards": "P13", "supply": "P4"}
_OF_A_SEAT = {
    "score": "P20",
    "influence": "P4",
    "gold": "P4",
    "crowns": "P13",
    "hand": "P5",
    "allies": "P10",
    "locations": "P18",
    "lords": "P16",
}
_TAKING = {"ally": "P8", "location": "P11", "lord": "P12"}
ORDINALS = ("1st", "2nd", "3rd", "4th", "5th")
NOTABLE = {
    **dict.fromkeys(("claim", "explore", "recruit"), ("owned-{card}", "gap-{card}", "score-{seat}")),
    "take": ("gap-{card}", "hand-{seat}"),
    **dict.fromkeys(("rest", "reward"), ("{token}-{seat}",)),
}


def places(c: Components, view: View) -> Iterator[Place]:
    yield from (_place(name, rule) for name, rule in _PARTS.items())
    yield from (_place(f"phase {phase}", TURNS[phase].rule) for phase in PHASES)
    if view["phase"] in PHASES:
        yield _place("order", "P7")
    yield from (_place(f"{nth} crown", "P13") for nth in ORDINALS)
    yield from (_place(f"{nth} line", "P13") for nth, _ in zip(ORDINALS, groupby(c.rewards), strict=False))
    for name, row in ROWS.items():
        rule = _TAKING[row.kind]
        yield from (_place(f"row {name}", rule), _place(f"price {name}", rule), _place(f"deck {name}", "P3"))
        for card in view["rows"][name]:
            yield from _card(c, card, "row", rule)
    for gap in view["gaps"]:
        yield _place(f"gap {gap['card']}", "P14")
    for seat, player in enumerate(view["players"]):
        yield from _mat(c, seat, player)


def _mat(c: Components, seat: int, player: dict[str, Any]) -> Iterator[Place]:
    yield from (_place(f"{name} {seat}", rule) for name, rule in _OF_A_SEAT.items())
    for ally in player["hand"] if isinstance(player["hand"], list) else ():
        yield from _card(c, ally, "held", "P10")
    for key, rule in (("allies", "P10"), ("locations", "P11"), ("lords", "P17")):
        for card in player[key]:
            yield from _card(c, card, "owned", rule)


def _place(name: str, rule: str) -> Place:
    return Place(name, name.replace(" ", "-"), rule)


def _card(c: Components, card: str, where: str, rule: str) -> Iterator[Place]:
    """As in moves, a card goes by its id and by its name, unless a list of marks could not hold that name."""
    for name in (card, c.cards[card].name) if card in c.cards else ():
        if "," not in name and "->" not in name:
            yield Place(name, f"{where}-{card}", rule, card)
