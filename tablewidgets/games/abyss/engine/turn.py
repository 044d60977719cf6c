"""The steps of a turn (A8), and the end of the game (A70-A74, A77, A83)."""

from ....core.moves import Move
from ....core.piles import plus
from ....core.unknown import outcome_so_far, signs_in
from ....core.viewpoints import NOTE
from ..components import COURT_SIZE, IDLE_ROUNDS, LORDS_TO_END
from ..payments import affordable
from ..scoring import best_seats, has_unknown_points, lowest_per_race, standing, sure_winners
from ..state import AbyssState, Task, harming, newest_with
from .exploring import pay_income, pile_moves, reveal, take_pile
from .locations import location_moves
from .phase import Automatic, Compulsory, Decision, Phase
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
    """Step 6."""
    for lord in s.components.by_effect["hand_limit"]:
        if len(s.players[seat].hand) > lord.n and lord in harming(s.players, seat, "hand_limit"):
            s.push("end-check", seat)
            s.push("commander", seat)
            return
    _check_end(s, seat)


def _check_end(s: AbyssState, seat: int) -> None:
    """Step 7."""
    if s.closer is None and (cause := _cause_of_the_end(s)):
        s.closer = seat
        s.tell("closing", "A83" if cause == "idle" else "A70", seat, cause=cause)
    extra, s.extra_turn = s.extra_turn, False
    following = seat if extra else (seat + 1) % len(s.players)
    if following == s.closer and not extra:
        _finish(s)
    else:
        s.turn_number += 1
        start_turn(s, following, extra=extra)


class Action(Compulsory):
    """Steps 2 and 3: plotting and turn powers, then the one action."""

    name, rule, secret = "action", "A8", True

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


class Over(Phase):
    name = "over"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return True


def _cause_of_the_end(s: AbyssState) -> str | None:
    for player in s.players:
        if len(player.lords) >= LORDS_TO_END:
            return "lords"
    if not s.lord_deck and s.options["end"] == "summary":
        return "deck"
    return "idle" if s.idle_turns >= IDLE_ROUNDS * len(s.players) else None


def may_be_last_turn(s: AbyssState) -> bool:
    """Whether the end has been set off, or one more action may do it."""
    return (
        s.closer is not None
        or len(s.players[s.turn].lords) + 1 >= LORDS_TO_END
        or len(s.lord_deck) < COURT_SIZE
        or s.idle_turns + 1 >= IDLE_ROUNDS * len(s.players)
    )


def _finish(s: AbyssState) -> None:
    for seat in range(len(s.players)):
        affiliate_hand(s, seat)
    s.used, s.theft = (), None
    s.pending[:] = [Task("over", s.turn)]
    tell_result(s)


def affiliate_hand(s: AbyssState, seat: int) -> None:
    """A73. A hand with unknown cards waits until they are named."""
    player = s.players[seat]
    if player.hand and not (s.pool and signs_in(player.hand)):
        kept = lowest_per_race(s.components, player.hand)
        for ally in kept:
            player.give_up(ally)
        player.affiliated = plus(player.affiliated, *kept)
        s.discard = plus(s.discard, *player.hand)
        player.hand = player.unseen = player.unseen_races = ()
        s.tell("final-affiliation", "A73", seat, allies=kept)


def tell_result(s: AbyssState) -> None:
    if s.events is not None and any(map(has_unknown_points, s.players)):
        s.tell(NOTE, "A74", None, text=outcome_so_far(sure_winners(s.players, s.pool)))
    elif s.events is not None:
        level, by_pearls, winners = (best_seats(s.players, depth) for depth in (1, 2, 3))
        tie_break = None if level == winners else "pearls" if by_pearls == winners else "lord"
        points = standing(s.players, winners[0])[0]
        s.tell("result", "A77" if len(level) > 1 else "A74", None, winners=winners, points=points, tie_break=tie_break)


PHASES = (
    Automatic("first-turn", start_turn),
    Action(),
    Powers(),
    Automatic("limit-check", _check_limit),
    Automatic("end-check", _check_end),
    Over(),
)
