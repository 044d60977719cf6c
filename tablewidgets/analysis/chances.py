"""Each seat's chance to win as one viewpoint sees it, and how much of a change in it was luck."""

from random import Random
from typing import Any, Final

from ..bots.evaluation import forecast
from ..bots.plans import after
from ..bots.worlds import mean_by_seat
from ..core.appraisal import Plan
from ..core.chance import derive
from ..core.rules import CHANCE, RulesEngine, State
from ..core.viewpoints import ALL, Viewpoint

_WORLDS: Final = 8
_DRAWS: Final = 24


def win_chances(rules: RulesEngine[Any], state: State, viewpoint: Viewpoint, seed: int) -> list[float]:
    """The evaluation's figures, averaged over redeals of what the viewpoint cannot see."""
    if viewpoint == ALL or state.actor < 0:
        return list(forecast(rules, state).wins)
    # The same seeds at every ply, so that the redeals do not make the graph jitter.
    worlds = (rules.resample(state, viewpoint, Random(derive(seed, "world", n))) for n in range(_WORLDS))
    return mean_by_seat(forecast(rules, world).wins for world in worlds)


def chances_before_draws(
    rules: RulesEngine[Any], state: State, steps: Plan, viewpoint: Viewpoint, seed: int
) -> list[float]:
    """The win chances once a move is chosen, and before its cards are turned or its dice rolled."""
    chosen, samples = after(rules, state, steps), []
    for n in range(_DRAWS):
        rng = Random(derive(seed, "world", n))
        world = rules.resample(chosen, viewpoint, rng)
        # The first draw is spread evenly over its pile, which makes a single draw all but exact.
        share = (n + 0.5) / _DRAWS
        while world.actor == CHANCE:
            bag = rules.bag(world)[1]
            rules.resolve(world, bag[int(share * len(bag))])
            share = rng.random()
        samples.append(forecast(rules, world).wins)
    return mean_by_seat(samples)
