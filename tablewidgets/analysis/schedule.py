"""Numbered games between bots. Each follows from its number alone, so any process can play any of them."""

from __future__ import annotations

from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from random import Random
from typing import Any, NamedTuple

from ..core.chance import Moment, derive
from ..core.cursor import Cursor
from ..core.players import Bot, seat_players
from ..core.rules import CHANCE, NOBODY, RulesEngine, State, totals
from ..core.viewpoints import ALL


class Finished(NamedTuple):
    row: dict[str, Any]
    moves: array[int]


class Failure(NamedTuple):
    """The error that stopped a game, and the moves before it."""

    number: int
    moves: array[int]
    error: Exception


@dataclass
class Results:
    """What has come of some games so far, by their numbers."""

    finished: dict[int, Finished] = field(default_factory=dict)
    failure: Failure | None = None
    interrupted: bool = False

    def add(self, other: Results) -> None:
        self.finished |= other.finished
        self.interrupted |= other.interrupted
        if other.failure and (not self.failure or other.failure.number < self.failure.number):
            self.failure = other.failure


@dataclass(frozen=True)
class Schedule:
    rules: RulesEngine[Any]
    start: State | None
    bots: Sequence[Bot]
    seed: int

    def play(self, numbers: range, results: Results, advance: Callable[[int], None] | None = None) -> None:
        """Play games, without a tree, until one fails or is interrupted."""
        try:
            for number in numbers:
                played: list[int] = []
                try:
                    # A slow first game must not keep the progress bar from appearing.
                    row = self._play_one(number, played, None if results.finished else advance)
                except Exception as error:
                    results.failure = Failure(number, array("H", played), error)
                    return
                results.finished[number] = Finished(row, array("H", played))
                if advance:
                    advance(1)
        except KeyboardInterrupt:
            results.interrupted = True

    def replay(self, number: int, moves: array[int]) -> Cursor:
        players = seat_players([self.bots[place] for place in self._seating(number)])
        cursor = Cursor.begin(self._deal(number), players, staged=self.start is not None)
        cursor.play(*(self.rules.moves[move] for move in moves))
        return cursor

    def _seating(self, number: int) -> list[int]:
        return [(seat + number) % len(self.bots) for seat in range(len(self.bots))]

    @cached_property
    def _names(self) -> list[list[str]]:
        """The players' names in each seating, by the place of the bot in seat 0."""
        seatings = map(self._seating, range(len(self.bots)))
        return [[player.name for player in seat_players([self.bots[place] for place in each])] for each in seatings]

    def _deal(self, number: int) -> Moment:
        rules, start, seed = self.rules, self.start, derive(self.seed, "game", number)
        return Moment(rules, rules.start() if start is None else rules.resample(start, start.actor, Random(seed)), seed)

    def _play_one(self, number: int, played: list[int], advance: Callable[[int], None] | None) -> dict[str, Any]:
        rules, moment, seating = self.rules, self._deal(number), self._seating(number)
        bots = [self.bots[place] for place in seating]
        rngs = [Random(derive(moment.seed, f"bot {bot._seed}", seat)) for seat, bot in enumerate(bots)]
        state, names, deciders = moment.state, self._names[seating[0]], [bot._decide for bot in bots]
        apply, draw, keep = rules.apply, moment.draw, played.append
        moment.play(None)
        while (seat := state.actor) != NOBODY:
            for move in deciders[seat](rules, state, rngs[seat], names):
                apply(state, move)
                while state.actor == CHANCE:
                    draw()
                keep(move._id)
            if advance:
                advance(0)
        scores = [totals(sheet)["total"] for sheet in rules.score_sheets(state, ALL)]
        return {"scores": scores, "winners": rules.winners(state), "seating": seating, "decisions": len(played)}
