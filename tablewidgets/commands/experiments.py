"""The commands that let bots play: `simulate` and `tournament`."""

import json
import os
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

import tablewidgets as tw

from ..formats.positions import read_options
from ..plugins.registry import GameId
from ..text.errors import TableError, quote, whole_number
from ..text.spelling import fold
from .rules_flag import add_rules_flag, register_games_in


def simulate_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", help="a game's id, a variant (.toml), or a record (.tw) to play on from")
    parser.add_argument("bots", nargs="*", help="random, easy, medium or strong for each seat (default: all random)")
    parser.add_argument("--games", type=int, default=100, metavar="N", help="(default: 100)")
    effort = parser.add_mutually_exclusive_group()
    effort.add_argument("--seconds", type=float, metavar="S", help="for each move of a strong bot (default: 1)")
    effort.add_argument(
        "--iterations", type=int, metavar="N", help="instead of --seconds, for the same result each time"
    )
    parser.add_argument("--cards", action="store_true", help="also print which cards win")
    _add_shared(parser, "print the summary and a row for each game as JSON")


def simulate(given: Namespace) -> int:
    """Play bots against each other, and print win rates and scores with their intervals."""
    register_games_in(given.rules)
    is_record = ("." in given.game or os.sep in given.game) and not _is_variant(given.game)
    game = tw.load(given.game) if is_record else _game_named(given.game)
    effort = {"seconds": given.seconds, "iterations": given.iterations}
    if any(value is not None for value in effort.values()) and "strong" not in map(fold, given.bots):
        raise TableError("--seconds and --iterations are for a strong bot, and none plays.")
    if given.cards and given.json:
        raise TableError("--cards prints a table, so it does not go with --json.")
    bots = [tw.bot(level, **(effort if fold(level) == "strong" else {})) for level in given.bots]
    options = read_options(*given.option)
    result = tw.simulate(
        game, bots or None, games=given.games, seed=given.seed, workers=_workers(given), options=options
    )
    print(json.dumps({**result.summary, "rows": result.rows}) if given.json else repr(result))
    if given.cards and result.rows:
        print(f"\n{result.cards()!r}")
    return 130 if result.interrupted else 0


def tournament_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("game", help="a game's id, or a variant (.toml)")
    parser.add_argument("folder", type=Path, help="with a .py file for each entrant, which has a function called bot")
    parser.add_argument(
        "--bot", action="append", default=[], metavar="LEVEL", help="enter one of our bots too; repeat it"
    )
    parser.add_argument("--games", type=int, default=20, metavar="N", help="for each pair (default: 20)")
    parser.add_argument("--seconds", type=float, default=1.0, metavar="S", help="the most for a move (default: 1)")
    parser.add_argument("--seats", type=int, default=2, metavar="N", help="(default: 2)")
    parser.add_argument("--records", type=Path, metavar="FOLDER", help="write each game there, as 0.tw, 1.tw and so on")
    _add_shared(parser, "print the rows, the games and the faults as JSON")


def tournament(given: Namespace) -> int:
    """Rate the bots in a folder against each other. This runs their code, and is no sandbox."""
    from ..tournaments.entrants import files_in

    register_games_in(given.rules)
    game, files = _game_named(given.game), files_in(given.folder)
    if taken := [level for level in given.bot if level in files]:
        raise TableError(f"Two entrants are called {quote(taken[0])}.")
    if given.records:
        _make_empty_folder(given.records)
    result = tw.tournament(
        game,
        {**files, **{level: tw.bot(level) for level in given.bot}},
        games=given.games,
        seconds=given.seconds,
        seats=given.seats,
        seed=given.seed,
        workers=_workers(given),
        options=read_options(*given.option),
    )
    print(
        json.dumps({"rows": result.rows, "results": result.results, "faults": result.faults}) if given.json else result
    )
    for index in range(len(result.results) if given.records else 0):
        result.game(index).save(given.records / f"{index}.tw")
    return 130 if result.interrupted else 0


def _make_empty_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise TableError(f"Cannot make the folder {quote(str(folder))}: {error.strerror}.") from error
    if any(folder.iterdir()):
        raise TableError(f"{quote(str(folder))} is not empty. Name a new folder, so that no record is replaced.")


def _add_shared(parser: ArgumentParser, as_json: str) -> None:
    parser.add_argument("--seed", type=_seed, default=0, metavar="N", help="or none, for fresh deals (default: 0)")
    parser.add_argument(
        "--option", type=_option, action="append", default=[], metavar="NAME=VALUE", help="a rule option; repeat it"
    )
    parser.add_argument(
        "--processes", "--workers", type=int, metavar="N", help="how many play at once (default: all cores)"
    )
    parser.add_argument("--json", action="store_true", help=as_json)
    add_rules_flag(parser)


def _workers(given: Namespace) -> int | None:
    return None if given.processes is None else whole_number(given.processes, "--processes", 1, 61)


def _is_variant(given: str) -> bool:
    return given.lower().endswith(".toml")


def _game_named(given: str) -> GameId:
    return tw.variant(given) if _is_variant(given) else given


def _seed(text: str) -> int | None:
    try:
        return None if fold(text) == "none" else int(text)
    except ValueError:
        raise ArgumentTypeError(f"{text!r} is neither a whole number nor none") from None


def _option(text: str) -> dict[str, str]:
    name, equals, value = text.partition("=")
    if not equals:
        raise ArgumentTypeError(f"{text!r} is not NAME=VALUE")
    return {name.strip(): value.strip()}
