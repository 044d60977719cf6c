"""Each event as a sentence of the log."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from typing import Any, Final

from ....core.events import Event
from ....core.verdicts import result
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


def narrate(c: Components, event: Event) -> Text:
    if event.seat is None:
        return _of_the_board(c, event.kind, event.details)
    return _of_a_player(c, event.kind, Seat(event.seat), event.details)


def _of_the_board(c: Components, kind: str, d: Mapping[str, Any]) -> Text:
    match kind:
        case "terrain":
            return msg(
                "Walls stand on {walls}, and swamps lie on {swamps}.", walls=_all(d["walls"]), swamps=_all(d["swamps"])
            )
        case "round":
            return msg("Round {n} of {rounds} begins.", n=d["n"], rounds=d["rounds"])
        case "advance":
            return _advance(w.beast("The", d["creature"]), d["route"], d["ahead"])
        case "escape":
            return _escape(w.beast("The", d["creature"]), d["route"][-1], d["losses"])
        case "arrivals":
            return plural("The die brings {n} new creature.", "The die brings {n} new creatures.", d["n"])
        case "taken":
            wording = msg("The entry die points to {rolled}, which is taken, so {cell} is used.")
            return wording.given(rolled=d["rolled"], cell=d["cell"])
        case "enter":
            wording = msg("{kind} enters on {cell}, heading {heading}.")
            return wording.given(kind=w.beast("A", d["creature"]), cell=d["cell"], heading=w.HEADINGS[d["heading"]])
        case "full-rim":
            return msg("The rim is full, so this creature does not come.")
        case "empty-bag":
            return msg("The bag is empty, so no more creatures come.")
        case "tiles":
            majors = (w.ACTIONS[c.halves[c.major_of[tile]].action] for tile in d["tiles"])
            return msg("The tiles are shuffled: {majors}.", majors=series(majors))
        case "order":
            who = series(map(Seat, d["order"]))
            if d["first_round"]:
                return msg("Cubes are placed in seat order: {who}.", who=who)
            return msg("Lowest score places first: {who}.", who=who)
        case "influence":
            if not d["influence"]:
                return msg("The council is empty.")
            return msg("Influence is tied at {n}, so the council gives no knowledge step.", n=d["influence"])
        case "gate":
            if d["loop"]:
                return msg("The gate is encircled by {loop}, so menhirs score.", loop=_all(d["loop"]))
            return msg("The gate is not encircled, so captured creatures score.")
    return result(d["winners"], d["total"], msg("the most energy") if d["tied"] else None)


def _of_a_player(c: Components, kind: str, who: Seat, d: Mapping[str, Any]) -> Text:
    half = w.half(c.halves[d["half"]]) if "half" in d else ""
    match kind:
        case "post":
            return msg("{who} puts a druid on {cell}.", who=who, cell=d["to"])
        case "income":
            return msg("{who} gains {energy} from Mana.", who=who, energy=w.energy(d["energy"]))
        case "cube":
            return msg("{who} puts a cube on {half}.", who=who, half=half)
        case "resolve":
            return msg("{who} resolves cube {n}, on {half}.", who=who, n=d["resolved"], half=half)
        case "blocked":
            return msg("A second cube of {who}’s blocks {half} until the next sweep.", who=who, half=half)
        case "skip":
            return msg("{who}’s {action} is skipped: {why}.", who=who, action=w.action(d["action"]), why=_why(d))
        case "decline":
            return msg("{who} declines the {action}.", who=who, action=w.action(d["action"]))
        case "hold":
            return msg("{who} plays no card.", who=who)
        case "play":
            if d["energy"]:
                return msg(
                    "{who} plays {card} and gains {n}.", who=who, card=w.card(d["card"]), n=w.energy(d["energy"])
                )
            return msg("{who} plays {card}.", who=who, card=w.card(d["card"]))
        case "draw":
            return msg("{who} draws {card}.", who=who, card=w.card(d["card"]) if "card" in d else msg("a card"))
        case "empty-deck":
            return msg("{who} draws nothing: the deck is empty.", who=who)
        case "learn":
            wording = (
                msg("{who} raises {track} to {n} and scores {points}.")
                if d["points"]
                else msg("{who} raises {track} to {n}.")
            )
            return wording.given(who=who, track=w.track(d["track"]), n=d["level"], points=w.points(d["points"]))
        case "forgo":
            return msg("{who} declines the council’s knowledge step.", who=who)
        case "learned":
            return msg("{who} has nothing left to learn.", who=who)
        case "align":
            return msg(
                "{who}’s gems on {cells} become menhirs and score {points}: {length} for distance, {rings} for rings.",
                who=who,
                cells=_all(d["cells"]),
                points=d["points"],
                length=d["length"],
                rings=d["points"] - d["length"],
            )
        case "council":
            return plural(
                "{who} scores {points} for a druid in the council.",
                "{who} scores {points} for {n} druids in the council.",
                d["druids"],
                who=who,
                points=w.points(d["points"]),
            )
        case "influence":
            return msg("{who} has the most influence, {n}.", who=who, n=d["influence"])
    return _on_the_map(kind, who, d)


def _on_the_map(kind: str, who: Seat, d: Mapping[str, Any]) -> Text:
    match kind:
        case "walk":
            wording = (
                msg("{who} moves a druid from the council to {cell} ({steps}).")
                if d["druid"] == COUNCIL
                else msg("{who} moves a druid from {start} to {cell} ({steps}).", start=d["druid"])
            )
            return wording.given(who=who, cell=d["to"], steps=w.steps(d["steps"]))
        case "stop":
            return msg("{who} stops with {steps} unused.", who=who, steps=w.steps(d["steps"]))
        case "gem":
            return msg("{who} places a gem on {cell} for {cost}.", who=who, cell=d["cell"], cost=w.energy(-d["energy"]))
        case "capture":
            return msg(
                "{who} captures {kind} on {cell} for {cost} and scores {points}.",
                who=who,
                kind=w.beast("the", d["creature"]),
                cell=d["cell"],
                cost=w.energy(-d["energy"]),
                points=d["points"],
            )
        case "potion":
            return msg("{who} brews a potion and gains {energy}.", who=who, energy=w.energy(d["energy"]))
        case "retire":
            return msg("{who}’s druid on {cell} goes to the council.", who=who, cell=d["druid"])
    piece, (start, cell) = w.thing("the", "gem") if kind == "shift" else w.beast("the", d["creature"]), d["route"]
    return msg("{who} moves {piece} from {start} to {cell}.", who=who, piece=piece, start=start, cell=cell)


def _why(d: Mapping[str, Any]) -> Text:
    if d["why"] == "energy":
        return msg("it takes {cost}, and they have {n}", cost=w.energy(d["cost"]), n=d["has"])
    return _WHY[d["why"]]


def _advance(kind: Param, route: Sequence[str], ahead: str | None) -> Text:
    if len(route) == 1:
        return msg("{kind} on {start} is hemmed in and stays.", kind=kind, start=route[0])
    way = route[1] if len(route) == 2 else msg("{cell} by way of {via}", cell=route[-1], via=_all(route[1:-1]))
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


def _all(cells: Sequence[str]) -> Param:
    return series(cells) if cells else msg("no cell")
