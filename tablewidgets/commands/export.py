"""Write one HTML file that plays with no Python, server or network, or a picture."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import tablewidgets as tw

from ..sharing.targets import read_target
from ..text.errors import TableError, quote
from .own_games import add_rules_flag, register_games_in


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("source", type=Path, help="a notebook (.ipynb), which is run; a record (.tw); a lesson (.toml)")
    parser.add_argument(
        "-o", "--output", type=Path, help="a .html, .png, .svg or .gif file (default: the source as .html)"
    )
    parser.add_argument("--no-code", action="store_true", help="leave out all of a notebook's code")
    parser.add_argument("--lang", help="the language that the file opens in: en, sv, fr or fa")
    parser.add_argument("--light", action="store_true", help="a small file that fetches Pyodide when it is opened")
    parser.add_argument("--runtime", help="the folder that holds Pyodide, or with --light its address")
    parser.add_argument("--force", action="store_true", help="replace a file that is not an earlier export")
    add_rules_flag(parser)


def run(given: Namespace) -> int:
    path, kind = given.source, given.source.suffix.lower()
    if kind not in (".ipynb", ".tw", ".toml"):
        raise TableError(f"{quote(str(path))} is not a notebook (.ipynb), a record (.tw) or a lesson (.toml).")
    target, written_kind = read_target(given.output or path.with_suffix(".html"))
    written_kind.check(target, overwrite=given.force, switch="--force")
    register_games_in(given.rules)
    source = tw.load(path) if kind == ".tw" else tw.lesson(path) if kind == ".toml" else path
    written = tw.export(
        source,
        target,
        light=given.light,
        runtime=given.runtime,
        overwrite=given.force,
        code=not given.no_code,
        lang=given.lang,
    )
    print(f"Wrote {written} ({written.stat().st_size / 1e6:.1f} MB).")
    return 0
