"""Moves, decks, draws and remembered cards in a few words each."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Event
from ....core.layout import Row
from ....core.moves import Move
from ....core.viewpoints import View
from ....text.messages import Param, Seat, Text, msg
from .. import words as w

_ON_A_CARD = {
    "take": msg("Take {card}"),
    "recruit": msg("Recruit {card}"),
    "explore": msg("Explore {card}"),
    "claim": msg("Claim {card}"),
}
_REWARDS = {
    "influence": msg("Reward: influence"),
    "gold": msg("Reward: gold"),
    "location": msg("Reward: a location"),
}


def label(steps: Sequence[Move]) -> Param:
    move = steps[0]
    if move.verb in _ON_A_CARD:
        return _ON_A_CARD[move.verb].given(card=w.named(move.args[0]))
    return _REWARDS[move.args[0]] if move.args else msg("Pass")


def heading(event: Event) -> Text | None:
    if event.kind == "round":
        return msg("Round {n}", n=event.details["number"])
    return w.PHASE_NAMES[event.details["phase"]] if event.kind == "phase" else None


def pile_name(pile: str) -> Text:
    return w.row_title(pile.removesuffix(" deck"))


def outcome_name(outcome: str) -> Param:
    return w.scorer(outcome)


def remembered(view: View) -> list[Row]:
    return [
        Row(msg("{who}’s hand", who=Seat(seat)), [w.scorer(ally) for ally in hand])
        for seat, hand in enumerate(view["known"]["hands"])
        if isinstance(view["players"][seat]["hand"], int)
    ]
