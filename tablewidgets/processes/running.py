"""Where a schedule's games are played: here, on a user's executor, or on this computer's cores."""

from collections.abc import Callable
from concurrent.futures import Executor
from time import perf_counter
from typing import Final

from ..analysis.schedule import Dispatcher, Play, Results, Schedule, read_executor
from ..bots import LEVELS, StrongBot
from ..text.errors import TableError
from .pools import own_pool, read_workers, spare_cores

_TRIAL_SECONDS: Final = 0.25
"""For so long games are played here, to learn how long the rest will take."""
_LONG_SECONDS: Final = 2.0
"""A shorter run would be over about as soon as workers had started."""


def where_to_play(executor: object, workers: object, unasked: Play) -> Play:
    if executor is not None and workers is not None:
        raise TableError("Give workers or an executor, not both.")
    if executor is not None:
        return _on_executor(read_executor(executor))
    return unasked if workers is None else _on_cores(read_workers(workers))


def on_every_core(schedule: Schedule, numbers: range, results: Results, advance: Callable[[int], None]) -> None:
    _on_cores(spare_cores())(schedule, numbers, results, advance)


def on_every_core_if_long(schedule: Schedule, numbers: range, results: Results, advance: Callable[[int], None]) -> None:
    """Only with our own bots and games. Another's may remember things, or count on this process."""
    if schedule.rules.game_type.plugin or any(type(bot) not in LEVELS.values() for bot in schedule.bots):
        schedule.play(numbers, results, advance)
        return
    began, done = perf_counter(), 0
    slow = any(isinstance(bot, StrongBot) and not bot._effort.iterations for bot in schedule.bots)
    while numbers and not slow and not (results.failure or results.interrupted):
        schedule.play(numbers[:1], results, advance)
        numbers, done, spent = numbers[1:], done + 1, perf_counter() - began
        slow = spent > _TRIAL_SECONDS and spent / done * len(numbers) > _LONG_SECONDS
    if slow and not (results.failure or results.interrupted):
        on_every_core(schedule, numbers, results, advance)


def _on_executor(executor: Executor) -> Play:
    return lambda schedule, numbers, results, advance: Dispatcher(executor, schedule, results, advance).play(numbers)


def _on_cores(workers: int) -> Play:
    def play(schedule: Schedule, numbers: range, results: Results, advance: Callable[[int], None]) -> None:
        if min(workers, len(numbers)) <= 1:
            schedule.play(numbers, results, advance)
            return
        from .pickling import dumps  # a browser lacks its library

        with own_pool(min(workers, len(numbers)), pinned=schedule.asks_other_processes) as pool:
            Dispatcher(pool, schedule, results, advance, dumps).play(numbers)

    return play
