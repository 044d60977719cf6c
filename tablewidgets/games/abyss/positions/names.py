"""The names that a position may use."""

from functools import lru_cache

from ....text.messages import msg
from ....text.spelling import Names
from ..cards import KEY, MONSTER, MOST_SEATS, PHASE_EFFECTS, RACES
from ..components import Components
from ..engine import PHASES


class PositionNames:
    def __init__(self, c: Components) -> None:
        self.ally = Names(msg("ally"), c.allies)
        self.card = Names(msg("exploration card"), (*c.allies, MONSTER))
        self.ally_or_race = Names(msg("ally or race"), (*c.allies, *RACES))
        self.lord = Names(msg("lord"), c.lords)
        self.location = Names(msg("location"), c.locations)
        self.lord_or_location = Names(msg("lord or location"), (*c.lords, *c.locations))
        self.outcome = Names(msg("card or token"), (*c.allies, MONSTER, *c.lords, *c.locations, *c.token_values))
        self.about = Names(msg("subject"), (*c.lords, *c.locations, *map(str, range(MOST_SEATS))))
        self.pick = Names(msg("pick"), (*c.allies, *c.lords, *c.locations, KEY))
        self.turn_power = Names(msg("turn power"), (name for name in c.lords if name in c.with_turn_power))
        impossible = [phase for phase, effect in PHASE_EFFECTS.items() if not c.by_effect[effect]]
        self.phase = Names(msg("phase"), (phase for phase in PHASES if phase not in impossible))


names_of = lru_cache(16)(PositionNames)
