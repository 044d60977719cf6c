"""Sentences that every game needs: a move is refused, and the game is won."""

from collections.abc import Sequence

from ..text.errors import Refusal
from ..text.messages import Param, Seat, Text, msg, plural, series


def no(rule: str, key: str, /, **params: Param) -> Refusal:
    return Refusal(rule, Text(key, params))


def result(winners: Sequence[int], total: int, tie_break: Text | None) -> Text:
    """`tie_break` is what the one winner of a tie had, such as "the most pearls"."""
    who, points = series(map(Seat, winners)), plural("{n} point", "{n} points", total)
    if len(winners) > 1:
        return msg("{who} share the win with {points}.", who=who, points=points)
    if tie_break:
        return msg("{who} wins the tie at {points} by having {edge}.", who=who, points=points, edge=tie_break)
    return msg("{who} wins with {points}.", who=who, points=points)
