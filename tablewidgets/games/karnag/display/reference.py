"""The card reference: every creature, power card and action tile."""

from __future__ import annotations

from ....core.display import Card
from ....text.messages import Text, msg, plural
from .. import words as w
from ..box import CARDS, HALVES, KINDS, MAJOR_OF


def reference() -> list[tuple[Text, list[Card]]]:
    return [
        (msg("Creatures"), [Card(kind, w.name(kind), _about_creature(kind), "K10") for kind in KINDS]),
        (msg("Power cards"), [Card(card, w.name(card), _about_card(card), "K23") for card in CARDS]),
        (msg("Action tiles"), [_tile(tile, major) for tile, major in MAJOR_OF.items()]),
    ]


def _about_creature(kind: str) -> Text:
    return msg("It {traits}. The bag holds {n}.", traits=w.trait(kind), n=KINDS[kind].copies)


def _about_card(card: str) -> Text:
    return plural(
        "{effect} The deck holds {n} copy.",
        "{effect} The deck holds {n} copies.",
        CARDS[card].copies,
        effect=w.effect(card),
    )


def _tile(tile: str, major: int) -> Card:
    text = msg(
        "Major half: {major}. {above} Minor half: {minor}. {below}",
        major=w.ACTIONS[HALVES[major].action],
        above=w.does(major),
        minor=w.ACTIONS[HALVES[major + 1].action],
        below=w.does(major + 1),
    )
    return Card(tile, msg("Tile {tile}", tile=tile), text, "K14")
