"""The licences of what a site redistributes."""

from __future__ import annotations

import re
import sysconfig
from collections.abc import Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import Final

from ..runtime import VERSION
from .wheels import Wheel

_OPENING: Final = f"""\
This site was built with tablewidgets. The notebooks and other files under
files/ belong to their authors. The rest is the software named below.

Pyodide {VERSION}, under pyodide/, is by the Pyodide contributors and Mozilla.
It is under the Mozilla Public License 2.0, whose text stands below, under
micropip, and at https://mozilla.org/MPL/2.0/. Its code is unchanged; two files
are renamed from .mjs to .js, and its list of packages is replaced. Its source,
which names the libraries compiled into it, is at
https://github.com/pyodide/pyodide/tree/{VERSION}.

Pyodide contains Python, Copyright (c) 2001 Python Software Foundation; All
Rights Reserved, under the terms at https://docs.python.org/3/license.html, and
code from Emscripten, Copyright (c) 2010-2014 Emscripten authors, under the MIT
licence.

JupyterLab and the other JavaScript in the page are listed with their licences
in build/third-party-licenses.json, and in the files of that name under
extensions/.
"""
_LICENCE_FILE: Final = re.compile(r"(^|/)(LICEN[CS]E|COPYING|NOTICE)[^/]*$")


def text(wheels: Sequence[Wheel]) -> str:
    sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{body.strip()}\n" for title, body in _licences(wheels))
    return "\n".join([_OPENING, *sections])


def _licences(wheels: Sequence[Wheel]) -> Iterator[tuple[str, str]]:
    for wheel in dict.fromkeys(wheels):
        for name in filter(_LICENCE_FILE.search, wheel.archive.namelist()):
            title = f"{wheel.name} {wheel.version}: {name.rpartition('.dist-info/')[2].removeprefix('licenses/')}"
            yield title, wheel.archive.read(name).decode("utf-8", "replace")
    lite = metadata.distribution("jupyterlite-core")
    yield f"JupyterLite {lite.version}", lite.read_text("licenses/LICENSE") or "BSD 3-Clause License"
    # Pyodide comes without Python's licence, but the Python that runs this has it.
    places = [Path(sysconfig.get_path("stdlib")), Path(sysconfig.get_config_var("installed_base"))]
    if found := [file for place in places if (file := place / "LICENSE.txt").is_file()]:
        yield "Python", found[0].read_text("utf-8", "replace")
