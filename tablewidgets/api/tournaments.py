"""The public function that runs a tournament."""

from __future__ import annotations

import os
import sys
from collections.abc import Mapping
from concurrent.futures import Executor
from typing import TYPE_CHECKING

from ..analysis.progress import progress_bar
from ..analysis.schedule import Results
from ..bots.pondering import read_effort
from ..core.chance import read_seed
from ..plugins.registry import GameId, find_game_type
from ..processes.pools import spare_cores
from ..processes.running import on_every_core, where_to_play
from ..text.errors import TableError, check_switches, whole_number
from ..text.messages import sentence
from .starting import Options, merge_options, read_seat_count

if TYPE_CHECKING:
    from ..tournaments.result import Tournament


def tournament(
    game: GameId,
    entrants: str | os.PathLike[str] | Mapping[str, object],
    *,
    games: int = 20,
    seconds: float = 1.0,
    seats: int = 2,
    seed: int | None = 0,
    workers: int | None = None,
    executor: Executor | None = None,
    progress: bool = True,
    options: Options | None = None,
    **more: object,
) -> Tournament:
    """Let every two entrants play `games` games, on the same deals from each seat, and rate them.

    `entrants` is a folder of .py files that each have a function `bot`, or a dict from names to functions, files or
    our bots. One that fails, or takes more than `seconds` for a move, forfeits that game. An interrupt returns the
    finished games. This runs the entrants' code with all of your rights. It is no sandbox.
    """
    if sys.platform == "emscripten":
        raise TableError("A tournament needs processes, which a browser does not have. Use tw.simulate here.")
    from ..tournaments.entrants import LONGEST_WAIT, read_entrants
    from ..tournaments.fixtures import MOST_PROCESSES, PROCESSES, Fixtures
    from ..tournaments.result import Tournament

    game_type = find_game_type(game)
    rules = game_type.rules(read_seat_count(game_type, seats), merge_options(tournament, game_type, options, more))
    if rules.seats < 2:
        raise TableError("A tournament needs a game with two seats or more.")
    count = whole_number(games, "games", 1, 10**6)
    limit = read_effort(seconds, None, usual=1.0, longest=LONGEST_WAIT).seconds
    play = where_to_play(executor, workers, on_every_core)
    check_switches(progress=progress)
    field, kept = read_entrants(entrants, limit), max(2, MOST_PROCESSES // (workers or spare_cores()))
    fixtures, results = Fixtures(rules, None, (), read_seed(seed), field, count + count % 2, kept), Results()
    try:
        with progress_bar(
            f"A tournament of {sentence(rules.display.title)}", fixtures.count, shown=progress
        ) as advance:
            play(fixtures, range(fixtures.count), results, advance)
        if results.failure:
            raise results.failure.error
    except KeyboardInterrupt:
        results.interrupted = True
    except Exception as error:
        vars(error)["tournament"] = Tournament(fixtures, results)
        error.add_note(f"The error's .tournament keeps the finished games ({len(results.finished)}).")
        raise
    finally:
        PROCESSES.close()
    result = Tournament(fixtures, results)
    if result.interrupted and progress:
        print(result._played.shortfall(), file=sys.stderr)
    return result
