"""Fetches the pinned wheels with the user's own pip, and keeps them for the next build."""

from __future__ import annotations

import hashlib
import io
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Final
from zipfile import ZipFile

from ...text.errors import TableError
from ..runtime import cache_folder, keep_in_cache

PINS: Final = Path(__file__).with_name("wheels.txt")
# The wheels are for the browser's Python, whichever one runs pip.
_FOR_THE_BROWSER: Final = ("--only-binary=:all:", "--platform=any", "--implementation=py", "--python-version=3.14")


@dataclass(frozen=True)
class Wheel:
    file_name: str
    data: bytes

    @property
    def name(self) -> str:
        return self.file_name.split("-")[0].lower().replace("_", "-")

    @property
    def version(self) -> str:
        return self.file_name.split("-")[1]

    @cached_property
    def sha256(self) -> str:
        return hashlib.sha256(self.data).hexdigest()

    @cached_property
    def archive(self) -> ZipFile:
        return ZipFile(io.BytesIO(self.data))


def pinned_wheels(say: Callable[[str], None]) -> list[Wheel]:
    """Every wheel in PINS, known by its hash. pip runs only for those that the cache lacks."""
    lines = [line for line in PINS.read_text("utf-8").splitlines() if line and not line.startswith("#")]
    pins = {line.rpartition("sha256:")[2]: line for line in lines}
    cache = cache_folder().with_name("wheels")
    wheels = _wheels_in(cache)
    if missing := [line for digest, line in pins.items() if digest not in wheels]:
        say("Fetching the site's Python packages with pip. They are kept for the next build.")
        fetched = _download(missing, cache)
        keep_in_cache({wheel.file_name: wheel.data for wheel in fetched.values()}, cache)
        wheels |= fetched
    return [wheels[digest] for digest in pins]


def _wheels_in(folder: Path) -> dict[str, Wheel]:
    wheels = {}
    for path in folder.glob("*.whl"):
        with suppress(OSError):
            wheel = Wheel(path.name, path.read_bytes())
            wheels[wheel.sha256] = wheel
    return wheels


def _download(pins: list[str], cache: Path) -> dict[str, Wheel]:
    with tempfile.TemporaryDirectory() as scratch:
        requirements = Path(scratch) / "wheels.txt"
        requirements.write_text("\n".join(pins), "utf-8")
        command = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-input"]
        command += ["--no-deps", "--require-hashes", *_FOR_THE_BROWSER, "-r", str(requirements), "-d", scratch]
        done = subprocess.run(command, capture_output=True, text=True, errors="replace", check=False)
        if done.returncode:
            raise TableError(
                f"pip could not fetch the site's Python packages. It said:\n{last_lines(done.stderr)}\n"
                "Go online or mend pip's configuration, and build again. Or build a site on another machine, "
                f"and copy the wheels from its cache to {str(cache)!r}."
            )
        return _wheels_in(Path(scratch))


def last_lines(output: str) -> str:
    """The end of a tool's output, set in for quoting."""
    return "\n".join(f"    {line}" for line in output.strip().splitlines()[-8:])
