"""A view of Abyss as plain rows and mats."""

from __future__ import annotations

from typing import Any

from ....core.display import View
from ....core.layout import Counter, Mat, Part, Pile, Row
from ....core.piles import size
from ....core.text import Param, Text, msg, word
from .. import words as w
from ..cards import LORDS


def layout(view: View) -> list[Part]:
    turn = view["turn"]
    decks = [
        Pile(msg("exploration"), view["deck"]),
        Pile(msg("discard"), len(view["discard"])),
        Pile(msg("lords"), view["lord_deck"]),
        Pile(msg("locations"), size(view["stack"])),
    ]
    passing = [Row(msg("Picked"), turn["picked"]), Row(msg("Drawn"), turn["drawn"])]
    return [
        Row(msg("Track"), view["track"]),
        Row(msg("Council"), [Pile(w.race(race), size(pile)) for race, pile in view["council"].items()]),
        Row(msg("Threat"), [view["threat"]]),
        Row(msg("Court"), [_court_lord(name) for name in view["court"]]),
        Row(
            msg("Locations"),
            [msg("{tile} ({formula})", tile=w.named(name), formula=w.formula(name)) for name in view["locations"]],
        ),
        Row(msg("Decks"), decks),
        *(row for row in passing if row.items),
        *(_mat(seat, player) for seat, player in enumerate(view["players"])),
    ]


def _court_lord(name: str) -> Text:
    lord = LORDS[name]
    races = word(lord.required_race) if lord.required_race else msg("any")
    for _ in range(lord.races - 1):
        races = msg("{races}+any", races=races)
    return msg("{lord} ({cost} in {races})", lord=w.named(name), cost=lord.cost, races=races)


def _mat(seat: int, player: dict[str, Any]) -> Mat:
    rows = [
        Row(msg("Holds"), [Counter(msg("pearls"), player["pearls"]), Counter(msg("key tokens"), player["keys"])]),
        Row(msg("Hand"), _held(player["hand"], msg("cards"))),
        Row(msg("Monsters"), _held(player["monster_tokens"], msg("tokens"))),
        Row(msg("Affiliated"), player["affiliated"]),
        Row(msg("Lords"), [_owned_lord(lord) for lord in player["lords"]]),
        Row(msg("Locations"), [w.named(name) for name in player["locations"]]),
    ]
    return Mat(seat, [row for row in rows if row.items])


def _held(held: int | list[Param], label: Text) -> list[Param] | list[Pile]:
    if isinstance(held, list):
        return held
    return [Pile(label, held)] if held else []


def _owned_lord(lord: dict[str, Any]) -> Param:
    name = w.named(lord["name"])
    if lord["under"]:
        return msg("{lord} (under {tile})", lord=name, tile=w.named(lord["under"]))
    if lord["assassinated"]:
        return msg("{lord} (assassinated)", lord=name)
    return msg("{lord} (key)", lord=name) if LORDS[lord["name"]].keys else name
