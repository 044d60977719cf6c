"""Many games between bots, played without a tree and kept as move ids."""

from __future__ import annotations

from array import array
from collections.abc import Sequence
from importlib import import_module
from random import Random
from typing import Any

from ..core.chance import Moment, derive
from ..core.errors import TableError, whole_number
from ..core.game import Game
from ..core.players import Bot, seat_players
from ..core.rules import NOBODY, Rules, totals
from ..core.viewpoints import ALL


class Simulation:
    """The result of `tw.simulate`.

    `rows` has a dict for each game: "scores" and "winners" by seat, "seating" (each seat's place in `players`)
    and "decisions" (the final ply).
    """

    def __init__(self, rules: Rules[Any], start: Game | None, bots: Sequence[Bot], seed: int) -> None:
        self.rows: list[dict[str, Any]] = []
        self._rules = rules
        self._start = start._tree.now.state.copy() if start else None
        self._names = start._names if start else []
        self._bots = bots
        self._seed = seed
        self._moves: list[array[int]] = []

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
        number = whole_number(i, "The game's index", -len(self.rows), len(self.rows) - 1) % len(self.rows)
        players = seat_players([self._bots[place] for place in self._seating(number)])
        game = Game._begin(self._deal(number), players, staged=self._start is not None)
        game.play(*(self._rules.moves[move] for move in self._moves[number]))
        return game

    def to_pandas(self) -> Any:
        """`rows` as a DataFrame. It needs pandas."""
        try:
            pandas = import_module("pandas")
        except ImportError as error:
            raise TableError("to_pandas() needs pandas: pip install pandas. The same data is in .rows.") from error
        return pandas.DataFrame(self.rows)

    def __repr__(self) -> str:
        # From a position, who stands better is a question about the seats, so they come first.
        results = [
            (f"Seat {seat}: {name}", self.win_rates_by_seat[seat], [row["scores"][seat] for row in self.rows])
            for seat, name in enumerate(self._names)
        ]
        results += [
            (player.name, self.win_rates[place], [row["scores"][row["seating"].index(place)] for row in self.rows])
            for place, player in enumerate(seat_players(self._bots))
        ]
        width = max(14, *(len(label) for label, _, _ in results))
        lines = [f"Games of {self._rules.id}: {len(self.rows)}, seats rotated"]
        lines.append(f"{'':{width}}{'wins':>7}{'mean score':>12}")
        lines += [f"{label:{width}}{rate:7.1%}{sum(scores) / len(scores):12.1f}" for label, rate, scores in results]
        return "\n".join(lines)

    def _shares(self, winners: Sequence[Sequence[int]]) -> list[float]:
        return [sum(1 / len(won) for won in winners if one in won) / len(winners) for one in range(len(self._bots))]

    def _seating(self, number: int) -> list[int]:
        return [(seat + number) % len(self._bots) for seat in range(len(self._bots))]

    def _deal(self, number: int) -> Moment:
        rules, start, seed = self._rules, self._start, derive(self._seed, "game", number)
        return Moment(rules, rules.start() if start is None else rules.resample(start, start.actor, Random(seed)), seed)

    def _play_one(self) -> None:
        rules, number = self._rules, len(self.rows)
        moment, seating, played = self._deal(number), self._seating(number), array("H")
        bots = [self._bots[place] for place in seating]
        rngs = [Random(derive(moment.seed, f"bot {bot._seed}", seat)) for seat, bot in enumerate(bots)]
        state, names = moment.state, [player.name for player in seat_players(bots)]
        moment.play(None)
        while (seat := state.actor) != NOBODY:
            for move in bots[seat]._decide(rules, state, rngs[seat], names):
                played.append(move._id)
                moment.play(move)
        scores = [totals(sheet)["total"] for sheet in rules.score_sheets(state, ALL)]
        self._moves.append(played)
        self.rows.append(
            {"scores": scores, "winners": rules.winners(state), "seating": seating, "decisions": len(played)}
        )


def run_simulation(rules: Rules[Any], start: Game | None, bots: Sequence[Bot], games: int, seed: int) -> Simulation:
    simulation = Simulation(rules, start, bots, seed)
    for _ in range(games):
        simulation._play_one()
    return simulation
