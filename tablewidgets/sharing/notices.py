"""The licence notices that an exported file carries."""

import re
import sysconfig
from contextlib import suppress
from importlib import metadata
from pathlib import Path
from typing import Final

from .runtime import VERSION
from .sources import LIBRARIES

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
