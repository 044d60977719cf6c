"""Each event as a sentence of the log."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Final

from ....core.display import note, result
from ....core.unknown import UNKNOWN
from ....core.viewpoints import NOTE, Event
from ....text.messages import Param, Seat, Text, msg, plural, series
from .. import words as w
from ..components import Components
from ..geometry import COUNCIL, XY

_WHY: Final = {
    "posts": msg("no vacant post is in reach"),
    "gems": msg("all their gems are on the board"),
    "crossing": msg("no two rays cross where a gem may stand"),
    "sight": msg("no druid sees a creature"),
    "druid": msg("no druid is on the path"),
    "no gem": msg("they have no gem on the board"),
    "no creature": msg("no creature is on the board"),
    "stuck": msg("nothing has room to move"),
}
_SENTENCES: Final = {
    "terrain": msg("Walls stand on {walls}, and swamps lie on {swamps}."),
    "round": msg("Round {n} of {rounds} begins."),
    "arrivals": plural("The die brings {n} new creature.", "The die brings {n} new creatures.", 0),
    "taken": msg("The entry die points to {rolled}, which is taken, so {cell} is used."),
    "full-rim": msg("The rim is full, so this creature does not come."),
    "empty-bag": msg("The bag is empty, so no more creatures come."),
    "post": msg("{who} puts a druid on {cell}."),
    "income": msg("{who} gains {energy} from Mana."),
    "cube": msg("{who} puts a cube on {half}."),
    "blocked": msg("A second cube of {who}’s blocks {half} until the next sweep."),
    "decline": msg("{who} declines the {action}."),
    "hold": msg("{who} plays no card."),
    "empty-deck": msg("{who} draws nothing: the deck is empty."),
    "forgo": msg("{who} declines the council’s knowledge step."),
    "learned": msg("{who} has nothing left to learn."),
    "stop": msg("{who} stops with {steps} unused."),
    "potion": msg("{who} brews a potion and gains {energy}."),
}
_IN_WORDS: Final[dict[str, Callable[[Any], Param]]] = {
    **dict.fromkeys(("walls", "swamps", "loop", "cells"), w.cells),
    "energy": w.energy,
    "steps": w.steps,
    "points": w.points,
    "action": w.action,
    "card": w.card,
    "track": w.track,
    "heading": w.HEADINGS.__getitem__,
}


def narrate(c: Components, event: Event) -> Text:
    if event.kind == NOTE:
        return note(event)
    d = event.details
    params = {key: _IN_WORDS[key](value) if key in _IN_WORDS else value for key, value in d.items()}
    if "half" in d:
        params["half"] = w.half(c.halves[d["half"]])
    if "to" in d:
        params["cell"] = d["to"]
    if event.seat is not None:
        params["who"] = Seat(event.seat)
    if event.kind in _SENTENCES:
        return _SENTENCES[event.kind].given(**params)
    text = _of_the_board(c, event.kind, d) if event.seat is None else _of_a_player(event.kind, d)
    return text._replace(params={**params, **text.params})


def _of_the_board(c: Components, kind: str, d: Mapping[str, Any]) -> Text:
    match kind:
        case "advance":
            return _advance(w.beast("The", d["creature"]), d["route"], d["ahead"])
        case "escape":
            return _escape(w.beast("The", d["creature"]), d["route"][-1], d["losses"])
        case "enter":
            return msg("{kind} enters on {cell}, heading {heading}.", kind=w.beast("A", d["creature"]))
        case "tiles":
            majors = (w.ACTIONS[c.halves[c.major_of[tile]].action] for tile in d["tiles"])
            return msg("The tiles are shuffled: {majors}.", majors=series(majors))
        case "order" if d["first_round"]:
            return msg("Cubes are placed in seat order: {who}.", who=series(map(Seat, d["order"])))
        case "order":
            return msg("Lowest score places first: {who}.", who=series(map(Seat, d["order"])))
        case "influence" if d["influence"]:
            return msg("Influence is tied at {n}, so the council gives no knowledge step.", n=d["influence"])
        case "influence":
            return msg("The council is empty.")
        case "gate" if d["loop"]:
            return msg("The gate is encircled by {loop}, so menhirs score.")
        case "gate":
            return msg("The gate is not encircled, so captured creatures score.")
    return result(d["winners"], d["total"], msg("the most energy") if d["tied"] else None)


def _of_a_player(kind: str, d: Mapping[str, Any]) -> Text:
    match kind:
        case "resolve":
            return msg("{who} resolves cube {n}, on {half}.", n=d["resolved"])
        case "skip":
            return msg("{who}’s {action} is skipped: {why}.", why=_why(d))
        case "play" if d["energy"]:
            return msg("{who} plays {card} and gains {n}.", n=w.energy(d["energy"]))
        case "play":
            return msg("{who} plays {card}.")
        case "draw":
            return msg(
                "{who} draws {card}.", card=msg("a card") if d.get("card", UNKNOWN) == UNKNOWN else w.card(d["card"])
            )
        case "learn" if d["points"]:
            return msg("{who} raises {track} to {n} and scores {points}.", n=d["level"])
        case "learn":
            return msg("{who} raises {track} to {n}.", n=d["level"])
        case "align":
            text = msg(
                "{who}’s gems on {cells} become menhirs and score {points}: {length} for distance, {rings} for rings."
            )
            return text.given(points=d["points"], rings=d["points"] - d["length"])
        case "council":
            return plural(
                "{who} scores {points} for a druid in the council.",
                "{who} scores {points} for {n} druids in the council.",
                d["druids"],
            )
        case "influence":
            return msg("{who} has the most influence, {n}.", n=d["influence"])
        case "walk" if d["druid"] == COUNCIL:
            return msg("{who} moves a druid from the council to {cell} ({steps}).")
        case "walk":
            return msg("{who} moves a druid from {start} to {cell} ({steps}).", start=d["druid"])
        case "gem":
            return msg("{who} places a gem on {cell} for {cost}.", cost=w.energy(-d["energy"]))
        case "capture":
            text = msg("{who} captures {kind} on {cell} for {cost} and scores {points}.")
            return text.given(kind=w.beast("the", d["creature"]), cost=w.energy(-d["energy"]), points=d["points"])
        case "retire":
            return msg("{who}’s druid on {cell} goes to the council.", cell=d["druid"])
    piece, (start, cell) = w.thing("the", "gem") if kind == "shift" else w.beast("the", d["creature"]), d["route"]
    return msg("{who} moves {piece} from {start} to {cell}.", piece=piece, start=start, cell=cell)


def _why(d: Mapping[str, Any]) -> Text:
    if d["why"] == "energy":
        return msg("it takes {cost}, and they have {n}", cost=w.energy(d["cost"]), n=d["has"])
    return _WHY[d["why"]]


def _advance(kind: Param, route: Sequence[str], ahead: str | None) -> Text:
    if len(route) == 1:
        return msg("{kind} on {start} is hemmed in and stays.", kind=kind, start=route[0])
    way = route[1] if len(route) == 2 else msg("{cell} by way of {via}", cell=route[-1], via=w.cells(route[1:-1]))
    if ahead:
        wording = msg("{kind} on {start} meets {thing} and sidesteps to {way}.")
        return wording.given(kind=kind, start=route[0], thing=w.thing("a", ahead), way=way)
    if all(one != other for one, other in zip(XY[route[0]], XY[route[-1]], strict=True)):  # it has turned
        wording = msg("{kind} on {start} advances to {via}, finds its way barred and ends on {cell}.")
        return wording.given(kind=kind, start=route[0], via=route[1], cell=route[-1])
    return msg("{kind} on {start} advances to {way}.", kind=kind, start=route[0], way=way)


def _escape(kind: Param, post: str, losses: Sequence[int]) -> Text:
    told = [msg("{who} loses {points}", who=Seat(seat), points=w.points(n)) for seat, n in enumerate(losses) if n]
    cost = series(told) if told else msg("no druid is near")
    return msg("{kind} escapes at {cell}: {cost}.", kind=kind, cell=post, cost=cost)
