"""Single picks, except that a turn's rewards are weighed together: their order hardly matters."""

from __future__ import annotations

from ....core.appraisal import Plan
from ..cards import DECK_FOR, FREE_LOCATION, reward_line
from ..engine.turns import TURNS
from ..notation import REWARD
from ..state import PhasesState


def plans(s: PhasesState) -> list[Plan]:
    player = s.players[s.actor]
    if s.phase != "reward":
        return [(move,) for move in TURNS[s.phase].moves(s, player)]
    lines = range(len(s.picks), player.crowns())
    found = _tokens(len(lines))
    before = next((count for count, line in enumerate(lines) if "location" in reward_line(line)), None)
    if before is not None and s.decks[DECK_FOR[FREE_LOCATION]]:
        found += [(*tokens, REWARD["location"]) for tokens in _tokens(before)]
    return found


def _tokens(picks: int) -> list[Plan]:
    """Gold comes first, on the lines that give most of it."""
    return [(REWARD["gold"],) * gold + (REWARD["influence"],) * (picks - gold) for gold in range(picks + 1)]
