"""A view as plain rows and mats. Cards show their ids, since moves are typed with them."""

from __future__ import annotations

from ....core.display import View
from ....core.layout import Counter, Mat, Part, Pile, Row
from ....core.text import Param, Text, msg, word
from .. import words as w
from ..cards import ALLIES, ALLY_ROWS, CARDS, LOCATIONS, LORDS, ROWS, TOKENS
from ..scoring import lord_points
from ..state import Player
from ..views import read_players

_TRIGGERS = {
    "rest": msg("on rest"),
    "take": msg("on take"),
    "recruit": msg("on recruit"),
    "location": msg("on location"),
    "reward": msg("on reward"),
}


def layout(view: View) -> list[Part]:
    phase = [Row(msg("Phase"), [w.PHASE_NAMES[view["phase"]]])] if view["phase"] in w.PHASE_NAMES else []
    rows = [Row(w.row_title(name), [*map(_face, cards)]) for name, cards in view["rows"].items()]
    prices = Row(
        msg("Prices"),
        [
            msg("{row} for {price}", row=w.row_title(name), price=w.influence(row.price))
            for name, row in ROWS.items()
            if row.price
        ],
    )
    decks = Row(msg("Decks"), [Pile(w.row_title(name), size) for name, size in view["decks"].items()])
    return [*phase, *rows, prices, decks, *(_mat(view, seat, player) for seat, player in enumerate(read_players(view)))]


def _mat(view: View, seat: int, player: Player) -> Mat:
    counters = [
        *(Counter(w.TOKEN_NAMES[token], player.holds(token)) for token in TOKENS),
        Counter(msg("crowns"), player.crowns()),
    ]
    levels = zip(ALLY_ROWS, view["players"][seat]["hand_levels"], strict=True)
    backs = [Pile(msg("level {level}", level=w.NUMERALS[ROWS[row].level]), n) for row, n in levels if n]
    lords = [
        msg("{card} ({points})", card=_label(lord), points=w.points(lord_points(player, lord))) for lord in player.lords
    ]
    rows = [
        Row(msg("Holds"), counters),
        Row(msg("Hand"), [*map(_face, player.hand)] or backs),
        Row(msg("Allies"), [*map(_label, player.allies)]),
        Row(msg("Locations"), [*map(_label, player.locations)]),
        Row(msg("Lords"), lords),
    ]
    return Mat(seat, [row for row in rows if row.items])


def _label(card: str) -> Text:
    return msg("{id} {name}", id=card, name=w.named(card))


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
    return msg("{card} ({brief})", card=_label(card), brief=brief)
