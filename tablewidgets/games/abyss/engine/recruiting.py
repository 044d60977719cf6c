"""Paying for a lord, affiliating, and filling the court (A25-A34)."""

from collections.abc import Sequence

from ....core.moves import Move
from ....core.piles import dealt_from, minus, plus
from ..cards import COURT_SIZE
from ..payments import is_complete, may_affiliate, open_races, pearls_due, terms_for
from ..state import AbyssState, Task
from .phase import Automatic, Compulsory, Decision, Draw
from .powers import arrive

_LOW_COURT = 2
_REFILL_PEARLS = 2


class Payment(Compulsory):
    """One card at a time, each offered only if the payment can still be finished."""

    name, rule, secret = "payment", "A25", True

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        player, terms = s.players[task.seat], terms_for(s.players, task.seat, task.about)
        c, races, moves = s.components, open_races(terms, player, s.picked), []
        for ally in player.hand:
            if c.race[ally] in races and (move := c.moves.pay[ally]) not in moves:
                moves.append(move)
        if len(s.picked) >= terms.races and is_complete(c, terms, s.picked, player.pearls):
            moves.append(c.moves.confirm)
        return moves

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        if move.verb == "confirm":
            s.push("affiliate", task.seat, task.about)
        else:
            s.players[task.seat].give_up(move.args[0])
            s.picked = plus(s.picked, move.args[0])
            s.pending.append(task)


class Affiliate(Decision):
    """The last step of a payment, asked only where there is a choice (A30)."""

    name, rule = "affiliate", "A30"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return len(may_affiliate(s.players[task.seat], s.picked)) > 1

    def moves(self, s: AbyssState, task: Task) -> list[Move]:
        return [s.components.moves.affiliate[ally] for ally in may_affiliate(s.players[task.seat], s.picked)]

    def proceed(self, s: AbyssState, task: Task) -> None:
        self.play(s, task, s.components.moves.affiliate[may_affiliate(s.players[task.seat], s.picked)[0]])

    def play(self, s: AbyssState, task: Task, move: Move) -> None:
        seat, lord, ally = task.seat, task.about, move.args[0]
        player, paid, s.picked = s.players[seat], s.picked, ()
        pearls = pearls_due(s.components, terms_for(s.players, seat, lord), paid)
        player.pearls -= pearls
        player.affiliated = plus(player.affiliated, ally)
        s.discard = plus(s.discard, *minus(paid, ally))
        s.court = minus(s.court, lord)
        if s.events is not None:
            s.tell("recruit", "A25", seat, lord=lord, allies=list(paid), pearls=pearls)
            s.tell("affiliate", "A30", seat, card=ally)
        s.push("court-check", seat)
        arrive(s, seat, lord)


def _check_court(s: AbyssState, seat: int) -> None:
    """A32, A33."""
    if len(s.court) > _LOW_COURT:
        return
    s.players[seat].pearls += _REFILL_PEARLS
    s.tell("refill", "A32", seat, left=len(s.court), pearls=_REFILL_PEARLS)
    gaps = COURT_SIZE - len(s.court)
    for _ in range(gaps):
        s.push("new-lord", seat)
    if s.options["end"] == "published" and s.closer is None and len(s.lord_deck) < gaps:
        s.closer = seat
        s.tell("closing", "D1", seat, cause="court")


class NewLord(Draw):
    name, pile = "new-lord", "lord deck"

    def bag(self, s: AbyssState, task: Task) -> Sequence[str]:
        return s.lord_deck if len(s.court) < COURT_SIZE else ()

    def resolve(self, s: AbyssState, task: Task, outcome: str) -> None:
        s.lord_deck = dealt_from(s.lord_deck, outcome)
        s.court += (outcome,)
        s.tell("new-lord", "A5", None, lord=outcome)


PHASES = (Payment(), Affiliate(), Automatic("court-check", _check_court), NewLord())
