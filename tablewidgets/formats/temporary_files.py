"""The temporary file through which a file is replaced whole, and the clearing of those that a kill left behind.

A writer locks its temporary file, and the system lifts the lock however the writer ends. An unlocked one is left over.
"""

import os
import re
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import IO, Final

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
