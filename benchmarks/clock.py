"""Thinking by CPU time, so that a busy machine weakens no bot."""

from collections.abc import Iterator
from contextlib import contextmanager
from time import process_time
from unittest.mock import patch

from tablewidgets import bots


@contextmanager
def cpu_clock() -> Iterator[None]:
    with patch.object(bots, "perf_counter", process_time), patch.object(bots.pondering, "perf_counter", process_time):
        yield
