"""The course of play: turns within phases within rounds (P6, P7), until the end (P18, P19)."""

from ....core.moves import Move
from ....core.piles import dealt_from
from ....core.rules import CHANCE, NOBODY
from ..cards import PASSED, ROWS
from ..scoring import standings
from ..state import PHASES, PhasesState, is_last_round
from .effects import happen, receive, run_due
from .rows import can_fill, deck_to_deal, lay
from .turns import TURNS

_AFTER = dict(zip(PHASES, (*PHASES[1:], "refill"), strict=True))


def play(s: PhasesState, move: Move) -> None:
    if choice := move.args:
        s.picks += choice
        TURNS[s.phase].pick(s, s.players[s.turn], choice[0])
    elif s.picks:
        s.picks += (PASSED,)
        s.tell("stop", "P22", s.turn, phase=s.phase)
    else:
        s.picks = (PASSED,)
        TURNS[s.phase].forgo(s, s.players[s.turn], asked=True)
    settle(s)


def draw(s: PhasesState, card: str) -> None:
    deck = s.drawing
    s.decks[deck] = dealt_from(s.decks[deck], card)
    if s.due:
        receive(s, card)
    else:
        lay(s, card)
        if can_fill(s, deck):
            return  # the same deck goes on
    settle(s)


def settle(s: PhasesState) -> None:
    """Carry out all that needs nobody, and say who acts next."""
    while True:
        if s.due and (deck := run_due(s)):
            s.actor, s.drawing = CHANCE, deck
            return
        if s.phase in TURNS:
            turn, player = TURNS[s.phase], s.players[s.turn]
            if PASSED not in s.picks and turn.is_open(s, player):
                s.actor, s.drawing = s.turn, ""
                return
            if not s.picks:
                s.picks = (PASSED,)
                turn.forgo(s, player, asked=False)
            if not s.due:
                _next_turn(s)
        elif s.phase == "over":
            s.actor, s.drawing = NOBODY, ""
            return
        elif deck := deck_to_deal(s):
            s.actor, s.drawing = CHANCE, deck
            return
        else:
            _next_round(s)


def _next_turn(s: PhasesState) -> None:
    s.picks, s.turn = (), (s.turn + 1) % len(s.players)
    if s.turn == s.starter:
        s.phase = _AFTER[s.phase]
        if s.events is not None and s.phase != "refill":
            s.tell("phase", "P6", None, phase=s.phase)
    if s.phase == "reward":
        happen(s, s.players[s.turn], "reward")


def _next_round(s: PhasesState) -> None:
    s.gaps = dict.fromkeys(ROWS, ())
    if s.phase == "refill":
        if is_last_round(s.components, s.players, s.round):
            _finish(s)
            return
        s.starter = s.turn = _next_starter(s)
        s.round += 1
    s.phase = PHASES[0]
    s.tell("round", "P7", s.starter, number=s.round)


def _next_starter(s: PhasesState) -> int:
    """Of those with the fewest locations, the first after the last starter (P7)."""
    held = [len(player.locations) for player in s.players]
    return (held * 2).index(min(held), s.starter + 1) % len(held)


def _finish(s: PhasesState) -> None:
    s.phase = "over"
    if s.events is not None:
        winners, points, tie_break = standings(s.components, s.players)
        rule = "P21" if tie_break or winners[1:] else "P20"
        s.tell("result", rule, None, winners=winners, points=points, tie_break=tie_break)
