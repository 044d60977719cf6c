"""How much a move's draws changed each seat's chance."""

from collections.abc import Sequence
from math import hypot
from random import Random
from typing import Any, Final

from ..bots.estimates import WIDTH
from ..bots.evaluation import forecast
from ..bots.onlooker import Chances, Onlooker
from ..bots.worlds import mean_by_seat
from ..core.chance import derive
from ..core.rules import CHANCE, NOBODY, RulesEngine, State
from ..core.viewpoints import Viewpoint

_DRAWS: Final = 24
_GLANCE_ERROR: Final = (0.01, 0.5)
"""Of luck at a glance: this much, and this share of its size."""
_OTHER_CAUSES: Final = 0.1
"""How much a rival's choice, or passing to what another seat knows, may move the figures."""


def at_a_glance(rules: RulesEngine[Any], chosen: State, reached: State, viewpoint: Viewpoint, seed: int) -> list[float]:
    """By the evaluation: the chances after the draws, less their average over all that might have been drawn."""
    samples = []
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
    known = reached.actor == NOBODY and rules.winners(reached)
    got = forecast(rules, reached).wins if known else Onlooker(rules, reached, viewpoint, seed).at_a_glance
    return [win - usual for win, usual in zip(got, mean_by_seat(samples), strict=True)]


def luck_of(glance: Sequence[float], before: Chances, after: Chances, *, draws_alone: bool, ended: bool) -> list[float]:
    """Luck at a glance is steady but may be biased, so the change in the figures counts as far as those are sharp.

    With `draws_alone`, nothing else lies between `before` and `after`. Once the game has `ended`, a glance is sure.
    """
    noise = hypot(max(before.margins) / WIDTH, max(after.margins) / WIDTH, 0 if draws_alone else _OTHER_CAUSES)
    doubt = 0 if ended else _GLANCE_ERROR[0] + _GLANCE_ERROR[1] * max(map(abs, glance))
    trust = doubt**2 / (doubt**2 + noise**2) if noise else 1
    changes = [new - old for new, old in zip(after.wins, before.wins, strict=True)]
    luck = [trust * change + (1 - trust) * seen for change, seen in zip(changes, glance, strict=True)]
    # No seat had less than no chance before the draws.
    scale = min([1.0, *(win / gain for win, gain in zip(after.wins, luck, strict=True) if gain > win)])
    return [scale * gain for gain in luck]
