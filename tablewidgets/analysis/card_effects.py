"""Which cards win: how often each was offered and taken, and what having it went with.

Winners own more cards, so nearly every card's owners win more than their share. A card is therefore compared with
others of its kind: its effect comes from a least-squares fit of a seat's share of the win, which also knows the
seat, the player, and how many cards of each kind the seat took. Each game has a level of its own in that fit.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from math import fsum, inf, nan, sqrt
from operator import mul
from typing import Any, Final, TypeAlias

from ..core.piles import less
from ..core.rules import RulesEngine, State
from .charts import Estimate
from .standings import student_t, win_share

LEAST_GAMES: Final = 10
"""A card that was taken in fewer gets no interval."""
_Column: TypeAlias = list[float]
"""A number for each seat of each game."""


@dataclass
class CardLog:
    """What became of the cards in one game."""

    taken: list[Counter[str]]
    offered: set[str] = field(default_factory=set)
    first_taken: dict[str, float] = field(default_factory=dict)
    """As a share of the game's moves."""


def card_log(rules: RulesEngine[Any], states: Iterator[State], plies: int) -> CardLog:
    """From the state before the deal, and then that at each ply. What a position begins with was not taken."""
    log, before = CardLog([Counter() for _ in range(rules.seats)]), rules.cards_held(next(states))
    for ply, state in enumerate(states):
        log.offered.update(rules.cards_on_offer(state))
        if rules.mid_run(state):  # a card that is being paid or traded may be between two places
            continue
        held = rules.cards_held(state)
        for taken, old, new in zip(log.taken, before, held, strict=True):
            for card in less(new, old) if new != old else ():
                taken[card] += 1
                log.first_taken.setdefault(card, ply / plies)
        before = held
    log.offered.update(log.first_taken)
    return log


def card_rows(
    cards: Iterable[Mapping[str, Any]], logs: Sequence[CardLog], games: Sequence[Mapping[str, Any]]
) -> list[dict[str, Any]]:
    """The best first, and last those with no interval."""
    by_id = {card.get("id", card["name"]): card for card in cards}
    fit, rows = _Fit(logs, games, {name: card["kind"] for name, card in by_id.items()}), []
    for name, card in by_id.items():
        times = [log.first_taken[name] for log in logs if name in log.first_taken]
        effect, low, high = fit.effect(name, len(times))
        rows.append(
            {key: card[key] for key in ("id", "name", "kind") if key in card}
            | {"offered": sum(name in log.offered for log in logs), "taken": len(times)}
            | {"when": fsum(times) / len(times) if times else nan}
            | {"effect": effect, "effect_low": low, "effect_high": high}
        )
    return sorted(rows, key=lambda row: -row["effect"] if row["effect_high"] < inf else inf)


class _Fit:
    def __init__(self, logs: Sequence[CardLog], games: Sequence[Mapping[str, Any]], kinds: Mapping[str, str]) -> None:
        self._seats = seats = len(games[0]["seating"])
        self._taken = [taken for log in logs for taken in log.taken]
        by_kind: dict[str, _Column] = defaultdict(lambda: [0.0] * len(self._taken))
        for place, taken in enumerate(self._taken):
            for card, copies in taken.items():
                by_kind[kinds[card]][place] += copies
        places = [[float(seat == each) for _ in games for seat in range(seats)] for each in range(1, seats)]
        players = [[float(player == each) for game in games for player in game["seating"]] for each in range(1, seats)]
        self._controls: list[_Column] = []
        """At right angles to each other, and each of length 1."""
        for control in (*places, *players, *by_kind.values()):
            if (length := sqrt(_dot(rest := self._unexplained(control), rest))) > 1e-6:
                self._controls.append([each / length for each in rest])
        self._wins = self._unexplained([win_share(game, seat) for game in games for seat in range(seats)])

    def effect(self, card: str, games_taken: int) -> Estimate:
        """Its error allows for the seats of one game depending on each other."""
        copies = self._unexplained([taken[card] for taken in self._taken])
        if (spread := _dot(copies, copies)) < 1e-9:
            return Estimate(nan, -inf, inf)
        slope = _dot(copies, self._wins) / spread
        # The slope is the taker's lead over a rival, part of which is that rival's loss.
        own = (self._seats - 1) / self._seats
        if games_taken < LEAST_GAMES:
            return Estimate(own * slope, -inf, inf)
        misses = [each * (won - slope * each) for each, won in zip(copies, self._wins, strict=True)]
        by_game = [*map(sum, self._games(misses))]
        free = len(by_game) * (self._seats - 1)
        fitted = free / max(1, free - len(self._controls) - 1)
        reach = student_t(games_taken - 1) * sqrt(fitted * _dot(by_game, by_game)) / spread
        return Estimate(own * slope, own * (slope - reach), own * (slope + reach))

    def _unexplained(self, column: Sequence[float]) -> _Column:
        """What is left of it beside its mean in each game, and the controls."""
        rest = [each - mean for game in self._games(column) for mean in [sum(game) / self._seats] for each in game]
        for control in self._controls:
            share = _dot(rest, control)
            rest = [each - share * part for each, part in zip(rest, control, strict=True)]
        return rest

    def _games(self, column: Sequence[float]) -> Iterator[Sequence[float]]:
        return (column[start : start + self._seats] for start in range(0, len(column), self._seats))


def _dot(one: Sequence[float], other: Sequence[float]) -> float:
    return float(sum(map(mul, one, other)))
