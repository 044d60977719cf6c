"""Refusals in using a lord's power (A44-A65)."""

from __future__ import annotations

from ....core.verdicts import no
from ....text.errors import Refusal
from ....text.messages import Seat, series, word
from .. import words as w
from ..engine import DECISIONS
from ..engine.powers import ready_powers
from .attempt import Attempt, empty_pile, no_such_power, not_active, not_at_court, not_free, not_in_hand


def turn_power(t: Attempt) -> Refusal | None:
    if t.move.verb not in ready_powers(t.player, t.s.used):
        return _not_ready(t)
    if t.move.verb == "sell":
        return not_in_hand(t, "A59")
    if t.move.verb == "clear":
        return empty_pile(t, "A59")
    return not_at_court(t, "A59") or (None if t.s.lord_deck else no("A59", "The lord deck is empty."))


def _not_ready(t: Attempt) -> Refusal:
    if not (lords := [lord.name for lord in t.c.lord_cards if lord.effect == t.move.verb]):
        return no_such_power("A44")
    lord = max(lords, key=lambda name: (name in t.player.active, name in t.player.lords))
    spent = no("A48", "The {lord} acts once a turn, and has already acted.", lord=w.named(lord))
    return not_active(t, lord, "A44") or spent


def discard(t: Attempt) -> Refusal | None:
    return not_in_hand(t, DECISIONS[t.phase].rule)


def hunt(t: Attempt) -> Refusal | None:
    rivals, rival = t.s.rivals(t.s.actor), int(t.target)
    if rival not in rivals:
        seats = series(sorted(rivals), either=True)
        wrong = {"lord": t.source, "seats": seats, "given": rival}
        return no("A54", "The {lord} steals from a rival: seat {seats}, not seat {given}.", **wrong)
    empty = None if t.s.players[rival].tokens else no("A54", "{rival} has no monster token.", rival=Seat(rival))
    return _shielded(t, rival) or empty


def assassinate(t: Attempt) -> Refusal | None:
    victim = t.s.players[int(t.about)]
    if t.target in victim.lords:
        return not_free(victim, t.target)
    for rival in t.s.rivals(t.s.actor):
        if t.target in t.s.players[rival].lords and (refusal := _shielded(t, rival)):
            return refusal
    return no(
        "A55",
        "The {source} now strikes at {rival}, who does not own the {lord}.",
        source=t.source,
        rival=Seat(int(t.about)),
        lord=w.named(t.target),
    )


def take_lord(t: Attempt) -> Refusal | None:
    return not_at_court(t, DECISIONS[t.phase].rule)


def dismiss(t: Attempt) -> Refusal | None:
    if t.target not in t.player.lords:
        return no("A65", "You do not own the {lord}.", lord=w.named(t.target))
    if t.target == t.s.lord_behind(t.s.pending[-1]).name:
        return no("A65", "The {lord} gives up another lord, never itself.", lord=w.named(t.target))
    return not_free(t.player, t.target)


def trade(t: Attempt) -> Refusal | None:
    return None if t.target in t.player.locations else no("A62", "You do not own {tile}.", tile=w.named(t.target))


def _shielded(t: Attempt, rival: int) -> Refusal | None:
    if shields := t.s.players[rival].having("shield"):
        lord = word(shields[0].name)
        return no("A52", "The {lord} protects {rival} from every soldier.", lord=lord, rival=Seat(rival))
    return None
