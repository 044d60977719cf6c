"""Searches a step's lines of play: for a way on, for how many fail, and for a proof that needs no luck."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain
from random import Random
from typing import Final, NamedTuple

from ..core.chance import Moment
from ..core.moves import Move
from .attempt import Attempt, Run, TooLarge
from .budget import PART_MOVE, POSITION

WORLDS: Final = 64
_DEEPEST: Final = 80


class LineCounts(NamedTuple):
    right: int
    wrong: int
    luck: float
    """The chance that random choices come out right."""


class Solver:
    """`likely` runs are tried first, which makes a search along the author's way quick."""

    def __init__(self, positions: int, likely: Sequence[Run] = ()) -> None:
        self._left, self._likely = positions, likely

    def way_on(self, attempt: Attempt) -> list[Run] | None:
        """The learner's runs to the goal, against the scripted replies and draws."""
        attempt = attempt.answered()
        if attempt.standing != "open":
            return [] if attempt.standing == "right" else None
        for run in self._choices(attempt):
            if (rest := self.way_on(self._after(attempt, run))) is not None:
                return [run, *rest]
        return None

    def lines(self, attempt: Attempt) -> LineCounts:
        """Every line that the learner could play, against the scripted replies and draws."""
        attempt = attempt.answered()
        if attempt.standing != "open":
            return LineCounts(1, 0, 1.0) if attempt.standing == "right" else LineCounts(0, 1, 0.0)
        right, wrong, luck = zip(*(self.lines(self._after(attempt, run)) for run in attempt.choices()), strict=True)
        return LineCounts(sum(right), sum(wrong), sum(luck) / len(luck))

    def is_forced(self, attempt: Attempt) -> bool:
        """Whether one plan succeeds against every reply, however the unseen cards lie and whatever is drawn.

        The plan may react to the rivals' moves and to nothing else, so it cannot rest on a card that it has not seen.
        Moves and replies are searched whole. Deals and draws are the position's own and `WORLDS` others.
        """
        rules, state, seat = attempt.moment.rules, attempt.moment.state, attempt.task.seat
        attempt.task.budget.spend(WORLDS * POSITION)
        worlds = [Moment(rules, rules.resample(state, seat, Random(seed)), seed) for seed in range(WORLDS)]
        return self._wins([attempt, *(replace(attempt, moment=world) for world in worlds)])

    def _wins(self, worlds: Sequence[Attempt]) -> bool:
        """For worlds that the plan cannot tell apart."""
        alike: dict[tuple[str, ...], list[Attempt]] = {}
        for world in chain.from_iterable(map(self._every_reply, worlds)):
            if world.standing == "wrong":
                return False
            if world.standing == "open":
                is_secret = world.moment.rules.is_secret
                told = tuple(move.verb if is_secret(move) else move for move in world.answers)
                alike.setdefault(told, []).append(world)
        return all(any(self._works(group, run) for run in self._choices(group[0])) for group in alike.values())

    def _works(self, worlds: Sequence[Attempt], run: Run) -> bool:
        # Most runs fail in the first world, which saves looking at the others.
        if len(worlds) > 1 and not self._works(worlds[:1], run):
            return False
        return all(is_legal(world, run) for world in worlds) and self._wins([self._after(each, run) for each in worlds])

    def _every_reply(self, attempt: Attempt) -> Iterator[Attempt]:
        if attempt.standing != "reply":
            yield attempt
            return
        for run in attempt.choices():
            yield from self._every_reply(self._after(attempt, run))

    def _choices(self, attempt: Attempt) -> Iterator[Run]:
        ahead = dict.fromkeys([*self._likely[len(attempt.runs) :], *self._likely])
        first = [run for run in ahead if is_legal(attempt, run)]
        yield from first
        yield from (run for run in attempt.choices() if run not in first)

    def _after(self, attempt: Attempt, run: Run) -> Attempt:
        self._left -= 1
        if self._left < 0 or len(attempt.runs) + len(attempt.answers) > _DEEPEST:
            raise TooLarge
        return attempt.after(run)


def is_legal(attempt: Attempt, run: Sequence[Move]) -> bool:
    """Whether these steps are one whole run for the seat to move."""
    rules, state = attempt.moment.rules, attempt.moment.state.copy()
    for count, move in enumerate(run, 1):
        attempt.task.budget.spend(PART_MOVE)
        if move not in rules.legal(state):
            return False
        rules.apply(state, move)
        if rules.mid_run(state) != (count < len(run)):
            return False
    return True
