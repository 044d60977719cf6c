"""A tournament's games by number: who meets whom in which deal, and the processes that they are played with."""

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations
from threading import Lock, Timer
from typing import Any, ClassVar, Final

from ..analysis.schedule import Results, Schedule
from ..core.chance import Moment, derive
from ..core.players import Player
from .entrants import Entrant
from .remote import Fault, Forfeit, RemoteBot

MOST_PROCESSES: Final = 60
"""Entrants' processes that are kept between games, by all of a computer's workers together."""
_IDLE_SECONDS: Final = 3.0


@dataclass(frozen=True)
class Fixtures(Schedule):
    """Each pair plays each deal twice, and changes seats between. With more than two seats they sit alternately."""

    entrants: Mapping[str, Entrant]
    games_a_pair: int
    kept: int
    """How many entrants' processes one worker keeps."""
    run: bytes = field(default_factory=lambda: os.urandom(16))
    batch_seconds: ClassVar[float] = 1.0
    asks_other_processes: ClassVar[bool] = True

    @property
    def count(self) -> int:
        return len(self._pairs) * self.games_a_pair

    @cached_property
    def _pairs(self) -> list[tuple[int, int]]:
        """In blocks, so that few processes serve many pairs in a row."""
        block = max(1, self.kept // 2)
        return sorted(combinations(range(len(self.entrants)), 2), key=lambda pair: [each // block for each in pair])

    def play(self, numbers: range, results: Results, advance: Callable[[int], None] | None = None) -> None:
        with PROCESSES.in_use():
            super().play(numbers, results, advance)

    def _seating(self, number: int) -> list[int]:
        pair, game = self._pairs[number // self.games_a_pair], number % self.games_a_pair
        return [pair[(seat + game) % 2] for seat in range(self.rules.seats)]

    def _players(self, number: int) -> tuple[Player, ...]:
        names, seating = [*self.entrants], self._seating(number)
        return tuple(
            Player(f"{names[each]} {seat // 2 + 1}" if seating.count(each) > 1 else names[each])
            for seat, each in enumerate(seating)
        )

    def _deal(self, number: int) -> Moment:
        return Moment(self.rules, self.rules.start(), derive(self.seed, "game", number % self.games_a_pair // 2))

    def _play_one(self, number: int, played: list[int], advance: Callable[[int], None] | None) -> dict[str, Any]:
        seating, moment, names = self._seating(number), self._deal(number), [*self.entrants]
        with ExitStack() as stack:
            bots = {each: stack.enter_context(self._bot(names[each], moment.seed)) for each in seating[:2]}
            faults: dict[int, Fault] = {}
            for each, bot in bots.items():  # both, or one that cannot be loaded would beat another
                try:
                    bot.get_ready(self.rules)
                except Forfeit as forfeit:
                    faults[each] = forfeit.fault
            try:
                if not faults:
                    seated = [player.name for player in self._players(number)]
                    row = self._play_out(moment, [bots[each] for each in seating], seated, played, advance)
                    return row | {"seating": seating, "faults": faults}
            except Forfeit as forfeit:
                faults[seating[moment.state.actor]] = forfeit.fault
        winners = [seat for seat, each in enumerate(seating) if each not in faults]
        return {"scores": None, "winners": winners, "decisions": len(played), "seating": seating, "faults": faults}

    @contextmanager
    def _bot(self, name: str, seed: int) -> Iterator[RemoteBot]:
        bot = PROCESSES.take((self.run, name)) or RemoteBot(name, self.entrants[name])
        bot.new_game = derive(seed, "random module", 0)
        try:
            yield bot
        finally:
            PROCESSES.keep((self.run, name), bot, self.kept)


class _Processes:
    """Those that are between games. A worker is not told when a tournament ends, so they go once it has been idle."""

    def __init__(self) -> None:
        self._lock, self._users = Lock(), 0
        self._idle: list[tuple[tuple[bytes, str], RemoteBot]] = []
        self._timer: Timer | None = None

    def take(self, key: tuple[bytes, str]) -> RemoteBot | None:
        with self._lock:
            place = next((place for place, (each, _) in enumerate(self._idle) if each == key), None)
            return None if place is None else self._idle.pop(place)[1]

    def keep(self, key: tuple[bytes, str], bot: RemoteBot, most: int) -> None:
        with self._lock:
            self._idle.append((key, bot))
            while len(self._idle) > most * self._users:
                self._idle.pop(0)[1].close()

    @contextmanager
    def in_use(self) -> Iterator[None]:
        with self._lock:
            self._users += 1
            if self._timer:
                self._timer.cancel()
        try:
            yield
        finally:
            with self._lock:
                self._users -= 1
                self._timer = Timer(_IDLE_SECONDS, self.close)
                self._timer.daemon = True
                self._timer.start()

    def close(self) -> None:
        with self._lock:
            while self._idle and not self._users:
                self._idle.pop()[1].close()


PROCESSES: Final = _Processes()
