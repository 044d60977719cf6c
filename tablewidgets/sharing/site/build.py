"""The steps of a build. Whatever can be refused is refused before the slow ones."""

from __future__ import annotations

import tempfile
from collections.abc import Callable
from pathlib import Path

from ...text.errors import TableError
from ..notebooks import our_notebooks
from ..runtime import find_runtime
from . import app, kernel, notices, output
from .contents import read_contents
from .imports import lacking
from .own_wheel import own_wheel
from .wheels import pinned_wheels


def build_site(
    notebooks: Path | None, out: Path, *, runtime: Path | None = None, say: Callable[[str], None] = print
) -> Path:
    """Make `out` a site for a folder of notebooks, ours by default, and return its full path.

    `out` must be new, empty or an earlier site, which stays as it was if the build fails. `runtime` is a folder that
    holds Pyodide. `say` is told of progress, and of whatever will not work in the site.
    """
    try:
        folder, out = Path(notebooks or our_notebooks()).expanduser().resolve(), Path(out).expanduser().resolve()
        _build(folder, out, runtime, say)
    except OSError as error:
        raise TableError(f"The site could not be built: {error}. Mend that and build again.") from error
    return out


def _build(folder: Path, out: Path, runtime: Path | None, say: Callable[[str], None]) -> None:
    app.check_installed()
    output.check_apart(folder, out)
    output.check_replaceable(out)
    contents = read_contents(folder, say)
    pyodide = find_runtime(runtime)
    wheels = [own_wheel(), *pinned_wheels(say)]
    packages = kernel.packages(wheels)
    for path, names in lacking(contents, kernel.modules(pyodide, packages)).items():
        say(f"{path} needs {', '.join(names)}, which the site lacks. The code that does will fail there.")

    say(f"Building the site, which opens at {contents.first}.")
    with tempfile.TemporaryDirectory(prefix="tablewidgets-site-") as scratch:
        site = app.build(Path(scratch), contents, wheels, kernel.settings(packages))
        output.write_files(site, kernel.files(pyodide, packages, contents))
        output.write_files(site, {"NOTICES.txt": notices.text([*wheels, *packages]).encode()})
        size = output.install(site, out)
    say(f"The site is in {out} ({size / 1e6:.0f} MB). Copy that folder to any static host.")
