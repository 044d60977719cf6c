"""What the rulebook takes from the game's data: the cards, and the figures in its text."""

from collections.abc import Mapping
from functools import lru_cache

from ....core.display import ReferenceCard
from ....core.options import Value
from ....text.messages import Param, Text, series
from .. import words as w
from ..cards import ROWS, TOKENS
from ..components import Components
from ..options import MOST_SEATS, limits_for

_RULES = {"ally": "P10", "location": "P11", "lord": "P16"}


def reference(c: Components) -> list[tuple[Text, list[ReferenceCard]]]:
    return [
        (
            w.row_title(name),
            [ReferenceCard(id, w.with_id(c, id), w.text(c, id), _RULES[row.kind]) for id in c.decks[name]],
        )
        for name, row in ROWS.items()
    ]


def figures(c: Components, options: Mapping[str, Value], seats: int) -> dict[str, Param]:
    widths = {n: limits_for(c, options, n).widths["locations-1"] for n in range(2, MOST_SEATS + 1)}
    return {**_printed(c), "free_row": widths[seats], **{f"free_row_{n}": width for n, width in widths.items()}}


@lru_cache(4)
def _printed(c: Components) -> dict[str, Param]:
    """The cards' counts, and for the captions each card's name as `A108` and its numbers as `A108_cost` and so on."""
    found: dict[str, Param] = {"allies": len(c.allies), "locations": len(c.locations), "lords": len(c.lords)}
    for level in (1, 2):
        worths = {c.locations[card].points for card in c.decks[f"locations-{level}"]}
        found[f"location{level}_points"] = series(map(w.points, sorted(worths) or [0]), either=True)
    for card, face in c.cards.items():
        found[card] = w.name(c, card)
        if face.effect.kind in TOKENS:
            found[f"{card}_gain"] = w.tokens(*face.effect)
    found |= {f"{card}_cost": w.tokens(ally.cost_type, ally.cost) for card, ally in c.allies.items()}
    return found | {f"{lord}_formula": w.criterion(face) for lord, face in c.lords.items()}
