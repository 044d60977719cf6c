"""The names that a position may use."""

from __future__ import annotations

from ....text.messages import msg
from ....text.spelling import Names
from ..cards import ALLIES, LOCATIONS, LORDS, MONSTER, RACES, TOKEN_VALUES

ALLY = Names(msg("ally"), ALLIES)
CARD = Names(msg("exploration card"), (*ALLIES, MONSTER))
ALLY_OR_RACE = Names(msg("ally or race"), (*ALLIES, *RACES))
LORD = Names(msg("lord"), LORDS)
LOCATION = Names(msg("location"), LOCATIONS)
LORD_OR_LOCATION = Names(msg("lord or location"), (*LORDS, *LOCATIONS))
OUTCOME = Names(msg("card or token"), (*ALLIES, MONSTER, *LORDS, *LOCATIONS, *TOKEN_VALUES))
