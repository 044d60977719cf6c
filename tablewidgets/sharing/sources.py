"""The Python that travels in an exported file: ours, the libraries that it imports, and any plug-in game's."""

import ast
import os
import re
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from typing import Final

from ..plugins.import_paths import module_of
from ..text.errors import TableError, quote
from .runtime import Files

LIBRARIES: Final = {
    "markdown-it-py": "markdown_it",
    "mdurl": "mdurl",
    "polib": "polib",
    "tomli-w": "tomli_w",
    "tqdm": "tqdm",
}
"""What a file's engine imports beyond the standard library: each distribution, with its module."""

_STAYS_BEHIND: Final = re.compile(
    r"tablewidgets/(adapters|commands|notebooks|widgets)/"
    r"|tablewidgets/sharing/(?!__init__|engine|packing|schema)"
    r"|tablewidgets/locale/.*/notebooks\.po"
)
"""The paths of what a file's engine never runs."""
_TEXT: Final = (".py", ".po", ".toml", ".csv", ".json", ".md", ".svg", ".txt")


def engine_sources() -> Files:
    found = (each for top in ("tablewidgets", *LIBRARIES.values()) for each in module_files(top))
    return {name: path.read_bytes() for name, path in found if name.endswith(_TEXT) and not _STAYS_BEHIND.match(name)}


def module_files(top: str) -> Iterator[tuple[str, Path]]:
    """A module's file, or a package's files, each with its path from the top."""
    module = import_module(top)
    if not (folders := list(getattr(module, "__path__", ()))):
        yield f"{top}.py", Path(str(module.__file__))
        return
    for folder, inner, names in os.walk(folders[0], followlinks=True):
        inner[:] = sorted(name for name in inner if not name.startswith((".", "__pycache__")))
        for path in (Path(folder, name) for name in sorted(names) if not name.startswith(".")):
            yield f"{top}/{path.relative_to(folders[0]).as_posix()}", path


def plugin_sources(plugin: type) -> Files:
    """Its module, or its whole package. It may count only on these, the standard library and tablewidgets."""
    top = module_of(plugin, "An exported file").partition(".")[0]
    try:
        found = {name: path.read_bytes() for name, path in module_files(top) if name.endswith(_TEXT)}
        used = {path: ast.parse(source) for path, source in found.items() if _module_name(path) in sys.modules}
    except (OSError, ValueError, SyntaxError) as error:
        raise TableError(f"An exported file holds the source of {quote(top)}, which cannot be read: {error}") from error
    allowed = {*sys.stdlib_module_names, "tablewidgets", top}
    for path, tree in used.items():
        if name := next((name for name in imported_modules(tree) if name not in allowed), None):
            advice = "A game that travels may import only its own package, tablewidgets and the standard library."
            raise TableError(f"{plugin.__name__} cannot be exported: {path} imports {quote(name)}. {advice}")
    return found


def _module_name(path: str) -> str | None:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") if path.endswith(".py") else None


def imported_modules(tree: ast.AST) -> Iterator[str]:
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield str(node.module).partition(".")[0]
