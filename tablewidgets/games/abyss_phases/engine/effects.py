"""The one interpreter of what cards do (P15, P16). No card has code of its own."""

from __future__ import annotations

from ....core.piles import plus
from ..cards import ALLIES, CARDS, DECK_FOR, FREE_LOCATION, LOCATIONS_TO_END, LORDS, TOKENS
from ..state import CROWN, PhasesState, Player, room_for

EFFECTS = {card: face.effect for card, face in CARDS.items() if face.effect.kind != "none"} | {CROWN: FREE_LOCATION}


def gain(s: PhasesState, token: str, n: int) -> int:
    """Give the player whose turn it is as much as fits (P4), and say how much that was."""
    room = room_for(token, s.players, s.turn, s.limits)
    gained = n if n < room else room
    s.players[s.turn].add(token, gained)
    return gained


def happen(s: PhasesState, player: Player, trigger: str, card: str = "") -> None:
    """Make the powers that answer a trigger due, and after them the card's own effect (P16)."""
    if card in EFFECTS:
        s.due = (card, *s.due)
    powers: tuple[str, ...] = ()
    for lord in player.lords:
        if LORDS[lord].trigger == trigger and lord in EFFECTS:
            powers += (lord,)
    s.due = powers + s.due


def gain_location(s: PhasesState, player: Player, location: str) -> None:
    player.locations += (location,)
    if len(player.locations) == LOCATIONS_TO_END:
        announce_end(s, player, "locations")
    happen(s, player, "location", location)


def announce_end(s: PhasesState, player: Player, cause: str) -> None:
    if not any(other.ends_the_game() for other in s.players if other is not player):
        s.tell("closing", "P18", s.turn, cause=cause)


def run_due(s: PhasesState) -> str:
    """Carry out effects until one needs a card. Return the deck for it, or nothing once all are done."""
    while s.due:
        source = s.due[0]
        kind, n = effect = EFFECTS[source]
        if kind in TOKENS:
            gained = gain(s, kind, n)
            if s.events is not None:
                s.tell("gain", _rule(source), s.turn, source=source, token=kind, n=n, gained=gained)
        elif s.decks[DECK_FOR[effect]]:
            return DECK_FOR[effect]
        else:
            s.tell("no-draw", "P15", s.turn, source=source, row=DECK_FOR[effect])
        s.due = s.due[1:]
    return ""


def receive(s: PhasesState, card: str) -> None:
    """Finish the first effect that is due with the card that it drew."""
    player, source, s.due = s.players[s.turn], s.due[0], s.due[1:]
    if card in ALLIES:
        player.hand, player.unseen = plus(player.hand, card), plus(player.unseen, card)
        s.tell("draw", _rule(source), s.turn, source=source, row=s.drawing)
        s.confide(s.turn, card=card)
    else:
        s.tell("discover", _rule(source), s.turn, source=source, row=s.drawing, card=card)
        gain_location(s, player, card)


def _rule(source: str) -> str:
    return "P16" if source in LORDS else "P13" if source == CROWN else "P15"
