"""Drawing and playing power cards (K23)."""

from ....core.moves import Move
from ....core.piles import minus, plus
from ....core.rules import CHANCE
from ..state import KarnagState, Task
from .resolution import allowance, finish


def suits(s: KarnagState, card: str) -> bool:
    """Whether the card may be played on the cube that is resolving."""
    return s.components.cards[card].pierce is None or s.then[0].phase in ("gem", "capture")


def enter_playing(s: KarnagState) -> int | None:
    if s.players[s.seat].cards:
        return s.seat
    finish(s)
    return None


def playable(s: KarnagState) -> list[Move]:
    moves = s.components.moves
    return [moves.play[card] for card in dict.fromkeys(s.players[s.seat].cards) if suits(s, card)] + [moves.passing]


def play(s: KarnagState, move: Move) -> None:
    if move == "pass":
        s.tell("hold", "K23", s.seat)
        finish(s)
        return
    player, (name,) = s.players[s.seat], move.args
    card = s.components.cards[name]
    player.cards = minus(player.cards, name)
    s.card, s.played = name, (*s.played, name)
    s.tell("play", "K23", s.seat, card=name, energy=s.gain(player, card.energy or 0))
    finish(s, *([Task(card.action, allowance(s, card.action))] if card.action else []))


def enter_drawing(s: KarnagState) -> int | None:
    if s.left:
        if s.deck:
            return CHANCE
        s.tell("empty-deck", "K23", s.seat)
    finish(s)
    return None


def draw(s: KarnagState, card: str) -> None:
    player = s.players[s.seat]
    player.cards = plus(player.cards, card)
    s.deck = minus(s.deck, card)
    s.left -= 1
    s.tell("draw", "K23", s.seat)
    s.confide(s.seat, card=card)
