"""A move played on to the end of the game, in one redealt world."""

from collections.abc import Generator, Mapping
from math import prod
from typing import Final, NamedTuple

from ..core.rules import NOBODY, Plan, State
from .evaluation import result
from .plans import rule_of_thumb
from .solving import situation
from .tree import Branch
from .worlds import Step, World

_MOST_MULTIPLIED: Final = 64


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
    world: World, guide: Branch | None, plan: Plan, solved: Mapping[str, Plan], most_choices: int | None = None
) -> Generator[None, None, Playout]:
    """It yields after each choice. Seats follow a solution, then the search's tree, then their first judgement."""
    rules, state, seat = world.rules, world.state, world.state.actor
    world.steps, world.breadths = [], []
    choices = 0
    while True:
        passed, plans = world.advance(plan)
        if not plans or choices == most_choices:
            break
        choices += 1
        world.breadths.append(len(plans))
        decision = guide and guide.next.get((passed, plans))
        if solved and (known := solved.get(situation(rules, state))):
            guide, plan = None, known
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
