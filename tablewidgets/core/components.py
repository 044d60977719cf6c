"""What the components of all our games have in common."""

from __future__ import annotations

import sys
from dataclasses import dataclass, fields
from typing import Any


@dataclass(frozen=True, slots=True, eq=False, repr=False)
class ComponentSet:
    """Cards and numbers to play with, and the tables that follow from them. `dataclasses.replace` makes another set.

    A set equals only itself, which makes it a quick key for a cache. A subclass's module has the usual set as SHIPPED.
    """

    def facts(self) -> dict[str, Any]:
        """The fields that are given, not derived."""
        return {each.name: getattr(self, each.name) for each in fields(self) if each.init}

    def _derive(self, **tables: object) -> None:
        """Set the other fields. They are not cached properties, which are slower to read at every move."""
        for name, table in tables.items():
            object.__setattr__(self, name, table)

    def __reduce__(self) -> str | tuple[Any, ...]:
        shipped = self is sys.modules[self.__module__].SHIPPED
        return "SHIPPED" if shipped else (type(self), tuple(self.facts().values()))
