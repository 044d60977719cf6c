"""The bot between `easy` and `strong`."""

from collections.abc import Sequence
from random import Random
from typing import Any

from ..core.moves import Move
from ..core.players import Bot
from ..core.rules import Plan, RulesEngine, State
from .plans import first_run, plans_for, rule_of_thumb, without_unknown
from .worlds import Worlds


class MediumBot(Bot):
    """For a share of its choices it looks one plan ahead, as `strong` judges it. It makes the rest as `easy` does."""

    level = "medium"

    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        state = without_unknown(rules, state, rng)
        if len(rules.legal(state)) > 1 and (rules.mid_run(state) or rng.random() < rules.game_type.medium_care):
            return glance(rules, state, rng)
        return (rule_of_thumb(rules, state),)


def glance(rules: RulesEngine[Any], state: State, rng: Random) -> Plan:
    """The run that looks best in one redeal, with no search."""
    world = Worlds(rules, state, rng, first_deals=1).world(0)
    return first_run(rules, world.state, world.best_at_a_glance(plans_for(rules, world.state)))
