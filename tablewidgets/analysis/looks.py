"""One search of one position of a review, here or on another core."""

from collections.abc import Callable, Generator, Iterator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Any, NamedTuple, Protocol

from ..bots.pondering import SLICE, Effort
from ..core.rules import Plan, RulesEngine, State
from ..core.viewpoints import Viewpoint
from .figures import Figures, Store
from .weighing import Watching, Weighing


class Cores(Protocol):
    """Other processes. A host that has any supplies them."""

    @property
    def count(self) -> int: ...
    def submit(self, work: Callable[..., Any], /, *arguments: object) -> Future[Any]: ...


class Look(NamedTuple):
    key: str
    """Of its figures in a store."""
    rules: RulesEngine[Any]
    state: State
    made_up: bool
    onlooker: Viewpoint | None
    """None if it is from what the seat to move knows."""
    played: Plan | None
    effort: Effort
    seed: int
    explained: bool
    """Whether a mistake gets its reason."""

    def take(self, store: Store) -> Iterator[None]:
        """It yields after each short slice."""
        rules, state, played = self.rules, self.state, self.played
        if self.onlooker is not None:
            yield from Watching(
                store, rules, state, self.onlooker, self.effort, self.seed, made_up=self.made_up
            ).search()
            return
        asked = [played] if played else []
        weighing = Weighing(store, rules, state, self.effort, self.seed, asked, made_up=self.made_up, listing=False)
        yield from weighing.search()
        verdict = weighing.figures.of(played) if self.explained and played and weighing.figures else None
        if verdict and verdict.is_mistake:
            yield from weighing.explain(verdict)


def take_elsewhere(looks: Sequence[Look], store: Store, cores: Cores) -> Generator[float, None, Sequence[Look]]:
    """It yields the share done after each slice of waiting, and returns the looks that are still to be taken here.

    Those are the second at one position, any whose figures changed meanwhile, and any that a worker failed at.
    Several cores give each look more time, so the whole takes as long as on one, and is surer.
    """
    if (count := min(cores.count, len(looks))) < 2:
        return looks
    first = {look.key: look for look in reversed(looks)}
    waiting, left = [*first.values()], [look for look in looks if first[look.key] is not look]
    running: dict[Future[Figures], tuple[Look, Figures | None]] = {}
    done, most = 0, 2 * count  # few are sent ahead, so the work stops soon when nobody looks
    while waiting or running:
        while waiting and len(running) < most:
            look, stored = waiting[-1], store.get(waiting[-1].key)
            longer = look._replace(effort=look.effort._replace(seconds=look.effort.seconds * count))
            try:
                future = cores.submit(_figures_after, longer, stored and stored._replace(lines={}))
            except (OSError, RuntimeError):  # no process can be started
                return [*(look for look, _ in running.values()), *reversed(waiting), *left]
            running[future] = waiting.pop(), stored
        for future in wait(running, SLICE, FIRST_COMPLETED).done:
            look, stored = running.pop(future)
            if future.exception() or store.get(look.key) is not stored:
                left.insert(0, look)
            else:
                store.put(look.key, future.result()._replace(lines=stored.lines if stored else {}))
                done += 1
        yield done / len(looks)
    return left


def _figures_after(look: Look, stored: Figures | None) -> Figures | None:
    store = Store()
    if stored:
        store.put(look.key, stored)
    for _ in look.take(store):
        pass
    return store.get(look.key)
