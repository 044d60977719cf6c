"""One try at a step: what has been played, how the rivals answer, and whether the goal is met or can be."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import chain
from random import Random
from typing import Any, Final, Literal, NamedTuple, TypeAlias

from ..bots.plans import rule_of_thumb
from ..core.chance import Moment
from ..core.moves import Move
from ..core.rules import NOBODY, RulesEngine, State, totals
from ..core.tree import Node
from ..core.viewpoints import View
from ..text.spelling import fold
from .budget import NO_BUDGET, PART_MOVE, POSITION, Budget
from .conditions import Condition, chance_of
from .questions import Answer, Value
from .script import Remark, Step, begins

Run: TypeAlias = tuple[Move, ...]
Standing: TypeAlias = Literal["right", "wrong", "reply", "open"]

UNLIMITED: Final = 10**6
_MOST_PART_RUNS: Final = 20_000
WORLDS: Final = 64
_DEEPEST: Final = 80


class TooLarge(Exception):
    """A search ran out of positions before it knew."""


@dataclass(frozen=True)
class Task:
    """A step, with what follows from its start."""

    step: Step
    seat: int
    start: Moment
    limit: int = UNLIMITED
    """How many runs the learner has."""
    targets: Sequence[View] = ()
    """For a step with no goal of its own, what its right ways lead to."""
    budget: Budget = NO_BUDGET

    @cached_property
    def before(self) -> dict[str, Any]:
        return facts(self.start.rules, self.start.state, self.seat, scores=True)


def facts(rules: RulesEngine[Any], state: State, seat: int, *, scores: bool) -> dict[str, Any]:
    """What a condition can look at: the learner's view, so that no verdict tells of a secret."""
    view, over = rules.view(state, seat), state.actor == NOBODY
    players = view["players"]
    for player, sheet in zip(players, rules.score_sheets(state, seat), strict=True) if scores else ():
        player["scores"] = totals(sheet)
        player["score"] = player["scores"]["total"]
    people = {"me": players[seat], "rival": players[(seat + 1) % len(players)]}
    return view | people | {"over": over, "won": over and rules.winners(state) == [seat]}


