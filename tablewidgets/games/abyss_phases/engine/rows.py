"""Cards leave the rows one by one, and come back in the deal and the refill (P2, P3, P14)."""

from ....core.piles import minus, plus
from ..cards import ALLY_ROWS, ROWS
from ..state import PhasesState, Player


def buy(s: PhasesState, player: Player, card: str, verb: str, rule: str) -> None:
    """Pay a row's price and lift the card out. Its neighbours keep their slots."""
    name = s.components.row_of[card]
    row, gaps = s.rows[name], s.gaps[name]
    slot = row.index(card)
    for gap, _ in gaps:
        slot += gap <= slot
    s.rows[name] = minus(row, card)
    s.gaps[name] = plus(gaps, (slot, card))
    price = s.components.prices[name]
    player.influence -= price
    if s.events is not None:
        s.tell(verb, rule, s.turn, card=card, paid="influence" if price else None)


def deck_to_deal(s: PhasesState) -> str:
    """The deck that the next card of a deal or refill comes from, or nothing once it is done."""
    if s.phase == "deal" and s.decks[ALLY_ROWS[0]] and _seat_to_deal(s) is not None:
        return ALLY_ROWS[0]
    for name in ROWS:
        if can_fill(s, name):
            return name
    return ""


def can_fill(s: PhasesState, row: str) -> bool:
    return len(s.rows[row]) < s.limits.widths[row] and len(s.decks[row]) > 0


def lay(s: PhasesState, card: str) -> None:
    name = s.drawing
    if s.phase == "deal" and name == ALLY_ROWS[0] and (seat := _seat_to_deal(s)) is not None:
        _deal_to(s, seat, card)
        return
    row, gaps = s.rows[name], s.gaps[name]
    if gaps:
        slot = gaps[0][0]
        s.rows[name], s.gaps[name] = (*row[:slot], card, *row[slot:]), gaps[1:]
    else:
        s.rows[name] += (card,)
    if s.events is not None and s.phase == "refill":
        # One line of the log for the whole refill.
        earlier = s.events.pop().details["laid"] if s.events and s.events[-1].kind == "refill" else []
        s.tell("refill", "P14", None, laid=[*earlier, (card, name)])


def _seat_to_deal(s: PhasesState) -> int | None:
    for seat, player in enumerate(s.players):
        if len(player.hand) < s.components.first_hand:
            return seat
    return None


def _deal_to(s: PhasesState, seat: int, ally: str) -> None:
    player = s.players[seat]
    player.hand, player.unseen = plus(player.hand, ally), plus(player.unseen, ally)
    if len(player.hand) == s.components.first_hand:
        s.tell("deal", "P2", seat)
        s.confide(seat, cards=list(player.hand))
