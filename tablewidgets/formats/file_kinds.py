"""Writing to a path that the user names. A slip in the name must not cost them a file of another kind."""

import os
import re
from collections.abc import Callable
from typing import Final, NamedTuple

from ..text.errors import check_switches
from ..text.spelling import plain
from .files import CannotWrite, read_what_is_replaced, write_atomically
from .records.syntax import LARGEST_BYTES, SIGNATURE_AS_TYPED

_LONGEST_BLANK: Final = 100
"""An editor saves an empty file as a line break or two. After more blanks there may be text that was not read."""


class FileKind(NamedTuple):
    name: str
    matches: Callable[[str], bool]
    """Whether a file's text is of this kind, as this release or an earlier one wrote it."""
    most_bytes: int = LARGEST_BYTES
    """How much of a file it takes to tell."""
    binary: bool = False
    """Whether `matches` gets a character for each byte."""

    def check(self, path: str | os.PathLike[str], *, overwrite: object, switch: str = "overwrite=True") -> None:
        """Raise unless `write` may use this path. `switch` is how the user says `overwrite`."""
        check_switches(overwrite=overwrite)
        text = read_what_is_replaced(path, 0 if overwrite else self.most_bytes, binary=self.binary)
        empty = len(text) < _LONGEST_BLANK and not text.strip()
        if not empty and not self.matches(text):
            advice = f"Name another file, or use {switch} to replace this one"
            raise CannotWrite(os.fspath(path), f"It exists, and is not {self.name}. {advice}")

    def write(self, path: str | os.PathLike[str], content: str | bytes, *, overwrite: object) -> None:
        self.check(path, overwrite=overwrite)
        write_atomically(path, content)


RECORD: Final = FileKind(
    "a record", lambda text: bool(re.match(rf"\s*{SIGNATURE_AS_TYPED}\s+\d", plain(text))), 100_000
)
