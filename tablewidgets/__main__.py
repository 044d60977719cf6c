"""The `tablewidgets` command. It exits with 0 on success, 1 on an error and 2 on wrong arguments."""

from __future__ import annotations

import argparse
import sys
import warnings
from collections.abc import Sequence
from pathlib import Path

from ._games import load
from ._sharing import StaysBehind, export
from ._teaching import lesson
from .core.errors import TableError


def main(arguments: Sequence[str] | None = None) -> int:
    given = _parser().parse_args(arguments)
    try:
        given.run(given)
    except TableError as error:
        print(f"tablewidgets: {error}", file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser("tablewidgets", description="Whole board games in notebook cells.")
    commands = parser.add_subparsers(title="commands", required=True, metavar="COMMAND")

    about = "Write one HTML file that plays with no Python, server or network."
    exporting = commands.add_parser("export", help=about, description=about)
    exporting.add_argument(
        "source", type=Path, help="a notebook (.ipynb), which is run; a record (.tw); a lesson (.toml)"
    )
    exporting.add_argument(
        "-o", "--output", type=Path, help="the file to write (default: the source's name with .html)"
    )
    exporting.add_argument("--light", action="store_true", help="a small file that fetches Pyodide when it is opened")
    exporting.add_argument("--runtime", help="the folder that holds Pyodide, or with --light its address")
    exporting.set_defaults(run=_export)

    about = "Build a JupyterLite site, in which learners edit and run notebooks with only a browser."
    site = commands.add_parser("site", help=about, description=about)
    site.add_argument("notebooks", type=Path, nargs="?", help="a folder of notebooks (default: ours)")
    site.add_argument("-o", "--output", type=Path, default=Path("site"), help="the folder to write (default: site)")
    site.add_argument("--runtime", type=Path, help="the folder that holds Pyodide")
    site.set_defaults(run=_site)
    return parser


def _export(given: argparse.Namespace) -> None:
    path, kind = given.source, given.source.suffix.lower()
    if kind not in (".ipynb", ".tw", ".toml"):
        raise TableError(f"{str(path)!r} is not a notebook (.ipynb), a record (.tw) or a lesson (.toml).")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", StaysBehind)
        source = load(path) if kind == ".tw" else lesson(path) if kind == ".toml" else path
        written = export(source, given.output or path.with_suffix(".html"), light=given.light, runtime=given.runtime)
    for warning in caught:
        print(f"Note: {warning.message}", file=sys.stderr)
    print(f"Wrote {written} ({written.stat().st_size / 1e6:.1f} MB).")


def _site(given: argparse.Namespace) -> None:
    from .sharing.site import build_site

    build_site(given.notebooks, given.output, runtime=given.runtime)


if __name__ == "__main__":
    sys.exit(main())
