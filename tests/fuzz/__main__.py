"""Fuzz our parsers with atheris. A fault ends the run with exit code 1, and its input is saved for --replay."""

import argparse
import subprocess
import sys
import traceback
from collections import Counter
from contextlib import redirect_stderr
from importlib.util import find_spec
from io import StringIO
from pathlib import Path
from random import Random
from tempfile import gettempdir
from time import monotonic

NAMES = (
    "notation",
    "records",
    "positions",
    "unknown",
    "variants",
    "lessons",
    "conditions",
    "prose",
    "table",
    "guest",
    "connection",
    "editor",
    "coach",
    "rulebook",
)
SLOWEST_SECONDS = 60
MOST_MEMORY_MB = 1_500


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.fuzz", description=__doc__)
    parser.add_argument("targets", nargs="*", metavar="target", help=f"{', '.join(NAMES)}; all unless some are named")
    parser.add_argument("--seconds", type=int, default=60, help="for each target (default 60)")
    parser.add_argument("--seed", type=int, default=0, help="the fuzzer's; by default a fresh one")
    parser.add_argument(
        "--folder",
        type=Path,
        default=Path(gettempdir(), "tablewidgets-fuzz"),
        help="keeps the failing inputs, and those that the next run goes on from (default %(default)s)",
    )
    parser.add_argument("--replay", type=Path, metavar="FILE", help="run one saved input, without atheris")
    parser.add_argument("--here", action="store_true", help=argparse.SUPPRESS)
    args = parser.parse_args()
    if unknown := [name for name in args.targets if name not in NAMES]:
        parser.error(f"{unknown[0]!r} is not among {', '.join(NAMES)}")
    if args.seconds < 1:
        parser.error("--seconds must be 1 or more")
    if args.replay:
        name = args.replay.name.partition("-")[0]
        if name not in NAMES or not args.replay.is_file():
            parser.error(f"{str(args.replay)!r} is not an input that a run has saved")
        return replay(name, args.replay)
    if not find_spec("atheris"):
        parser.error("atheris is missing: pip install '.[fuzz,test]'")
    if args.here:
        return fuzz(args.targets[0], args)
    # libFuzzer ends its process, so each target takes one.
    settings = ["--here", f"--seconds={args.seconds}", f"--seed={args.seed}", f"--folder={args.folder}"]
    command = [sys.executable, "-m", "tests.fuzz", *settings]
    failed = [name for name in args.targets or NAMES if subprocess.run([*command, name]).returncode]
    print(f"Faults in {', '.join(failed)}. The inputs are in {args.folder}." if failed else "No fault.")
    return int(bool(failed))


def replay(name, path):
    from tests.fuzz.targets import run

    try:
        run(name, path.read_bytes())
    except Exception:
        traceback.print_exc()
        return 1
    print("No fault.")
    return 0


def fuzz(name, args):
    import atheris

    # The bots, the pictures and the games' strategies parse nothing, and would only slow the search.
    with redirect_stderr(StringIO()), atheris.instrument_imports(include=["tablewidgets"], exclude=_unwatched()):
        from tests.fuzz import seeds, targets

        for game_id in seeds.GAMES:
            seeds.words(game_id)

    corpus, counts, rng, end = args.folder / name, Counter(), Random(0), monotonic() + args.seconds
    corpus.mkdir(parents=True, exist_ok=True)
    for number in range(20):
        (corpus / f"start-{number}").write_bytes(rng.randbytes(256))

    def try_one(data):
        counts.update(targets.run(name, data))
        if monotonic() > end and not counts["told"]:
            counts["told"] = 1
            print(f"{name}: {counts[True]:,} inputs taken, {counts[False]:,} refused", flush=True)

    flags = {"max_total_time": args.seconds, "seed": args.seed, "max_len": 512, "verbosity": 0, "use_cmp": 0}
    flags |= {"timeout": SLOWEST_SECONDS, "rss_limit_mb": MOST_MEMORY_MB, "artifact_prefix": f"{corpus}-"}
    atheris.Setup([sys.argv[0], str(corpus), *(f"-{flag}={value}" for flag, value in flags.items())], try_one)
    atheris.Fuzz()


def _unwatched():
    package = Path(__file__).parents[2] / "tablewidgets"
    games = [
        f"games.{game.name}.{part}" for game in (package / "games").iterdir() for part in ("strategy", "heuristic")
    ]
    return [f"tablewidgets.{name}" for name in ("bots", "analysis", "core.picture", *games)]


if __name__ == "__main__":
    raise SystemExit(main())
