"""The parts of a plug-in game's layout."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from .decks import Data, Decks


class Row(NamedTuple):
    """Things side by side: a list of cards or words, a number of face-down cards, or a dict of counters.

    A click on a card plays "<verb> <card>". With several `verbs` it offers a choice.
    """

    label: str
    items: Sequence[str | int] | int | Mapping[str, object]
    verbs: Sequence[str] = ()


class Grid(NamedTuple):
    """Rows of cells, from the top, each with a short sign. As in chess, a1 is at the bottom left.

    A click on a cell plays "<verb> <cell>".
    """

    label: str
    cells: Sequence[Sequence[str | int | None]]
    verbs: Sequence[str] = ()


class Mat(NamedTuple):
    """What one player has. Its cards can be clicked only when that seat is to move."""

    seat: int
    rows: Sequence[Row]


def usual_layout(box: Decks, start: Data, view: Data) -> list[Row | Grid | Mat]:
    """A row for each pile and each list of the set-up, and one for all other values. A hand's cards can be clicked."""
    table = {key: value for key, value in view.items() if key not in ("players", "to_move")}
    players = enumerate(zip(start["players"], view["players"], strict=True))
    mats = [Mat(seat, _rows(box, usual, player, in_hand=True)) for seat, (usual, player) in players]
    return [*_rows(box, start, table, in_hand=False), *mats]


def label_of(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _rows(box: Decks, start: Data, values: Data, *, in_hand: bool) -> list[Row]:
    rows, counters = [], {}
    for key, value in values.items():
        if key in box.secret and in_hand:
            verbs = (verb for card in box.decks[box.secret[key]] for verb in box.verbs.get(card, ()))
            rows.append(Row(label_of(key), value, list(dict.fromkeys(verbs))))
        elif key in box.decks or isinstance(start.get(key), list | dict):
            rows.append(Row(label_of(key), [value] if isinstance(value, str) else value or []))
        elif key != "name":
            counters[key.replace("_", " ")] = value
    return [*rows, Row("Counters", counters)] if counters else rows
