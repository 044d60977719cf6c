"""The Python that travels in an exported file: ours, and that of any plug-in game on its tables."""

from __future__ import annotations

import ast
import re
import sys
from collections.abc import Iterator
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path
from tokenize import open as open_source
from typing import Final

from ..plugins.import_paths import module_of
from ..text.errors import TableError, quote

_STAYS_BEHIND: Final = (
    r"/(adapters|checking|commands|notebooks(\.po)?|widgets)$|/sharing/(?!__init__|engine|packing|schema)"
)
"""The paths of what a file's engine never runs."""
_TEXT: Final = (".py", ".po", ".toml", ".csv", ".json", ".md", ".svg", ".txt")


def our_sources() -> dict[str, str]:
    return dict(_sources(files("tablewidgets"), "tablewidgets", _STAYS_BEHIND))


def _sources(folder: Traversable, path: str, left_out: str | None = None) -> Iterator[tuple[str, str]]:
    """The code and the text files of a package, by their paths."""
    for entry in sorted(folder.iterdir(), key=lambda each: each.name):
        if entry.name.startswith((".", "__pycache__")) or (left_out and re.search(left_out, f"{path}/{entry.name}")):
            continue
        if entry.is_dir():
            yield from _sources(entry, f"{path}/{entry.name}", left_out)
        elif entry.name.endswith(_TEXT):
            yield f"{path}/{entry.name}", entry.read_text("utf-8")


def plugin_sources(cursor: type) -> dict[str, str]:
    """Its module, or its whole package. The file has only these, the standard library and tablewidgets."""
    top = module_of(cursor, "An exported file").partition(".")[0]
    module = sys.modules[top]
    try:
        if folders := list(getattr(module, "__path__", ())):
            found = dict(_sources(Path(folders[0]), top))
        else:
            with open_source(str(module.__file__)) as file:
                found = {f"{top}.py": file.read()}
        used = {path: text for path, text in found.items() if _module_name(path) in sys.modules}
        strangers = [(path, name) for path, text in used.items() for name in _imports(text) if name != top]
    except (OSError, UnicodeDecodeError, SyntaxError) as error:
        raise TableError(f"An exported file holds the source of {quote(top)}, which cannot be read: {error}") from error
    for path, name in strangers:
        if name not in (*sys.stdlib_module_names, "tablewidgets"):
            advice = "A game that travels may import only its own package, tablewidgets and the standard library."
            raise TableError(f"{cursor.__name__} cannot be exported: {path} imports {quote(name)}. {advice}")
    return found


def _module_name(path: str) -> str | None:
    return path.removesuffix(".py").removesuffix("/__init__").replace("/", ".") if path.endswith(".py") else None


def _imports(source: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(source.removeprefix("\ufeff"))):
        if isinstance(node, ast.Import):
            yield from (alias.name.partition(".")[0] for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield str(node.module).partition(".")[0]
