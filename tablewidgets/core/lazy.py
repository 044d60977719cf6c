"""Class attributes that wait until they are needed, so that a game imports quickly."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING, TypeVar, cast

if TYPE_CHECKING:
    from importlib.resources.abc import Traversable

T = TypeVar("T")


class _Lazy:
    def __init__(self, make: Callable[[], object]) -> None:
        self._make = make

    def __set_name__(self, owner: type, name: str) -> None:
        self._owner, self._name = owner, name

    def __get__(self, instance: object, owner: type | None = None) -> object:
        value = self._make()
        setattr(self._owner, self._name, value)
        return value


def lazy(make: Callable[[], T]) -> T:
    """A class attribute that is made when it is first read, from the class or from an instance."""
    return cast("T", _Lazy(make))


def lazy_file(package: str, path: str) -> Traversable:
    """A class attribute that is one of a package's files."""

    def find() -> Traversable:
        from importlib.resources import files

        return files(package).joinpath(path)

    return lazy(find)
