"""The one interpreter of what cards do (P15, P16). No card has code of its own."""

from ....core.piles import plus
from ..cards import CROWN, DECK_FOR, TOKENS
from ..state import LOCATIONS_TO_END, PhasesState, Player, room_for


def gain(s: PhasesState, token: str, n: int) -> int:
    """Give the player whose turn it is as much as fits (P4), and say how much that was."""
    room = room_for(token, s.players, s.turn, s.limits)
    gained = n if n < room else room
    s.players[s.turn].add(token, gained)
    return gained


def happen(s: PhasesState, player: Player, trigger: str, card: str = "") -> None:
    """Make the powers that answer a trigger due, and after them the card's own effect (P16)."""
    c = s.components
    if card in c.effects:
        s.due = (card, *s.due)
    powers: tuple[str, ...] = ()
    for lord in player.lords:
        if c.lords[lord].trigger == trigger and lord in c.effects:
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
        kind, n = effect = s.components.effects[source]
        if kind in TOKENS:
            gained = gain(s, kind, n)
            if s.events is not None:
                s.tell("gain", _rule(s, source), s.turn, source=source, token=kind, n=n, gained=gained)
        elif s.decks[DECK_FOR[effect]]:
            return DECK_FOR[effect]
        else:
            s.tell("no-draw", "P15", s.turn, source=source, row=DECK_FOR[effect])
        s.due = s.due[1:]
    return ""


def receive(s: PhasesState, card: str) -> None:
    """Finish the first effect that is due with the card that it drew."""
    player, source, s.due = s.players[s.turn], s.due[0], s.due[1:]
    if card in s.components.allies:
        player.hand, player.unseen = plus(player.hand, card), plus(player.unseen, card)
        s.tell("draw", _rule(s, source), s.turn, source=source, row=s.drawing)
        s.confide(s.turn, card=card)
    else:
        s.tell("discover", _rule(s, source), s.turn, source=source, row=s.drawing, card=card)
        gain_location(s, player, card)


def _rule(s: PhasesState, source: str) -> str:
    return "P16" if source in s.components.lords else "P13" if source == CROWN else "P15"
