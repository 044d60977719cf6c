"""The licences of what a site redistributes."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from importlib import metadata
from typing import Final

from ..notices import LICENCE_FILE, notices
from .wheels import Wheel

_OPENING: Final = """\
This site was built with tablewidgets. The notebooks and other files under
files/ belong to their authors. The rest is the software named below.

JupyterLab and the other JavaScript in the page are listed with their licences
in build/third-party-licenses.json, and in the files of that name under
extensions/.
"""


def text(wheels: Sequence[Wheel]) -> str:
    sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{body.strip()}\n" for title, body in _licences(wheels))
    return "\n".join([_OPENING, *sections])


def _licences(wheels: Sequence[Wheel]) -> Iterator[tuple[str, str]]:
    yield "tablewidgets, Pyodide and Python", notices()
    lite = metadata.distribution("jupyterlite-core")
    yield f"JupyterLite {lite.version}", lite.read_text("licenses/LICENSE") or "BSD 3-Clause License"
    for wheel in (wheel for wheel in dict.fromkeys(wheels) if wheel.name != "tablewidgets"):
        for name in filter(LICENCE_FILE.search, wheel.archive.namelist()):
            title = f"{wheel.name} {wheel.version}: {name.rpartition('.dist-info/')[2].removeprefix('licenses/')}"
            yield title, wheel.archive.read(name).decode("utf-8", "replace")
