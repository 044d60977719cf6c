"""Reads the folder of notebooks. Only the site's copies are changed."""

from __future__ import annotations

import json
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final

from ...core.errors import TableError
from .output import MANIFEST

KERNEL: Final = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_CLUTTER: Final = {"__pycache__", "__MACOSX", "node_modules"}
_SIGNS: Final = {MANIFEST: "an earlier site", "pyvenv.cfg": "a virtual environment"}


@dataclass(frozen=True)
class Contents:
    files: dict[str, bytes]
    """What learners get, by its path in the folder."""
    code: dict[str, list[str]]
    """The Python in each notebook, cell by cell, and in each module."""
    first: str
    """The notebook that the site opens at."""


def read_contents(folder: Path, say: Callable[[str], None]) -> Contents:
    if not folder.is_dir():
        what = "is a file" if folder.exists() else "does not exist"
        raise TableError(f"{str(folder)!r} {what}. Name the folder that holds the notebooks.")
    files, code = {}, {}
    for path in _walk(folder, (), say):
        name = path.relative_to(folder).as_posix()
        files[name] = path.read_bytes()
        if path.suffix == ".py":
            code[name] = [files[name].decode("utf-8-sig", "replace")]
        elif path.suffix == ".ipynb":
            notebook = _notebook(path, files[name])
            language = notebook["metadata"].get("kernelspec", {}).get("language", "python")
            if str(language).lower().startswith("python"):
                code[name] = ["".join(cell["source"]) for cell in notebook["cells"] if cell["cell_type"] == "code"]
            else:
                say(f"{name} is written in {language}, and the site runs only Python.")
            # Under any other kernel's name, the notebook would open with a question.
            notebook["metadata"]["kernelspec"] = KERNEL
            files[name] = json.dumps(notebook, indent=1).encode()
    if not (notebooks := [name for name in files if name.endswith(".ipynb")]):
        raise TableError(f"There is no notebook (.ipynb) in {str(folder)!r}. Name a folder that has one.")
    return Contents(files, code, min(notebooks, key=lambda name: (name.count("/"), name.casefold())))


def _walk(folder: Path, above: tuple[Path, ...], say: Callable[[str], None]) -> Iterator[Path]:
    above = (*above, folder.resolve())
    for path in sorted(folder.iterdir()):
        if path.name.startswith(".") or path.name in _CLUTTER:
            continue
        if path.is_file():
            yield path
        elif why := _why_not_enter(path, above):
            say(f"Left out {path}: it is {why}.")
        else:
            yield from _walk(path, above, say)


def _why_not_enter(path: Path, above: tuple[Path, ...]) -> str | None:
    if not path.is_dir():
        return "a broken link" if path.is_symlink() else "neither a file nor a folder"
    if any(folder.is_relative_to(path.resolve()) for folder in above):
        return "a link to a folder that holds it"
    return next((what for sign, what in _SIGNS.items() if (path / sign).exists()), None)


def _notebook(path: Path, data: bytes) -> Any:
    try:
        notebook = json.loads(data)
        fault = _fault(notebook)
    except (ValueError, RecursionError) as error:
        fault = f"it is not JSON ({error})"
    if fault:
        raise TableError(f"The notebook {str(path)!r} is damaged: {fault}. Mend it, or move it out of the folder.")
    return notebook


def _fault(notebook: Any) -> str | None:
    match notebook:
        case {"nbformat": 4, "cells": list(cells), "metadata": dict(metadata)}:
            if not isinstance(metadata.get("kernelspec", {}), dict):
                return "its kernel cannot be read"
            return next((f"cell {n} cannot be read" for n, cell in enumerate(cells, 1) if not _is_cell(cell)), None)
        case {"nbformat": int(version)} if version != 4:
            return f"it is in format {version}, and needs saving again in JupyterLab"
    return "it lacks its cells, metadata or format number"


def _is_cell(cell: Any) -> bool:
    match cell:
        case {"cell_type": str(), "source": str() | list() as source}:
            return all(isinstance(line, str) for line in source)
    return False
