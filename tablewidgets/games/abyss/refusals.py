"""Why a move cannot be played: the rule, and the numbers that matter. Worked out apart from the legal list."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from ...core.errors import Refusal
from ...core.moves import Move
from ...core.rules import NOBODY
from ...core.text import Param, Seat, Text, msg, plural, series
from ...core.viewpoints import SPECTATOR
from . import words as w
from .cards import COURT_SIZE, KEYS_NEEDED, LORDS, MONSTER, RACE, REWARDS, TRACK_SLOTS, VALUE
from .engine import DECISIONS
from .engine.exploring import ally_price, reward_level
from .engine.locations import KEY
from .engine.powers import TURN_POWERS
from .notation import REWARD_OF
from .payments import Terms, best_value, may_affiliate, pearls_due, race_totals, terms_for
from .state import AbyssState, Player
from .views import to_view


class _Try(NamedTuple):
    """A move being tried by the seat to move."""

    s: AbyssState
    move: Move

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

    def terms(self, lord: str) -> Terms:
        return terms_for(self.s.players, self.s.actor, lord)


class _Verb(NamedTuple):
    phases: tuple[str, ...]
    rule: str
    when: Text
    """When such a move can be made, for one tried at another moment."""
    check: Callable[[_Try], Refusal | None] | None = None


def why_not(s: AbyssState, move: Move) -> Refusal | None:
    if s.actor == NOBODY:
        return _no("A71", "The game is over.")
    verb, attempt = _VERBS[move.verb], _Try(s, move)
    if attempt.phase in verb.phases:
        return verb.check(attempt) if verb.check else None
    return _unmet(attempt) or _wrong_moment(attempt, verb)


def _no(rule: str, key: str, /, **params: Param) -> Refusal:
    return Refusal(rule, msg(key, **params))


def _wrong_moment(t: _Try, verb: _Verb) -> Refusal:
    rule, duty = verb.rule, w.duty(to_view(t.s, SPECTATOR))
    if t.move.verb == "pass":
        rule = "A9" if t.phase == "action" else DECISIONS[t.phase].rule
    elif t.phase == "offer" and t.move.verb in ("take", "continue"):
        rule = "A17"
    return _no(rule, "{when}, and right now {who} must {duty}.", when=verb.when, who=Seat(t.s.actor), duty=duty)


def _unmet(t: _Try) -> Refusal | None:
    """A reason that says more than "not now"."""
    s, verb = t.s, t.move.verb
    if verb in ("claim", "draw") and (keys := t.player.key_count()) < KEYS_NEEDED:
        return _no("A39", "A location takes {needed} keys, and you have {keys}.", needed=KEYS_NEEDED, keys=keys)
    if verb == "buy" and t.phase == "explore":
        if s.track[-1] == MONSTER:
            return _no("A13", "A monster is never for sale.")
        return _no(
            "A19",
            "No rival who may still buy has paid {price}, so the explorer decides.",
            price=w.pearls(ally_price(s)),
        )
    return None


# Plotting, exploring and the council


def _plot(t: _Try) -> Refusal | None:
    if len(t.s.court) >= COURT_SIZE:
        return _no("A10", "The court is full: it holds {n} lords already.", n=len(t.s.court))
    if not t.s.lord_deck:
        return _no("A10", "The lord deck is empty.")
    return None if t.player.pearls else _no("A10", "Plotting costs {price}, and you have 0.", price=w.pearls(1))


def _take(t: _Try) -> Refusal | None:
    if t.s.track[-1] == MONSTER:
        return _no("A13", "The newest card is a monster, which is fought or left, never taken.")
    return None


def _continue(t: _Try) -> Refusal | None:
    if len(t.s.track) < TRACK_SLOTS:
        return None
    if t.s.track[-1] == MONSTER:
        return _no("A14", "Slot {n} is the last, so its monster must be fought.", n=TRACK_SLOTS)
    return _no("A14", "Slot {n} is the last, so {ally} must be taken.", n=TRACK_SLOTS, ally=w.card(t.s.track[-1]))


def _fight(t: _Try) -> Refusal | None:
    s, wanted = t.s, REWARD_OF[t.move]
    if s.track[-1] != MONSTER:
        return _no("A11", "Only the newest card can be fought, and that is {ally}.", ally=w.card(s.track[-1]))
    level = reward_level(s.players, s.actor, s.threat)
    if wanted not in REWARDS[level]:
        row = series(map(w.reward, REWARDS[level]), either=True)
        if level != s.threat:
            return _no(
                "A57",
                "A rival’s Tamer lowers threat {threat} to {level}, which gives {row}.",
                threat=s.threat,
                level=level,
                row=row,
            )
        return _no("A22", "Threat {threat} gives {row}.", threat=s.threat, row=row)
    if wanted.tokens > len(s.token_supply):
        return _no(
            "A23",
            "That takes {n} from the supply of monster tokens, which holds {left}.",
            n=wanted.tokens,
            left=len(s.token_supply),
        )
    return None


def _pile(t: _Try, rule: str = "A24") -> Refusal | None:
    return None if t.s.council[t.target] else _no(rule, "The {race} pile is empty.", race=w.race(t.target))


# Recruiting


def _at_court(t: _Try, rule: str) -> Refusal | None:
    return None if t.target in t.s.court else _no(rule, "The {lord} is not at court.", lord=w.named(t.target))


def _in_hand(t: _Try, rule: str) -> Refusal | None:
    if t.target in t.player.hand:
        return None
    if t.target in t.s.picked:
        return _no(rule, "You have picked every {ally} that you hold.", ally=w.card(t.target))
    if t.move.verb == "pay" and t.target in t.player.affiliated:
        return _no(rule, "Your {ally} is affiliated, and only cards in hand can pay.", ally=w.card(t.target))
    return _no(rule, "You hold no {ally}.", ally=w.card(t.target))


def _recruit(t: _Try) -> Refusal | None:
    if refusal := _at_court(t, "A25"):
        return refusal
    lord, terms, totals = w.named(t.target), t.terms(t.target), race_totals(t.player.hand)
    if terms.required_race and terms.required_race not in totals:
        race = w.race(terms.required_race, many=True)
        return _no("A27", "The {lord} must be paid in {race}, and you hold none.", lord=lord, race=race)
    value = best_value(terms, totals)
    if value is None:
        return _no(
            "A26",
            "The {lord} takes exactly {races}, and you hold {n}.",
            lord=lord,
            races=w.races(terms.races),
            n=len(totals),
        )
    if value + t.player.pearls < terms.price:
        key = "The {lord} costs {price}, and you can pay at most {total}: {value} in allies and {pearls}."
        total = value + t.player.pearls
        return _no("A28", key, lord=lord, price=terms.price, total=total, value=value, pearls=w.pearls(t.player.pearls))
    return None


def _pay(t: _Try) -> Refusal | None:
    if refusal := _in_hand(t, "A25"):
        return refusal
    lord, terms, ally = w.named(t.about), t.terms(t.about), w.card(t.target)
    races = {RACE[card] for card in (*t.s.picked, t.target)}
    if len(races) > terms.races:
        key = "The {lord} takes exactly {races}, and {ally} would make {n}."
        return _no("A26", key, lord=lord, races=w.races(terms.races), ally=ally, n=len(races))
    value = best_value(terms, race_totals(t.player.hand + t.s.picked), races)
    if value is None:
        key = "The {lord} takes {races} including {race}, and {ally} would leave no room for them."
        return _no(
            "A27",
            key,
            lord=lord,
            races=w.races(terms.races),
            race=w.race(terms.required_race or "", many=True),
            ally=ally,
        )
    if value + t.player.pearls < terms.price:
        key = "With {ally} you could pay at most {value} in allies and {pearls}, and the {lord} costs {price}."
        return _no("A28", key, ally=ally, value=value, pearls=w.pearls(t.player.pearls), lord=lord, price=terms.price)
    return None


def _confirm(t: _Try) -> Refusal | None:
    lord, terms, races = w.named(t.about), t.terms(t.about), {RACE[ally] for ally in t.s.picked}
    if len(races) != terms.races:
        key = "The {lord} takes exactly {races}, and you have picked {n}."
        return _no("A26", key, lord=lord, races=w.races(terms.races), n=len(races))
    if (due := pearls_due(terms, t.s.picked)) > t.player.pearls:
        key = "The cards picked pay {value} of {price}, which leaves {due} to pay, and you have {n}."
        return _no("A28", key, value=terms.price - due, price=terms.price, due=w.pearls(due), n=t.player.pearls)
    return None


def _affiliate(t: _Try) -> Refusal | None:
    if t.target not in t.s.picked:
        return _no("A30", "The ally affiliated is one of those paid, and {ally} is not.", ally=w.card(t.target))
    if t.target not in may_affiliate(t.player, t.s.picked):
        key = "The ally affiliated has the lowest value paid, {lowest}, and {ally} is higher."
        return _no("A30", key, lowest=min(VALUE[ally] for ally in t.s.picked), ally=w.card(t.target))
    return None


# Locations


def _draw(t: _Try) -> Refusal | None:
    if int(t.target) > (left := len(t.s.stack)):
        return Refusal(
            "A42",
            plural(
                "The stack holds {n} tile, so you cannot draw {count}.",
                "The stack holds {n} tiles, so you cannot draw {count}.",
                left,
                count=t.target,
            ),
        )
    return None


def _claim(t: _Try) -> Refusal | None:
    if t.phase == "keep" and t.target not in t.s.drawn:
        drawn = series(map(w.named, t.s.drawn), either=True)
        return _no("A66" if t.about else "A40", "You must keep one of the tiles drawn: {drawn}.", drawn=drawn)
    if t.phase != "keep" and t.target not in t.s.locations:
        return _no("A62" if t.phase == "exchange" else "A40", "{tile} is not face up.", tile=w.named(t.target))
    return None


def _active(t: _Try, lord: str, rule: str) -> Refusal | None:
    if lord not in t.player.lords:
        return _no(rule, "You do not own the {lord}.", lord=w.named(lord))
    if lord in t.player.covered:
        return _beneath(t.player, lord)
    if lord not in t.player.active:
        return _no("A55", "The {lord} is assassinated, so its power and key are gone.", lord=w.named(lord))
    return None


def _beneath(owner: Player, lord: str) -> Refusal:
    return _no("A37", "The {lord} lies beneath {tile} for good.", lord=w.named(lord), tile=w.named(owner.covered[lord]))


def _cover(t: _Try) -> Refusal | None:
    if t.target in t.s.picked:
        return _no("A41", "You have picked the {lord} already.", lord=w.named(t.target))
    keyless = None if LORDS[t.target].keys else _no("A41", "The {lord} has no key.", lord=w.named(t.target))
    return _active(t, t.target, "A41") or keyless


def _spend(t: _Try) -> Refusal | None:
    if t.s.options["keys"] != "published":
        return _no(
            "A41",
            "Lords’ keys are spent before tokens, and you have {n} lords with a key.",
            n=len(t.player.keyed_lords()),
        )
    if t.player.keys <= t.s.picked.count(KEY):
        return _no("A41", "You have {tokens}, and none is left to pick.", tokens=w.key_tokens(t.player.keys))
    return None


def _swap(t: _Try) -> Refusal | None:
    return None if t.target in t.s.stack else _no("A67", "{tile} is not in the stack.", tile=w.named(t.target))


def _trade(t: _Try) -> Refusal | None:
    return None if t.target in t.player.locations else _no("A62", "You do not own {tile}.", tile=w.named(t.target))


# Powers


def _turn_power(t: _Try) -> Refusal | None:
    lord = TURN_POWERS[t.move.verb]
    if refusal := _active(t, lord, "A44"):
        return refusal
    if lord in t.s.used:
        return _no("A48", "The {lord} acts once a turn, and has acted.", lord=w.named(lord))
    if lord == "Slaver":
        return _in_hand(t, "A59")
    if lord == "Oracle":
        return _pile(t, "A59")
    return _at_court(t, "A59") or (None if t.s.lord_deck else _no("A59", "The lord deck is empty."))


def _shielded(t: _Try, rival: int) -> Refusal | None:
    if "Shaman" in t.s.players[rival].active:
        return _no("A52", "The Shaman protects {rival} from every soldier.", rival=Seat(rival))
    return None


def _hunt(t: _Try) -> Refusal | None:
    rivals, rival = t.s.rivals(t.s.actor), int(t.target)
    if rival not in rivals:
        return _no("A54", "The Hunter robs a rival, in seat {seats}.", seats=series(sorted(rivals), either=True))
    empty = None if t.s.players[rival].tokens else _no("A54", "{rival} has no monster token.", rival=Seat(rival))
    return _shielded(t, rival) or empty


def _assassinate(t: _Try) -> Refusal | None:
    victim = t.s.players[int(t.about)]
    if t.target in victim.lords:
        return _beneath(victim, t.target) if t.target in victim.covered else None
    for rival in t.s.rivals(t.s.actor):
        if t.target in t.s.players[rival].lords and (refusal := _shielded(t, rival)):
            return refusal
    key = "This victim is one of {rival}’s lords, and the {lord} is not."
    return _no("A55", key, rival=Seat(int(t.about)), lord=w.named(t.target))


def _dismiss(t: _Try) -> Refusal | None:
    if t.target not in t.player.lords:
        return _no("A65", "You do not own the {lord}.", lord=w.named(t.target))
    if t.target == t.phase.capitalize():
        return _no("A65", "The {lord} gives up another lord, never itself.", lord=w.named(t.target))
    return _beneath(t.player, t.target) if t.target in t.player.covered else None


_ACTION = ("action",)
_POWER = ("action", "powers")
_OPTIONAL = ("offer", "powers", "corruptor", "traitor", "schemer", "illusionist", "smokers")
_ONE_ACTION = msg("A turn has one action")
_OWN_MOMENT = msg("That power is used before or after its owner’s action")
_KEY_CHECK = msg("Keys are spent at the end of the turn")
_PAYING = msg("Paying comes after picking a lord at court")

_VERBS = {
    "plot": _Verb(_ACTION, "A10", msg("Plotting comes before the action"), _plot),
    "explore": _Verb(_ACTION, "A8", _ONE_ACTION),
    "buy": _Verb(("offer",), "A17", msg("An ally is for sale only as a rival reveals it")),
    "pass": _Verb(_OPTIONAL, "A9", msg("There is no passing here")),
    "take": _Verb(("explore",), "A12", msg("The explorer takes an ally that no rival has bought"), _take),
    "continue": _Verb(("explore",), "A12", msg("The explorer goes on from a card that no rival has bought"), _continue),
    "fight": _Verb(("explore",), "A13", msg("The explorer fights a monster as it is revealed"), _fight),
    "council": _Verb(("action", "alchemist", "apprentice"), "A8", _ONE_ACTION, _pile),
    "recruit": _Verb(_ACTION, "A8", _ONE_ACTION, _recruit),
    "pay": _Verb(("payment",), "A25", _PAYING, _pay),
    "confirm": _Verb(("payment",), "A25", _PAYING, _confirm),
    "affiliate": _Verb(
        ("affiliate",), "A30", msg("Affiliating comes after a payment that leaves a choice"), _affiliate
    ),
    "draw": _Verb(("location",), "A39", _KEY_CHECK, _draw),
    "claim": _Verb(("location", "keep", "exchange"), "A39", _KEY_CHECK, _claim),
    "cover": _Verb(("cover",), "A41", msg("Keys are picked after the location, if there is a choice"), _cover),
    "spend": _Verb(("cover",), "A41", msg("Keys are picked after the location, if there is a choice"), _spend),
    "swap": _Verb(("smokers",), "A67", msg("Black Smokers is swapped as it is gained"), _swap),
    "discard": _Verb(
        ("jailer", "commander"),
        "A9",
        msg("Only the Jailer and the Commander make you discard"),
        lambda t: _in_hand(t, DECISIONS[t.phase].rule),
    ),
    "hunt": _Verb(("hunter",), "A54", msg("The Hunter steals as it arrives"), _hunt),
    "assassinate": _Verb(("assassin",), "A55", msg("The Assassin strikes as it arrives"), _assassinate),
    "sell": _Verb(_POWER, "A48", _OWN_MOMENT, _turn_power),
    "clear": _Verb(_POWER, "A48", _OWN_MOMENT, _turn_power),
    "replace": _Verb(_POWER, "A48", _OWN_MOMENT, _turn_power),
    "bribe": _Verb(
        ("corruptor",), "A64", msg("The Corruptor bribes as it arrives, for 5 pearls"), lambda t: _at_court(t, "A64")
    ),
    "dismiss": _Verb(
        ("traitor", "schemer"), "A65", msg("A lord is given up as the Traitor or the Schemer arrives"), _dismiss
    ),
    "summon": _Verb(
        ("summon",), "A65", msg("The Traitor takes a lord after giving one up"), lambda t: _at_court(t, "A65")
    ),
    "trade": _Verb(("illusionist",), "A62", msg("The Illusionist trades as it arrives"), _trade),
}
