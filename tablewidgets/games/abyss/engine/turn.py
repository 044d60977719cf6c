"""The steps of a turn (A8)."""

from __future__ import annotations

from ....core.moves import Move
from .. import notation as n
from ..cards import COURT_SIZE, HAND_LIMIT
from ..payments import affordable
from ..state import AbyssState, Task, harmed_by
from .ending import Over, cause_of_the_end, finish
from .exploring import pile_moves, reveal, take_pile
from .locations import location_moves
from .phase import Compulsory, Decision, Phase
from .powers import turn_power_moves, use_turn_power


def set_up(s: AbyssState) -> None:
    """A6."""
    s.push("first-turn", 0)
    s.push("first-location", 0)
    for _ in range(COURT_SIZE):
        s.push("new-lord", 0)


def start_turn(s: AbyssState, seat: int, *, extra: bool = False) -> None:
    s.turn, s.used = seat, ()
    if s.events is not None:
        s.tell("turn", "A60" if extra else "A8", seat, number=s.turn_number, extra=extra, last=s.closer is not None)
    if "Landlord" in s.players[seat].active:
        s.players[seat].pearls += 1
        s.tell("income", "A58", seat, lord="Landlord", pearls=1)
    s.push("action", seat)


def after_action(s: AbyssState, seat: int) -> None:
    """Steps 4 to 7. Most turns need nobody for them, and then they never go on the stack."""
    if turn_power_moves(s, seat):
        s.push("powers", seat)
    elif location_moves(s, seat):
        s.push("location", seat)
    else:
        _check_limit(s, seat)


def _check_limit(s: AbyssState, seat: int) -> None:
    if len(s.players[seat].hand) > HAND_LIMIT and harmed_by(s.players, seat, "Commander"):
        s.push("end-check", seat)
        s.push("commander", seat)
    else:
        _check_end(s, seat)


def _check_end(s: AbyssState, seat: int) -> None:
    if s.closer is None and (cause := cause_of_the_end(s)):
        s.closer = seat
        s.tell("closing", "A83" if cause == "idle" else "A70", seat, cause=cause)
    extra, s.extra_turn = s.extra_turn, False
    following = seat if extra else (seat + 1) % len(s.players)
    if following == s.closer and not extra:
        finish(s)
    else:
        s.turn_number += 1
        start_turn(s, following, extra=extra)


class FirstTurn(Phase):
    name = "first-turn"

    def proceed(self, s: AbyssState, task: Task) -> None:
        start_turn(s, task.seat)


class Action(Compulsory):
    """Steps 2 and 3: plotting and turn powers, then the one action."""

    name, rule = "action", "A8"

    def needs_secrets(self, s: AbyssState, task: Task) -> bool:
        return True

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        players, seat = s.players, task.seat
        player = players[seat]
        moves = [n.EXPLORE, *pile_moves(s)]
        if player.hand:
            for lord in affordable(players, seat, s.court):
                moves.append(n.RECRUIT[lord])
        if player.pearls and len(s.court) < COURT_SIZE and s.lord_deck:
            moves.append(n.PLOT)
        moves += turn_power_moves(s, seat)
        return moves

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        seat, verb = task.seat, move.verb
        if verb == "explore":
            s.idle_turns += 1
            reveal(s)
        elif verb == "council":
            s.idle_turns += 1
            take_pile(s, seat, move.args[0], "A24")
            if "Alchemist" in s.players[seat].active:
                s.push("alchemist", seat)
        elif verb == "recruit":
            s.idle_turns = 0
            s.push("payment", seat, move.args[0])
        elif verb == "plot":
            s.players[seat].pearls -= 1
            s.tell("plot", "A10", seat)
            s.pending.append(task)
            s.push("new-lord", seat)
        else:
            s.pending.append(task)
            use_turn_power(s, seat, move)


class Powers(Decision):
    """Step 4: the turn powers not yet used."""

    name, rule = "powers", "A48"

    def needs_secrets(self, s: AbyssState, task: Task) -> bool:
        return any(move.verb == "sell" for move in self.moves(s, task))

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        moves = turn_power_moves(s, task.seat)
        return [*moves, n.PASS] if moves else moves

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        if move.verb == "pass":
            self.proceed(s, task)
        else:
            s.pending.append(task)
            use_turn_power(s, task.seat, move)

    def proceed(self, s: AbyssState, task: Task) -> None:
        s.push("location", task.seat)


class LimitCheck(Phase):
    """Step 6."""

    name = "limit-check"

    def proceed(self, s: AbyssState, task: Task) -> None:
        _check_limit(s, task.seat)


class EndCheck(Phase):
    """Step 7."""

    name = "end-check"

    def proceed(self, s: AbyssState, task: Task) -> None:
        _check_end(s, task.seat)


PHASES = (FirstTurn(), Action(), Powers(), LimitCheck(), EndCheck(), Over())
