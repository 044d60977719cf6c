"""Show a record's position as text, or write it as a picture."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

import tablewidgets as tw

from ..api.game import cursor_of
from ..presenter import Presenter
from ..sharing.targets import SVG
from ..text.errors import TableError, quote
from .own_games import add_rules_flag, register_games_in


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("record", type=Path, help="a file that game.save wrote, or one that was typed")
    parser.add_argument("--ply", type=int, metavar="N", help="after this many moves (default: where it was saved)")
    parser.add_argument("--viewpoint", default="spectator", help="a seat from 0, all or spectator (the default)")
    parser.add_argument("--lang", default="en", help="en (the default), sv, fr or fa")
    form = parser.add_mutually_exclusive_group()
    form.add_argument("--log", action="store_true", help="print what has happened too")
    form.add_argument("-o", "--output", type=Path, metavar="FILE.svg", help="write a picture instead")
    parser.add_argument("--force", action="store_true", help="replace a file that is not an earlier picture")
    add_rules_flag(parser)


def run(given: Namespace) -> int:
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
