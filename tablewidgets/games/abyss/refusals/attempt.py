"""A move being tried, and the checks that several verbs share."""

from __future__ import annotations

from typing import NamedTuple

from ....core.moves import Move
from ....core.verdicts import no
from ....text.errors import Refusal
from ....text.messages import Text, word
from .. import words as w
from ..components import Components
from ..state import AbyssState, Player


class Attempt(NamedTuple):
    """A move being tried by the seat to move."""

    s: AbyssState
    move: Move

    @property
    def c(self) -> Components:
        return self.s.components

    @property
    def target(self) -> str:
        return self.move.args[0]

    @property
    def player(self) -> Player:
        return self.s.players[self.s.actor]

    @property
    def phase(self) -> str:
        return self.s.pending[-1].phase

    @property
    def about(self) -> str:
        return self.s.pending[-1].about

    @property
    def source(self) -> Text:
        """The name of the lord whose power is being decided on."""
        return word(self.s.lord_behind(self.s.pending[-1]).name)


def no_such_power(rule: str) -> Refusal:
    return no(rule, "No card in this game has that power.")


def empty_pile(t: Attempt, rule: str) -> Refusal | None:
    return None if t.s.council[t.target] else no(rule, "The {pile} is empty.", pile=w.pile(t.target))


def not_at_court(t: Attempt, rule: str) -> Refusal | None:
    return None if t.target in t.s.court else no(rule, "The {lord} is not at court.", lord=w.named(t.target))


def not_in_hand(t: Attempt, rule: str) -> Refusal | None:
    if t.target in t.player.hand:
        return None
    if t.target in t.s.picked:
        return no(rule, "You have already picked every {ally} that you hold.", ally=w.card(t.target))
    if t.move.verb == "pay" and t.target in t.player.affiliated:
        return no(rule, "Your {ally} is affiliated, and only cards in hand can pay.", ally=w.card(t.target))
    return no(rule, "You hold no {ally}.", ally=w.card(t.target))


def not_active(t: Attempt, lord: str, rule: str) -> Refusal | None:
    if lord not in t.player.lords:
        return no(rule, "You do not own the {lord}.", lord=w.named(lord))
    if lord not in t.player.active and lord not in t.player.covered:
        return no("A55", "The {lord} is assassinated, so its power and key are gone.", lord=w.named(lord))
    return not_free(t.player, lord)


def not_free(owner: Player, lord: str) -> Refusal | None:
    if lord not in owner.covered:
        return None
    return no("A37", "The {lord} lies beneath {tile} for good.", lord=w.named(lord), tile=w.named(owner.covered[lord]))
