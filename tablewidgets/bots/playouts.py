"""A move played on to the end of the game, in one redealt world."""

from collections.abc import Callable, Generator, Mapping, Sequence
from math import prod
from typing import Final, NamedTuple

from ..core.rules import NOBODY, Plan, State
from .choices import every_run
from .descent import Descent, Spread
from .evaluation import result
from .plans import after, rule_of_thumb
from .solving import situation
from .tree import Branch
from .worlds import Step, World

_MOST_MULTIPLIED: Final = 64
_OPEN: Final = (-0.02, 0.93)
"""Outside these utilities a game is all but decided, and another run would change nothing."""
_CLEARLY_BETTER: Final = 0.01


class Playout(NamedTuple):
    world: int
    """Playouts of different moves with the same number met the same deal and the same luck."""
    start: State
    """The world before the move, with guesses for all that the seat cannot know. It is shared, so copy it to play."""
    steps: tuple[Step, ...]
    end: State
    won: float
    """The seat's share of the win, or 0 if it was stopped short of the end."""
    score: float
    choices: int
    """How many were made after the move."""
    breadth: int
    """The product of the numbers of choices and outcomes on the way: a rough size of the game that was left."""


def play_out(
    world: World,
    guide: Branch | None,
    plan: Plan,
    solved: Mapping[str, Plan],
    foresight: int,
    until: Callable[[State], bool] | None = None,
) -> Generator[None, None, Playout]:
    """It yields after each choice. Seats follow a solution, then the search's tree, then their first judgement.

    Near the end one slip decides a game, so there each choice gets a search of `foresight` iterations.
    """
    rules, state, seat = world.rules, world.state, world.state.actor
    world.steps, world.breadths = [], []
    choices, descent = 0, Descent(world.worlds)
    while True:
        passed, plans = world.advance(plan)
        if not plans or (until and until(state)):
            break
        choices += 1
        world.breadths.append(len(plans))
        decision = guide and guide.next.get((passed, plans))
        if solved and (known := solved.get(situation(rules, state))):
            guide, plan = None, known
        elif rules.plans_miss_late_runs and (missed := (yield from _missed_run(world, plans))):
            guide, plan = None, missed
        elif foresight > (decision.visits if decision else 0) and rules.near_end(state):
            decision = descent.open(world, plans)
            for _ in range(foresight):
                branch = decision.most_promising(descent.doubt(decision))
                descent.visit(decision, branch, world.with_other_luck(choices * foresight + branch.visits), Spread())
                yield
            guide, plan = None, decision.best().plan
        elif decision:
            guide = decision.best()
            plan = guide.plan
        elif world.network:
            guide, plan = None, world.best_at_a_glance(plans)
        else:
            guide, plan = None, (rule_of_thumb(rules, state),)
            world.count()
        yield
    wins, scores = result(rules, state)
    won, breadth = wins[seat] * (state.actor == NOBODY), prod(world.breadths[:_MOST_MULTIPLIED])
    return Playout(world.number, world.start, tuple(world.steps), state, won, scores[seat], choices, breadth)


def _missed_run(world: World, plans: Sequence[Plan]) -> Generator[None, None, Plan | None]:
    """Near the end, the best of all runs at a glance, if it is clearly better than any plan."""
    rules, state = world.rules, world.state
    if not world.network or all(len(plan) == 1 for plan in plans) or not rules.near_end(state):
        return None

    def worth(plan: Plan) -> float:
        return world.value(after(rules, state, plan))[state.actor]

    found, bar = None, max(map(worth, plans)) + _CLEARLY_BETTER
    for run in every_run(rules, state) if _OPEN[0] < bar - _CLEARLY_BETTER < _OPEN[1] else ():
        if run and run not in plans and (its := worth(run)) > bar:
            found, bar = run, its
        yield
    return found
