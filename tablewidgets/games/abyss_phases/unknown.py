"""Cards that nobody has named: in a hand, in a row, or a location that was drawn into play. Their row is known."""

from collections.abc import Iterator, Sequence
from random import Random

from ...core.moves import Move
from ...core.piles import less, minus, plus
from ...core.rules import NOBODY
from ...core.unknown import UNKNOWN, FaceDown, cannot_be, is_sign, named_in, signs_in, with_one_named
from ...core.viewpoints import NOTE
from ...text.messages import Seat, Text, msg
from . import words as w
from .components import sign
from .engine import tell_result
from .state import PhasesState


def pool_of(s: PhasesState, row: str) -> tuple[str, ...]:
    return tuple(card for card in s.pool if s.components.row_of[card] == row)


def _could_be(s: PhasesState, cards: Sequence[str]) -> tuple[str, ...]:
    rows = {s.components.row_of[card] for card in cards if is_sign(card)}
    return tuple(card for card in s.pool if s.components.row_of[card] in rows)


def with_all_that_could_be(s: PhasesState) -> PhasesState:
    """For listing and refusing moves: each place has all that its unknown cards can be."""
    twin = s.copy()
    twin.rows = {name: named_in(row) + _could_be(s, row) for name, row in s.rows.items()}
    for player in twin.players:
        player.hand = named_in(player.hand) + _could_be(s, player.hand)
    return twin


def show(s: PhasesState, move: Move) -> None:
    """Name the card that a legal move needs, unless it has its name."""
    if move.args and (card := move.args[0]) in s.pool:
        _name(s, f"seat {s.turn} hand" if move.verb == "recruit" else f"row {s.components.row_of[card]}", card)


def put_on_top(s: PhasesState, outcome: str) -> str:
    """Make the deck hold what is about to be drawn, and return that."""
    row, deck = s.drawing, s.decks[s.drawing]
    if outcome == UNKNOWN:
        s.decks[row], s.pool = (sign(row),) * len(deck), plus(s.pool, *named_in(deck))
        return sign(row)
    if outcome in s.pool:
        s.decks[row], s.pool = plus(deck[1:], outcome), minus(s.pool, outcome)
    return outcome


def _places(s: PhasesState) -> Iterator[tuple[str, int | None, tuple[str, ...], Text]]:
    for seat, player in enumerate(s.players):
        yield f"seat {seat} hand", seat, player.hand, msg("{who}’s hand", who=Seat(seat))
        yield f"seat {seat} locations", seat, player.locations, msg("{who}’s locations", who=Seat(seat))
    for name, row in s.rows.items():
        yield f"row {name}", None, row, w.row_title(name)


def face_down(s: PhasesState) -> list[FaceDown]:
    return [
        FaceDown(place, seat, signs_in(cards), _could_be(s, cards), label)
        for place, seat, cards, label in (_places(s) if s.pool else ())
        if signs_in(cards)
    ]


def name_piece(s: PhasesState, place: str, card: str) -> None:
    if any(place == f"seat {seat} locations" and card in each.locations for seat, each in enumerate(s.players)):
        return  # another reading of its draw has put it there
    if not any(each.place == place and card in each.could_be for each in face_down(s)):
        raise cannot_be(place, card)
    _name(s, place, card)
    if s.actor == NOBODY and s.events and s.events[-1].kind == NOTE:
        s.events.pop()
        tell_result(s)


def _name(s: PhasesState, place: str, card: str) -> None:
    row, (_, seat, *field) = s.components.row_of[card], place.split()
    if not field:
        s.rows[row] = with_one_named(s.rows[row], sign(row), card)
    elif field == ["hand"]:
        player = s.players[int(seat)]
        player.hand, player.unseen = (plus(minus(cards, sign(row)), card) for cards in (player.hand, player.unseen))
    else:
        s.players[int(seat)].locations = with_one_named(s.players[int(seat)].locations, sign(row), card)
    s.pool = minus(s.pool, card)
    if len(rest := pool_of(s, row)) == len(s.decks[row]):
        s.decks[row], s.pool = rest, less(s.pool, rest)


def dealt_out(s: PhasesState, rng: Random) -> PhasesState:
    twin = s.copy()
    for place, _, cards, _ in _places(s):
        for each in filter(is_sign, cards):
            _name(twin, place, rng.choice(pool_of(twin, s.components.row_of[each])))
    return twin
