"""A progress bar for a notebook or a terminal. It starts no thread, so it is drawn only when it is advanced."""

import io
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock
from typing import Any, ClassVar, Final

from tqdm import tqdm

DELAY: Final = 0.5
"""Seconds before the bar appears, so that quick work shows none."""
PAUSE: Final = 0.2
"""Seconds between two drawings."""


class _Bar(tqdm):  # type: ignore[type-arg]  # it is generic only in the stubs
    monitor_interval = 0  # the monitor is a thread


_Bar.set_lock(RLock())  # tqdm's own is for many processes, and may start one


@contextmanager
def progress_bar(label: str, total: int, *, shown: bool = True, counted: bool = True) -> Iterator[Callable[[int], Any]]:
    """Gives a function that counts so many more as done. With 0 it only lets the bar appear."""
    cell = _running_cell()
    watched = cell.watched if cell else sys.stderr and sys.stderr.isatty()
    if not (shown and watched):
        yield lambda done: None
        return
    layout = "{l_bar}{bar:20}| " + "{n:,}/{total:,} " * counted + "[{elapsed}<{remaining}]"
    with _Bar(
        desc=label,
        total=total,
        file=cell,
        bar_format=layout,
        leave=False,
        delay=DELAY,
        mininterval=PAUSE,
        miniters=0,
        smoothing=0,
        position=0,  # a cell obeys no cursor movements
    ) as bar:
        yield bar.update


class _CellOutput(io.StringIO):
    """An output of the running cell. A kernel cannot remove one output, so it is emptied, and all bars share it.

    tqdm's own notebook bar is a widget, which would stay in the saved notebook.
    """

    encoding = "utf-8"
    _opened: ClassVar[str | None] = None

    def __init__(self, publisher: Any, request: dict[str, Any]) -> None:
        super().__init__()
        # Only a cell that a person runs may ask for input. nbval and nbconvert would keep the bar as an output.
        self.watched = bool(request.get("content", {}).get("allow_stdin"))
        self._publisher = publisher
        self._id = f"tw-progress-{request['header']['msg_id']}"
        self._line = ""

    def write(self, text: str) -> int:
        if text and (line := text.strip()) != self._line:
            data = {"text/plain": line} if line else {}
            self._publisher.publish(data, transient={"display_id": self._id}, update=_CellOutput._opened == self._id)
            self._line, _CellOutput._opened = line, self._id
        return len(text)


def _running_cell() -> _CellOutput | None:
    shell: Any = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    request = getattr(shell, "parent_header", None)
    return _CellOutput(shell.display_pub, request) if request else None
