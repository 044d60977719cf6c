"""Reading files as people save them, and writing them without ever leaving half of one."""

import json
import os
import re
import stat
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ..text.errors import TableError, quote
from ..text.spelling import unix_lines
from .records.syntax import LARGEST_BYTES
from .temporary_files import replace_whole


class CannotWrite(TableError):
    def __init__(self, path: str, why: str) -> None:
        super().__init__(path, why)
        self.why = why

    def __str__(self) -> str:
        return f"Cannot write {quote(self.args[0])}: {self.why}."


def why_unwritten(error: Exception) -> str:
    """The cause alone, for the brackets of a sentence that names the file itself."""
    return error.why if isinstance(error, CannotWrite) else str(error).rstrip(".")


def read_text(given: str | os.PathLike[str]) -> str:
    path = read_path(given)
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_BYTES + 1)
    except OSError as error:
        raise TableError(f"Cannot read {quote(str(path))}: {error.strerror}.") from error
    if len(data) > LARGEST_BYTES:
        raise TableError(f"Cannot read {quote(str(path))}: a file has at most {LARGEST_BYTES // 10**6} MB.")
    try:
        return data.decode(json.detect_encoding(data))
    except UnicodeDecodeError as error:
        line = unix_lines(error.object[: error.start].decode(error.encoding)).count("\n") + 1
        # The old code pages cannot be told apart, and a wrong guess would garble names without a word.
        cause = "It may be in Windows-1252 or a like code page" if error.encoding == "utf-8" else "It may be cut short"
        name = error.encoding.upper().removesuffix("-LE").removesuffix("-BE")
        raise TableError(f"Line {line} of {quote(str(path))} is not {name}. {cause}. Save it as UTF-8.") from error


def write_atomically(given: str | os.PathLike[str], content: str | bytes, *, private: bool = False) -> None:
    """Replace the file whole or not at all. Only the user can read a `private` one, from its first byte."""
    with _replacing(given) as (path, mode):
        replace_whole(path, content.encode() if isinstance(content, str) else content, 0o600 if private else mode)


def read_what_is_replaced(given: str | os.PathLike[str], most_bytes: int, *, binary: bool) -> str:
    """The start of the file that a write would replace, if any, whatever it holds. It refuses what a write would."""
    with _replacing(given) as (path, mode):
        if mode is None or not most_bytes:
            return ""
        with path.open("rb") as file:
            data = file.read(min(most_bytes, path.stat().st_size))
    return data.decode("latin-1" if binary else json.detect_encoding(data), errors="replace")


@contextmanager
def _replacing(given: str | os.PathLike[str]) -> Iterator[tuple[Path, int | None]]:
    """The real path and its file's mode. Any failure inside becomes CannotWrite."""
    path = Path(os.path.realpath(read_path(given)))  # through a link, so that the link stays one
    try:
        if os.fspath(given).endswith(("/", os.sep)):
            raise OSError(0, "It names a folder")
        yield path, _mode_to_keep(path)
    except OSError as error:
        raise CannotWrite(os.fspath(given), str(error.strerror)) from error


def _mode_to_keep(path: Path) -> int | None:
    """The mode of the file about to be replaced, if any. Replacing would not stop at what plain writing does."""
    try:
        mode = path.stat().st_mode
    except FileNotFoundError:
        return None
    if not stat.S_ISREG(mode):
        raise OSError(0, "It names a folder" if stat.S_ISDIR(mode) else "It is not an ordinary file")
    if not (mode & 0o222 and os.access(path, os.W_OK)):
        raise OSError(0, "It is read-only")
    return mode


def read_path(given: object) -> Path:
    text = os.fspath(given) if isinstance(given, os.PathLike) else given
    # Surrogates from U+DC80 to U+DCFF stand for a file name's raw bytes; the others stand for nothing.
    if not isinstance(text, str) or not text or re.search("[\0\ud800-\udc7f\udd00-\udfff]", text):
        raise TableError(f"Expected the path of a file, not {quote(given)}.")
    if "\n" in text:
        raise TableError(f"{quote(given)} is not a path. For a record's text, use tw.loads.")
    return Path(os.path.expanduser(text))  # noqa: PTH111 (Path.expanduser raises on a name such as "~draft.tw")
