"""Classes of plain mutable data, as `dataclass(slots=True)` makes them. That module is slow to import."""

from __future__ import annotations

from collections.abc import Callable
from operator import attrgetter
from typing import Any, Final, TypeVar, cast, dataclass_transform

T = TypeVar("T")

_LISTENER: Final = "events"
"""The field of a State that takes no part in comparisons."""


class _Fresh:
    def __init__(self, make: Callable[[], object]) -> None:
        self.make = make


def fresh(make: Callable[[], T]) -> T:
    """A default that is made anew for each instance."""
    return cast("T", _Fresh(make))


@dataclass_transform()
def slotted(cls: type[T]) -> type[T]:
    """The class with a slot for each of its own annotated fields, and with `__init__`, `__eq__` and `__repr__`."""
    fields = tuple(cls.__annotations__)
    body = {key: value for key, value in vars(cls).items() if key not in (*fields, "__dict__", "__weakref__")}
    defaults = {name: vars(cls)[name] for name in fields if name in vars(cls)}
    compared = [name for name in fields if name != _LISTENER]
    values = attrgetter(*compared)

    def equals(self: object, other: object) -> bool:
        return type(other) is type(self) and values(self) == values(other)

    def show(self: object) -> str:
        return f"{type(self).__name__}({', '.join(f'{name}={getattr(self, name)!r}' for name in compared)})"

    slots = tuple(name for name in fields if not any(hasattr(base, name) for base in cls.__bases__))
    made = {"__init__": _initialiser(fields, defaults), "__eq__": equals, "__repr__": show, "_fields": fields}
    maker: Callable[..., type[T]] = type(cls)
    return maker(cls.__name__, cls.__bases__, made | body | {"__slots__": slots})


def replace(original: T, /, **changes: object) -> T:
    """A shallow copy of a slotted object, with these fields changed."""
    cls: Any = type(original)
    return cast("T", cls(**{name: getattr(original, name) for name in cls._fields} | changes))


def _initialiser(fields: tuple[str, ...], defaults: dict[str, object]) -> object:
    """Compiled from text, since a search copies states all the time and a loop of `setattr` is slow."""
    parameters = (f"{name}=given['{name}']" if name in defaults else name for name in fields)
    lines = [f"def __init__(self, {', '.join(parameters)}):"]
    for name in fields:
        is_fresh = isinstance(defaults.get(name), _Fresh)
        value = f"{name}.make() if {name} is given['{name}'] else {name}" if is_fresh else name
        lines.append(f"    self.{name} = {value}")
    scope: dict[str, object] = {"given": defaults}
    exec("\n".join(lines), scope)
    return scope["__init__"]
