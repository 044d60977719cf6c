"""The Python that learners get: Pyodide, with every package loaded before the first cell runs."""

import io
import json
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, Final
from zipfile import ZipFile

from ..runtime import Files
from .contents import Contents
from .wheels import Wheel

_FOLDER: Final = "pyodide"
_KERNEL: Final = "jupyterlite-pyodide-kernel"
_ONLY_FOR_THE_PAGE: Final = (_KERNEL, "jupyterlab-widgets")
_BUILT_IN: Final = frozenset(
    """array atexit binascii builtins cmath errno faulthandler fcntl gc itertools js marshal math mmap posix pyexpat
    pyodide_js select sys termios time unicodedata zlib _thread __main__""".split()  # noqa: SIM905
)


def packages(wheels: Sequence[Wheel]) -> list[Wheel]:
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


def modules(pyodide: Files, packages: Sequence[Wheel]) -> set[str]:
    """The top-level names that can be imported."""
    archives = [ZipFile(io.BytesIO(pyodide["python_stdlib.zip"])), *(wheel.archive for wheel in packages)]
    return {*_BUILT_IN, *_top_level(name for archive in archives for name in archive.namelist())}


def settings(packages: Sequence[Wheel]) -> dict[str, Any]:
    """The kernel's part of jupyter-lite.json."""
    kernel = {
        "pyodideUrl": f"./{_FOLDER}/loader.js",
        "disablePyPIFallback": True,
        "loadPyodideOptions": {"packages": [wheel.name for wheel in packages]},
    }
    return {"@jupyterlite/pyodide-kernel-extension:kernel": kernel}


def files(pyodide: Files, packages: Sequence[Wheel], contents: Contents) -> Files:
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
