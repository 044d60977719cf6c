"""Printed text and tracebacks: carriage returns, colours, and the lines of removed code that they quote."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, Final

from nbconvert.filters.ansi import strip_ansi

_CELL_FRAME: Final = re.compile(r"\bIn ?\[(\d+)\]|<ipython-input-(\d+)-")
_QUOTES_SOURCE: Final = re.compile(r':\d+: \w+: |File ".*", line \d+|\bIn ?\[\d+\]')
_TELLING_LENGTH: Final = 8
_GUTTER: Final = re.compile(r"(?:-*> *| +)\d+ ")


def overwritten(text: str) -> str:
    """What is left of a stream after its carriage returns and backspaces, by JupyterLab's rule."""
    return "\n".join(map(_overwritten_line, text.split("\n")))


def _overwritten_line(written: str) -> str:
    line, cursor = "", 0
    for piece in re.split(r"([\r\x08])", written):
        if piece == "\r":
            cursor = 0
        elif piece != "\b":
            line, cursor = line[:cursor] + piece + line[cursor + len(piece) :], cursor + len(piece)
        elif cursor:
            line, cursor = line[: cursor - 1] + line[cursor + 1 :], cursor - 1
    return line


@dataclass
class RemovedCode:
    """The code that must be nowhere in the file."""

    counts: set[int] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)

    def add(self, source: str, execution_count: int | None) -> None:
        self.lines |= {line.strip() for line in source.splitlines()} - {""}
        self.counts |= {execution_count} if execution_count else set()

    def traceback(self, error: Any) -> str:
        """One that passes through a removed cell is cut down to the error itself."""
        text = "\n".join(error["traceback"])
        counts = {int(new or old) for new, old in _CELL_FRAME.findall(strip_ansi(text))}
        if counts & self.counts:
            # The message of a failed %%bash quotes the whole cell.
            quotes = any(line in error["evalue"] for line in self.lines if len(line) >= _TELLING_LENGTH)
            return f"\x1b[31m{error['ename']}\x1b[0m" + ("" if quotes else f": {error['evalue']}")
        return self.stream(text)

    def stream(self, text: str) -> str:
        """Without the lines of source under a warning, or in a traceback that was printed."""
        return "\n".join(self._kept_lines(text)) if self.lines else text

    def _kept_lines(self, text: str) -> Iterator[str]:
        quoting = dropped = False
        for line in text.split("\n"):
            plain = strip_ansi(line)
            gutter = _GUTTER.match(plain)
            quoted = plain[gutter.end() :] if gutter else plain
            # An exception group draws a bar before each line, and IPython rewrites magics as calls.
            forms = {plain.strip(), quoted.strip(), plain.strip().lstrip("| ")}
            is_source = bool(forms & self.lines) or "get_ipython()." in plain
            is_pointer = dropped and bool(re.fullmatch(r"[ |]*[~^]+\s*", plain))
            dropped = quoting and plain.startswith((" ", "-")) and (is_source or is_pointer)
            quoting = quoting or bool(_QUOTES_SOURCE.search(plain))
            if not dropped:
                yield line
