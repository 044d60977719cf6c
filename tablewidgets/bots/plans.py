"""The choices that a search weighs: whole runs, never single steps of one."""

from random import Random
from typing import Any

from ..core.moves import Move
from ..core.rules import Plan, RulesEngine, State


def plans_for(rules: RulesEngine[Any], state: State) -> tuple[Plan, ...]:
    """The game's own list. Failing that, every way to take a run's next two steps, with the heuristic to finish it."""
    if plans := rules.plans(state):
        return tuple(plans)
    found: dict[Plan, Plan] = {}
    for first in rules.legal(state):
        begun = after(rules, state, (first,))
        if not goes_on(rules, begun, state.actor):
            found[first,] = (first,)
            continue
        for second in rules.legal(begun):
            run, rest = [first, second], after(rules, begun, (second,))
            while goes_on(rules, rest, state.actor):
                run.append(rule_of_thumb(rules, rest))
                rules.apply(rest, run[-1])
            found.setdefault(tuple(sorted(run)), tuple(run))  # the same steps in another order are seldom another move
    return tuple(found.values())


def first_run(rules: RulesEngine[Any], state: State, plan: Plan) -> Plan:
    twin = state.copy()
    for count, step in enumerate(plan[:-1], 1):
        rules.apply(twin, step)
        if not rules.mid_run(twin):
            return plan[:count]
    return plan


def after(rules: RulesEngine[Any], state: State, plan: Plan) -> State:
    """A copy with the plan played, and any draw still to come."""
    twin = state.copy()
    for step in plan:
        rules.apply(twin, step)
    return twin


def can_play(rules: RulesEngine[Any], state: State, plan: Plan) -> bool:
    twin = state.copy()
    for step in plan:
        if twin.actor != state.actor or step not in rules.legal(twin):
            return False
        rules.apply(twin, step)
    return True


def without_unknown(rules: RulesEngine[Any], state: State, rng: Random) -> State:
    """A bot plays as if face-down cards were some that they could be. Its move may then name them."""
    return rules.resample(state, state.actor, rng) if rules.has_unknown(state) else state


def rule_of_thumb(rules: RulesEngine[Any], state: State) -> Move:
    moves = rules.legal(state)
    return moves[0] if len(moves) == 1 else rules.heuristic(rules.view(state, state.actor), moves)


def goes_on(rules: RulesEngine[Any], state: State, seat: int) -> bool:
    return state.actor == seat and rules.mid_run(state)
