"""Play bots against each other, and print win rates and scores with their intervals."""

import json
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from concurrent.futures import ProcessPoolExecutor
from contextlib import nullcontext

import tablewidgets as tw

from ..formats.positions import read_options
from ..text.errors import TableError, whole_number
from ..text.spelling import fold
from .own_games import add_rules_flag, register_games_in


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", help="a game's id, or a record (.tw) to play on from")
    parser.add_argument("bots", nargs="*", help="random, easy or strong for each seat (default: all random)")
    parser.add_argument("--games", type=int, default=100, metavar="N", help="(default: 100)")
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="(default: 0)")
    parser.add_argument(
        "--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help="a rule option; repeat it"
    )
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument("--seconds", type=float, metavar="S", help="for each move of a strong bot (default: 1)")
    effort.add_argument(
        "--iterations", type=int, metavar="N", help="instead of --seconds, for the same result each time"
    )
    parser.add_argument("--processes", type=int, default=1, metavar="N", help="how many play at once (default: 1)")
    parser.add_argument("--json", action="store_true", help="print the summary and a row for each game as JSON")
    add_rules_flag(parser)


def run(given: Namespace) -> int:
    register_games_in(given.rules)
    game = tw.load(given.game) if "." in given.game or os.sep in given.game else given.game
    effort = {"seconds": given.seconds, "iterations": given.iterations}
    if any(value is not None for value in effort.values()) and "strong" not in map(fold, given.bots):
        raise TableError("--seconds and --iterations are for a strong bot, and none plays.")
    bots = [tw.bot(level, **(effort if fold(level) == "strong" else {})) for level in given.bots]
    options, processes = read_options(*given.option), whole_number(given.processes, "--processes", 1, 61)
    with ProcessPoolExecutor(processes) if processes > 1 else nullcontext() as pool:
        result = tw.simulate(game, bots or None, games=given.games, seed=given.seed, executor=pool, options=options)
    print(json.dumps({**result.summary, "rows": result.rows}) if given.json else repr(result))
    return 130 if result.interrupted else 0


def _option(text: str) -> dict[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return {name.strip(): value.strip()}