@dataclass(frozen=True)
class Attempt:
    task: Task
    moment: Moment
    """Never changed."""
    runs: tuple[Run, ...] = ()
    """The learner's."""
    answers: tuple[Move, ...] = ()
    """The rivals' steps."""
    rules: tuple[str, ...] = ()
    """The rule behind each event so far."""

    @classmethod
    def along(cls, task: Task, moment: Moment, nodes: Sequence[Node]) -> Attempt:
        """The attempt that these moves of a game amount to."""
        runs, run = list[Run](), list[Move]()
        for node in nodes:
            if node.move and node.seat == task.seat:
                run.append(node.move)
                if not node.mid_run:
                    runs, run = [*runs, tuple(run)], []
        answers = tuple(node.move for node in nodes if node.move and node.seat != task.seat)
        return cls(task, moment, tuple(runs), answers, tuple(event.rule for node in nodes for event in node.events))

    def after(self, run: Run) -> Attempt:
        """With a legal run played by whoever is to move."""
        self.task.budget.spend(POSITION)
        moment = self.moment.copy()
        events = moment.state.events = []
        for move in run:
            moment.play(move)
        moment.state.events = None
        rules = self.rules + tuple(event.rule for event in events)
        if self.moment.state.actor == self.task.seat:
            return replace(self, moment=moment, runs=(*self.runs, run), rules=rules)
        return replace(self, moment=moment, answers=self.answers + run, rules=rules)

    @cached_property
    def standing(self) -> Standing:
        step, actor = self.task.step, self.moment.state.actor
        if self.runs and self.meets_goal:
            return "right"
        if actor == NOBODY or (self.runs and self.holds(step.until)):
            return "wrong"
        if actor != self.task.seat:
            return "reply"
        return "wrong" if len(self.runs) >= self.task.limit else "open"

    @property
    def meets_goal(self) -> bool:
        return self.holds(goal) if (goal := self.task.step.goal) else self.view in self.task.targets

    @property
    def view(self) -> View:
        return self.moment.rules.view(self.moment.state, self.task.seat)

    def holds(self, condition: Condition | None) -> bool:
        return condition is not None and condition.holds(self.scope(scores=condition.needs_scores), self.task.budget)

    def scope(self, *, scores: bool = True) -> dict[str, Any]:
        return facts(self.moment.rules, self.moment.state, self.task.seat, scores=scores) | {
            "before": self.task.before,
            "played": lambda start: sum(begins(move, str(start)) for run in self.runs for move in run),
            "happened": lambda rule: self.rules.count(fold(str(rule)).upper()),
            "odds": lambda *asked: chance_of(self._odds, *asked),
        }

    @cached_property
    def _odds(self) -> dict[str, dict[str, Fraction]]:
        piles = self.moment.rules.odds(self.moment.state, self.task.seat)
        return {pile: odds.chances for pile, odds in piles.items()}

    def worked_out(self, written: str | None = None) -> Value:
        """The right answer to the step's question, or another that its author wrote."""
        question = self.task.step.question
        assert question is not None
        return question.worked_out(written or question.answer, self.scope(), self.task.budget)

    def is_answered_by(self, answer: Answer) -> bool:
        return answer.fits(self.worked_out())

    def remark_on(self, answer: Answer, remarks: Sequence[Remark]) -> Remark | None:
        """The first that applies. One for any answer comes last."""
        scope = self.scope() | {"answer": answer.value}
        for remark in sorted(remarks, key=lambda remark: not (remark.move or remark.when)):
            about_it = not remark.move or answer.fits(self.worked_out(remark.move))
            if about_it and (not remark.when or remark.when.holds(scope)):
                return remark
        return None

    def reply(self) -> Run:
        """The rival's run: from the script while that has a legal move, else by the game's rules of thumb."""
        unused = list(self.task.step.replies)
        for move in self.answers:
            if move in unused:
                unused.remove(move)
        return self.usual_run(unused, self.task.step.otherwise)

    def usual_run(self, once: Sequence[Move] = (), always: Sequence[Move] = ()) -> Run:
        """Each step is the first of these that is legal, or else goes by the game's rules of thumb."""
        rules, state, unused, run = self.moment.rules, self.moment.state.copy(), list(once), list[Move]()
        while not run or rules.mid_run(state):
            legal = rules.legal(state)
            if (move := next((move for move in (*unused, *always) if move in legal), None)) is None:
                self.task.budget.spend(POSITION * len(legal))  # a rule of thumb may look into each
                move = rule_of_thumb(rules, state)
            elif move in unused:
                unused.remove(move)
            run.append(move)
            rules.apply(state, move)
        return tuple(run)

    def answered(self) -> Attempt:
        """With the rivals' replies played, until there is a verdict or the learner is to move."""
        attempt = self
        while attempt.standing == "reply":
            attempt = attempt.after(attempt.reply())
        return attempt

    def choices(self) -> Iterator[Run]:
        """Every whole run of the seat to move. The same steps in an order that changes nothing count once."""
        rules = self.moment.rules
        seen: dict[Run, list[State]] = {}
        stack: list[tuple[Run, State]] = [((), self.moment.state)]
        while stack:
            if len(seen) > _MOST_PART_RUNS:  # a staged hand may be far larger than any in play
                raise TooLarge
            run, state = stack.pop()
            for move in rules.legal(state):
                self.task.budget.spend(PART_MOVE)
                rules.apply(further := state.copy(), move)
                if further not in (alike := seen.setdefault(tuple(sorted((*run, move))), [])):
                    alike.append(further)
                    if further.actor == state.actor and rules.mid_run(further):
                        stack.append(((*run, move), further))
                    else:
                        yield (*run, move)

    def remark(self, remarks: Sequence[Remark]) -> Remark | None:
        """The first that applies, looking at the latest run before the earlier ones."""
        for runs in (self.runs[-1:], self.runs):
            for remark in remarks:
                about_it = not remark.move or any(begins(move, remark.move) for run in runs for move in run)
                if about_it and (remark.move or remark.when) and (not remark.when or self.holds(remark.when)):
                    return remark
        return next((remark for remark in remarks if not remark.move and not remark.when), None)


# Searching a step's lines of play: for a way on, for how many fail, and for a proof that needs no luck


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
