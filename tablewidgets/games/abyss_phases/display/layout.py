"""A view as plain rows and mats. Cards show their ids, since moves are typed with them."""

from __future__ import annotations

from collections.abc import Sequence
from itertools import groupby
from typing import Any

from ....core.layout import APART, Counter, Group, Icon, Line, Mat, Part, Piece, Pile, Row, seat_mark
from ....core.viewpoints import View
from ....text.messages import Param, Text, msg, word
from .. import words as w
from ..cards import ALLIES, ALLY_ROWS, CARDS, LOCATION_ROWS, LOCATIONS, LORDS, REWARDS, ROWS, TOKENS, Effect
from ..scoring import lord_points
from ..state import Player
from ..views import read_players
from . import faces
from .board import board
from .places import _ORDINALS

_TRIGGERS = {
    "rest": msg("on rest"),
    "take": msg("on take"),
    "recruit": msg("on recruit"),
    "location": msg("on location"),
    "reward": msg("on reward"),
}


def layout(view: View) -> list[Part]:
    figures = board(view)
    rows = {name: _row(view, name, slots) for name, slots in figures["rows"].items()}
    prices = [
        msg("{row} for {price}", row=w.row_title(name), price=w.influence(row.price))
        for name, row in ROWS.items()
        if row.price
    ]
    stock = [each for token, n in figures["supply"].items() if n is not None for each in faces.amount(Effect(token, n))]
    supply = Piece(title=[msg("Supply"), *stock], spot="supply")
    allies = Group([rows[name] for name in ALLY_ROWS], (), "allies", msg("Allies"), [APART, supply], gap=7)
    locations = Group([rows[name] for name in LOCATION_ROWS], (), "locations", msg("Locations"), gap=7)
    deck = Piece(title=[msg("{n} in the deck", n=view["decks"]["lords"])], spot="deck-lords")
    return [
        _phases(view),
        Group([allies, Group([locations, _rewards(view)], gap=4)], shares=(545, 317), gap=14),
        Group([rows["lords"]], (), "lords", msg("Lords"), [faces.price("lords"), APART, deck]),
        Row(msg("Prices"), prices, drawn=False),
        Row(msg("Decks"), [Pile(w.row_title(name), size) for name, size in view["decks"].items()], drawn=False),
        *(_mat(view, seat, player) for seat, player in enumerate(read_players(view))),
    ]


def _phases(view: View) -> Row:
    seats = len(view["players"])
    marks = [seat_mark((view["starter"] + step) % seats, 11) for step in range(seats)]
    steps = []
    for number, (phase, name) in enumerate(w.PHASE_NAMES.items(), 1):
        step = Piece(None, "strip", [str(number), name], "#d5f3f3", width=10, height=24, spot=f"phase-{phase}")
        if phase == view["phase"]:
            step = step._replace(words=name, colour=faces.TEAL, head=[Piece(title=marks, spot="order")], width=13)
        steps.append(step)
    return Row(msg("Phase"), steps, "phases", headed=False, fill=True, gap=3, optional=True)


def _row(view: View, name: str, slots: list[Any]) -> Row:
    pieces = [] if name == "lords" else [faces.deck(name, view["decks"][name])]
    for slot in slots:
        if isinstance(slot, str):
            pieces.append(faces.lord(slot, _face(slot)) if slot in LORDS else faces.card(slot, _face(slot), "row"))
        elif slot:
            lines: list[Line] = [[seat_mark(slot["seat"], 12), msg("took")], [w.name(slot["card"])]]
            pieces.append(Piece(None, "slot", lines=lines, width=92, spot=f"gap-{slot['card']}"))
        else:
            pieces.append(Piece(None, "slot", width=92, height=40))
    if name in LOCATION_ROWS:
        # More than three would be too narrow on one line.
        pieces[1:] = [piece._replace(width=258 // len(slots) if len(slots) <= 3 else 82) for piece in pieces[1:]]
    return Row(
        w.row_title(name), pieces, f"row {name}", headed=False, fill=name not in LOCATION_ROWS or len(slots) <= 3, gap=5
    )


def _rewards(view: View) -> Group:
    rows, first = [], 0
    now = min(len(view["picks"]), len(REWARDS) - 1) if view["phase"] == "reward" else None
    for line, (picks, alike) in enumerate(groupby(REWARDS)):
        crowns = range(first, first := first + len(list(alike)))
        title = [
            Piece(title=[Icon("crown"), f"{n + 1}{'+' * (n + 1 == len(REWARDS))}"], spot=f"{_ORDINALS[n]}-crown")
            for n in crowns
        ]
        choices = [each for pick in picks.items() for each in (msg("or"), *faces.amount(Effect(*pick)))][1:]
        strip = Piece(None, "strip", title, head=choices, spot=f"{_ORDINALS[line]}-line", current=now in crowns)
        rows.append(Row(msg("Rewards"), [strip], headed=False, fill=True, optional=True))
    return Group(rows, (), "rewards", msg("Rewards"), gap=2)


def _mat(view: View, seat: int, player: Player) -> Mat:
    counts = [
        *((w.TOKEN_NAMES[token], player.holds(token), w.icon(token), token) for token in TOKENS),
        (msg("crowns"), player.crowns(), "crown", "crowns"),
    ]
    counters = [
        Piece(Counter(label, n), title=[Icon(icon), n], spot=f"{spot}-{seat}") for label, n, icon, spot in counts
    ]
    backs = [
        faces.back(row, None if index else Pile(_level(row), n))
        for row, n in zip(ALLY_ROWS, view["players"][seat]["hand_levels"], strict=True)
        for index in range(n)
    ]
    hand = [faces.card(ally, _face(ally), "held")._replace(width=86) for ally in player.hand]
    lords = [
        faces.owned_lord(lord, msg("{card} ({points})", card=w.with_id(lord), points=w.points(worth)), worth)
        for lord in player.lords
        for worth in [lord_points(player, lord)]
    ]
    rows = [
        Row(msg("Holds"), counters, headed=False),
        Row(msg("Hand"), hand or backs, f"hand {seat}", headed=not hand, gap=4),
        Row(msg("Allies"), _owned(player.allies), f"allies {seat}", gap=3),
        Row(msg("Locations"), _owned(player.locations), f"locations {seat}", gap=3),
        Row(msg("Lords"), lords, f"lords {seat}", headed=False, gap=3),
    ]
    return Mat(seat, [row for row in rows if row.items])


def _owned(cards: Sequence[str]) -> list[Piece]:
    return [*(Piece(w.with_id(card), None) for card in cards), *faces.owned(cards)]


def _level(row: str) -> Text:
    return msg("level {level}", level=w.NUMERALS[ROWS[row].level])


def _face(card: str) -> Text:
    """A card in brief: what it scores, what it costs and what it gives."""
    facts: list[Param]
    if card in LORDS:
        facts = [w.criterion(card), _TRIGGERS[LORDS[card].trigger]]
    elif card in LOCATIONS:
        facts = [word(LOCATIONS[card].colour), w.points(LOCATIONS[card].points)]
    else:
        ally = ALLIES[card]
        facts = [word(ally.colour), w.points(ally.points), *[msg("crown")] * ally.crowns]
        facts.append(msg("pay {cost}", cost=w.tokens(ally.cost_type, ally.cost)))
    brief = facts[0]
    for fact in facts[1:]:
        brief = msg("{first}, {second}", first=brief, second=fact)
    if (effect := CARDS[card].effect).kind != "none":
        brief = msg("{facts}: {benefit}", facts=brief, benefit=w.benefit(effect))
    return msg("{card} ({brief})", card=w.with_id(card), brief=brief)
