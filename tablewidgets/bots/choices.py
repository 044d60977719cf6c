"""Every whole decision of the seat to move. There may be thousands, so they are found as they are asked for."""

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import Any, Final, overload

from ..core.rules import Plan, RulesEngine, State
from .plans import after, goes_on

_MOST_ORDERS: Final = 8
"""How many orders of the same steps are remembered, to tell whether another leads anywhere new."""
_MOST_SHOWN: Final = 20


class Choices(Sequence[Plan]):
    """Each is a tuple of moves for `game.play(*choice)`. `len` and a negative index need them all."""

    def __init__(self, rules: RulesEngine[Any], state: State) -> None:
        self._found: list[Plan] = []
        self._coming = filter(None, every_run(rules, state.copy()))

    def __iter__(self) -> Iterator[Plan]:
        given = 0
        while len(self._first(given + 1)) > given:
            yield self._found[given]
            given += 1

    def __len__(self) -> int:
        return len(self._first(None))

    def __bool__(self) -> bool:
        return bool(self._first(1))

    @overload
    def __getitem__(self, index: int) -> Plan: ...
    @overload
    def __getitem__(self, index: slice) -> list[Plan]: ...
    def __getitem__(self, index: int | slice) -> Plan | list[Plan]:
        start, stop, step = (index.start, index.stop, index.step) if isinstance(index, slice) else (index, index + 1, 1)
        from_the_end = any(each is not None and each < 0 for each in (start, stop, step))
        return self._first(None if from_the_end else stop)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Choices | list) and [*self] == [*other]

    def __repr__(self) -> str:
        shown = self[: _MOST_SHOWN + 1]
        return repr(shown) if len(shown) <= _MOST_SHOWN else f"{repr(shown[:-1])[:-1]}, ...]"

    def _first(self, count: int | None) -> list[Plan]:
        """At least so many, if there are."""
        self._found += islice(self._coming, None if count is None else max(0, count - len(self._found)))
        return self._found


def every_run(rules: RulesEngine[Any], state: State) -> Iterator[Plan]:
    """One item for each step tried: the whole run that it completes, or else an empty one.

    The same steps in an order that changes nothing count once.
    """
    seen: dict[Plan, list[State]] = {}
    stack: list[tuple[Plan, State]] = [((), state)]
    while stack:
        begun, before = stack.pop()
        for move in rules.legal(before):
            run, reached = (*begun, move), after(rules, before, (move,))
            orders = seen.setdefault(tuple(sorted(run)), [])
            if reached in orders:
                yield ()
                continue
            if len(orders) < _MOST_ORDERS:
                orders.append(reached)
            if goes_on(rules, reached, state.actor):
                stack.append((run, reached))
                yield ()
            else:
                yield run
