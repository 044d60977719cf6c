"""The steps of a build. Whatever can be refused is refused before the slow ones."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from importlib import metadata
from pathlib import Path
from typing import Final

from ...text.errors import TableError
from ..notebooks import our_notebooks
from ..notices import LICENCE_FILE, notices
from ..runtime import find_runtime
from . import app, kernel, output
from .contents import lacking, read_contents
from .wheels import Wheel, own_wheel, pinned_wheels

_ABOUT_THE_SITE: Final = """\
This site was built with tablewidgets. The notebooks and other files under
files/ belong to their authors. The rest is the software named below.

JupyterLab and the other JavaScript in the page are listed with their licences
in build/third-party-licenses.json, and in the files of that name under
extensions/.
"""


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
        output.write_files(site, {"NOTICES.txt": _notices([*wheels, *packages]).encode()})
        size = output.install(site, out)
    say(f"The site is in {out} ({size / 1e6:.0f} MB). Copy that folder to any static host.")


def _notices(wheels: Sequence[Wheel]) -> str:
    sections = (f"{'=' * 79}\n{title}\n{'=' * 79}\n\n{body.strip()}\n" for title, body in _licences(wheels))
    return "\n".join([_ABOUT_THE_SITE, *sections])


def _licences(wheels: Sequence[Wheel]) -> Iterator[tuple[str, str]]:
    yield "tablewidgets, Pyodide and Python", notices()
    lite = metadata.distribution("jupyterlite-core")
    yield f"JupyterLite {lite.version}", lite.read_text("licenses/LICENSE") or "BSD 3-Clause License"
    for wheel in (wheel for wheel in dict.fromkeys(wheels) if wheel.name != "tablewidgets"):
        for name in filter(LICENCE_FILE.search, wheel.archive.namelist()):
            title = f"{wheel.name} {wheel.version}: {name.rpartition('.dist-info/')[2].removeprefix('licenses/')}"
            yield title, wheel.archive.read(name).decode("utf-8", "replace")
