"""The one set of figures that a position has, for the Analysis tab, the review's graph and its costs alike."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from hashlib import blake2b
from typing import Any, Final, NamedTuple

from ..bots.advice import LISTED, Candidate
from ..bots.onlooker import Chances
from ..core.rules import Plan, RulesEngine, State
from ..core.viewpoints import Viewpoint
from .lines import Line
from .reasons import Gain, Opening, Reason

MOST_RECENT: Final = 200
_LEAST_DOUBT: Final = 0.001
_LEAST_COST: Final = 0.005
"""A smaller one would read as 0."""
_ROUNDING: Final = 1e-9


class Weighed(NamedTuple):
    """One move. The margins are 0 where the figures are exact, and only there."""

    steps: Plan
    visits: int
    win: float
    margin: float
    score: float | None
    cost: float
    cost_margin: float

    @property
    def exact(self) -> bool:
        return not self.margin

    @property
    def equal(self) -> bool:
        """Whether it cannot be told apart from the best move, also once both figures are rounded for people."""
        return round(100 * self.cost) <= points_of(self.cost_margin) if self.cost_margin else self.cost < _ROUNDING

    @property
    def is_mistake(self) -> bool:
        return not self.equal and self.cost >= _LEAST_COST


class Figures(NamedTuple):
    """Of a position, from what one viewpoint may know. Only the seat to move has figures for moves."""

    chances: Chances
    """For the seat to move, they are those after its best move."""
    iterations: int
    playouts: int
    moves: Sequence[Weighed] = ()
    """The best first."""
    asked: Sequence[Plan] = ()
    reasons: Mapping[Plan, Reason] = {}
    lines: Mapping[Plan, Line] = {}
    finished: bool = False
    """Whether the Analysis tab has nothing to add."""

    @property
    def listed(self) -> list[Weighed]:
        return [move for place, move in enumerate(self.moves) if place < LISTED or move.steps in self.asked]

    def of(self, run: Plan) -> Weighed | None:
        return next((move for move in self.moves if move.steps == run), None)

    def other_than(self, move: Weighed) -> Weighed | None:
        """What a move is compared with: the best of the others."""
        return next((other for other in self.moves if other.steps != move.steps), None)

    def reason(self, move: Weighed) -> Reason | None:
        reason, other = self.reasons.get(move.steps), self.other_than(move)
        return reason if reason and other and reason.other == other.steps else None


def points_of(margin: float) -> int:
    """An estimate's margin as people see it."""
    return max(1, round(100 * margin))


def uncertain(chance: float) -> float:
    return round(min(max(chance, _LEAST_DOUBT), 1 - _LEAST_DOUBT), 4)


def estimated(chances: Chances) -> Chances:
    """With no seat's chance at 0 or 1, and no margin at 0."""
    if len(chances.wins) == 1:
        return Chances([1.0], [0.0])
    return Chances(shared_out(chances.wins, 1.0), [_some(margin) for margin in chances.margins])


def shared_out(weights: Sequence[float], whole: float) -> list[float]:
    raised = [max(weight, _LEAST_DOUBT) for weight in weights]
    return [whole * weight / sum(raised) for weight in raised]


def weighed(candidates: Sequence[Candidate]) -> list[Weighed]:
    best, moves = candidates[0], []
    wins = [each.win if each.exact else uncertain(each.win) for each in candidates]
    for each, win in zip(candidates, wins, strict=True):
        margin = 0.0 if each.exact else _some(each.margin)
        cost_margin = 0.0 if each is best or (each.exact and best.exact) else _some(each.cost_margin)
        score = None if each.score is None else round(each.score, 3)
        cost = round(max(0.0, wins[0] - win), 12)
        moves.append(Weighed(each.steps, each.visits, win, margin, score, cost, cost_margin))
    return moves


def _some(margin: float) -> float:
    return round(max(margin, _LEAST_DOUBT), 4)


def whole_range(chance: float) -> float:
    """The margin on a board with draws that were made up. Nothing bounds how much the true one differs."""
    return round(max(chance, 1 - chance), 4)


def key_of(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint, *, made_up: bool) -> str:
    """Figures are filed under the view that they rest on. So they cannot outlive it, or reach another viewpoint."""
    basis = (viewpoint, state.actor, rules.view(state, viewpoint), made_up)
    return blake2b(repr(basis).encode(), digest_size=8).hexdigest()


class Store:
    """The figures of a review's positions, and of the latest others."""

    def __init__(self) -> None:
        self.reviewed: set[str] = set()
        self._figures: dict[str, Figures] = {}

    def get(self, key: str) -> Figures | None:
        return self._figures.get(key)

    def keys(self) -> set[str]:
        return set(self._figures)

    def put(self, key: str, figures: Figures) -> None:
        is_new = self._figures.pop(key, None) is None
        self._figures[key] = figures
        if is_new and len(self._figures) > MOST_RECENT:
            for old in [each for each in self._figures if each not in self.reviewed][:-MOST_RECENT]:
                del self._figures[old]

    def packed(self) -> dict[str, Any]:
        """As JSON: the review's figures and the latest others, with no lines, which hold whole states."""
        kept = (self.reviewed | set(list(self._figures)[-1:])) & self._figures.keys()
        return {key: _packed(figures) for key, figures in self._figures.items() if key in kept}

    def unpack(self, rules: RulesEngine[Any], packed: Mapping[str, Any]) -> None:
        self._figures |= {key: _unpacked(rules, each) for key, each in packed.items()}


def _packed(figures: Figures) -> list[Any]:
    moves = [[*move, figures.reason(move)] for move in figures.listed]
    return [*figures.chances, figures.iterations, figures.playouts, moves, figures.asked]


def _unpacked(rules: RulesEngine[Any], packed: Sequence[Any]) -> Figures:
    def run(steps: Sequence[str]) -> Plan:
        return tuple(map(rules.moves.read, steps))

    wins, margins, iterations, playouts, rows, asked = packed
    moves, reasons = [], {}
    for steps, *numbers, reason in rows:
        moves.append(Weighed(run(steps), *numbers))
        if reason:
            other, final, soon, openings = reason
            gains = ([Gain(*each) for each in found] for found in (final, soon))
            reasons[run(steps)] = Reason(run(other), next(gains), next(gains), [Opening(*each) for each in openings])
    return Figures(Chances(wins, margins), iterations, playouts, moves, [*map(run, asked)], reasons)
