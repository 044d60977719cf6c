"""Finds Pyodide, the Python that runs in a browser. Whatever its source, each file is checked against its hash."""

import hashlib
import os
import shutil
import subprocess
import tarfile
import tempfile
import urllib.request
from collections.abc import Callable
from contextlib import suppress
from http.client import HTTPException
from pathlib import Path
from typing import Final, TypeAlias

import platformdirs

from ..formats.files import write_atomically
from ..text.errors import TableError

VERSION: Final = "314.0.8"
CDN: Final = f"https://cdn.jsdelivr.net/pyodide/v{VERSION}/full/"
SHA256: Final = {
    "pyodide.mjs": "1bb8cc14f9405aaa7cd4e00c12edd0a8539de9cc026618d6ee5a9663f367dc70",
    "pyodide.asm.mjs": "22514b8be6980e28a02c8b1d6387ce8dfe666fc4edf8d547cff5dce29ff4d972",
    "pyodide.asm.wasm": "e14d49ceca9b4a0e274ea918f3a898de2d3880b6e5573a6cfe1a2267ecc70329",
    "python_stdlib.zip": "2bd3394a145bfbbe5bbc9d9d6ab9136abbb986c6fef6c142b3a2962227aa5c28",
    "pyodide-lock.json": "5dc2fc119108bc148c7457dc86e7675b5c87e1cafd420b9c34c1eaef7b36c010",
}
FOLDER_VARIABLE: Final = "TABLEWIDGETS_PYODIDE"
_LARGEST_BYTES: Final = 20_000_000
_WHAT_TO_DO: Final = (
    f"Unpack the npm package pyodide@{VERSION} (npm pack pyodide@{VERSION}) on any machine, copy its folder here, and "
    f"name that folder with runtime=, --runtime or the variable {FOLDER_VARIABLE}."
)

Files: TypeAlias = dict[str, bytes]


class _Unusable(Exception):
    """Why one source gave no runtime."""


def find_runtime(folder: str | os.PathLike[str] | None = None) -> Files:
    """The files by name: from the folder named, else the cache, else npm, else the official CDN."""
    if named := folder or os.environ.get(FOLDER_VARIABLE):
        try:
            return _from_folder(Path(named).expanduser())
        except _Unusable as why:
            raise TableError(f"Pyodide {VERSION} is not in {os.fspath(named)!r}: {why}. {_WHAT_TO_DO}") from None
    cache = cache_folder()
    try:
        return _from_folder(cache)
    except _Unusable as why:
        tried = [f"The cache, {str(cache)!r}: {why}."]
    for source, fetch in (("npm", _from_npm), (CDN, _from_cdn)):
        try:
            files = fetch()
            keep_in_cache(files, cache)
            return files
        except _Unusable as why:
            tried.append(f"{source}: {why}.")
    advice = f"Go online and try again, or do this: {_WHAT_TO_DO}"
    raise TableError("\n".join([f"Pyodide {VERSION} could not be found.", *tried, advice]))


def cache_folder() -> Path:
    return platformdirs.user_cache_path("tablewidgets", appauthor=False, opinion=False) / f"pyodide-{VERSION}"


def _checked(read: Callable[[str], bytes]) -> Files:
    files = {}
    for name, digest in SHA256.items():
        try:
            files[name] = read(name)
        except (FileNotFoundError, NotADirectoryError, KeyError):
            raise _Unusable(f"{name} is missing") from None
        except (OSError, HTTPException) as error:
            raise _Unusable(f"{name} cannot be read ({error})") from None
        if hashlib.sha256(files[name]).hexdigest() != digest:
            raise _Unusable(f"{name} is damaged, or of another version")
    return files


def _from_folder(folder: Path) -> Files:
    # npm's archive unpacks to "package", and the one on Pyodide's release page to "pyodide".
    inner = next((folder / name for name in ("package", "pyodide") if (folder / name / "pyodide.mjs").exists()), folder)
    return _checked(lambda name: (inner / name).read_bytes())


def _from_npm() -> Files:
    if not (npm := shutil.which("npm")):
        raise _Unusable("it is not on PATH")
    command = [npm, "pack", f"pyodide@{VERSION}", "--silent", "--ignore-scripts", "--fetch-retries=0"]
    with tempfile.TemporaryDirectory() as scratch:
        try:
            subprocess.run(command, cwd=scratch, check=True, capture_output=True, timeout=300)
            with tarfile.open(Path(scratch) / f"pyodide-{VERSION}.tgz") as archive:
                return _checked(lambda name: _member(archive, f"package/{name}"))
        except (OSError, EOFError, subprocess.SubprocessError, tarfile.TarError):
            raise _Unusable("it could not fetch the package") from None


def _member(archive: tarfile.TarFile, name: str) -> bytes:
    file = archive.extractfile(name)
    return file.read(_LARGEST_BYTES) if file else b""


def _from_cdn() -> Files:
    def download(name: str) -> bytes:
        with urllib.request.urlopen(CDN + name, timeout=60) as response:
            return bytes(response.read(_LARGEST_BYTES))

    return _checked(download)


def keep_in_cache(files: Files, cache: Path) -> None:
    """A cache that cannot be written costs only time."""
    with suppress(OSError, TableError):
        cache.mkdir(parents=True, exist_ok=True)
        for name, data in files.items():
            write_atomically(cache / name, data)
