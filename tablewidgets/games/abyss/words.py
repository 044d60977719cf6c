"""The pieces of Abyss in words, for prompts, refusals and the log."""

from collections.abc import Iterable
from functools import lru_cache, reduce

from ...core.piles import size
from ...core.unknown import UNKNOWN, is_sign
from ...core.viewpoints import View
from ...text.messages import Param, Seat, Term, Text, as_written, meaning, msg, plural, series, word
from .components import KEYS_NEEDED, MONSTER, PHASE_EFFECTS, RACES, TRACK_SLOTS, Components, Location, Reward
from .state import lord_behind
from .views import read_players

_MANY = {
    "crab": msg("crabs"),
    "jellyfish": meaning("many", "jellyfish"),
    "seahorse": msg("seahorses"),
    "shellfish": meaning("many", "shellfish"),
    "squid": msg("squids"),
}
_PILES = {
    "crab": msg("crab pile"),
    "jellyfish": msg("jellyfish pile"),
    "seahorse": msg("seahorse pile"),
    "shellfish": msg("shellfish pile"),
    "squid": msg("squid pile"),
}
_MEASURES = {
    "lords_of_guild": msg("{factor} per {of}"),
    "affiliated_of_race": msg("{factor} per affiliated {of}"),
    "distinct_guilds": msg("{factor} per guild among your lords"),
    "lowest_lord_points": msg("{factor} × your weakest lord’s points"),
    "highest_lord_points": msg("Your strongest lord’s points"),
    "lords": msg("{factor} per lord"),
    "lords_with_key": msg("{factor} per lord with a key"),
    "lords_without_key": msg("{factor} per lord without a key"),
    "sum_lowest_affiliated_per_race": msg("lowest affiliated ally of each race"),
    "affiliated": msg("{factor} per affiliated ally"),
    "best_rival_location": msg("Copies a rival’s best location for you"),
    "nothing": msg("Swap at once for any tile of the stack"),
}


def vocabulary(c: Components) -> list[str]:
    """The names that come from the card files."""
    guilds = [form for lord in c.lords.values() for form in (lord.guild, lord.guild.capitalize())]
    return [*RACES, *guilds, *c.lords, *c.locations]


def sentences(*texts: Text) -> Text:
    return reduce(lambda first, second: msg("{first} {second}", first=first, second=second), texts)


def race(name: str, *, many: bool = False) -> Term:
    return Term(_MANY[name] if many else word(name), icon=name)


def pile(race: str) -> Term:
    return Term(_PILES[race], icon=race)


def card(name: str) -> Term:
    if name == MONSTER:
        return Term(msg("a monster"), icon=MONSTER)
    if is_sign(name):
        return Term(msg("an unknown card"))
    race, _, value = name.partition("-")
    return Term(msg("{race} {value}", race=word(race), value=int(value)), icon=race)


def cards(names: Iterable[str]) -> Param:
    return series(map(card, names))


def named(name: str) -> Term:
    """A lord or a location."""
    return Term(as_written(name) if name == UNKNOWN else word(name), strong=True)


@lru_cache(256)
def piece(c: Components, name: str) -> Term:
    """Anything that scores."""
    if name in c.lords or name in c.locations:
        return Term(word(name), icon=c.lords[name].guild if name in c.lords else "location")
    return race(c.race[name]) if name in c.race else Term(msg("token"), icon="monster-token")


def amount(count: int) -> Param:
    return count or msg("none")


def pearls(count: int) -> Term:
    return Term(plural("{n} pearl", "{n} pearls", count), icon="pearl")


def key_tokens(count: int) -> Term:
    return Term(plural("{n} key token", "{n} key tokens", count), icon="key")


def races(count: int) -> Text:
    return plural("{n} race", "{n} races", count)


def card_count(count: int) -> Text:
    return plural("{n} card", "{n} cards", count)


def reward(gain: Reward) -> Param:
    keys = Term(plural("{n} key", "{n} keys", gain.keys), icon="key")
    tokens = Term(plural("{n} token", "{n} tokens", gain.tokens), icon="monster-token")
    return series(words for words, count in zip((keys, pearls(gain.pearls), tokens), gain, strict=True) if count)


def formula(tile: Location) -> Text:
    term = _MEASURES[tile.measure].given(factor=abs(tile.factor), of=word(tile.of or ""))
    if tile.factor > 1 and tile.measure in ("highest_lord_points", "sum_lowest_affiliated_per_race"):
        term = msg("{factor} × ({term})", factor=tile.factor, term=term)
    if not tile.base and tile.factor >= 0:
        return term
    if tile.factor < 0:
        return msg("{base} − {term}", base=tile.base, term=term)
    return msg("{base} + {term}", base=tile.base, term=term)


_DUTIES = {
    "action": msg("choose an action"),
    "powers": msg("use a lord’s power or end the turn"),
    "alchemist": msg("take a second council pile for the {lord}"),
    "apprentice": msg("take a council pile for the {lord}"),
    "affiliate": msg("choose the ally to affiliate"),
    "jailer": msg("discard a card for the {lord}"),
    "hunter": msg("choose whose monster token the {lord} steals"),
    "corruptor": msg("bribe a court lord for the {lord}, or decline"),
    "traitor": msg("give up a lord for the {lord}, or decline"),
    "summon": msg("take a court lord for the {lord}"),
    "schemer": msg("give up a lord for the {lord}, or decline"),
    "illusionist": msg("trade a location for the {lord}, or decline"),
    "exchange": msg("take a face-up location for the {lord}"),
    "location": msg("take a location"),
    "keep": msg("keep one of the locations drawn"),
    "smokers": msg("swap {tile} for a tile of the stack, or keep it"),
}


def sources(c: Components, view: View) -> dict[str, Param]:
    """The card whose power the seat to move is deciding on, as a message's parameters, with its number as `n`."""
    phase, seat = view["phase"], view["to_move"]
    if phase == "smokers":
        return {"tile": word(read_players(c, view)[seat].swappable() or "")}
    if phase not in PHASE_EFFECTS:
        return {}
    lord = lord_behind(read_players(c, view), view["turn"]["seat"], seat, phase)
    return {"lord": word(lord.name), "n": lord.n, "price": pearls(lord.n).words}


def duty(c: Components, view: View) -> Text:
    """What the seat to move must do. It holds no secret."""
    turn, track = view["turn"], view["track"]
    last_slot = len(track) == TRACK_SLOTS
    match view["phase"]:
        case "offer":
            return msg("buy {ally} for {price} or pass", ally=card(track[-1]), price=pearls(len(turn["bought"]) + 1))
        case "explore" if track[-1] == MONSTER:
            return msg("fight the monster") if last_slot else msg("fight the monster or continue")
        case "explore" if last_slot:
            return msg("take {ally}", ally=card(track[-1]))
        case "explore":
            return msg("take {ally} or continue", ally=card(track[-1]))
        case "payment":
            return msg("pay for the {lord}", lord=named(turn["about"]))
        case "commander":
            lord = lord_behind(read_players(c, view), turn["seat"], view["to_move"], "commander")
            extra = size(view["players"][view["to_move"]]["hand"]) - lord.n
            return msg("discard {cards} for the {lord}", cards=card_count(extra), lord=word(lord.name))
        case "assassin":
            return msg("assassinate one of {rival}’s lords", rival=Seat(int(turn["about"])))
        case "cover":
            left = KEYS_NEEDED - len(turn["picked"])
            return plural(
                "pick {n} key to spend on {tile}", "pick {n} keys to spend on {tile}", left, tile=named(turn["about"])
            )
        case phase:
            return _DUTIES[phase].given(**sources(c, view))
