"""Reading files as people save them, and writing them without ever leaving half of one."""

from __future__ import annotations

import codecs
import os
import re
import stat
from contextlib import suppress
from pathlib import Path

from ..errors import TableError, quote
from .syntax import LARGEST_BYTES, check_size


class CannotWrite(TableError):
    def __init__(self, path: str, why: str) -> None:
        super().__init__(path, why)
        self.why = why

    def __str__(self) -> str:
        return f"Cannot write {quote(self.args[0])}: {self.why}."


def read_text(given: str | os.PathLike[str]) -> str:
    path = read_path(given)
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_BYTES + 1)
    except OSError as error:
        raise TableError(f"Cannot read {quote(str(path))}: {error.strerror}.") from error
    check_size(len(data))
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8"
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise TableError(f"Line {line} of {quote(str(path))} is not {encoding.upper()}. Save it as UTF-8.") from error


def write_atomically(given: str | os.PathLike[str], text: str) -> None:
    path = Path(os.path.realpath(read_path(given)))  # through a link, so that the link stays one
    draft = path.parent / f".tablewidgets-{os.urandom(6).hex()}.tmp"
    try:
        if os.fspath(given).endswith(("/", os.sep)):
            raise OSError(0, "It names a folder")
        mode = _mode_to_keep(path)
        with draft.open("xb") as file:
            if mode is not None:
                draft.chmod(mode)
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    except OSError as error:
        raise CannotWrite(os.fspath(given), str(error.strerror)) from error
    finally:
        with suppress(OSError):
            draft.unlink()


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
