"""The files that we pass on, with their licences: our code and notebooks, our libraries, and any plug-in game."""

import ast
import os
import re
import sys
import sysconfig
from collections.abc import Iterator
from contextlib import suppress
from importlib import import_module, metadata
from pathlib import Path
from typing import Final

from ..plugins.registry import module_of
from ..text.errors import TableError, quote
from .runtime import VERSION, Files

LIBRARIES: Final = {
    "markdown-it-py": "markdown_it",
    "mdurl": "mdurl",
    "polib": "polib",
    "tomli-w": "tomli_w",
    "tqdm": "tqdm",
}
"""What a file's engine imports beyond the standard library: each distribution, with its module."""

_STAYS_BEHIND: Final = re.compile(
    r"tablewidgets/(adapters|commands|notebooks|server|tournaments|widgets)/"
    r"|tablewidgets/sharing/(?!__init__|engine|packing|schema)"
    r"|tablewidgets/locale/.*/notebooks\.po"
)
"""The paths of what a file's engine never runs."""
_TEXT: Final = (".py", ".po", ".toml", ".csv", ".json", ".md", ".svg", ".txt")
LICENCE_FILE: Final = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")
_PYODIDE = f"""\
This page runs on Pyodide {VERSION}, Copyright (c) the Pyodide contributors and
Mozilla, unchanged but for its packing. Pyodide is under the Mozilla Public
License 2.0, https://mozilla.org/MPL/2.0/. Its source code is at
https://github.com/pyodide/pyodide/tree/{VERSION}.

Pyodide is built with Emscripten, Copyright (c) the Emscripten authors, and
includes musl, Copyright (c) Rich Felker and others, and libffi, Copyright (c)
Anthony Green, Red Hat and others. Each is under the MIT licence above.

Pyodide includes CPython, Copyright (c) 2001 Python Software Foundation, All
Rights Reserved, under the PSF License Agreement. That, and the notices of the
libraries within CPython, are at https://docs.python.org/3/license.html.
"""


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


def our_notebooks() -> Path:
    """Their folder: inside the package once it is installed, and beside it in a checkout."""
    package = Path(__file__).resolve().parent.parent
    return package / "notebooks" if (package / "notebooks").is_dir() else package.parent / "notebooks"


def notices(*, pyodide: bool = True, libraries: bool = False) -> str:
    parts = [our_licence_file("NOTICE"), our_licence_file("LICENSE"), *([_PYODIDE, _pythons()] if pyodide else [])]
    parts += map(_library, LIBRARIES if libraries else ())
    return "\n\n".join(part.strip() for part in parts if part)


def our_licence_file(name: str) -> str:
    checkout = Path(__file__).parents[2]
    if (checkout / "js").is_dir() and (checkout / name).is_file():
        return (checkout / name).read_text("utf-8")
    return metadata.distribution("tablewidgets").read_text(f"licenses/{name}") or ""


def _library(name: str) -> str:
    library = metadata.distribution(name)
    texts = [file.read_text("utf-8").strip() for file in library.files or () if LICENCE_FILE.search(file.as_posix())]
    terms = "these terms:" if texts else "the MIT licence."
    return "\n\n".join([f"This page includes {name} {library.version}, under {terms}", *texts])


def _pythons() -> str:
    """The agreement is the same for every Python 3, so the running one's copy serves."""
    for folder in (sysconfig.get_path("stdlib"), sysconfig.get_config_var("installed_base")):
        with suppress(OSError, TypeError):
            return (Path(folder) / "LICENSE.txt").read_text("utf-8")
    return ""
