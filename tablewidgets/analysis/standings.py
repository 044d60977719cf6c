"""How each player and each seat did in a simulation."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from ..core.players import Bot
from .intervals import Estimate, mean, share


class Standing(NamedTuple):
    name: str
    wins: Estimate
    score: Estimate


def standing(name: str, rows: Sequence[Mapping[str, Any]], seats: Sequence[int]) -> Standing:
    """The results of whoever sat in `seats`, one for each row."""
    games = list(zip(rows, seats, strict=True))
    wins = share([win_share(row, seat) for row, seat in games])
    return Standing(name, wins, mean([row["scores"][seat] for row, seat in games]))


def win_share(row: Mapping[str, Any], seat: int) -> float:
    return 1 / len(row["winners"]) if seat in row["winners"] else 0.0


def bot_labels(bots: Sequence[Bot]) -> list[str]:
    """Each bot's name and settings. Those that are still alike are numbered."""
    settings = [", ".join(f"{key}={value}" for key, value in bot._settings.items()) for bot in bots]
    kinds = [(bot._name, f" ({given})" if given else "") for bot, given in zip(bots, settings, strict=True)]
    return [
        f"{name} {kinds[: place + 1].count((name, given))}{given}" if kinds.count((name, given)) > 1 else name + given
        for place, (name, given) in enumerate(kinds)
    ]
