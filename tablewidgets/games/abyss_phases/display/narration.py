"""The log: one sentence for each event."""

from collections.abc import Mapping
from typing import Any

from ....core.display import note, result
from ....core.unknown import UNKNOWN, named_in
from ....core.viewpoints import NOTE, Event
from ....text.messages import Param, Seat, Text, msg, plural, series
from .. import words as w
from ..components import CROWN, Components
from ..state import PHASES

_PASSES = {
    "recruit": msg("{who} recruits nobody."),
    "exploration": msg("{who} takes no location."),
    "claim": msg("{who} claims no lord."),
}
_SKIPS = {
    "recruit": msg("{who} has no ally in hand."),
    "exploration": msg("{who} can afford no location."),
    "claim": msg("{who} can afford no lord."),
    "reward": msg("{who} has no crown."),
}
_BARE = {"exploration": msg("No location is left for {who}."), "claim": msg("No lord is left for {who}.")}
_RESTS = {
    "choice": msg("{who} rests and gains {gain}."),
    "price": msg("{who} can afford no ally, so rests and gains {gain}."),
    "bare": msg("No ally is left for {who}, who rests and gains {gain}."),
}
_STOPS = {"adventure": msg("{who} takes no more allies."), "recruit": msg("{who} recruits no more allies.")}
_CLOSING = {
    "locations": msg("{who} has five locations, so this round is the last."),
    "lords": msg("{who} has three lords, so this round is the last."),
}
_TIE_BREAKS = {"lords": msg("more lords"), "tokens": msg("more influence and gold")}


def narrate(c: Components, event: Event) -> Text:
    if event.kind == NOTE:
        return note(event)
    details, params = event.details, dict[str, Param]()
    if event.seat is not None:
        params["who"] = Seat(event.seat)
    if details.get("card", UNKNOWN) != UNKNOWN:
        params |= {"card": w.named(c, details["card"]), "price": w.price(c, details["card"])}
    if "source" in details:
        params["source"] = msg("a crown") if details["source"] == CROWN else w.named(c, details["source"])
    if "row" in details:
        params["one"] = w.one_of(details["row"])
    if "token" in details:
        params["gain"] = _gain(details["token"], details["n"], details["gained"])
    text = _sentence(c, event.kind, details)
    return text._replace(params={**params, **text.params})


def _sentence(c: Components, kind: str, details: Mapping[str, Any]) -> Text:
    match kind:
        case "deal" if named_in(details.get("cards", ())):
            return msg("{who} is dealt {cards}.", cards=series(w.named(c, card) for card in details["cards"]))
        case "deal":
            return msg("{who} is dealt {n} level I allies.", n=c.first_hand)
        case "round" if details["number"] == c.last_round:
            return msg("Round {n}, the last: {who} starts.", n=c.last_round)
        case "round":
            return msg("Round {n}: {who} starts.", n=details["number"])
        case "phase":
            phase = details["phase"]
            return msg("Phase {n}: {phase}.", n=PHASES.index(phase) + 1, phase=w.PHASE_NAMES[phase])
        case "take":
            return msg("{who} takes {card} {price}.")
        case "rest":
            return _RESTS[details["cause"]]
        case "recruit":
            ally = c.allies[details["card"]]
            return msg("{who} recruits {card} for {cost}.", cost=w.tokens(ally.cost_type, ally.cost))
        case "explore":
            return msg("{who} explores {card} {price}.")
        case "claim":
            return msg("{who} claims {card} {price}.")
        case "reward":
            return msg("{who}’s crown pays {gain}.")
        case "gain":
            return msg("{who} gains {gain} from {source}.")
        case "draw" | "discover" if details.get("card", UNKNOWN) != UNKNOWN:
            return msg("{who} draws {card} for {source}.")
        case "draw" | "discover":
            return msg("{who} draws {one} for {source}.")
        case "no-draw":
            return msg("{who} cannot draw {one} for {source}: the deck is empty.")
        case "skip" if details["bare"]:
            return _BARE[details["phase"]]
        case "pass" | "skip" | "stop":
            return {"pass": _PASSES, "skip": _SKIPS, "stop": _STOPS}[kind][details["phase"]]
        case "refill":
            return plural("The rows get {n} new card.", "The rows get {n} new cards.", len(details["laid"]))
        case "closing":
            return _CLOSING[details["cause"]]
        case "result":
            return result(details["winners"], details["points"], _TIE_BREAKS.get(details["tie_break"]))
    raise KeyError(kind)


def _gain(token: str, n: int, gained: int) -> Param:
    if gained == n:
        return w.tokens(token, n)
    return msg("{gain} ({lost} more would pass the limit)", gain=w.tokens(token, gained), lost=n - gained)
