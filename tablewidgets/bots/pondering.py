"""How long to think, and thinking in slices so that a table stays responsive."""

from numbers import Real
from time import perf_counter
from typing import Final, Generic, NamedTuple, Protocol, TypeVar

from ..text.errors import TableError, quote, whole_number

SLICE: Final = 0.04
MOST_ITERATIONS: Final = 50_000


class Effort(NamedTuple):
    seconds: float
    iterations: int | None = None
    """If given it outranks the clock, and the result is reproducible."""


def read_effort(seconds: object, iterations: object, *, usual: float, longest: int) -> Effort:
    if iterations is not None:
        if seconds is not None:
            raise TableError(f"Give seconds or iterations, not both: got {quote(seconds)} and {quote(iterations)}.")
        return Effort(usual, whole_number(iterations, "iterations", 1, MOST_ITERATIONS))
    if seconds is None:
        return Effort(usual)
    if isinstance(seconds, bool) or not isinstance(seconds, Real) or seconds <= 0 or not seconds <= longest:
        raise TableError(f"seconds must be a number above 0 and at most {longest}, not {quote(seconds)}.")
    return Effort(float(seconds))


class _Thinker(Protocol):
    @property
    def iterations(self) -> int: ...
    @property
    def has_answer(self) -> bool: ...
    @property
    def is_settled(self) -> bool: ...
    @property
    def is_even(self) -> bool: ...
    def work(self, *, owed_only: bool = False) -> None: ...


T = TypeVar("T", bound=_Thinker)


class Pondering(Generic[T]):
    """A Search or an Adviser, and the effort that it has left. Only the time within `think` counts."""

    def __init__(self, thinker: T, effort: Effort) -> None:
        self.thinker, self.effort, self.spent = thinker, effort, 0.0

    @property
    def done(self) -> bool:
        """However small the effort, not before there is an answer."""
        thinker = self.thinker
        if not thinker.has_answer:
            return False
        if thinker.is_settled and thinker.is_even:
            return True
        if self.effort.iterations:
            return thinker.iterations >= self.effort.iterations and thinker.is_even
        return self.spent >= self.effort.seconds

    def think(self) -> None:
        """For one slice, and for one piece of work at least."""
        began, before = perf_counter(), self.spent
        while not self.done and self.spent - before < SLICE:
            wanted = self.effort.iterations
            self.thinker.work(owed_only=wanted is not None and self.thinker.iterations >= wanted)
            self.spent = before + perf_counter() - began
