"""One thread serves all sockets and never waits for a game. Everything else runs on workers."""

import asyncio
import time
from collections.abc import Callable, Coroutine, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from threading import Lock, Thread
from typing import Any, Final, TypeVar

from . import limits

T = TypeVar("T")

# A worker is made only when none is idle. With one for each connection, a room that is held up holds up no other.
WORKERS: Final = ThreadPoolExecutor(limits.CONNECTIONS, "tablewidgets worker")
_starting, _thinking = Lock(), Lock()
_loops: list[asyncio.AbstractEventLoop] = []


def loop() -> asyncio.AbstractEventLoop:
    """Not the kernel's own, which stands still while a cell runs."""
    with _starting:
        if not _loops:
            _loops.append(asyncio.SelectorEventLoop())
            Thread(target=_loops[0].run_forever, name="tablewidgets sockets", daemon=True).start()
        return _loops[0]


def soon(work: Callable[[], object]) -> None:
    loop().call_soon_threadsafe(work)


def wait_for(work: Coroutine[Any, Any, T]) -> T:
    return asyncio.run_coroutine_threadsafe(work, loop()).result()


@contextmanager
def thinking() -> Iterator[None]:
    """For a slice of a search. Python runs one thread at a time, so more of these at once would only slow the moves."""
    with _thinking:
        yield
    time.sleep(0.001)  # or this thread would take it again before another woke
