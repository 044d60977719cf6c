"""Moves, piles and draws in a few words each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ....core.events import Event
from ....core.moves import Move
from ....core.text import Param, Text, msg, plural
from .. import words as w
from ..box import BOX, CARDS, HALVES, KINDS, MAJOR_OF
from ..geometry import COUNCIL, CROSSING
from ..notation import ENTRIES, HALF_OF, face

_PILES: Final = {
    "die": msg("New creatures"),
    "entry die": msg("Entry die"),
    "bag": msg("Creature bag"),
    "deck": msg("Power cards"),
    "tiles": msg("Action tiles"),
    "terrain": msg("Terrain"),
}
_ON_A_CELL: Final = {
    "post": "Druid on {cell}",
    "move": "Move {cell}",
    "shift": "Shift {cell}",
    "control": "Control {cell}",
    "to": "To {cell}",
    "capture": "Capture from {cell}",
    "potion": "Potion from {cell}",
}


def label(steps: Sequence[Move]) -> Param:
    first, *rest = steps
    match first.verb:
        case "pass":
            return msg("Pass")
        case "cube":
            return msg("Cube on {half}", half=w.half(HALF_OF[first]))
        case "play":
            return msg("Play {card}", card=w.card(first.args[0]))
        case "learn":
            return msg("Learn {track}", track=w.track(first.args[0]))
        case "gem":
            leaving, staying = first.args
            return msg("Gem on {cell} from {druid}", cell=w.cell(CROSSING[leaving, staying]), druid=leaving)
    text = msg(_ON_A_CELL[first.verb], cell=_place(first))
    return msg("{move} to {cell}", move=text, cell=_place(rest[0])) if rest else text


def heading(event: Event) -> Text | None:
    if event.kind == "round":
        return msg("Round {n}", n=event.details["n"])
    if event.kind == "resolve":
        return msg("Cube {n}", n=event.details["resolved"])
    return msg("Council") if event.kind == "influence" else None


def pile_name(pile: str) -> Text:
    return _PILES[pile]


def outcome_name(outcome: str) -> Param:
    if outcome in KINDS:
        return w.creature(outcome)
    if outcome in CARDS:
        return w.name(outcome)
    if outcome in MAJOR_OF:
        return msg("{tile} {action}", tile=outcome, action=w.ACTIONS[HALVES[MAJOR_OF[outcome]].action])
    if outcome in ENTRIES:
        return msg("entry {cell}", cell=BOX.entries[face(outcome) - 1].cell)
    return plural("{n} creature", "{n} creatures", face(outcome)) if outcome.startswith("new-") else outcome


def _place(step: Move) -> Param:
    if step.args[0] != COUNCIL:
        return w.cell(step.args[0])
    return msg("the council") if step.verb == "to" else msg("from the council")
