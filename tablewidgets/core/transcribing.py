"""How a game is entered on a score sheet. Any game can be with these defaults, and its own save taps."""

from collections.abc import Collection, Mapping, Sequence
from types import MappingProxyType

from ..text.messages import Param, Text, msg
from .moves import Move


class Transcribing:
    passing: str = "pass"
    """The move that a rival is taken to have made when something later is entered."""
    implies_own_passes: bool = False
    """Whether the sheet's own seat is too. Only for a game in which a few passes lead to a move that must be made."""
    leads: Collection[str] = ()
    """Moves that only turn up a card, so that naming the card enters them. No two are ever legal together."""
    headings: Mapping[str, Text] = MappingProxyType({})
    """By verb. Its moves get a key each under this heading. Other moves on a piece are left to the board."""

    def question(self, pile: str, index: int, *, private: bool) -> Text | None:
        """For the draw that has this index among those of its move or of the deal."""
        return msg("Which card did you get?") if private else None

    def grid(self, pile: str) -> Sequence[Sequence[str | None]]:
        """All that the pile may ever give, in rows of one length. Without any, the palette is alphabetical."""
        return ()

    def brief(self, outcome: str) -> Param | None:
        """For its key, where that is not its name."""
        return None

    def piece(self, move: Move) -> Param | None:
        """For its key beneath a heading, where that is not the name of its first word after the verb."""
        return None
