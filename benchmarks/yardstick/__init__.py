"""The yardstick for hints: positions, each with the results of long playouts after its leading moves."""

from __future__ import annotations

import json
from pathlib import Path
from typing import Any, Final, TypedDict

import tablewidgets as tw

THIRDS: Final = ("early", "middle", "late")
_SHARES: Final = 12
"""A win may be shared among two, three or four seats."""


class Entry(TypedDict):
    third: str
    position: dict[str, Any]
    results: dict[str, str]
    """For each move, a hexadecimal digit for each playout: the mover's share of the win, in twelfths."""


def path_of(game_id: str) -> Path:
    return Path(__file__).with_name(f"{game_id}.jsonl")


def read(game_id: str) -> list[Entry]:
    return [json.loads(line) for line in path_of(game_id).read_text("utf-8").splitlines()]


def write(game_id: str, entries: list[Entry]) -> None:
    path_of(game_id).write_text("".join(json.dumps(each, separators=(",", ":")) + "\n" for each in entries), "utf-8")


def game_at(game_id: str, entry: Entry) -> tw.Game:
    return tw.position(game_id, entry["position"])


def digit(share: float) -> str:
    return f"{round(share * _SHARES):x}"


def shares(digits: str) -> list[float]:
    return [int(each, 16) / _SHARES for each in digits]
