"""Turns any bytes into a row of decisions, so that a fuzzer's small change to them is a small change to the input."""

from hashlib import blake2b
from random import Random


class Choices:
    def __init__(self, data):
        self._data, self._at = data, 0
        # Short inputs go on by themselves, or they would all end in first choices.
        self._rest = Random(blake2b(data).digest())

    def below(self, count):
        width = 1 if count <= 256 else 2 if count <= 65_536 else 3
        return int.from_bytes(self.bytes(width)) % count

    def bytes(self, count):
        taken = self._data[self._at : self._at + count]
        self._at += count
        return taken + self._rest.randbytes(count - len(taken))

    def pick(self, items):
        return items[self.below(len(items))]

    def one_in(self, count):
        return self.below(count) == count - 1

    def times(self, most):
        """From once to `most` times, and mostly few."""
        return range(1 + min(self.below(most), self.below(most)))
