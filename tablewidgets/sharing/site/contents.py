"""Reads the folder of notebooks, and what they import, without running them. Only the site's copies are changed."""

import ast
import json
import re
import warnings
from collections.abc import Callable, Iterator, Set
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from typing import Any, Final

from ...text.errors import TableError
from ..sources import imported_modules
from .output import MANIFEST

KERNEL: Final = {"name": "python", "display_name": "Python (Pyodide)", "language": "python"}
_CLUTTER: Final = {"__pycache__", "__MACOSX", "node_modules"}
_MISREAD: Final = re.compile("[#?%]")  # JupyterLite puts names in addresses as they are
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
                code[name] = [cell["source"] for cell in notebook["cells"] if cell["cell_type"] == "code"]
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
        if _MISREAD.search(path.name):
            say(f"Left out {path}: JupyterLite cannot open a name with #, ? or % in it. Rename it.")
        elif path.is_file():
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
    except (ValueError, RecursionError) as error:
        raise _damaged(path, f"it is not JSON ({error})") from None
    match notebook:
        case {"nbformat": int(version)} if version != 4:
            raise _damaged(path, f"it is in format {version}, and needs saving again in JupyterLab")
        case {"nbformat": 4, "cells": list(cells), "metadata": dict(metadata)}:
            if not isinstance(metadata.get("kernelspec", {}), dict):
                raise _damaged(path, "its kernel cannot be read")
        case _:
            raise _damaged(path, "it lacks its cells, metadata or format number")
    for number, cell in enumerate(cells, 1):
        try:
            _join_lines(cell)
        except (AttributeError, KeyError, TypeError):
            raise _damaged(path, f"cell {number} cannot be read") from None
    return notebook


def _join_lines(cell: Any) -> None:
    """A Jupyter server does this on opening. JupyterLite would show a saved output's lines with commas between."""
    cell["source"] = "".join(cell["source"])
    outputs = cell.get("outputs", []) if cell["cell_type"] == "code" else []
    for bundle in (*(output.get("data", {}) for output in outputs), *cell.get("attachments", {}).values()):
        for kind, value in bundle.items():
            if isinstance(value, list) and not kind.endswith("json"):
                bundle[kind] = "".join(value)


def _damaged(path: Path, fault: str) -> TableError:
    return TableError(f"The notebook {str(path)!r} is damaged: {fault}. Mend it, or move it out of the folder.")


def lacking(contents: Contents, modules: Set[str]) -> dict[str, list[str]]:
    """For each file that needs any, the modules that are neither among `modules` nor in the folder."""
    found = {}
    # A notebook may put any sub-folder on its path.
    own = {part for name in contents.code if name.endswith(".py") for part in PurePosixPath(name).with_suffix("").parts}
    for name, cells in contents.code.items():
        if missing := {module for cell in cells for module in _needs(cell)} - modules - own:
            found[name] = sorted(missing)
    return found


def _needs(source: str) -> Iterator[str]:
    # A cell with a magic in it is not Python, but its lines of imports are.
    trees = [tree] if (tree := _parsed(source)) else [_parsed(line.strip()) for line in source.splitlines()]
    for tree in filter(None, trees):
        yield from imported_modules(tree)
        if any(isinstance(node, ast.Attribute) and node.attr == "to_pandas" for node in ast.walk(tree)):
            yield "pandas"  # our results import it when asked


def _parsed(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
