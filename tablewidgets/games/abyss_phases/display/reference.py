"""What the rulebook takes from the game's data: the cards, and the figures in its text."""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache

from ....core.display import Card
from ....core.options import Value
from ....text.messages import Param, Text, series
from .. import words as w
from ..cards import ALLIES, CARDS, LOCATIONS, LORDS, MOST_SEATS, ROWS, TOKENS
from ..options import limits_for

_RULES = {"ally": "P10", "location": "P11", "lord": "P16"}


def reference() -> list[tuple[Text, list[Card]]]:
    return [
        (w.row_title(name), [Card(card, w.with_id(card), w.text(card), _RULES[row.kind]) for card in row.cards])
        for name, row in ROWS.items()
    ]


def figures(options: Mapping[str, Value], seats: int) -> dict[str, Param]:
    widths = {n: limits_for(options, n).widths["locations-1"] for n in range(2, MOST_SEATS + 1)}
    return {**_printed(), "free_row": widths[seats], **{f"free_row_{n}": width for n, width in widths.items()}}


@cache
def _printed() -> dict[str, Param]:
    """The cards' counts, and for the captions each card's name as `A108` and its numbers as `A108_cost` and so on."""
    found: dict[str, Param] = {"allies": len(ALLIES), "locations": len(LOCATIONS), "lords": len(LORDS)}
    for level in (1, 2):
        worths = {LOCATIONS[card].points for card in ROWS[f"locations-{level}"].cards}
        found[f"location{level}_points"] = series(map(w.points, sorted(worths) or [0]), either=True)
    for card, face in CARDS.items():
        found[card] = w.name(card)
        if face.effect.kind in TOKENS:
            found[f"{card}_gain"] = w.tokens(*face.effect)
    found |= {f"{card}_cost": w.tokens(ally.cost_type, ally.cost) for card, ally in ALLIES.items()}
    return found | {f"{lord}_formula": w.criterion(lord) for lord in LORDS}
