"""What advice may say that a move makes possible: anything in the round, or from the council in the next one."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Final

from ....core.foresight import Foresight
from ....core.moves import Move
from ....core.viewpoints import View
from ....text.messages import Param, meaning, msg
from .. import words as w
from ..components import Components

_ANYWHERE: Final = {
    "gem": meaning("deed", "place a gem"),
    "capture": meaning("deed", "capture a creature"),
    "potion": meaning("deed", "brew a potion"),
    "shift": meaning("deed", "shift a gem"),
}
_SOURCES: Final = {
    "play": msg("on the score track"),
    "gems": msg("from gems left on the board"),
    "cards": msg("from cards in hand"),
    "warding": msg("from warding"),
    "menhirs": msg("from the bonus for menhirs"),
    "creatures": msg("from the bonus for creatures"),
}


class KarnagForesight(Foresight):
    unsettled = ("gems", "cards", "warding", "menhirs", "creatures")
    means = MappingProxyType({"energy": w.energy})

    def __init__(self, c: Components) -> None:
        self._c = c

    def is_soon(self, start: View, now: View, handovers: int) -> bool:
        return bool(now["round"] <= start["round"] + (start["phase"] == "council"))

    def topics(self, move: Move) -> Sequence[str]:
        match move.verb:
            case "gem":
                cell = self._c.geometry.crossings.get((move.args[0], move.args[1]))
                return ("gem", f"gem {cell}") if cell else ()
            case "cube" | "play":
                return (str(move),)
        return (move.verb,) if move.verb in _ANYWHERE else ()

    def deed(self, topic: str) -> Param:
        c, (verb, _, rest) = self._c, topic.partition(" ")
        if not rest:
            return _ANYWHERE[verb]
        if verb == "cube":
            return msg("place a cube on {half}", half=w.half(c.halves[c.moves.half_of[c.moves.read(topic)]]))
        if verb == "play":
            return msg("play {card}", card=w.card(rest))
        return msg("place a gem on {cell}", cell=w.cell(rest))

    def source(self, part: str, label: Param) -> Param:
        return _SOURCES[part]
