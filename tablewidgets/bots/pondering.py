"""How long a search may run, and running it in slices so short that a table stays responsive."""

from numbers import Real
from time import perf_counter
from typing import Final, NamedTuple

from ..text.errors import TableError, quote, whole_number
from .search import Search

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


class Pondering:
    """A search and the effort that it has left. Only the time within `think` counts."""

    def __init__(self, search: Search, effort: Effort) -> None:
        self.search, self.effort, self.spent = search, effort, 0.0

    @property
    def done(self) -> bool:
        """However small the effort, not before the search has an answer."""
        if not self.search.has_answer:
            return False
        if self.effort.iterations:
            return self.search.iterations >= self.effort.iterations
        return self.spent >= self.effort.seconds

    def think(self) -> None:
        """For one slice, and for one piece of work at least."""
        began, before = perf_counter(), self.spent
        while not self.done and self.spent - before < SLICE:
            if self.search.is_prepared:
                self.search.iterate()
            else:
                self.search.prepare()
            self.spent = before + perf_counter() - began
