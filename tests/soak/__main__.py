"""Play many games, with invariants checked after every move. A fault, or anything never reached, exits with 1."""

import argparse
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack

import tablewidgets as tw
from tests.soak.report import soak


def main(arguments=None):
    parser = argparse.ArgumentParser(prog="python -m tests.soak", description=__doc__)
    parser.add_argument("ids", nargs="*", metavar="game", help=f"{', '.join(tw.game_ids())}; all unless some are named")
    parser.add_argument("--games", type=int, default=10_000, help="how many of each (default 10000)")
    parser.add_argument("--seed", type=int, default=0, help="another seed plays other games (default 0)")
    parser.add_argument("--first", type=int, default=0, help="the first game's number, to repeat a fault (default 0)")
    parser.add_argument("--processes", type=int, default=1, help="any number plays the same games (default 1)")
    args = parser.parse_intermixed_args(arguments)
    if unknown := [name for name in args.ids if name not in tw.game_ids()]:
        parser.error(f"{unknown[0]!r} is not among the games: {', '.join(tw.game_ids())}")
    if min(args.games, args.processes) < 1 or args.first < 0:
        parser.error("--games and --processes must be 1 or more, and --first 0 or more")

    passed = True
    with ExitStack() as stack:
        spread = stack.enter_context(ProcessPoolExecutor(args.processes)).map if args.processes > 1 else map
        for game_id in args.ids or tw.game_ids():
            report = soak(game_id, range(args.first, args.first + args.games), args.seed, spread)
            print(report, flush=True)
            passed &= report.passed
    return 0 if passed else 1


if __name__ == "__main__":
    raise SystemExit(main())
