"""Attributes whose changes are counted, whoever assigns them."""

from __future__ import annotations

from typing import Generic, Protocol, TypeVar, cast

T = TypeVar("T")


class _Counting(Protocol):
    _changes: int


class Counted(Generic[T]):
    """Giving it another value adds one to its owner's `_changes`."""

    def __set_name__(self, owner: type, name: str) -> None:
        self._name = name

    def __get__(self, holder: _Counting | None, owner: type | None = None) -> T:
        return cast("T", self if holder is None else holder.__dict__[self._name])

    def __set__(self, holder: _Counting, value: T) -> None:
        before = holder.__dict__.get(self._name, value)
        holder.__dict__[self._name] = value
        if before != value:
            holder._changes += 1
