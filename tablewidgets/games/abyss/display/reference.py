"""Every different card, tile and token, with what its face says."""

from collections.abc import Sequence

from ....core.display import ReferenceCard
from ....text.messages import Text, msg, plural, word
from .. import words as w
from ..components import MONSTER, RACES, Components, Location, Lord
from ..power_words import power

TIMINGS = {"none": msg("No power."), "once": msg("Once."), "ongoing": msg("Ongoing."), "turn": msg("Each turn.")}
_TILE_RULES = {"best_rival_location": "A68", "nothing": "A67"}


def reference(c: Components) -> list[tuple[Text, Sequence[ReferenceCard]]]:
    monster = msg("Fight it for the threat’s reward, or leave it and raise the threat.")
    return [
        (msg("Lords"), [_lord(c, lord) for lord in c.lords.values()]),
        (msg("Locations"), [_tile(c, tile) for tile in c.location_cards]),
        (
            msg("Allies and monsters"),
            [
                *(ReferenceCard(ally, w.card(ally).words, _ally(c, ally), rule_of(c, ally)) for ally in c.allies),
                ReferenceCard(MONSTER, msg("monster"), _with_copies(c, monster, MONSTER), "A13"),
                *(
                    ReferenceCard(name, msg("monster token {n}", n=value), _token(c, value), "A23")
                    for name, value in c.token_values.items()
                ),
            ],
        ),
    ]


def rule_of(c: Components, name: str) -> str:
    """The rule that best explains a lord, a location or an ally."""
    if name in c.lords:
        return c.lords[name].rule or "A44"
    return _TILE_RULES.get(c.locations[name].measure, "A75") if name in c.locations else "A1"


def describe(lord: Lord) -> Text:
    """All of a lord's face but its name and cost."""
    worth = msg("{guild}, {points}, a key.") if lord.keys else msg("{guild}, {points}.")
    worth = worth.given(guild=word(lord.guild.capitalize()), points=_points(lord.points))
    return w.sentences(worth, TIMINGS[lord.timing], *[power(lord)] * (lord.effect != "none"))


def _lord(c: Components, lord: Lord) -> ReferenceCard:
    if not lord.required_race and lord.races == len(RACES):
        cost = msg("Costs {price} in all {races} races.")
    elif not lord.required_race:
        cost = plural("Costs {price} in any one race.", "Costs {price} in exactly {n} races.", lord.races)
    elif lord.races == 1:
        cost = msg("Costs {price} in one race: {race}.")
    else:
        cost = msg("Costs {price} in exactly {races} races, one of them {race}.")
    cost = cost.given(price=lord.cost, races=lord.races, race=word(lord.required_race or ""))
    return ReferenceCard(lord.name, word(lord.name), w.sentences(describe(lord), cost), rule_of(c, lord.name))


def _tile(c: Components, tile: Location) -> ReferenceCard:
    text = msg("{formula}.") if tile.measure in _TILE_RULES else msg("At the end: {formula}.")
    return ReferenceCard(tile.name, word(tile.name), text.given(formula=w.formula(tile)), rule_of(c, tile.name))


def _ally(c: Components, ally: str) -> Text:
    pays = msg("Pays {value} in {race}.", value=c.value[ally], race=w.race(c.race[ally], many=True))
    return _with_copies(c, pays, ally)


def _with_copies(c: Components, text: Text, card: str) -> Text:
    return w.sentences(text, plural("The game has {n} such card.", "The game has {n} such cards.", c.deck.count(card)))


def _token(c: Components, value: int) -> Text:
    copies = c.tokens.count(value)
    return msg("Scores {points}. The game has {copies} such tokens.", points=_points(value), copies=copies)


def _points(count: int) -> Text:
    return plural("{n} point", "{n} points", count)
