"""A site's wheels: our own, and the pinned ones, which the user's own pip fetches and a cache keeps."""

import base64
import hashlib
import io
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...text.errors import TableError
from ..notices import our_licence_file
from ..runtime import cache_folder, keep_in_cache
from ..sources import module_files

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


def own_wheel() -> Wheel:
    """The running tablewidgets, so that a site plays exactly what its author has."""
    version = metadata.version("tablewidgets")
    info = f"tablewidgets-{version}.dist-info"
    paths = module_files("tablewidgets")
    files = {name: path.read_bytes() for name, path in paths if not name.startswith("tablewidgets/notebooks/")}
    files |= {f"{info}/licenses/{name}": our_licence_file(name).encode() for name in ("LICENSE", "NOTICE")}
    files[f"{info}/METADATA"] = f"Metadata-Version: 2.1\nName: tablewidgets\nVersion: {version}\n".encode()
    files[f"{info}/WHEEL"] = b"Wheel-Version: 1.0\nGenerator: tablewidgets\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{info}/RECORD"] = "".join([*record, f"{info}/RECORD,,\n"]).encode()
    packed = io.BytesIO()
    with ZipFile(packed, "w") as archive:
        for name, data in files.items():
            archive.writestr(ZipInfo(name), data, ZIP_DEFLATED)  # undated, so the same files give the same wheel
    # The build tag keeps a browser from taking a cached wheel of the same version for this one.
    build = hashlib.sha256(packed.getvalue()).hexdigest()[:8]
    return Wheel(f"tablewidgets-{version}-0{build}-py3-none-any.whl", packed.getvalue())


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()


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
