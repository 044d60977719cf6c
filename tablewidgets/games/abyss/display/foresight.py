"""What advice may say that a move makes possible: anything up to the same moment of the next round."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import Final

from ....core.foresight import Foresight
from ....core.moves import Move
from ....core.viewpoints import View
from ....text.messages import Param, msg
from .. import words as w

_DEEDS: Final = {
    "plot": msg("plot at court"),
    "key": msg("win a key from a monster"),
    "location": msg("take control of a location"),
}
_SOURCES: Final = {
    "locations": msg("from locations"),
    "lords": msg("from lords"),
    "allies": msg("from allies"),
    "monsters": msg("from monsters"),
}


class AbyssForesight(Foresight):
    unsettled = ("allies",)
    means = MappingProxyType({"hand": w.card_count, "pearls": w.pearls})

    def is_soon(self, start: View, now: View, handovers: int) -> bool:
        return bool(now["turn_number"] <= start["turn_number"] + len(start["players"]))

    def topics(self, move: Move) -> Sequence[str]:
        # Not "buy": whether a seat can is up to the rival who might explore.
        match move.verb:
            case "recruit" | "council" | "plot":
                return (str(move),)
            case "bribe" | "summon":
                return (f"recruit {move.args[0]}",)
            case "claim" | "draw":
                return ("location",)
        return ("key",) if move.verb == "fight" and "key" in move.args else ()

    def deed(self, topic: str) -> Param:
        verb, _, piece = topic.partition(" ")
        if verb == "recruit":
            return msg("recruit the {lord}", lord=w.named(piece))
        return msg("take the {pile}", pile=w.pile(piece)) if piece else _DEEDS[verb]

    def source(self, part: str, label: Param) -> Param:
        return _SOURCES[part]
