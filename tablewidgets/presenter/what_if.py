"""The draws of the latest move, and which of them a viewpoint may swap for another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from typing import NamedTuple

from ..core.cursor import Cursor
from ..core.viewpoints import ALL, Viewpoint
from .move_list import saw_all


class Draw(NamedTuple):
    pile: str
    outcome: str | None
    """None if the viewpoint did not see it."""
    chances: dict[str, Fraction]
    """All that could have come. Empty if the viewpoint cannot tell: what the pile lacked, a rival holds."""


def draws(cursor: Cursor, eyes: Viewpoint) -> Iterator[Draw]:
    node, rules = cursor.node, cursor.rules
    if node.parent is None or node.move is None or not node.outcomes:
        return
    state, seen = node.parent.moment().state, saw_all(node, eyes)
    rules.apply(state, node.move)
    for outcome in node.outcomes:
        pile, bag = rules.bag(state)
        odds = rules.odds(state, eyes).get(pile)
        known = eyes == ALL or (seen and odds is not None and not odds.elsewhere)
        chances = {each: Fraction(n, len(bag)) for each, n in Counter(sorted(bag)).items()} if known else {}
        yield Draw(pile, outcome if seen else None, chances)
        rules.resolve(state, outcome)
