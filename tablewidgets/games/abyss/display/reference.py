"""Every different card, tile and token, with what its face says."""

from __future__ import annotations

from collections.abc import Sequence

from ....core.display import Card
from ....text.messages import Text, msg, plural, word
from .. import words as w
from ..cards import ALLIES, DECK, LOCATIONS, LORDS, MONSTER, RACE, TOKEN_VALUES, TOKENS, VALUE, Lord

TIMINGS = {"none": msg("No power."), "once": msg("Once."), "ongoing": msg("Ongoing."), "turn": msg("Each turn.")}
_TILE_RULES = {"best_rival_location": "A68", "nothing": "A67"}


def reference() -> list[tuple[Text, Sequence[Card]]]:
    monster = msg("Fight it for the threat’s reward, or leave it and raise the threat.")
    return [
        (msg("Lords"), [_lord(lord) for lord in LORDS.values()]),
        (msg("Locations"), [Card(name, word(name), _tile(name), rule_of(name)) for name in LOCATIONS]),
        (
            msg("Allies and monsters"),
            [
                *(Card(ally, w.card(ally).words, _ally(ally), rule_of(ally)) for ally in ALLIES),
                Card(MONSTER, msg("monster"), _with_copies(monster, MONSTER), "A13"),
                *(
                    Card(name, msg("monster token {n}", n=value), _token(value), "A23")
                    for name, value in TOKEN_VALUES.items()
                ),
            ],
        ),
    ]


def rule_of(name: str) -> str:
    """The rule that best explains a lord, a location or an ally."""
    if name in LORDS:
        return LORDS[name].rule or "A44"
    return _TILE_RULES.get(LOCATIONS[name].measure, "A75") if name in LOCATIONS else "A1"


def describe(lord: Lord) -> Text:
    """All of a lord's face but its name and cost."""
    worth = msg("{guild}, {points}, a key.") if lord.keys else msg("{guild}, {points}.")
    worth = worth.given(guild=word(lord.guild.capitalize()), points=_points(lord.points))
    return w.sentences(worth, TIMINGS[lord.timing], *([word(lord.power)] if lord.power else []))


def _lord(lord: Lord) -> Card:
    if not lord.required_race:
        cost = msg("Costs {price} in all {races} races.")
    elif lord.races == 1:
        cost = msg("Costs {price} in one race: {race}.")
    else:
        cost = msg("Costs {price} in exactly {races} races, one of them {race}.")
    cost = cost.given(price=lord.cost, races=lord.races, race=word(lord.required_race or ""))
    return Card(lord.name, word(lord.name), w.sentences(describe(lord), cost), rule_of(lord.name))


def _tile(name: str) -> Text:
    if LOCATIONS[name].measure in _TILE_RULES:
        return msg("{formula}.", formula=w.formula(name))
    return msg("At the end: {formula}.", formula=w.formula(name))


def _ally(ally: str) -> Text:
    return _with_copies(msg("Pays {value} in {race}.", value=VALUE[ally], race=w.race(RACE[ally], many=True)), ally)


def _with_copies(text: Text, card: str) -> Text:
    return w.sentences(text, plural("The game has {n} such card.", "The game has {n} such cards.", DECK.count(card)))


def _token(value: int) -> Text:
    return msg("Scores {points}. The game has {copies} such tokens.", points=_points(value), copies=TOKENS.count(value))


def _points(count: int) -> Text:
    return plural("{n} point", "{n} points", count)
