"""Finds what the notebooks import and the site lacks, without running them."""

from __future__ import annotations

import ast
import warnings
from collections.abc import Iterator, Set
from pathlib import PurePosixPath

from .contents import Contents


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
    for node in (node for tree in trees if tree for node in ast.walk(tree)):
        match node:
            case ast.Import(names=names):
                yield from (each.name.partition(".")[0] for each in names)
            case ast.ImportFrom(module=str(module), level=0):
                yield module.partition(".")[0]
            case ast.Attribute(attr="to_pandas"):  # our results import it when asked
                yield "pandas"


def _parsed(source: str) -> ast.Module | None:
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(source)
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return None
