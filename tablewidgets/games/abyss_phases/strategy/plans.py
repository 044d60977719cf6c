"""The choices that the strong bot weighs."""

from collections.abc import Mapping

from ....core.moves import Move
from ....core.rules import Plan
from ..components import DECK_FOR, FREE_LOCATION
from ..engine import TURNS
from ..state import PhasesState


def plans(s: PhasesState) -> list[Plan]:
    """Single picks, except that a turn's rewards are weighed together: their order hardly matters."""
    c, player = s.components, s.players[s.actor]
    if s.phase != "reward":
        return [(move,) for move in TURNS[s.phase].moves(s, player)]
    reward, lines = c.moves.reward, range(len(s.picks), player.crowns(c))
    found = _tokens(reward, len(lines))
    before = next((count for count, line in enumerate(lines) if "location" in c.reward_line(line)), None)
    if before is not None and s.decks[DECK_FOR[FREE_LOCATION]]:
        found += [(*tokens, reward["location"]) for tokens in _tokens(reward, before)]
    return found


def _tokens(reward: Mapping[str, Move], picks: int) -> list[Plan]:
    """Gold comes first, on the lines that give most of it."""
    return [(reward["gold"],) * gold + (reward["influence"],) * (picks - gold) for gold in range(picks + 1)]
