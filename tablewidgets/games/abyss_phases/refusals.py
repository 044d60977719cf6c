"""Why a move cannot be played: the rule, and the numbers that matter. Worked out apart from the legal list."""

from ...core.moves import Move
from ...core.rules import NOBODY
from ...core.verdicts import no
from ...text.errors import Refusal
from ...text.messages import msg, plural, series
from . import words as w
from .cards import DECK_FOR, FREE_LOCATION
from .engine.turns import TURNS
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
        check = {"take": _take, "recruit": _recruit, "reward": _reward}.get(move.verb, _buy)
        return check(s, player, move.args[0])
    if move.verb == "claim" and len(player.lords) >= s.limits.lords:
        most = plural("{n} lord", "{n} lords", s.limits.lords)
        owned = series(w.named(s.components, lord) for lord in player.lords)
        return no("P12", "A player may own {most}, and you have {owned}.", most=most, owned=owned)
    present = msg("phase {n}, {phase}", n=PHASES.index(s.phase) + 1, phase=w.PHASE_NAMES[s.phase])
    return Refusal("P6", mistimed.given(then=PHASES.index(phase) + 1, phase=w.PHASE_NAMES[phase], present=present))


def _pass(s: PhasesState, player: Player) -> Refusal | None:
    if s.phase == "reward":
        done, n = len(s.picks), player.crowns(s.components)
        return no("P13", "Every crown’s reward must be picked, and you have picked {done} of {n}.", done=done, n=n)
    if s.phase == "exploration" and s.limits.must_explore and (free := s.rows["locations-1"]):
        card = w.named(s.components, free[0])
        return no("P11", "Exploring is forced in this game, so you cannot pass while {card} is free.", card=card)
    return None


def _take(s: PhasesState, player: Player, ally: str) -> Refusal | None:
    c, row = s.components, s.components.row_of[ally]
    if ally in s.rows[row] and (taken := [w.named(c, pick) for pick in s.picks if c.row_of[pick] == row]):
        return no("P8", "You may take one ally from each row, and you have taken {card} from this one.", card=taken[0])
    return _buy(s, player, ally)


def _recruit(s: PhasesState, player: Player, ally: str) -> Refusal | None:
    face, card = s.components.allies[ally], w.named(s.components, ally)
    if ally in player.allies:
        return no("P10", "You have already recruited {card}.", card=card)
    if ally not in player.hand:
        return no("P10", "You recruit from your hand, and {card} is not in it.", card=card)
    if player.holds(face.cost_type) < face.cost:
        cost, held = w.tokens(face.cost_type, face.cost), w.amount(player.holds(face.cost_type))
        return no("P10", "{card} costs {cost} to recruit, and you have {held}.", card=card, cost=cost, held=held)
    return None


def _buy(s: PhasesState, player: Player, card: str) -> Refusal | None:
    c, row, rule = s.components, s.components.row_of[card], TURNS[s.phase].rule
    if card not in s.rows[row]:
        return no(rule, "{card} is not face up in its row.", card=w.named(c, card))
    if player.influence < c.prices[row]:
        one, price, held = w.one_of(row), w.influence(c.prices[row]), w.amount(player.influence)
        return no(rule, "Taking {one} costs {price}, and you have {held}.", one=one, price=price, held=held)
    return None


def _reward(s: PhasesState, player: Player, kind: str) -> Refusal | None:
    if kind not in s.components.reward_line(len(s.picks)):
        first, n = len(s.components.rewards), len(s.picks) + 1
        return no(
            "P13", "A location is a reward from crown {first} on, and this pick is for crown {n}.", first=first, n=n
        )
    if kind == "location" and not s.decks[DECK_FOR[FREE_LOCATION]]:
        return no("P13", "The deck of level I locations is empty.")
    return None
