"""Every seat's chance to win, for someone who may not know what the seat to move knows."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any, Final, NamedTuple

from ..core.chance import derive
from ..core.rules import NOBODY, RulesEngine, State
from ..core.viewpoints import Viewpoint
from .estimates import Evidence, estimate, usual_errors
from .evaluation import forecast, result
from .playouts import play_out
from .worlds import World, Worlds, mean_by_seat

_FIRST_DEALS: Final = 8
_MOST_PLAYOUTS: Final = 600
_QUICK_PLAYOUTS, _FORESIGHT = 6, 3
"""Near the end one slip decides a game, so after the first few playouts each choice gets a small search."""
_WORK_AN_ITERATION: Final = 40
"""About what an Adviser spends on one, with its playouts."""


class Chances(NamedTuple):
    wins: Sequence[float]
    """By seat. They sum to 1."""
    margins: Sequence[float]


class Onlooker:
    """The evaluation of some redeals, corrected by playouts from others. Its work is for a Pondering to call."""

    has_answer = is_even = True

    def __init__(self, rules: RulesEngine[Any], state: State, viewpoint: Viewpoint, seed: int) -> None:
        self._rules, self._state, self._viewpoint, self._seed = rules, state, viewpoint, seed
        deals = [self._deal(number) for number in range(_FIRST_DEALS)]
        forecasts = [forecast(rules, deal).wins for deal in deals]
        self.at_a_glance = mean_by_seat(forecasts)
        spreads = mean_by_seat([(a - b) ** 2 for a, b in zip(f, self.at_a_glance, strict=True)] for f in forecasts)
        self._noises = [(spread / (_FIRST_DEALS - 1)) ** 0.5 for spread in spreads]
        self._near_end = state.actor < 0 or rules.near_end(deals[0]) is not False
        self._errors = usual_errors(rules.game_type, near_end=self._near_end)
        self._results: list[Sequence[float]] = []
        self._work = 0
        self._choices: int | None = None
        self._job = self._play()

    @property
    def iterations(self) -> int:
        return self._work // _WORK_AN_ITERATION

    @property
    def playouts(self) -> int:
        return len(self._results)

    @property
    def is_settled(self) -> bool:
        return self.playouts >= _MOST_PLAYOUTS

    def work(self, *, owed_only: bool = False) -> None:
        next(self._job)

    def chances(self, ends: Sequence[State] = ()) -> Chances:
        """`ends` are those of other playouts from here, which count too."""
        results = [*self._results, *(result(self._rules, end).wins for end in ends)]
        found = [
            estimate(
                [Evidence(win, noise, {n: each[seat] for n, each in enumerate(results)}, self._choices)], self._errors
            )[0]
            for seat, (win, noise) in enumerate(zip(self.at_a_glance, self._noises, strict=True))
        ]
        whole = sum(each.win for each in found)
        return Chances([each.win / whole for each in found], [each.margin for each in found])

    def _deal(self, number: int) -> State:
        # The same seeds at every ply, so that the redeals do not make a graph jitter.
        deal: State = self._rules.resample(self._state, self._viewpoint, Random(derive(self._seed, "world", number)))
        return deal

    def _play(self) -> Iterator[None]:
        rules = self._rules
        while True:
            end = self._deal(self.playouts)
            if end.actor != NOBODY:
                worlds = Worlds(rules, end, Random(derive(self._seed, "playout", self.playouts)))
                world, counted = World(worlds, end, 0, [0.0] * rules.seats), 0
                foresight = _FORESIGHT * (self._near_end and self.playouts >= _QUICK_PLAYOUTS)
                playing = play_out(world, None, (), {}, foresight)
                try:
                    while True:
                        next(playing)
                        self._work, counted = self._work + worlds.evaluations - counted, worlds.evaluations
                        yield
                except StopIteration as ended:
                    self._choices = max(self._choices or 0, ended.value.choices)
                end = world.state
            self._results.append(result(rules, end).wins)
            self._work += 1
            yield
