"""The end of the game (A70-A74, A77, A83)."""

from __future__ import annotations

from ....core.piles import plus
from ..cards import COURT_SIZE, IDLE_ROUNDS, LORDS_TO_END
from ..scoring import best_seats, lowest_per_race, standing
from ..state import AbyssState, Task
from .phase import Phase


class Over(Phase):
    name = "over"

    def waits(self, s: AbyssState, task: Task) -> bool:
        return True


def cause_of_the_end(s: AbyssState) -> str | None:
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


def finish(s: AbyssState) -> None:
    for seat, player in enumerate(s.players):
        if kept := lowest_per_race(s.components, player.hand):
            for ally in kept:
                player.give_up(ally)
            player.affiliated = plus(player.affiliated, *kept)
            s.discard = plus(s.discard, *player.hand)
            player.hand = player.unseen = player.unseen_races = ()
            s.tell("final-affiliation", "A73", seat, allies=kept)
    s.used, s.theft = (), None
    s.pending[:] = [Task("over", s.turn)]
    if s.events is not None:
        level, by_pearls, winners = (best_seats(s.players, depth) for depth in (1, 2, 3))
        tie_break = None if level == winners else "pearls" if by_pearls == winners else "lord"
        points = standing(s.players, winners[0])[0]
        s.tell("result", "A77" if len(level) > 1 else "A74", None, winners=winners, points=points, tie_break=tie_break)
