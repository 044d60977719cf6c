"""Refusals in paying for a lord (A25-A30)."""

from __future__ import annotations

from ....core.verdicts import no
from ....text.errors import Refusal
from ....text.messages import Text, msg, word
from .. import words as w
from ..payments import Terms, best_value, may_affiliate, pearls_due, race_totals, races_of, terms_for
from ..state import harming
from .attempt import Attempt, not_at_court, not_in_hand


def recruit(t: Attempt) -> Refusal | None:
    if refusal := not_at_court(t, "A25"):
        return refusal
    lord, terms, totals = w.named(t.target), _terms(t, t.target), race_totals(t.c, t.player.hand)
    if terms.required_race and terms.required_race not in totals:
        race = w.race(terms.required_race, many=True)
        return no("A27", "The {lord} must be paid in {race}, and you hold none.", lord=lord, race=race)
    value = best_value(terms, totals)
    if value is None:
        return no(
            "A26",
            "The {lord} takes exactly {races}, and you hold {n}.",
            lord=lord,
            races=w.races(terms.races),
            n=w.amount(len(totals)),
        )
    if value + t.player.pearls < terms.price:
        return no(
            "A28",
            "The {lord} costs {price}, and you can pay at most {most}.",
            lord=lord,
            price=_price(t, t.target, terms),
            most=_most(value, t.player.pearls),
        )
    return None


def pay(t: Attempt) -> Refusal | None:
    if refusal := not_in_hand(t, "A25"):
        return refusal
    lord, terms, ally = w.named(t.about), _terms(t, t.about), w.card(t.target)
    races = races_of(t.c, (*t.s.picked, t.target))
    if len(races) > terms.races:
        return no(
            "A26",
            "The {lord} takes exactly {races}, and {ally} would make {n}.",
            lord=lord,
            races=w.races(terms.races),
            ally=ally,
            n=len(races),
        )
    value = best_value(terms, race_totals(t.c, t.player.hand + t.s.picked), races)
    if value is None:
        race = w.race(terms.required_race or "", many=True)
        if terms.races == 1:
            return no("A27", "The {lord} takes only {race}, not {ally}.", lord=lord, race=race, ally=ally)
        return no(
            "A27",
            "The {lord} takes exactly {races}, and {ally} would leave no room for the {race} that it requires.",
            lord=lord,
            races=w.races(terms.races),
            race=race,
            ally=ally,
        )
    if value + t.player.pearls < terms.price:
        return no(
            "A28",
            "The {lord} costs {price}, and with {ally} you could pay at most {most}.",
            lord=lord,
            price=_price(t, t.about, terms),
            ally=ally,
            most=_most(value, t.player.pearls),
        )
    return None


def confirm(t: Attempt) -> Refusal | None:
    lord, terms, races = w.named(t.about), _terms(t, t.about), races_of(t.c, t.s.picked)
    if len(races) != terms.races:
        return no(
            "A26",
            "The {lord} takes exactly {races}, and you have picked {n}.",
            lord=lord,
            races=w.races(terms.races),
            n=w.amount(len(races)),
        )
    if (due := pearls_due(t.c, terms, t.s.picked)) > t.player.pearls:
        return no(
            "A28",
            "The cards picked cover {value} of {price}, which leaves {due} to pay, and you have {n}.",
            value=terms.price - due,
            price=terms.price,
            due=w.pearls(due),
            n=w.amount(t.player.pearls),
        )
    return None


def affiliate(t: Attempt) -> Refusal | None:
    if t.target not in t.s.picked:
        return no("A30", "You affiliate one of the cards paid, and {ally} is not among them.", ally=w.card(t.target))
    if t.target not in may_affiliate(t.player, t.s.picked):
        return no(
            "A30",
            "You affiliate a card of the lowest value paid, which is {lowest}, and {ally} is higher.",
            lowest=min(t.c.value[ally] for ally in t.s.picked),
            ally=w.card(t.target),
        )
    return None


def _terms(t: Attempt, lord: str) -> Terms:
    return terms_for(t.s.players, t.s.actor, lord)


def _price(t: Attempt, lord: str, terms: Terms) -> Text | int:
    """A price that differs from the one on the card says why (A53)."""
    if terms.price > t.c.lords[lord].cost:
        source = harming(t.s.players, t.s.actor, "surcharge")[0]
        return msg("{price} against a rival’s {lord}", price=terms.price, lord=word(source.name))
    if terms.price < t.c.lords[lord].cost:
        return msg("{price} with your {lord}", price=terms.price, lord=word(t.player.having("discount")[0].name))
    return terms.price


def _most(value: int, pearls: int) -> Text:
    if not pearls:
        return msg("{value} in allies, with no pearls", value=value)
    return msg("{total}: {value} in allies and {pearls}", total=value + pearls, value=value, pearls=w.pearls(pearls))
