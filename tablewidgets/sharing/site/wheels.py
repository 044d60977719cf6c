"""The Python that learners get: Pyodide, our own wheel, and the pinned ones, which pip fetches and a cache keeps."""

import base64
import hashlib
import io
import json
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from importlib import metadata
from pathlib import Path
from typing import Any, Final
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from ...text.errors import TableError
from ..runtime import Files, cache_folder, keep_in_cache
from ..sources import module_files, our_licence_file
from .contents import Contents

PINS: Final = Path(__file__).with_name("wheels.txt")
# The wheels are for the browser's Python, whichever one runs pip.
_FOR_THE_BROWSER: Final = ("--only-binary=:all:", "--platform=any", "--implementation=py", "--python-version=3.14")
_FOLDER: Final = "pyodide"
_KERNEL: Final = "jupyterlite-pyodide-kernel"
_ONLY_FOR_THE_PAGE: Final = (_KERNEL, "jupyterlab-widgets")
_BUILT_IN: Final = frozenset(
    """array atexit binascii builtins cmath errno faulthandler fcntl gc itertools js marshal math mmap posix pyexpat
    pyodide_js select sys termios time unicodedata zlib _thread __main__""".split()  # noqa: SIM905
)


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


# The kernel, with every package loaded before the first cell runs


def kernel_packages(wheels: Sequence[Wheel]) -> list[Wheel]:
    """The wheels that Python loads. The kernel's own are packed inside its extension."""
    inner = [
        Wheel(name.rpartition("/")[2], wheel.archive.read(name))
        for wheel in wheels
        if wheel.name == _KERNEL
        for name in wheel.archive.namelist()
        if "/static/pypi/" in name and name.endswith(".whl")
        if "/widgetsnbextension-3." not in name  # that one is for ipywidgets 7
    ]
    return [wheel for wheel in wheels if wheel.name not in _ONLY_FOR_THE_PAGE] + inner


def kernel_modules(pyodide: Files, packages: Sequence[Wheel]) -> set[str]:
    """The top-level names that can be imported."""
    archives = [ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])), *(wheel.archive for wheel in packages)]
    return {*_BUILT_IN, *_top_level(name for archive in archives for name in archive.namelist())}


def kernel_settings(packages: Sequence[Wheel]) -> dict[str, Any]:
    """The kernel's part of jupyter-lite.json."""
    kernel = {
        "pyodideUrl": f"./{_FOLDER}/loader.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": [wheel.name for wheel in packages]},
    }
    return {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}


def kernel_files(pyodide: Files, packages: Sequence[Wheel], contents: Contents) -> Files:
    """The kernel's files, by their paths in the site."""
    # Pyodide's own lock file lists hundreds of packages that are not here.
    lock = json.loads(pyodide["pyodide-lock.json"]) | {"packages": {wheel.name: _entry(wheel) for wheel in packages}}
    # A browser runs a module only if it is served as JavaScript, and not every server knows ".mjs".
    found = {name.replace(".mjs", ".js"): data for name, data in pyodide.items()}
    found |= {wheel.file_name: wheel.data for wheel in packages}
    found["pyodide-lock.json"] = json.dumps(lock).encode()
    found["loader.js"] = Path(__file__).with_name("loader.js").read_bytes()
    found["files.json"] = json.dumps([name for name in contents.files if not name.endswith(".ipynb")]).encode()
    return {f"{_FOLDER}/{name}": data for name, data in found.items()}


def _entry(wheel: Wheel) -> dict[str, Any]:
    return {
        "name": wheel.name,
        "version": wheel.version,
        "file_name": wheel.file_name,
        "sha256": wheel.sha256,
        "imports": sorted(_top_level(wheel.archive.namelist())),
        "depends": [],  # all are loaded at once
        "install_dir": "site",
        "package_type": "package",
        "unvendored_tests": False,
    }


def _top_level(paths: Iterable[str]) -> set[str]:
    return {name for path in paths if (name := path.partition("/")[0].removesuffix(".py")).isidentifier()}
