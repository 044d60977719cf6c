"""Why a move cannot be played: the rule, and the numbers that matter. Worked out apart from the legal list."""

from __future__ import annotations

from collections.abc import Callable

from ...core.moves import Move
from ...core.rules import NOBODY
from ...core.verdicts import no
from ...text.errors import Refusal
from ...text.messages import msg, plural, series
from . import words as w
from .cards import ALLIES, DECK_FOR, FREE_LOCATION, PRICE, REWARDS, ROW_OF, reward_line
from .state import PHASES, PhasesState, Player

_WHEN = {
    "take": ("adventure", msg("Allies are taken in phase {then}, {phase}, and this is {present}.")),
    "recruit": ("recruit", msg("Allies are recruited in phase {then}, {phase}, and this is {present}.")),
    "explore": ("exploration", msg("Locations are taken in phase {then}, {phase}, and this is {present}.")),
    "claim": ("claim", msg("Lords are claimed in phase {then}, {phase}, and this is {present}.")),
    "reward": ("reward", msg("Rewards are picked in phase {then}, {phase}, and this is {present}.")),
}


def why_not(s: PhasesState, move: Move) -> Refusal | None:
    if s.actor == NOBODY:
        ended = any(player.ends_the_game() for player in s.players)
        return no("P18" if ended else "P19", "The game is over, after round {n}.", n=s.round)
    player = s.players[s.turn]
    if move.verb == "pass":
        return _pass(s, player)
    phase, mistimed = _WHEN[move.verb]
    if phase == s.phase:
        return _CHECKS[move.verb](s, player, move.args[0])
    if move.verb == "claim" and len(player.lords) >= s.limits.lords:
        most, owned = plural("{n} lord", "{n} lords", s.limits.lords), series(map(w.named, player.lords))
        return no("P12", "A player may own {most}, and you have {owned}.", most=most, owned=owned)
    present = msg("phase {n}, {phase}", n=PHASES.index(s.phase) + 1, phase=w.PHASE_NAMES[s.phase])
    return Refusal("P6", mistimed.given(then=PHASES.index(phase) + 1, phase=w.PHASE_NAMES[phase], present=present))


def _pass(s: PhasesState, player: Player) -> Refusal | None:
    if s.phase == "reward":
        return no(
            "P13",
            "Every crown’s reward must be picked, and you have picked {done} of {n}.",
            done=len(s.picks),
            n=player.crowns(),
        )
    if s.phase == "exploration" and s.limits.must_explore and (free := s.rows["locations-1"]):
        return no(
            "P11", "Exploring is forced in this game, so you cannot pass while {card} is free.", card=w.named(free[0])
        )
    return None


def _take(s: PhasesState, player: Player, ally: str) -> Refusal | None:
    if ally in s.rows[ROW_OF[ally]]:
        for taken in s.picks:
            if ROW_OF[taken] == ROW_OF[ally]:
                return no(
                    "P8",
                    "You may take one ally from each row, and you have taken {card} from this one.",
                    card=w.named(taken),
                )
    return _buy(s, player, ally, "P8")


def _recruit(s: PhasesState, player: Player, ally: str) -> Refusal | None:
    if ally in player.allies:
        return no("P10", "You have already recruited {card}.", card=w.named(ally))
    if ally not in player.hand:
        return no("P10", "You recruit from your hand, and {card} is not in it.", card=w.named(ally))
    token, cost = ALLIES[ally].cost_type, ALLIES[ally].cost
    if player.holds(token) < cost:
        return no(
            "P10",
            "{card} costs {cost} to recruit, and you have {held}.",
            card=w.named(ally),
            cost=w.tokens(token, cost),
            held=w.amount(player.holds(token)),
        )
    return None


def _buy(s: PhasesState, player: Player, card: str, rule: str) -> Refusal | None:
    if card not in s.rows[ROW_OF[card]]:
        return no(rule, "{card} is not face up in its row.", card=w.named(card))
    if player.influence < PRICE[card]:
        return no(
            rule,
            "Taking {one} costs {price}, and you have {held}.",
            one=w.one_of(ROW_OF[card]),
            price=w.influence(PRICE[card]),
            held=w.amount(player.influence),
        )
    return None


def _reward(s: PhasesState, player: Player, kind: str) -> Refusal | None:
    if kind not in reward_line(len(s.picks)):
        return no(
            "P13",
            "A location is a reward from crown {first} on, and this pick is for crown {n}.",
            first=len(REWARDS),
            n=len(s.picks) + 1,
        )
    if kind == "location" and not s.decks[DECK_FOR[FREE_LOCATION]]:
        return no("P13", "The deck of level I locations is empty.")
    return None


_CHECKS: dict[str, Callable[[PhasesState, Player, str], Refusal | None]] = {
    "take": _take,
    "recruit": _recruit,
    "explore": lambda s, player, location: _buy(s, player, location, "P11"),
    "claim": lambda s, player, lord: _buy(s, player, lord, "P12"),
    "reward": _reward,
}
