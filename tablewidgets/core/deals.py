"""Every way in which hidden pieces may lie, for a search that must be exact."""

from collections import Counter
from collections.abc import Iterator, Sequence
from math import comb

from .piles import T


def share_out(pool: Sequence[T], sizes: Sequence[int]) -> Iterator[tuple[list[tuple[T, ...]], float]]:
    """Each way to deal hands of these sizes, with its chance. The hands are sorted, and last comes what is left."""
    if not sizes:
        yield [tuple(sorted(pool))], 1.0
        return
    counts = Counter(sorted(pool))
    for hand, ways in _hands([*counts.items()], sizes[0]):
        for others, chance in share_out([*(counts - Counter(hand)).elements()], sizes[1:]):
            yield [hand, *others], chance * ways / comb(len(pool), sizes[0])


def _hands(counts: Sequence[tuple[T, int]], size: int) -> Iterator[tuple[tuple[T, ...], int]]:
    if not size:
        yield (), 1
    elif size <= sum(copies for _, copies in counts):
        (piece, copies), *rest = counts
        for taken in range(min(copies, size) + 1):
            for hand, ways in _hands(rest, size - taken):
                yield (piece,) * taken + hand, ways * comb(copies, taken)
