"""The subcommands. A command's docstring is its help, and it returns the exit code."""

from argparse import ArgumentParser, Namespace
from pathlib import Path
from typing import Any, Final

import tablewidgets as tw

from ..api.game import cursor_of
from ..api.variants import is_variant
from ..formats.files import read_text
from ..formats.positions import read_options as read_options
from ..presenter import Presenter
from ..sharing.targets import SVG, read_target
from ..text.errors import TableError, quote
from ..text.errors import whole_number as whole_number
from ..text.spelling import fold as fold
from .experiments import simulate, simulate_arguments, tournament, tournament_arguments
from .lab import lab_arguments, open_lab
from .rules_flag import add_rules_flag, register_games_in
from .serve import serve, serve_arguments


def export_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "source", type=Path, help="a notebook (.ipynb), which is run; a record (.tw); a lesson or a variant (.toml)"
    )
    parser.add_argument(
        "-o", "--output", type=Path, help="a .html, .png, .svg or .gif file (default: the source as .html)"
    )
    parser.add_argument("--no-code", action="store_true", help="leave out all of a notebook's code")
    parser.add_argument("--lang", help="the language that the file opens in: en, sv, fr or fa")
    parser.add_argument("--light", action="store_true", help="a small file that fetches Pyodide when it is opened")
    parser.add_argument("--runtime", help="the folder that holds Pyodide, or with --light its address")
    parser.add_argument("--force", action="store_true", help="replace a file that is not an earlier export")
    add_rules_flag(parser)


def export(given: Namespace) -> int:
    """Write one HTML file that plays with no Python, server or network, or a picture."""
    path, kind = given.source, given.source.suffix.lower()
    if kind not in (".ipynb", ".tw", ".toml"):
        raise TableError(f"{quote(str(path))} is not a notebook (.ipynb), a record (.tw) or a lesson (.toml).")
    target, written_kind = read_target(given.output or path.with_suffix(".html"))
    written_kind.check(target, overwrite=given.force, switch="--force")
    register_games_in(given.rules)
    source = tw.load(path) if kind == ".tw" else _from_toml(path) if kind == ".toml" else path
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


def _from_toml(path: Path) -> Any:
    return tw.variant(path) if is_variant(read_text(path)) else tw.lesson(path)


def show_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, help="a file that game.save wrote, or one that was typed")
    parser.add_argument("--ply", type=int, metavar="N", help="after this many moves (default: where it was saved)")
    parser.add_argument("--viewpoint", default="spectator", help="a seat from 0, all or spectator (the default)")
    parser.add_argument("--lang", default="en", help="en (the default), sv, fr or fa")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--log", action="store_true", help="print what has happened too")
    form.add_argument("-o", "--output", type=Path, metavar="FILE.svg", help="write a picture instead")
    parser.add_argument("--force", action="store_true", help="replace a file that is not an earlier picture")
    add_rules_flag(parser)


def show(given: Namespace) -> int:
    """Show a record's position as text, or write it as a picture."""
    if given.output is not None:
        if given.output.suffix.lower() != ".svg":
            raise TableError(f"A picture is SVG, so its name must end in .svg, unlike {quote(str(given.output))}.")
        SVG.check(given.output, overwrite=given.force, switch="--force")
    register_games_in(given.rules)
    game = tw.load(given.record)
    if given.ply is not None:
        game.goto(given.ply)
    viewpoint = cursor_of(game).read_viewpoint(
        int(given.viewpoint[:9]) if given.viewpoint.isdecimal() else given.viewpoint
    )
    if given.output is None:
        log = [*game.log(viewpoint, lang=given.lang), ""] if given.log else []
        print(*log, Presenter(cursor_of(game), viewpoint, lang=given.lang).text(), sep="\n")
    else:
        SVG.write(given.output, game.to_svg(viewpoint, lang=given.lang), overwrite=given.force)
        print(f"Wrote {given.output}.")
    return 0


def site_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("notebooks", type=Path, nargs="?", help="a folder of notebooks (default: ours)")
    parser.add_argument("-o", "--output", type=Path, default=Path("site"), help="the folder to write (default: site)")
    parser.add_argument("--runtime", type=Path, help="the folder that holds Pyodide")


def site(given: Namespace) -> int:
    """Build a JupyterLite site, in which learners edit and run notebooks with only a browser."""
    from ..sharing.site.build import build_site

    build_site(given.notebooks, given.output, runtime=given.runtime)
    return 0


COMMANDS: Final = {
    "lab": (open_lab, lab_arguments),
    "export": (export, export_arguments),
    "simulate": (simulate, simulate_arguments),
    "tournament": (tournament, tournament_arguments),
    "show": (show, show_arguments),
    "serve": (serve, serve_arguments),
    "site": (site, site_arguments),
}
