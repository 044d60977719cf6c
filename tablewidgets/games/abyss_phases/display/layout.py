"""A view as plain rows and mats. Cards show their ids, since moves are typed with them."""

from collections.abc import Sequence
from operator import sub

from ....core.layout import APART, Counter, Group, Icon, Line, Mat, Part, Piece, Pile, Row, seat_mark
from ....core.piles import tally
from ....core.unknown import UNKNOWN, named_in, signs_in
from ....text.messages import Param, Text, msg, word
from .. import words as w
from ..components import ALLY_ROWS, LOCATION_ROWS, ROWS, TOKENS, Components, Effect
from ..scoring import lord_points
from ..state import Player
from ..views import Seen
from . import faces
from .board import board, crown_lines
from .places import ORDINALS
from .schema import BoardData, Slot


def layout(seen: Seen) -> list[Part]:
    c, data = seen.components, board(seen)
    rows = {name: _row(c, name, slots, data["decks"][name]) for name, slots in data["rows"].items()}
    prices = [
        msg("{row} for {price}", row=w.row_title(name), price=w.influence(n)) for name, n in c.prices.items() if n
    ]
    stock = [each for left in reversed(data["supply"].items()) for each in faces.amount(Effect(*left))]
    supply = Piece(title=[msg("Supply"), *stock], spot="supply")
    allies = Group([rows[name] for name in ALLY_ROWS], (), "allies", msg("Allies"), [APART, supply], gap=7)
    locations = Group([rows[name] for name in LOCATION_ROWS], (), "locations", msg("Locations"), gap=7)
    deck = Piece(title=[msg("{n} in the deck", n=data["decks"]["lords"])], spot="deck-lords")
    return [
        _phases(data),
        Group([allies, Group([locations, _rewards(c, data)], gap=4)], shares=(545, 317), gap=14),
        Group([rows["lords"]], (), "lords", msg("Lords"), [faces.price(c, "lords"), APART, deck]),
        Row(msg("Prices"), prices, drawn=False),
        Row(msg("Decks"), [Pile(w.row_title(name), size) for name, size in data["decks"].items()], drawn=False),
        *(_mat(c, data, seat, player) for seat, player in enumerate(seen.players)),
    ]


def _phases(data: BoardData) -> Row:
    marks = [seat_mark(seat, 11) for seat in data["order"]]
    steps = []
    for number, (phase, name) in enumerate(w.PHASE_NAMES.items(), 1):
        step = Piece(None, "strip", [str(number), name], "#d5f3f3", width=10, height=24, spot=f"phase-{phase}")
        if phase == data["phase"]:
            step = step._replace(words=name, colour=faces.TEAL, head=[Piece(title=marks, spot="order")], width=13)
        steps.append(step)
    return Row(msg("Phase"), steps, "phases", headed=False, fill=True, gap=3, optional=True)


