"""Moves, draws and remembered cards in a few words each."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.events import Event
from ....core.layout import Row
from ....core.moves import Move
from ....core.viewpoints import View
from ....text.messages import Param, Seat, Term, Text, msg, series, word
from .. import words as w
from ..cards import KEY, RACES
from ..components import Components
from ..odds import THEFT_FROM

_PLAIN = {
    "plot": msg("Plot"),
    "explore": msg("Explore"),
    "buy": msg("Buy"),
    "pass": msg("Pass"),
    "take": msg("Take"),
    "continue": msg("Continue"),
    "confirm": msg("Confirm"),
}
_ON_A_PIECE = {
    "council": msg("Take the {piece}"),
    "recruit": msg("Recruit {piece}"),
    "pay": msg("Pay {piece}"),
    "affiliate": msg("Affiliate {piece}"),
    "claim": msg("Claim {piece}"),
    "cover": msg("Spend {piece}"),
    "spend": msg("Spend {piece}"),
    "swap": msg("Swap for {piece}"),
    "discard": msg("Discard {piece}"),
    "assassinate": msg("Assassinate {piece}"),
    "sell": msg("Sell {piece}"),
    "clear": msg("Discard the {piece}"),
    "replace": msg("Replace {piece}"),
    "bribe": msg("Bribe {piece}"),
    "dismiss": msg("Give up {piece}"),
    "summon": msg("Take {piece}"),
    "trade": msg("Trade {piece}"),
}


def label(c: Components, steps: Sequence[Move]) -> Param:
    first = steps[0]
    if first.verb in _PLAIN:
        return _PLAIN[first.verb]
    if first.verb == "fight":
        return msg("Fight for {reward}", reward=w.reward(c.moves.reward_of[first]))
    if first.verb == "hunt":
        return msg("Hunt {who}", who=Seat(int(first.args[0])))
    if first.verb == "draw":
        return msg("Draw {n}", n=first.args[0])
    # A run goes on with more of its first kind, or with a payment.
    alike = [step for step in steps if _ON_A_PIECE.get(step.verb) == _ON_A_PIECE[first.verb]]
    text = _ON_A_PIECE[first.verb].given(piece=series(_piece(c, step) for step in alike))
    rest = steps[len(alike) :]
    if paid := [_piece(c, step) for step in rest if step.verb == "pay"]:
        text = msg("{move} with {allies}", move=text, allies=series(paid))
    if rest and rest[-1].verb == "affiliate":
        text = msg("{move}, affiliating {ally}", move=text, ally=_piece(c, steps[-1]))
    return text


def heading(event: Event) -> Text | None:
    return msg("Turn {n}", n=event.details["number"]) if event.kind == "turn" else None


def pile_name(pile: str) -> Text:
    if pile.startswith(THEFT_FROM):
        return msg("Theft from seat {seat}", seat=int(pile.removeprefix(THEFT_FROM)))
    return word(pile.capitalize())


def outcome_name(c: Components, outcome: str) -> Param:
    if outcome in c.token_values:
        return Term(msg("token {value}", value=c.token_values[outcome]), icon="monster-token")
    if outcome in c.lords or outcome in c.locations:
        return w.piece(c, outcome)
    return w.race(outcome) if outcome in RACES else w.card(outcome)


def remembered(c: Components, view: View) -> list[Row]:
    known = view["known"]
    rows = [
        Row(msg("{who}’s hand", who=Seat(seat)), [outcome_name(c, ally) for ally in hand])
        for seat, hand in enumerate(known["hands"])
        if isinstance(view["players"][seat]["hand"], int)
    ]
    rows.append(Row(msg("The council"), [w.card(ally) for ally in known["council"]]))
    if theft := known["theft"]:
        token = outcome_name(c, c.token_names[theft["value"]])
        rows.append(Row(msg("Stolen by {who}", who=Seat(theft["thief"])), [token]))
    return rows


def _piece(c: Components, step: Move) -> Param:
    name = step.args[0]
    if name == KEY:
        return Term(msg("a key token"), icon="key")
    if name in RACES:
        return w.pile(name)
    return w.named(name) if name in c.lords or name in c.locations else outcome_name(c, name)
