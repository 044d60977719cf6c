"""A progress bar for a notebook or a terminal. It starts no thread, so it is drawn only when it is advanced."""

from __future__ import annotations

import shutil
import sys
from html import escape
from time import monotonic
from typing import Any, ClassVar, Final, Self

from ..text.messages import Text, msg, sentence

DELAY: Final = 0.5
"""Seconds before the bar appears, so that quick work shows none."""
PAUSE: Final = 0.2
"""Seconds between two drawings."""


class Progress:
    """`with Progress(label, total) as progress:` and then `progress.advance()` for each piece of work done."""

    def __init__(self, label: str, total: int, *, shown: bool = True, percent: bool = False) -> None:
        self._percent = percent
        self._label = label
        self._total = total
        self._done = 0
        self._began = monotonic()
        self._due = self._began + DELAY
        self._screen = _find_screen() if shown else None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if self._screen:
            self._screen.erase()

    def advance(self, n: int = 1) -> None:
        """Count `n` more as done. With 0 it only gives the bar a chance to appear."""
        self._done += n
        if self._screen and (now := monotonic()) >= self._due:
            self._due = now + PAUSE
            share = min(self._done / self._total, 1) if self._total else 1
            self._screen.draw(self._label, share, sentence(self._status(now - self._began)))

    def _status(self, elapsed: float) -> Text:
        count = msg("{done} of {total}", done=f"{self._done:,}", total=f"{self._total:,}")
        if self._percent:
            count = msg("{n}%", n=100 * self._done // self._total)
        if not 0 < self._done < self._total:
            return count
        seconds = elapsed * (self._total - self._done) / self._done
        if seconds < 90:
            return msg("{count}, about {n} s left", count=count, n=max(1, round(seconds)))
        if seconds < 90 * 60:
            return msg("{count}, about {n} min left", count=count, n=round(seconds / 60))
        return msg("{count}, about {n} h left", count=count, n=round(seconds / 3600))


class _Terminal:
    """One line of stderr, written over and over."""

    CELLS: Final = 20

    def __init__(self) -> None:
        self._width = 0

    def draw(self, label: str, share: float, status: str) -> None:
        bar = ("#" * int(share * self.CELLS)).ljust(self.CELLS, "-")
        # A line that wraps cannot be written over. The spare columns are for the "^C" that a terminal echoes.
        line = f"{label} [{bar}] {status}"[: shutil.get_terminal_size().columns - 3]
        self._width = max(self._width, len(line))
        print(f"\r{line:{self._width}}", end="", file=sys.stderr, flush=True)

    def erase(self) -> None:
        if self._width:
            print(f"\r{'':{self._width + 2}}\r", end="", file=sys.stderr, flush=True)


class _Cell:
    """An output of the running cell. A kernel cannot remove one output, so it is emptied, and all bars share it."""

    _opened: ClassVar[str | None] = None

    def __init__(self, publisher: Any, request: str) -> None:
        self._publisher = publisher
        self._id = f"tw-progress-{request}"
        self._drawn = False

    def draw(self, label: str, share: float, status: str) -> None:
        self._drawn = True
        page = (
            '<div class="tw-progress" style="font-variant-numeric:tabular-nums">'
            f'{escape(label)} <progress value="{share:.3f}" aria-label="{escape(label)}" '
            'style="width:10em;margin:0 .5em;vertical-align:middle;accent-color:#17968a"></progress> '
            f"{escape(status)}</div>"
        )
        self._publish({"text/html": page, "text/plain": f"{label}: {status}"})

    def erase(self) -> None:
        if self._drawn:
            self._publish({})

    def _publish(self, data: dict[str, str]) -> None:
        self._publisher.publish(data, transient={"display_id": self._id}, update=_Cell._opened == self._id)
        _Cell._opened = self._id


def _find_screen() -> _Terminal | _Cell | None:
    shell: Any = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if request := getattr(shell, "parent_header", None):
        # Only a cell that a person runs may ask for input. nbval and nbconvert would keep the bar as an output.
        watched = request.get("content", {}).get("allow_stdin")
        return _Cell(shell.display_pub, request["header"]["msg_id"]) if watched else None
    return _Terminal() if sys.stderr and sys.stderr.isatty() else None
