"""One try at a step: what has been played, how the rivals answer, and whether the goal is met."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Final, Literal, TypeAlias

from ..bots.plans import rule_of_thumb
from ..core.chance import Moment
from ..core.moves import Move
from ..core.rules import NOBODY, RulesEngine, State, totals
from ..core.tree import Node
from ..core.viewpoints import View
from ..text.spelling import fold
from .budget import NO_BUDGET, PART_MOVE, POSITION, Budget
from .conditions import Condition
from .script import Remark, Step, begins

Run: TypeAlias = tuple[Move, ...]
Standing: TypeAlias = Literal["right", "wrong", "reply", "open"]

UNLIMITED: Final = 10**6
_MOST_PART_RUNS: Final = 20_000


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
        }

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
