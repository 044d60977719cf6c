"""The public functions for hints, reviews and simulations."""

from collections.abc import Callable, Sequence
from concurrent.futures import Executor

from ..analysis.batches import read_executor
from ..analysis.simulation import Simulation, run_simulation
from ..analysis.study import SECONDS
from ..bots import make_bot
from ..bots.pondering import read_effort
from ..core.chance import read_seed
from ..core.function_bot import Function, as_bot
from ..core.players import Bot
from ..core.viewpoints import ALL, Viewpoint
from ..text.errors import TableError, check_switches, quote, whole_number
from .arguments import Options, check_bots, check_seat_count, game_type_of, merge_options
from .game import Game, cursor_of
from .results import Analysis, Review


def analyse(
    game: Game, *, seconds: float | None = None, iterations: int | None = None, seed: int | None = 0
) -> Analysis:
    """The best moves for the seat to move, from what it may know.

    It searches for `seconds` (1 by default) or, reproducibly, for `iterations`.
    """
    effort = read_effort(seconds, iterations, usual=1.0, longest=600)
    if _read_game(analyse, game).is_over:
        raise TableError("The game is over, so there is no move to analyse. Step back, or use tw.review.")
    return Analysis(cursor_of(game), effort, read_seed(seed))


def review(
    game: Game,
    *,
    viewpoint: Viewpoint = ALL,
    seconds: float | None = None,
    iterations: int | None = None,
    seed: int | None = 0,
    progress: bool = True,
) -> Review:
    """Go through the line in view: how the win chances went, what was luck, and which choices cost most.

    `seconds` is for all the searches together (20 by default); `iterations` is for each choice, and reproducible.
    Only the moves of seats that `viewpoint` sees are judged.
    """
    effort = read_effort(seconds, iterations, usual=SECONDS, longest=3600)
    cursor = cursor_of(_read_game(review, game))
    return Review(cursor, cursor.read_viewpoint(viewpoint), effort, read_seed(seed), progress=progress)


def simulate(
    game: str | Game,
    players: Sequence[str | Bot | Function] | None = None,
    *,
    games: int = 100,
    seed: int | None = 0,
    executor: Executor | None = None,
    progress: bool = True,
    options: Options | None = None,
    **more: object,
) -> Simulation:
    """Play bots against each other, with seats rotated. `players` are bots or their levels, by default all "random".

    From a Game, play starts at its cursor, and what the seat to move has not seen is redealt each time.
    Any `concurrent.futures.Executor` gives the same results as none. An interrupt returns the finished games.
    """
    game_type = game_type_of(game)
    options = merge_options(simulate, game_type, options, more)
    if players is None:
        players = ["random"] * (cursor_of(game).rules.seats if isinstance(game, Game) else game_type.seat_counts[0])
    if isinstance(players, str) or not isinstance(players, Sequence):
        raise TableError(f"players is a list of bots or levels, such as ['easy', 'random'], not {quote(players)}.")
    bots = [as_bot(each) or make_bot(each, None) for each in players]
    count = whole_number(games, "games", 1, 10**9)
    check_bots(game_type, bots, rotations=count)
    pool = None if executor is None else read_executor(executor)
    check_switches(progress=progress)
    if not isinstance(game, Game):
        return run_simulation(game_type.rules(len(bots), options), None, bots, count, read_seed(seed), pool, progress)
    if given := list(options):
        raise TableError(f"{quote(given[0])} is for a new game. A Game keeps the options that it began with.")
    if game.is_over:
        raise TableError("The game is over. Step back to the position to simulate from.")
    check_seat_count(game, len(bots))
    cursor = cursor_of(game)
    return run_simulation(cursor.rules, cursor, bots, count, read_seed(seed), pool, progress)


def _read_game(call: Callable[..., object], given: object) -> Game:
    if not isinstance(given, Game):
        raise TableError(f"{call.__name__}() takes a Game, such as table.game, not {quote(given)}.")
    return given
