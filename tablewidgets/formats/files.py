"""Reading files as people save them, and writing them without leaving half of one or replacing one of another kind."""

import json
import os
import re
import stat
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import IO, Final, NamedTuple

from ..text.errors import TableError, check_switches, quote
from ..text.spelling import plain, unix_lines
from .records.syntax import LARGEST_BYTES, SIGNATURE_AS_TYPED

_LONGEST_BLANK: Final = 100
"""An editor saves an empty file as a line break or two. After more blanks there may be text that was not read."""


class CannotWrite(TableError):
    def __init__(self, path: str, why: str) -> None:
        super().__init__(path, why)
        self.why = why

    def __str__(self) -> str:
        return f"Cannot write {quote(self.args[0])}: {self.why}."


def why_unwritten(error: Exception) -> str:
    """The cause alone, for the brackets of a sentence that names the file itself."""
    return error.why if isinstance(error, CannotWrite) else str(error).rstrip(".")


def read_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            data = file.read(LARGEST_BYTES + 1)
    except OSError as error:
        raise TableError(f"Cannot read {quote(str(path))}: {error.strerror}.") from error
    if len(data) > LARGEST_BYTES:
        raise TableError(f"Cannot read {quote(str(path))}: a file has at most {LARGEST_BYTES // 10**6} MB.")
    return data


def read_text(given: str | os.PathLike[str]) -> str:
    data = read_bytes(path := read_path(given))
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


if sys.platform not in ("win32", "emscripten"):
    import fcntl

_NAME: Final = r"\.tablewidgets-[0-9a-f]{12}\.tmp"
_TRIES: Final = 20
_LONGEST_WRITE_SECONDS: Final = 3600
_MANY_FILES: Final = 1000
_PAUSE_SECONDS: Final = 60

_next_clearing: dict[Path, float] = {}
"""For folders of many files. Listing one at each write would make filling it take quadratic time."""


def replace_whole(path: Path, data: bytes, mode: int | None) -> None:
    """Put the data in the file's place. With no `mode` it gets that of any new file."""
    if time.monotonic() >= _next_clearing.get(path.parent, 0):
        clear_leftovers(path.parent)  # first, since they may be what fills the disk
    for _ in range(_TRIES - 1):
        # Another writer may clear our file in the instant before it is locked.
        with suppress(FileNotFoundError):
            return _replace_once(path, data, mode)
    return _replace_once(path, data, mode)


def clear_leftovers(folder: Path) -> None:
    """Delete the temporary files that killed writers left in a folder. It spares live writers', and never raises."""
    try:
        names = os.listdir(folder)  # noqa: PTH208 (a Path for each name is several times slower)
    except OSError:
        return
    if len(names) > _MANY_FILES:
        _next_clearing[folder] = time.monotonic() + _PAUSE_SECONDS
    for name in filter(re.compile(_NAME).fullmatch, names):
        with suppress(OSError):
            _delete_unless_in_use(folder / name)


def _replace_once(path: Path, data: bytes, mode: int | None) -> None:
    temporary = path.parent / f".tablewidgets-{os.urandom(6).hex()}.tmp"
    first_mode = 0o666 if mode is None else mode & 0o777
    try:
        with open(temporary, "xb", opener=lambda name, flags: os.open(name, flags, first_mode)) as file:
            _lock(file, writing=True)
            if mode is not None:
                temporary.chmod(mode)  # the umask may have narrowed it
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
            if os.name != "posix" or sys.platform == "emscripten":
                file.close()  # Windows renames no open file, and JupyterLite stores a file as it is closed
            temporary.replace(path)
    finally:
        with suppress(OSError):
            temporary.unlink()


def _delete_unless_in_use(path: Path) -> None:
    if not path.is_file():
        return
    with path.open("rb") as file:
        locked = _lock(file, writing=False)
    if locked or time.time() - path.stat().st_mtime > _LONGEST_WRITE_SECONDS:
        path.unlink()


def _lock(file: IO[bytes], *, writing: bool) -> bool:
    """False where there are no locks. A writer waits its turn, and anyone else gets BlockingIOError."""
    if sys.platform in ("win32", "emscripten"):
        return False
    try:
        fcntl.flock(file, fcntl.LOCK_EX if writing else fcntl.LOCK_SH | fcntl.LOCK_NB)
    except BlockingIOError:
        raise
    except OSError:
        return False
    return True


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
