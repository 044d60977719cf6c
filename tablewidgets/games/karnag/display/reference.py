"""The card reference: every creature, power card and action tile."""

from __future__ import annotations

from ....core.display import ReferenceCard
from ....text.messages import Text, msg, plural
from .. import words as w
from ..components import Components, Half


def reference(c: Components) -> list[tuple[Text, list[ReferenceCard]]]:
    creature = msg("It {traits}. The bag holds {n}.")
    creatures = {name: creature.given(traits=w.trait(kind), n=kind.copies) for name, kind in c.creatures.items()}
    return [
        (msg("Creatures"), [ReferenceCard(name, w.name(name), text, "K10") for name, text in creatures.items()]),
        (msg("Power cards"), [_card(c, name) for name in c.cards]),
        (msg("Action tiles"), [_tile(c, *c.halves[major : major + 2]) for major in c.major_of.values()]),
    ]


def _card(c: Components, name: str) -> ReferenceCard:
    text = plural("{effect} The deck holds {n} copy.", "{effect} The deck holds {n} copies.", c.cards[name].copies)
    return ReferenceCard(name, w.name(name), text.given(effect=w.effect(c.cards[name])), "K23")


def _tile(c: Components, major: Half, minor: Half) -> ReferenceCard:
    text = msg(
        "Major half: {major}. {above} Minor half: {minor}. {below}",
        major=w.ACTIONS[major.action],
        above=w.does(major, c.numbers),
        minor=w.ACTIONS[minor.action],
        below=w.does(minor, c.numbers),
    )
    return ReferenceCard(major.tile, msg("Tile {tile}", tile=major.tile), text, "K14")
