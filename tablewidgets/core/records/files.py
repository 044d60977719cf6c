"""Reading files as people save them, and writing them without ever leaving half of one."""

from __future__ import annotations

import codecs
import os
from contextlib import suppress
from pathlib import Path

from ..errors import TableError, quote
from .syntax import LARGEST_BYTES, check_size


def read_text(given: str | os.PathLike[str]) -> str:
    path = _path(given)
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
    path = Path(os.path.realpath(_path(given)))  # through a link, so that the link stays one
    draft = path.parent / f".tablewidgets-{os.urandom(6).hex()}.tmp"
    try:
        with draft.open("xb") as file:
            file.write(text.encode())
            file.flush()
            os.fsync(file.fileno())
        with suppress(FileNotFoundError):
            draft.chmod(path.stat().st_mode)
        draft.replace(path)
    except OSError as error:
        raise TableError(f"Cannot write {quote(os.fspath(given))}: {error.strerror}.") from error
    finally:
        with suppress(OSError):
            draft.unlink()


def _path(given: object) -> Path:
    if not isinstance(given, str | os.PathLike) or "\0" in str(given):
        raise TableError(f"Expected the path of a file, not {quote(given)}.")
    if "\n" in str(given):
        raise TableError(f"{quote(given)} is not a path. For a record's text, use tw.loads.")
    return Path(os.path.expanduser(given))  # noqa: PTH111 (Path.expanduser raises on a name such as "~draft.tw")
