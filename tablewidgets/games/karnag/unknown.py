"""Power cards that nobody has named. Each is worth the same at the end, so the score is always known."""

from random import Random

from ...core.moves import Move
from ...core.piles import minus, plus
from ...core.unknown import UNKNOWN, FaceDown, cannot_be, named_in, with_one_named
from ...text.messages import Seat, msg
from .state import KarnagState

_PLAYED = "played"


def with_all_it_could_hold(s: KarnagState) -> KarnagState:
    """For listing and refusing moves: the seat that may play a card holds each that its unknown ones can be."""
    if s.phase != "card" or UNKNOWN not in s.players[s.seat].cards:
        return s
    twin = s.copy()
    twin.players[s.seat].cards = plus(named_in(s.players[s.seat].cards), *s.pool)
    return twin


def show(s: KarnagState, move: Move) -> None:
    if move.verb == "play" and move.args[0] not in s.players[s.seat].cards:
        name_piece(s, _hand(s.seat), move.args[0])


def put_on_top(s: KarnagState, outcome: str) -> None:
    """Make the deck hold what is about to be drawn."""
    if outcome == UNKNOWN and not s.pool:
        s.deck, s.pool = (UNKNOWN,) * len(s.deck), s.deck
    elif outcome != UNKNOWN and s.pool:
        s.deck, s.pool = (*s.deck[1:], outcome), minus(s.pool, outcome)


def _hand(seat: int) -> str:
    return f"seat {seat} hand"


def face_down(s: KarnagState) -> list[FaceDown]:
    pool = tuple(dict.fromkeys(s.pool))
    hands = [
        FaceDown(_hand(seat), seat, player.cards.count(UNKNOWN), pool, msg("{who}’s hand", who=Seat(seat)))
        for seat, player in enumerate(s.players)
    ]
    played = FaceDown(_PLAYED, None, s.played.count(UNKNOWN), pool, msg("Discard pile"))
    return [each for each in (*hands, played) if each.size]


def name_piece(s: KarnagState, place: str, card: str) -> None:
    found = next((each for each in face_down(s) if each.place == place and card in each.could_be), None)
    if found is None:
        raise cannot_be(place, card)
    if found.seat is None:
        s.played = with_one_named(s.played, UNKNOWN, card)
    else:
        s.players[found.seat].cards = plus(minus(s.players[found.seat].cards, UNKNOWN), card)
    s.pool = minus(s.pool, card)
    if len(s.pool) == len(s.deck):
        s.deck, s.pool = s.pool, ()


def dealt_out(s: KarnagState, rng: Random) -> KarnagState:
    twin = s.copy()
    for each in face_down(s):
        for _ in range(each.size):
            name_piece(twin, each.place, rng.choice(twin.pool))
    return twin
