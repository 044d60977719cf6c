"""Games in which every seat looks one plan ahead with the network being fitted."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, Final, NamedTuple

from tablewidgets.bots.evaluation import Forecast, Network, result
from tablewidgets.bots.plans import after, plans_for, rule_of_thumb
from tablewidgets.core.options import Choice, Option
from tablewidgets.core.rules import CHANCE, NOBODY, Appraisal, GameType, Plan, RulesEngine, State

FEWEST_SEATS: Final = 0.75
"""The share of games at the smallest seat count. The others share the rest."""
OTHER_OPTION: Final = 0.08
"""The chance that an option is picked at random, if it has a list of values or only FEW_VALUES numbers."""
FEW_VALUES: Final = 8
WITH_EASY: Final = 0.15
"""The share of games in which one seat is the easy bot's, so that the network meets another style than its own."""
BLUNDER: Final = 0.02
"""The chance of any plan at all, so that the network also knows the states that poor play leads to."""
PARTWAY: Final = 0.25
"""The chance of keeping a state from the middle of a plan, as a table may ask about one."""


class Sample(NamedTuple):
    appraisal: Appraisal
    regret: Sequence[float]
    """What each seat's score lost, by the network's own account, through the choice that led here."""


class Played(NamedTuple):
    samples: list[Sample]
    result: Forecast


def some_rules(game: GameType, rng: Random) -> RulesEngine[Any]:
    fewest, *more = game.seat_counts
    seats = rng.choice(more) if more and rng.random() > FEWEST_SEATS else fewest
    listed = {name: values for name, option in game.offered_options.items() if (values := _few_values(option, seats))}
    return game.rules(
        seats, {name: rng.choice(values) for name, values in listed.items() if rng.random() < OTHER_OPTION}
    )


def _few_values(option: Option, seats: int) -> Sequence[object]:
    if isinstance(option, Choice):
        return [*option.choices]
    values = range(option.low, option.high + 1)
    return values if len(values) <= FEW_VALUES and isinstance(option.default(seats), int) else ()


def play(rules: RulesEngine[Any], network: Network, rng: Random, whim: float) -> Played:
    """`whim` is the scale, in points, of the noise in each choice and of each seat's liking for each move."""
    state, samples, no_regret = rules.start(), [], [0.0] * rules.seats
    rules.begin(state)
    drawn = False
    easy_seat = rng.randrange(rules.seats) if rng.random() < WITH_EASY else None
    habits = [defaultdict[str, float](lambda: rng.gauss(0, whim)) for _ in range(rules.seats)]
    while state.actor != NOBODY:
        if state.actor == CHANCE:
            rules.resolve(state, rng.choice(rules.bag(state)[1]))
            drawn = True
            continue
        if drawn:
            samples.append(Sample(_appraise(rules, state), no_regret))
        drawn, plans = False, plans_for(rules, state)
        plan, regret = plans[0], no_regret
        if state.actor == easy_seat:
            plan = (rule_of_thumb(rules, state),)
        elif plans[1:]:
            plan, regret = _choose(rules, network, state, plans, rng, whim, habits[state.actor])
        partway = rng.randrange(1, len(plan)) if plan[1:] and rng.random() < PARTWAY else None
        for count, step in enumerate(plan, 1):
            rules.apply(state, step)
            if count in (partway, len(plan)) and state.actor != NOBODY:
                samples.append(Sample(_appraise(rules, state), regret if count == len(plan) else no_regret))
    return Played(samples, result(rules, state))


def _choose(
    rules: RulesEngine[Any],
    network: Network,
    state: State,
    plans: Sequence[Plan],
    rng: Random,
    whim: float,
    habits: Mapping[str, float],
) -> tuple[Plan, list[float]]:
    outlooks = [_scores(rules, network, after(rules, state, plan)) for plan in plans]
    leads = [(scores[state.actor] * rules.seats - sum(scores)) / (rules.seats - 1) for scores in outlooks]
    fancies = [
        lead + habits[plan[0].verb] + habits[plan[0]] + rng.gauss(0, whim)
        for lead, plan in zip(leads, plans, strict=True)
    ]
    chosen = rng.randrange(len(plans)) if rng.random() < BLUNDER else fancies.index(max(fancies))
    best = outlooks[leads.index(max(leads))]
    return plans[chosen], [could - did for could, did in zip(best, outlooks[chosen], strict=True)]


def _scores(rules: RulesEngine[Any], network: Network, state: State) -> Sequence[float]:
    return result(rules, state).scores if state.actor == NOBODY else network.estimate(_appraise(rules, state))[0]


def _appraise(rules: RulesEngine[Any], state: State) -> Appraisal:
    appraisal = rules.appraise(state)
    if appraisal is None:
        raise SystemExit(f"{rules.id} has no features to fit: its rules do not define appraise().")
    return appraisal
