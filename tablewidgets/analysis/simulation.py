"""Many games between bots, played without a tree and kept as move ids."""

from __future__ import annotations

from collections.abc import Sequence
from concurrent.futures import Executor
from typing import Any

from ..core.errors import TableError, whole_number
from ..core.game import Game
from ..core.players import Bot, seat_players
from ..core.rules import Rules
from ..core.text import msg, sentence
from .batches import Dispatcher
from .frames import to_frame
from .progress import Progress
from .series import Harvest, Series


class Simulation:
    """The result of `tw.simulate`.

    `rows` has a dict for each game: "scores" and "winners" by seat, "seating" (each seat's place in `players`)
    and "decisions" (the final ply).
    """

    def __init__(self, series: Series, names: Sequence[str], harvest: Harvest) -> None:
        self._numbers = sorted(harvest.finished)
        self.rows = [harvest.finished[number].row for number in self._numbers]
        self.interrupted = harvest.interrupted
        self._moves = [harvest.finished[number].moves for number in self._numbers]
        self._series = series
        self._names = names

    @property
    def win_rates(self) -> list[float]:
        """The share of games won, by place in `players`. A shared win is split."""
        return self._shares([[row["seating"][seat] for seat in row["winners"]] for row in self.rows])

    @property
    def win_rates_by_seat(self) -> list[float]:
        """The share of games won from each seat."""
        return self._shares([row["winners"] for row in self.rows])

    def game(self, i: int) -> Game:
        """The game of `rows[i]`, to inspect or to put on a table."""
        index = whole_number(i, "The game's index", -len(self.rows), len(self.rows) - 1)
        return self._series.replay(self._numbers[index], self._moves[index])

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame. It needs pandas."""
        return to_frame(self.rows)

    def __repr__(self) -> str:
        # From a position, who stands better is a question about the seats, so they come first.
        results = [
            (f"Seat {seat}: {name}", self.win_rates_by_seat[seat], [row["scores"][seat] for row in self.rows])
            for seat, name in enumerate(self._names)
        ]
        results += [
            (player.name, self.win_rates[place], [row["scores"][row["seating"].index(place)] for row in self.rows])
            for place, player in enumerate(seat_players(self._series.bots))
        ]
        width = max(14, *(len(label) for label, _, _ in results))
        lines = [f"Games of {self._series.rules.id}: {len(self.rows)}, seats rotated"]
        lines.append(f"{'':{width}}{'wins':>7}{'mean score':>12}")
        lines += [f"{label:{width}}{rate:7.1%}{sum(scores) / len(scores):12.1f}" for label, rate, scores in results]
        return "\n".join(lines)

    def _shares(self, winners: Sequence[Sequence[int]]) -> list[float]:
        return [
            sum(1 / len(won) for won in winners if one in won) / len(winners) for one in range(len(self._series.bots))
        ]


def run_simulation(
    rules: Rules[Any],
    start: Game | None,
    bots: Sequence[Bot],
    games: int,
    seed: int,
    executor: Executor | None,
    shown: bool,
) -> Simulation:
    series, harvest = Series(rules, start._tree.now.state.copy() if start else None, bots, seed), Harvest()
    names = start._names if start else []
    try:
        with Progress(sentence(msg("Playing {title}", title=rules.display.title)), games, shown=shown) as progress:
            if executor is None:
                series.play(range(games), harvest, progress.advance)
            else:
                Dispatcher(executor, series, harvest, progress.advance).play(games)
    except TableError as error:
        vars(error)["simulation"] = Simulation(series, names, harvest)
        raise
    simulation = Simulation(series, names, harvest)
    if failure := harvest.failure:
        vars(failure.error).update(simulation=simulation, game=series.replay(failure.number, failure.moves))
        raise failure.error
    return simulation
