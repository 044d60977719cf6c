"""Why a move cannot be played: the rule, and the numbers that matter. Worked out apart from the legal list."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ....core.moves import Move
from ....core.rules import NOBODY
from ....core.verdicts import no
from ....core.viewpoints import SPECTATOR
from ....text.errors import Refusal
from ....text.messages import Seat, Text, msg
from .. import words as w
from ..engine import DECISIONS
from ..state import AbyssState
from ..views import to_view
from . import exploring, locations, powers, recruiting
from .attempt import Attempt


class _Verb(NamedTuple):
    phases: tuple[str, ...]
    rule: str
    when: Text
    """When such a move can be made, for one tried at another moment."""
    check: Callable[[Attempt], Refusal | None] | None = None


def why_not(s: AbyssState, move: Move) -> Refusal | None:
    if s.actor == NOBODY:
        return no("A71", "The game is over.")
    verb, attempt = _VERBS[move.verb], Attempt(s, move)
    if attempt.phase in verb.phases:
        return verb.check(attempt) if verb.check else None
    return _unmet(attempt) or _wrong_moment(attempt, verb)


def _unmet(t: Attempt) -> Refusal | None:
    """A reason that says more than "not now"."""
    match t.move.verb, t.phase:
        case "pass", "action":
            return no("A9", "The action is compulsory: explore, take a council pile or recruit a lord.")
        case "buy", "explore":
            return exploring.unsold(t)
        case "claim" | "draw", "action" | "powers":
            return locations.too_few_keys(t)
        case "claim", "illusionist":
            return no("A62", "The Illusionist first gives up one of your locations.")
    return None


def _wrong_moment(t: Attempt, verb: _Verb) -> Refusal:
    rule, duty = verb.rule, w.duty(to_view(t.s, SPECTATOR))
    if t.move.verb == "pass" or (t.phase == "offer" and t.move.verb in ("take", "continue")):
        rule = DECISIONS[t.phase].rule
    return no(rule, "{when}, and right now {who} must {duty}.", when=verb.when, who=Seat(t.s.actor), duty=duty)


_ACTION = ("action",)
_POWER = ("action", "powers")
_OPTIONAL = ("offer", "powers", "corruptor", "traitor", "schemer", "illusionist", "smokers")
_ONE_ACTION = msg("A turn has only one action")
_OWN_MOMENT = msg("That power is used before or after its owner’s action")
_KEY_CHECK = msg("Every 3 keys give one location at the end of the turn")
_KEY_CHOICE = msg("Keys are picked only when they can pay for a location in several ways")
_PAYING = msg("Paying comes after picking a lord at court")

_VERBS = {
    "plot": _Verb(_ACTION, "A10", msg("Plotting comes before the action"), exploring.plot),
    "explore": _Verb(_ACTION, "A8", _ONE_ACTION),
    "buy": _Verb(("offer",), "A17", msg("An ally is for sale only as a rival reveals it")),
    "pass": _Verb(_OPTIONAL, "A9", msg("There is no passing here")),
    "take": _Verb(("explore",), "A12", msg("Only a revealed ally that no rival buys can be taken"), exploring.take),
    "continue": _Verb(
        ("explore",), "A12", msg("Only a revealed card that no rival buys can be left behind"), exploring.go_on
    ),
    "fight": _Verb(("explore",), "A13", msg("A monster is fought only as it is revealed"), exploring.fight),
    "council": _Verb(("action", "alchemist", "apprentice"), "A8", _ONE_ACTION, exploring.council),
    "recruit": _Verb(_ACTION, "A8", _ONE_ACTION, recruiting.recruit),
    "pay": _Verb(("payment",), "A25", _PAYING, recruiting.pay),
    "confirm": _Verb(("payment",), "A25", _PAYING, recruiting.confirm),
    "affiliate": _Verb(
        ("affiliate",), "A30", msg("Affiliating comes after a payment that leaves a choice"), recruiting.affiliate
    ),
    "draw": _Verb(("location",), "A39", _KEY_CHECK, locations.draw),
    "claim": _Verb(("location", "keep", "exchange"), "A39", _KEY_CHECK, locations.claim),
    "cover": _Verb(("cover",), "A41", _KEY_CHOICE, locations.cover),
    "spend": _Verb(("cover",), "A41", _KEY_CHOICE, locations.spend),
    "swap": _Verb(("smokers",), "A67", msg("Black Smokers is swapped only as it is gained"), locations.swap),
    "discard": _Verb(
        ("jailer", "commander"), "A9", msg("Only the Jailer and the Commander make you discard"), powers.discard
    ),
    "hunt": _Verb(("hunter",), "A54", msg("The Hunter steals only as it arrives"), powers.hunt),
    "assassinate": _Verb(("assassin",), "A55", msg("The Assassin strikes only as it arrives"), powers.assassinate),
    "sell": _Verb(_POWER, "A48", _OWN_MOMENT, powers.turn_power),
    "clear": _Verb(_POWER, "A48", _OWN_MOMENT, powers.turn_power),
    "replace": _Verb(_POWER, "A48", _OWN_MOMENT, powers.turn_power),
    "bribe": _Verb(("corruptor",), "A64", msg("A bribe takes 5 pearls as the Corruptor arrives"), powers.take_lord),
    "dismiss": _Verb(
        ("traitor", "schemer"), "A65", msg("One lord is given up as the Traitor or the Schemer arrives"), powers.dismiss
    ),
    "summon": _Verb(("summon",), "A65", msg("The Traitor takes a lord only after giving one up"), powers.take_lord),
    "trade": _Verb(("illusionist",), "A62", msg("The Illusionist trades one location as it arrives"), powers.trade),
}
