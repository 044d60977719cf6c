"""What the components of all our games have in common."""

import sys
from dataclasses import FrozenInstanceError, dataclass, fields
from typing import Any


@dataclass(eq=False, repr=False)
class ComponentSet:
    """Cards and numbers to play with, and the tables that follow from them. `dataclasses.replace` makes another set.

    A set equals only itself, which makes it a quick key for a cache. A subclass's module has the usual set as SHIPPED.
    """

    _frozen = False

    def __post_init__(self) -> None:
        self._derive()
        self._frozen = True

    def __setattr__(self, name: str, value: object) -> None:
        if self._frozen:
            raise FrozenInstanceError(f"cannot assign to field {name!r}")
        object.__setattr__(self, name, value)

    def _derive(self) -> None:
        """Set the tables as attributes. Cached properties would be slower to read at every move."""

    def facts(self) -> dict[str, Any]:
        """What is given, not derived."""
        return {each.name: getattr(self, each.name) for each in fields(self)}

    def __reduce__(self) -> str | tuple[Any, ...]:
        shipped = self is sys.modules[self.__module__].SHIPPED
        return "SHIPPED" if shipped else (type(self), tuple(self.facts().values()))
