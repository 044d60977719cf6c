"""Why a move cannot be played: the rule, and the numbers that matter. Worked out apart from the legal list."""

from collections.abc import Callable
from typing import NamedTuple

from ....core.moves import Move
from ....core.rules import NOBODY
from ....core.viewpoints import SPECTATOR
from ....text.errors import Refusal, no
from ....text.messages import Param, Seat, Text, msg, plural, series, word
from .. import words as w
from ..components import PHASE_EFFECTS, Components
from ..engine import DECISIONS
from ..state import AbyssState
from ..unknown import playing
from ..views import to_view
from . import checks
from .checks import Tried


class _Verb(NamedTuple):
    phases: tuple[str, ...]
    rule: str
    when: Text
    """When such a move can be made, for one tried at another moment."""
    check: Callable[[Tried], Refusal | None] | None = None


def why_not(s: AbyssState, move: Move) -> Refusal | None:
    if s.actor == NOBODY:
        return no("A71", "The game is over.")
    if s.pool:
        if playing.allows(s, move):
            return None
        s = s.copy()
        playing.show(s, move)
    verb, t = _VERBS[move.verb], Tried(s, move)
    if t.phase in verb.phases:
        return verb.check(t) if verb.check else None
    return _unmet(t) or _wrong_moment(t, verb)


def _unmet(t: Tried) -> Refusal | None:
    """A reason that says more than "not now"."""
    match t.move.verb, t.phase:
        case "pass", "action":
            return no("A9", "The action is compulsory: explore, take a council pile or recruit a lord.")
        case "buy", "explore":
            return checks.unsold(t)
        case "claim" | "draw", "action" | "powers":
            return checks.too_few_keys(t)
        case "claim", "illusionist":
            return no("A62", "The {lord} first gives up one of your locations.", lord=t.source)
    return None


def _wrong_moment(t: Tried, verb: _Verb) -> Refusal:
    if (cards := _cards_that_allow(t.c, verb.phases)) is None:
        return checks.no_such_power(verb.rule)
    rule, duty = verb.rule, w.duty(t.c, to_view(t.s, SPECTATOR))
    if t.move.verb == "pass" or (t.phase == "offer" and t.move.verb in ("take", "continue")):
        rule = DECISIONS[t.phase].rule
    when = verb.when.given(**cards)
    return no(rule, "{when}, and right now {who} must {duty}.", when=when, who=Seat(t.s.actor), duty=duty)


def _cards_that_allow(c: Components, phases: tuple[str, ...]) -> dict[str, Param] | None:
    """The cards that bring these phases about, as parameters of `when`. None if it takes a card that the set lacks."""
    if phases == ("smokers",):
        tiles = [tile.name for tile in c.location_cards if tile.measure == "nothing"]
        return {"tile": word(tiles[0])} if tiles else None
    if not all(phase in PHASE_EFFECTS for phase in phases):
        return {}
    lords = [lord for phase in phases for lord in c.by_effect[PHASE_EFFECTS[phase]]]
    if not lords:
        return None
    names, first = [msg("the {lord}", lord=word(lord.name)) for lord in lords], lords[0]
    listed = {"lords": series(names), "any_lord": series(names, either=True)}
    return {**listed, "n": len(lords), "lord": word(first.name), "price": w.pearls(first.n).words}


_ACTION = ("action",)
_POWER = ("action", "powers")
_OPTIONAL = ("offer", "powers", "corruptor", "traitor", "schemer", "illusionist", "smokers")
_ONE_ACTION = msg("A turn has only one action")
_OWN_MOMENT = msg("That power is used before or after its owner’s action")
_KEY_CHECK = msg("Every 3 keys give one location at the end of the turn")
_KEY_CHOICE = msg("Keys are picked only when they can pay for a location in several ways")
_PAYING = msg("Paying comes after picking a lord at court")

_VERBS = {
    "plot": _Verb(_ACTION, "A10", msg("Plotting comes before the action"), checks.plot),
    "explore": _Verb(_ACTION, "A8", _ONE_ACTION),
    "buy": _Verb(("offer",), "A17", msg("An ally is for sale only as a rival reveals it")),
    "pass": _Verb(_OPTIONAL, "A9", msg("There is no passing here")),
    "take": _Verb(("explore",), "A12", msg("Only a revealed ally that no rival buys can be taken"), checks.take),
    "continue": _Verb(
        ("explore",), "A12", msg("Only a revealed card that no rival buys can be left behind"), checks.go_on
    ),
    "fight": _Verb(("explore",), "A13", msg("A monster is fought only as it is revealed"), checks.fight),
    "council": _Verb(("action", "alchemist", "apprentice"), "A8", _ONE_ACTION, checks.council),
    "recruit": _Verb(_ACTION, "A8", _ONE_ACTION, checks.recruit),
    "pay": _Verb(("payment",), "A25", _PAYING, checks.pay),
    "confirm": _Verb(("payment",), "A25", _PAYING, checks.confirm),
    "affiliate": _Verb(
        ("affiliate",), "A30", msg("Affiliating comes after a payment that leaves a choice"), checks.affiliate
    ),
    "draw": _Verb(("location",), "A39", _KEY_CHECK, checks.draw),
    "claim": _Verb(("location", "keep", "exchange"), "A39", _KEY_CHECK, checks.claim),
    "cover": _Verb(("cover",), "A41", _KEY_CHOICE, checks.cover),
    "spend": _Verb(("cover",), "A41", _KEY_CHOICE, checks.spend),
    "swap": _Verb(("smokers",), "A67", msg("{tile} is swapped only as it is gained"), checks.swap),
    "discard": _Verb(
        ("jailer", "commander"),
        "A9",
        plural("Only {lords} makes you discard", "Only {lords} make you discard", 0),
        checks.discard,
    ),
    "hunt": _Verb(("hunter",), "A54", msg("The {lord} steals only as it arrives"), checks.hunt),
    "assassinate": _Verb(("assassin",), "A55", msg("The {lord} strikes only as it arrives"), checks.assassinate),
    "sell": _Verb(_POWER, "A48", _OWN_MOMENT, checks.turn_power),
    "clear": _Verb(_POWER, "A48", _OWN_MOMENT, checks.turn_power),
    "replace": _Verb(_POWER, "A48", _OWN_MOMENT, checks.turn_power),
    "bribe": _Verb(("corruptor",), "A64", msg("A bribe takes {price} as the {lord} arrives"), checks.take_lord),
    "dismiss": _Verb(("traitor", "schemer"), "A65", msg("One lord is given up as {any_lord} arrives"), checks.dismiss),
    "summon": _Verb(("summon",), "A65", msg("The {lord} takes a lord only after giving one up"), checks.take_lord),
    "trade": _Verb(("illusionist",), "A62", msg("The {lord} trades one location as it arrives"), checks.trade),
}
