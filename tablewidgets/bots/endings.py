"""Near the end a game's short list of plans will not do, since any legal run may be the only one that wins."""

from collections.abc import Generator, Sequence
from typing import Any, Final

from ..core.rules import CHANCE, NOBODY, Plan, RulesEngine, State
from .choices import every_run
from .plans import after
from .tree import Branch
from .worlds import World, Worlds, mean_by_seat

MOST_STEPS: Final = 30_000
"""How many steps are tried in listing the runs."""
MOST_STEPS_BLIND: Final = 2_000
"""The same in a game that cannot tell when its end is near, until a run is found that ends it."""
_MOST_ADDED: Final = 200
_WORLDS: Final = 6
"""A run that ends the game is judged by its result in this many."""
_MOST_FORCED: Final = 24
_BETWEEN_PAUSES: Final = 40


def weigh_every_run(
    worlds: Worlds, given: Sequence[Branch]
) -> Generator[None, None, tuple[list[Branch], list[Branch]]]:
    """Judge each run that ends the game by its result, and near the end each other one by the evaluation.

    It yields wherever the work may pause. It returns the given branches with the best of the other runs, and those
    among them after which play goes on although the end is near: their guesses are no results.
    """
    rules, state, seat = worlds.rules, worlds.first, worlds.seat
    near = rules.near_end(state)
    if near is False:
        return list(given), []
    finishing = {branch.plan for branch in given if _ended(worlds, branch.plan)}
    listed = {tuple(sorted(branch.plan)): branch.plan for branch in given}
    others: dict[object, Branch] = {}
    for count, run in enumerate(every_run(rules, state), 1):
        if count > (MOST_STEPS if near or finishing else MOST_STEPS_BLIND):
            break
        if not count % _BETWEEN_PAUSES:
            yield
        if not run or not worlds.is_sure(run) or _same(rules, state, run, listed.get(tuple(sorted(run)))):
            continue
        if world := _ended(worlds, run):
            finishing.add(run)
            result = world.value(world.state)
            # Of the runs that begin alike and end alike, the shortest stands for all.
            if (key := (run[0], *result)) not in others or len(run) < len(others[key].plan):
                others[key] = Branch(run, result, 1.0)
        elif near:
            others[run] = worlds.world(0).branch(run)
    branches = [*given, *sorted(others.values(), key=lambda branch: -branch.guess[seat])[:_MOST_ADDED]]
    for count, branch in enumerate(branches, 1):
        if branch.plan in finishing:
            ends = [_played(worlds, number, branch.plan)[0] for number in range(_WORLDS)]
            branch.guess, branch.trust = mean_by_seat(world.value(world.state) for world in ends), 1.0
            if not count * _WORLDS % _BETWEEN_PAUSES:
                yield
    return branches, [branch for branch in branches if near and branch.plan not in finishing]


def _same(rules: RulesEngine[Any], state: State, run: Plan, other: Plan | None) -> bool:
    return other is not None and (run == other or after(rules, state, run) == after(rules, state, other))


def _ended(worlds: Worlds, plan: Plan) -> World | None:
    """A world in which nobody has a choice left after the plan, if one is found."""
    for number in range(1 if worlds.network else _WORLDS):  # an evaluation can judge a run before its draws
        world, drew = _played(worlds, number, plan)
        if world.state.actor == NOBODY:
            return world
        if not drew:
            break
    return None


def _played(worlds: Worlds, number: int, plan: Plan) -> tuple[World, bool]:
    """A world after the plan and the draws and forced moves that follow it, and whether there was a draw."""
    rules, world, drew = worlds.rules, worlds.world(number, plan), False
    state = world.state
    for step in plan:
        rules.apply(state, step)
    for _ in range(_MOST_FORCED):
        drew |= state.actor == CHANCE
        world.draw(state)
        if state.actor == NOBODY or len(moves := rules.legal(state)) > 1:
            break
        rules.apply(state, moves[0])
    return world, drew