def _row(c: Components, name: str, slots: list[Slot], left: int) -> Row:
    pieces = [] if name == "lords" else [faces.deck(c, name, left)]
    for slot in slots:
        if slot == UNKNOWN:
            pieces.append(faces.unknown(name))
        elif isinstance(slot, str):
            words = _face(c, slot)
            pieces.append(faces.lord(c, slot, words) if slot in c.lords else faces.card(c, slot, words, "row"))
        elif slot:
            lines: list[Line] = [[seat_mark(slot["seat"], 12), msg("took")], [w.name(c, slot["card"])]]
            pieces.append(Piece(None, "slot", lines=lines, width=92, spot=f"gap-{slot['card']}"))
        else:
            pieces.append(Piece(None, "slot", width=92, height=40))
    if name in LOCATION_ROWS:
        # More than three would be too narrow on one line.
        pieces[1:] = [piece._replace(width=258 // len(slots) if len(slots) <= 3 else 82) for piece in pieces[1:]]
    return Row(
        w.row_title(name), pieces, f"row {name}", headed=False, fill=name not in LOCATION_ROWS or len(slots) <= 3, gap=5
    )


def _rewards(c: Components, data: BoardData) -> Group:
    rows = []
    for line, numbers in enumerate(crown_lines(c)):
        picks = c.rewards[numbers[0] - 1]
        title = [
            Piece(title=[Icon("crown"), f"{n}{'+' * (n == len(c.rewards))}"], spot=f"{ORDINALS[n - 1]}-crown")
            for n in numbers
        ]
        choices = [each for pick in picks.items() for each in (msg("or"), *faces.amount(Effect(*pick)))][1:]
        current = line == data["current_line"]
        strip = Piece(None, "strip", title, head=choices, spot=f"{ORDINALS[line]}-line", current=current)
        rows.append(Row(msg("Rewards"), [strip], headed=False, fill=True, optional=True))
    return Group(rows, (), "rewards", msg("Rewards"), gap=2)


def _mat(c: Components, data: BoardData, seat: int, player: Player) -> Mat:
    counts = [
        *((w.TOKEN_NAMES[token], player.holds(token), w.icon(token), token) for token in TOKENS),
        (msg("crowns"), player.crowns(c), "crown", "crowns"),
    ]
    counters = [
        Piece(Counter(label, n), title=[Icon(icon), n], spot=f"{spot}-{seat}") for label, n, icon, spot in counts
    ]
    named = tally([c.row_of[ally] for ally in player.hand], ALLY_ROWS)
    backs = [
        faces.back(row, None if index else Pile(_level(row), n))
        for row, n in zip(ALLY_ROWS, map(sub, data["players"][seat]["hand_levels"], named), strict=True)
        for index in range(n)
    ]
    hand = [faces.card(c, ally, _face(c, ally), "held")._replace(width=86) for ally in player.hand]
    lords = [
        faces.owned_lord(c, lord, msg("{card} ({points})", card=w.with_id(c, lord), points=w.points(worth)), worth)
        for lord in player.lords
        for worth in [lord_points(c, player, lord)]
    ]
    rows = [
        Row(msg("Holds"), counters, headed=False),
        Row(msg("Hand"), hand + backs, f"hand {seat}", headed=not hand, gap=4),
        Row(msg("Allies"), _owned(c, player.allies), f"allies {seat}", gap=3),
        Row(msg("Locations"), _owned(c, player.locations), f"locations {seat}", gap=3),
        Row(msg("Lords"), lords, f"lords {seat}", headed=False, gap=3),
    ]
    return Mat(seat, [row for row in rows if row.items])


def _owned(c: Components, cards: Sequence[str]) -> list[Piece]:
    named, unknown = named_in(cards), Piece(UNKNOWN, title=[UNKNOWN], colour=faces.TEAL)
    return [*(Piece(w.with_id(c, card), None) for card in named), *faces.owned(c, named), *[unknown] * signs_in(cards)]


def _level(row: str) -> Text:
    return msg("level {level}", level=w.NUMERALS[ROWS[row].level])


def _face(c: Components, card: str) -> Text:
    """A card in brief: what it scores, what it costs and what it gives."""
    if card in c.lords:
        return msg("{card} ({brief})", card=w.with_id(c, card), brief=w.text(c, card))
    facts: list[Param]
    if card in c.locations:
        facts = [word(c.locations[card].colour), w.points(c.locations[card].points)]
    else:
        ally = c.allies[card]
        facts = [word(ally.colour), w.points(ally.points), *[msg("crown")] * ally.crowns]
        facts.append(msg("pay {cost}", cost=w.tokens(ally.cost_type, ally.cost)))
    brief = facts[0]
    for fact in facts[1:]:
        brief = msg("{first}, {second}", first=brief, second=fact)
    if (effect := c.cards[card].effect).kind != "none":
        brief = msg("{facts}: {benefit}", facts=brief, benefit=w.benefit(effect))
    return msg("{card} ({brief})", card=w.with_id(c, card), brief=brief)
