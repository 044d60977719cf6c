"""What a game provides so that it can have variants."""

import sys
from abc import abstractmethod
from collections.abc import Callable, Mapping, Sequence
from typing import Any, ClassVar, Self

from ...core.fields import Fields
from ...core.rules import GameType
from ...core.variants import Variant
from ...text.messages import msg
from ..card_data import ComponentSet
from .cards import CardFields


class Changeable(GameType):
    """A variant edits the rows of `cards()`, and the settings. The game's module has the usual one as GAME_TYPE."""

    components: ComponentSet
    worked_out: ClassVar[Sequence[str]] = ("text",)
    """The columns that follow from the others."""
    follows: ClassVar[Mapping[str, Sequence[str]]] = {}
    """Columns whose usual value means nothing once one of some others is changed."""
    _again: tuple[Callable[..., GameType], tuple[object, ...]] | None = None

    def settings(self) -> dict[str, Any]:
        """All but cards that a variant may change, as fresh JSON data. A dict is changed key by key."""
        return {}

    @abstractmethod
    def changed(self, settings: Fields, cards: Sequence[CardFields]) -> Self:
        """The game with these. Report every fault, and call `settings.finish()` before relying on any of it."""

    def become(self, variant: Variant, again: tuple[Callable[..., GameType], tuple[object, ...]]) -> None:
        """`again` is how another process makes the same game."""
        self.variant, self._again = variant, again
        self.display.title = msg("{variant} ({title})", title=self.display.title, variant=variant.name)
        self.display.edition = variant.digest
        self.components.pickle_as_part_of(self)

    def __reduce__(self) -> str | tuple[Any, ...]:
        usual = self is sys.modules[self.__module__].GAME_TYPE
        return "GAME_TYPE" if usual else self._again or (type(self), (self.components,))
