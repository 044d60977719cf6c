"""What advice may say that a move makes possible: anything up to the same phase of the next round."""

from collections.abc import Sequence
from functools import partial
from types import MappingProxyType
from typing import Final

from ....core.foresight import Foresight
from ....core.moves import Move
from ....core.viewpoints import View
from ....text.messages import Param, msg
from .. import words as w
from ..components import Components
from ..state import PHASES

_ON_A_CARD: Final = {
    "take": msg("take the {card}"),
    "recruit": msg("recruit the {card}"),
    "explore": msg("explore the {card}"),
    "claim": msg("claim the {card}"),
}
_ON_ANY: Final = {"recruit": msg("recruit an ally"), "explore": msg("explore a location"), "claim": msg("claim a lord")}
_SOURCES: Final = {"allies": msg("from allies"), "locations": msg("from locations"), "lords": msg("from lords")}


class PhasesForesight(Foresight):
    means = MappingProxyType({token: partial(w.tokens, token) for token in ("influence", "gold")})

    def __init__(self, c: Components) -> None:
        self._c = c

    def is_soon(self, start: View, now: View, handovers: int) -> bool:
        return (now["round"], PHASES.index(now["phase"])) <= (start["round"] + 1, PHASES.index(start["phase"]))

    def topics(self, move: Move) -> Sequence[str]:
        if move.verb in _ON_ANY:
            return (move.verb, str(move))
        return (str(move),) if move.verb in _ON_A_CARD else ()

    def deed(self, topic: str) -> Param:
        verb, _, card = topic.partition(" ")
        return _ON_A_CARD[verb].given(card=w.named(self._c, card)) if card else _ON_ANY[verb]

    def source(self, part: str, label: Param) -> Param:
        return _SOURCES[part]
