"""The pieces in words. A card's text is made from its data here, so the two cannot disagree."""

from __future__ import annotations

from functools import cache

from ...core.text import Param, Term, Text, msg, plural, series
from .cards import ALLIES, CARDS, COLOURS, LOCATIONS, LORDS, PRICE, ROWS, TOKENS, Effect

NUMERALS = {1: "I", 2: "II", 3: "III"}
PHASE_NAMES = {
    "adventure": msg("Adventure"),
    "recruit": msg("Recruit"),
    "exploration": msg("Exploration"),
    "claim": msg("Claim"),
    "reward": msg("Reward"),
}
_TRIGGERS = {
    "rest": msg("When you rest"),
    "take": msg("For each ally that you pay to take"),
    "recruit": msg("For each ally that you recruit"),
    "location": msg("For each location that you gain"),
    "reward": msg("When your Reward turn begins"),
}
_COUNTED = {
    **{colour: (f"{colour} card", f"{{n}} {colour} cards") for colour in COLOURS},
    **{f"level{n}": (f"level {name} ally", f"{{n}} level {name} allies") for n, name in NUMERALS.items()},
    "sets": ("set of the four colours", "{n} sets of the four colours"),
    "allies": ("ally", "{n} allies"),
    "crowns": ("crown", "{n} crowns"),
    "location2": ("level II location", "{n} level II locations"),
    "gold": ("gold", "{n} gold"),
}


def icon(name: str) -> str:
    """Boards share a page, so this one's icons have a prefix."""
    return f"ph-{name}"


def named(card: str) -> Term:
    return Term(msg(CARDS[card].name), strong=True)


@cache
def scorer(card: str) -> Term:
    """A card on the score sheet."""
    face = ALLIES.get(card) or LOCATIONS.get(card)
    return Term(msg(CARDS[card].name), icon=icon(face.colour if face else "lord"))


def tokens(token: str, n: int) -> Term:
    return Term(msg("{n} {token}", n=n, token=msg(token)), icon=icon(token))


def influence(n: int) -> Term:
    return tokens("influence", n)


def amount(n: int) -> Param:
    return n or msg("none")


def points(n: int) -> Text:
    return plural("{n} point", "{n} points", n)


def crowns(n: int) -> Text:
    return plural("{n} crown", "{n} crowns", n)


def price(card: str) -> Text:
    return msg("for {price}", price=influence(PRICE[card])) if PRICE[card] else msg("for free")


def one_of(row: str) -> Text:
    """Any card of a row."""
    kind, level = ROWS[row][:2]
    if kind == "lord":
        return msg("a lord")
    return msg("a level {level} ally" if kind == "ally" else "a level {level} location", level=NUMERALS[level])


def row_title(row: str) -> Text:
    kind, level = ROWS[row][:2]
    if kind == "lord":
        return msg("Lords")
    return msg("Allies {level}" if kind == "ally" else "Locations {level}", level=NUMERALS[level])


def benefit(effect: Effect) -> Text:
    if effect.kind in TOKENS:
        return msg("gain {tokens}", tokens=tokens(*effect))
    wording = "draw a level {level} ally" if effect.kind == "ally" else "draw a level {level} location"
    return msg(wording, level=NUMERALS[effect.n])


def criterion(lord: str) -> Text:
    face = LORDS[lord]
    counted = plural(*_COUNTED[face.counts], face.per)
    return msg("{base} + {each} per {counted}", base=face.base, each=face.each, counted=counted)


def text(card: str) -> Text:
    """All that is printed on a card, but for its name."""
    effect = CARDS[card].effect
    if card in LORDS:
        scores = msg("Scores {criterion}.", criterion=criterion(card))
        if effect.kind == "none":
            return scores
        when = _TRIGGERS[LORDS[card].trigger]
        return msg("{when}, {benefit}. {scores}", when=when, benefit=benefit(effect), scores=scores)
    if card in LOCATIONS:
        face = LOCATIONS[card]
        facts = msg(
            "Level {level} {colour} location, {worth}.",
            level=NUMERALS[face.level],
            colour=msg(face.colour),
            worth=points(face.points),
        )
        return (
            facts
            if effect.kind == "none"
            else msg("{facts} When you gain it, {benefit}.", facts=facts, benefit=benefit(effect))
        )
    ally = ALLIES[card]
    worth = series([points(ally.points), *([crowns(ally.crowns)] if ally.crowns else [])])
    facts = msg(
        "Level {level} {colour} ally, {worth}.", level=NUMERALS[ally.level], colour=msg(ally.colour), worth=worth
    )
    cost = tokens(ally.cost_type, ally.cost)
    if effect.kind == "none":
        return msg("{facts} Recruit it for {cost}.", facts=facts, cost=cost)
    return msg("{facts} Recruit it for {cost} to {benefit}.", facts=facts, cost=cost, benefit=benefit(effect))
