"""The pieces in words. A card's text is made from its data here, so the two cannot disagree."""

from functools import lru_cache

from ...core.unknown import UNKNOWN
from ...text.messages import Param, Term, Text, meaning, msg, plural, series, word
from .components import ROWS, TOKENS, Components, Effect, Lord

NUMERALS = {1: meaning("level", "I"), 2: meaning("level", "II"), 3: meaning("level", "III")}
TOKEN_NAMES = {"influence": msg("influence"), "gold": msg("gold")}
PHASE_NAMES = {
    "adventure": msg("Adventure"),
    "recruit": msg("Recruit"),
    "exploration": msg("Exploration"),
    "claim": msg("Claim"),
    "reward": msg("Reward"),
}
_TRIGGERS = {
    "rest": msg("When you rest"),
    "take": msg("When you pay to take an ally"),
    "recruit": msg("When you recruit an ally"),
    "location": msg("When you get a location"),
    "reward": msg("When your Reward turn begins"),
}


def icon(name: str) -> str:
    """Boards share a page, so this one's icons have a prefix."""
    return f"ph-{name}"


def name(c: Components, card: str) -> Text:
    return msg("an unknown card") if card == UNKNOWN else word(c.cards[card].name)


def named(c: Components, card: str) -> Term:
    return Term(name(c, card), strong=True)


def with_id(c: Components, card: str) -> Text:
    """The id is what a typed move needs, in any language."""
    return msg("{id} {name}", id=card, name=named(c, card))


@lru_cache(1024)
def scorer(c: Components, card: str) -> Term:
    """A card on the score sheet."""
    face = c.allies.get(card) or c.locations.get(card)
    return Term(name(c, card), icon=icon(face.colour if face else "lord"))


def tokens(token: str, n: int) -> Term:
    # Other languages count these, though English does not.
    words = plural("{n} gold", "{n} gold", n) if token == "gold" else plural("{n} influence", "{n} influence", n)
    return Term(words, icon=icon(token))


def influence(n: int) -> Term:
    return tokens("influence", n)


def amount(n: int) -> Param:
    return n or meaning("amount", "none")


def points(n: int) -> Text:
    return plural("{n} point", "{n} points", n)


def crowns(n: int) -> Text:
    return plural("{n} crown", "{n} crowns", n)


def price(c: Components, card: str) -> Text:
    return msg("for {price}", price=influence(c.price_of[card])) if c.price_of[card] else msg("for free")


def one_of(row: str) -> Text:
    """Any card of a row."""
    kind, level = ROWS[row]
    if kind == "lord":
        return msg("a lord")
    return (msg("a level {level} ally") if kind == "ally" else msg("a level {level} location")).given(
        level=NUMERALS[level]
    )


def row_title(row: str) -> Text:
    kind, level = ROWS[row]
    if kind == "lord":
        return msg("Lords")
    return (msg("Allies {level}") if kind == "ally" else msg("Locations {level}")).given(level=NUMERALS[level])


def benefit(effect: Effect) -> Text:
    if effect.kind in TOKENS:
        return msg("gain {tokens}", tokens=tokens(*effect))
    draw = msg("draw a level {level} ally") if effect.kind == "ally" else msg("draw a level {level} location")
    return draw.given(level=NUMERALS[effect.n])


def criterion(face: Lord) -> Text:
    more = _per(face.counts, face.per)
    return plural("{n}, and {each} more {per}", "{n}, and {each} more {per}", face.base, each=face.each, per=more)


def scores(face: Lord) -> Text:
    return msg("Scores {criterion}.", criterion=criterion(face))


def power(face: Lord) -> Text:
    if face.effect.kind == "none":
        return msg("Has no power.")
    return msg("{when}, {benefit}.", when=_TRIGGERS[face.trigger], benefit=benefit(face.effect))


def _per(counted: str, n: int) -> Text:
    match counted:
        case "sets":
            return plural("for each set of all four colours", "for every {n} sets of all four colours", n)
        case "allies":
            return plural("for each ally you own", "for every {n} allies you own", n)
        case "level1" | "level2" | "level3":
            level = NUMERALS[int(counted[-1])]
            return plural(
                "for each level {level} ally you own", "for every {n} level {level} allies you own", n, level=level
            )
        case "crowns":
            return plural("for each crown you own", "for every {n} crowns you own", n)
        case "location2":
            return plural("for each level II location you own", "for every {n} level II locations you own", n)
        case "gold":
            return plural("for each gold you have left", "for every {n} gold you have left", n)
    return plural("for each {colour} card you own", "for every {n} {colour} cards you own", n, colour=word(counted))


def text(c: Components, card: str) -> Text:
    """All that is printed on a card, but for its name."""
    effect = c.cards[card].effect
    if card in c.lords:
        lord = c.lords[card]
        return (
            scores(lord) if effect.kind == "none" else msg("{power} {scores}", power=power(lord), scores=scores(lord))
        )
    if card in c.locations:
        face = c.locations[card]
        level, colour, worth = NUMERALS[face.level], word(face.colour), points(face.points)
        facts = msg("Level {level} {colour} location, {worth}.", level=level, colour=colour, worth=worth)
        if effect.kind == "none":
            return facts
        return msg("{facts} When you gain it, {benefit}.", facts=facts, benefit=benefit(effect))
    ally = c.allies[card]
    level, colour = NUMERALS[ally.level], word(ally.colour)
    both = series([points(ally.points), *([crowns(ally.crowns)] if ally.crowns else [])])
    facts = msg("Level {level} {colour} ally, {worth}.", level=level, colour=colour, worth=both)
    cost = tokens(ally.cost_type, ally.cost)
    if effect.kind == "none":
        return msg("{facts} Recruit it for {cost}.", facts=facts, cost=cost)
    return msg("{facts} Recruit it for {cost} to {benefit}.", facts=facts, cost=cost, benefit=benefit(effect))
