"""The steps of a turn (A8)."""

from __future__ import annotations

from ....core.moves import Move
from ..cards import COURT_SIZE
from ..payments import affordable
from ..state import AbyssState, Task, harming, newest_with
from .ending import Over, cause_of_the_end, finish
from .exploring import pay_income, pile_moves, reveal, take_pile
from .locations import location_moves
from .phase import Compulsory, Decision, Phase
from .powers import turn_power_moves, use_turn_power


def set_up(s: AbyssState) -> None:
    """A6."""
    c = s.components
    s.deck, s.token_supply = c.deck, tuple(sorted(c.tokens))
    s.lord_deck, s.stack = tuple(sorted(c.lords)), tuple(sorted(c.locations))
    s.push("first-turn", 0)
    s.push("first-location", 0)
    for _ in range(COURT_SIZE):
        s.push("new-lord", 0)


def start_turn(s: AbyssState, seat: int, *, extra: bool = False) -> None:
    s.turn, s.used = seat, ()
    if s.events is not None:
        details = {"number": s.turn_number, "extra": extra, "last": s.closer is not None}
        source = {"source": newest_with(s.players[seat], "extra_turn").name} if extra else {}
        s.tell("turn", "A60" if extra else "A8", seat, **details, **source)
    for lord in s.components.by_effect["income"]:
        if lord.name in s.players[seat].active:
            pay_income(s, seat, lord)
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
    for lord in s.components.by_effect["hand_limit"]:
        if len(s.players[seat].hand) > lord.n and lord in harming(s.players, seat, "hand_limit"):
            s.push("end-check", seat)
            s.push("commander", seat)
            return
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
        player, table = players[seat], s.components.moves
        moves = [table.explore, *pile_moves(s)]
        if player.hand:
            for lord in affordable(players, seat, s.court):
                moves.append(table.recruit[lord])
        if player.pearls and len(s.court) < COURT_SIZE and s.lord_deck:
            moves.append(table.plot)
        return moves + turn_power_moves(s, seat)

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        seat, verb = task.seat, move.verb
        if verb == "explore":
            s.idle_turns += 1
            reveal(s)
        elif verb == "council":
            s.idle_turns += 1
            take_pile(s, seat, move.args[0], "A24")
            if s.players[seat].having("second_pile"):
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
        return [*moves, s.components.moves.pass_] if moves else moves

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
