"""The log: one sentence for each event."""

from collections.abc import Callable, Mapping
from typing import Any

from ....core.display import note, result
from ....core.unknown import UNKNOWN
from ....core.viewpoints import NOTE, Event
from ....text.messages import Param, Seat, Text, msg, plural, series, word
from .. import words as w
from ..components import MONSTER, Reward

_SENTENCES = {
    "income": msg("{who} gains {pearls} from the {lord}."),
    "plot": msg("{who} plots for 1 pearl."),
    "new-lord": msg("The {lord} comes to court."),
    "reshuffle": msg("The discard pile becomes a new deck of {count}."),
    "reveal": msg("{who} reveals {card}."),
    "pass": msg("{who} passes."),
    "buy": msg("{who} buys {card} for {pearls}."),
    "take": msg("{who} takes {card}."),
    "threat": msg("{who} leaves the monster, and the threat is now {threat}."),
    "last-slot": msg("{who} gains 1 pearl for the last slot."),
    "council": msg("{who} takes the {pile} ({count})."),
    "affiliate": msg("{who} affiliates {card}."),
    "refill": msg("{who} gains {pearls} for leaving the court with 2 lords or fewer."),
    "shielded": msg("The {source} protects {who} from the {lord}."),
    "seeker": msg("{who} loses {pearls} to the {source}."),
    "discard": msg("{who} discards {allies} for the {lord}."),
    "assassinate": msg("{who} assassinates {victim}’s {lord}."),
    "sell": msg("{who}’s {source} sells {card} for {pearls}."),
    "clear": msg("{who}’s {source} discards the {pile} ({count})."),
    "replace": msg("{who}’s {source} removes the {lord} from court."),
    "decline": msg("{who} declines the {lord}’s power."),
    "bribe": msg("{who}’s {source} buys the {lord} for {pearls}."),
    "dismiss": msg("{who}’s {by} gives up the {lord}."),
    "summon": msg("{who} takes the {lord} from court."),
    "scheme": msg("{who} gains the {lord} from the deck."),
    "trade": msg("{who}’s {source} trades {old} for {location}."),
    "tile": msg("{who} draws {location}."),
    "claim": msg("{who} takes control of {location}."),
    "face-up": msg("Now face up: {locations}."),
    "swap": msg("{who} swaps {source} for {location}."),
    "keep-smokers": msg("{who} keeps {source}."),
    "final-affiliation": msg("{who} affiliates {allies} from hand."),
}
_OF_UNKNOWN = {
    "new-lord": msg("An unknown lord comes to court."),
    "scheme": msg("{who} gains an unknown lord from the deck."),
    "tile": msg("{who} draws an unknown location."),
    "claim": msg("{who} takes control of an unknown location."),
}
_CLOSING = {
    "lords": msg("A seventh lord sets off the end: everyone but {who} has one last turn."),
    "deck": msg("The lord deck is empty: everyone but {who} has one last turn."),
    "court": msg("The court cannot be filled: everyone but {who} has one last turn."),
    "idle": msg("Nobody has recruited for 20 rounds: everyone but {who} has one last turn."),
}
_TIE_BREAKS = {"pearls": msg("the most pearls"), "lord": msg("the best lord")}
_IN_WORDS: dict[str, Callable[[Any], Param]] = {
    "card": w.card,
    "allies": w.cards,
    "count": w.card_count,
    "pearls": w.pearls,
    "lord": w.named,
    "by": w.named,
    "source": word,
    "location": w.named,
    "old": w.named,
    "locations": lambda names: series(map(w.named, names)),
    "victim": Seat,
}


def narrate(event: Event) -> Text:
    details = event.details
    if event.kind == NOTE:
        return note(event)
    params = {key: _IN_WORDS[key](value) if key in _IN_WORDS else value for key, value in details.items()}
    if "race" in details:
        params["pile"] = w.pile(details["race"])
    if event.seat is not None:
        params["who"] = Seat(event.seat)
    if UNKNOWN in (details.get("lord"), details.get("location")) and event.kind in _OF_UNKNOWN:
        return _OF_UNKNOWN[event.kind].given(**params)
    text = _SENTENCES.get(event.kind) or _sentence(event.kind, details)
    return text._replace(params={**params, **text.params})


def _sentence(kind: str, details: Mapping[str, Any]) -> Text:
    """For the events whose wording depends on their details."""
    match kind:
        case "turn" if details["extra"]:
            return msg("Turn {number}: {who} again, by the {source}.")
        case "turn":
            return msg("Turn {number}: {who}’s last.") if details["last"] else msg("Turn {number}: {who}.")
        case "fight":
            gain = Reward(details["keys"], details["pearls"], details["tokens"])
            return msg("{who} fights the monster for {reward}.", reward=w.reward(gain))
        case "token" if details.get("value", UNKNOWN) != UNKNOWN:
            return msg("{who} draws a monster token worth {value}.")
        case "token":
            return msg("{who} draws a monster token.")
        case "theft" if details.get("value", UNKNOWN) != UNKNOWN:
            return msg("{who} steals a monster token worth {value} from {victim}.")
        case "theft":
            return msg("{who} steals a monster token from {victim}.")
        case "sweep":
            return _sweep(details["cards"])
        case "recruit":
            paid = [*map(w.card, details["allies"]), *([w.pearls(details["pearls"])] if details["pearls"] else [])]
            return msg("{who} recruits the {lord} for {paid}.", paid=series(paid))
        case "cover":
            return _cover(details["lords"], details["keys"])
        case "closing":
            return _CLOSING[details["cause"]]
        case "result":
            return result(details["winners"], details["points"], _TIE_BREAKS.get(details["tie_break"]))
    raise KeyError(kind)


def _sweep(cards: list[str]) -> Text:
    if allies := len(cards) - cards.count(MONSTER):
        return plural("{n} ally goes to the council.", "{n} allies go to the council.", allies)
    return plural("The monster is discarded.", "The {n} monsters are discarded.", len(cards))


def _cover(lords: list[str], keys: int) -> Text:
    if not lords:
        return msg("{who} spends {tokens}.", tokens=w.key_tokens(keys))
    covered = series(map(w.named, lords))
    if keys:
        return msg(
            "{who} puts the {covered} beneath {location} and spends {tokens}.",
            covered=covered,
            tokens=w.key_tokens(keys),
        )
    return msg("{who} puts the {covered} beneath {location}.", covered=covered)
