"""What advice needs of a game in order to say why: how far to look, and which possibilities are worth a word."""

from collections.abc import Callable, Collection, Mapping, Sequence

from ..text.messages import Param, msg
from .moves import Move
from .viewpoints import View


class Foresight:
    """As it stands it suits any game: it looks one turn of each seat ahead, and speaks of moves by their notation."""

    unsettled: Collection[str] = ()
    """The parts of the score that say little before the end, since they count what is still to be spent or lost."""
    means: Mapping[str, Callable[[int], Param]] = {}
    """What a seat has to spend, by its key in a view: a number, or a list to count. Each words an amount."""

    def is_soon(self, start: View, now: View, handovers: int) -> bool:
        """Whether a choice is near enough to a move to be put down to it. Play has changed seats so often between."""
        return handovers <= len(start["players"])

    def topics(self, move: Move) -> Sequence[str]:
        """What the first step of a run is a case of. Of topics that fit alike, the one of fewest words is told."""
        return (str(move),)

    def deed(self, topic: str) -> Param:
        """It finishes "you can then ..."."""
        return msg("play “{move}”", move=topic)

    def source(self, part: str, label: Param) -> Param:
        """It finishes "3 more points ..." for a part of the score."""
        return msg("from “{part}”", part=label)
