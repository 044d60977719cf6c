"""Moves, piles and draws in a few words each."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Final

from ....core.events import Event
from ....core.moves import Move
from ....text.messages import Param, Text, msg, plural
from .. import words as w
from ..components import Components
from ..geometry import COUNCIL
from ..notation import face

_PILES: Final = {
    "die": msg("New creatures"),
    "entry die": msg("Entry die"),
    "bag": msg("Creature bag"),
    "deck": msg("Power cards"),
    "tiles": msg("Action tiles"),
    "terrain": msg("Terrain"),
}
_ON_A_CELL: Final = {
    "post": msg("Druid on {cell}"),
    "move": msg("Move {cell}"),
    "shift": msg("Shift {cell}"),
    "control": msg("Control {cell}"),
    "to": msg("To {cell}"),
    "capture": msg("Capture from {cell}"),
    "potion": msg("Potion from {cell}"),
}


def label(c: Components, steps: Sequence[Move]) -> Param:
    first, *rest = steps
    match first.verb:
        case "pass":
            return msg("Pass")
        case "cube":
            return msg("Cube on {half}", half=w.half(c.halves[c.moves.half_of[first]]))
        case "play":
            return msg("Play {card}", card=w.card(first.args[0]))
        case "learn":
            return msg("Learn {track}", track=w.track(first.args[0]))
        case "gem":
            leaving, staying = first.args
            return msg("Gem on {cell} from {druid}", cell=w.cell(c.geometry.crossings[leaving, staying]), druid=leaving)
    if first.args[0] == COUNCIL:
        text = msg("Move from the council") if first.verb == "move" else msg("To the council")
    else:
        text = _ON_A_CELL[first.verb].given(cell=w.cell(first.args[0]))
    return msg("{move} to {cell}", move=text, cell=w.cell(rest[0].args[0])) if rest else text


def heading(event: Event) -> Text | None:
    if event.kind == "round":
        return msg("Round {n}", n=event.details["n"])
    if event.kind == "resolve":
        return msg("Cube {n}", n=event.details["resolved"])
    return msg("Council") if event.kind == "influence" else None


def pile_name(pile: str) -> Text:
    return _PILES[pile]


def outcome_name(c: Components, outcome: str) -> Param:
    if outcome in c.creatures:
        return w.creature(outcome)
    if outcome in c.cards:
        return w.name(outcome)
    if outcome in c.major_of:
        return msg("{tile} {action}", tile=outcome, action=w.ACTIONS[c.halves[c.major_of[outcome]].action])
    if outcome in c.entry_faces:
        return msg("entry {cell}", cell=c.entries[face(outcome) - 1].cell)
    return plural("{n} creature", "{n} creatures", face(outcome)) if outcome.startswith("new-") else outcome
