"""The ways that hidden pieces can have gone along a trail.

A lot is short of a kind of piece if more are known to have left it than to have come. One of the signs that came must
then be of that kind, which may leave the lot that it came from short in turn. A way is a choice of such signs that
leaves no lot short.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from fractions import Fraction
from functools import cache, lru_cache
from graphlib import TopologicalSorter
from itertools import count
from random import Random
from typing import Final, NamedTuple, TypeAlias

from ....core.piles import minus, plus
from ....core.unknown import UNKNOWN, is_sign, named_in
from ..components import RACES
from .places import Lot, Passage, Trail
from .pool import race_of, tag

ALLY: Final = tag("ally")
"""A sign for any card but a monster."""
MOST_STEPS: Final = 5_000
"""Of one search. What it has not found a way for by then counts as impossible."""
_WAYS: Final = 12
"""So many, drawn at random, stand for all in the odds and the deals."""

_Amounts: TypeAlias = dict[str, Fraction | int]


class _Step(NamedTuple):
    """One sign of a passage is taken to be something more definite."""

    passage: int
    sign: str
    piece: str


@cache
def _kinds(piece: str) -> tuple[str, ...]:
    """Itself, and then ever wider signs that may stand for it."""
    race = race_of(piece)
    return tuple(dict.fromkeys([piece, *((tag(race), ALLY) if race in RACES else ()), UNKNOWN]))


class _Way(NamedTuple):
    """One that may be unfinished."""

    passages: list[Passage]
    into: Mapping[Lot, list[int]]
    spare: dict[tuple[Lot, str], int]
    """How many more of a kind came than left."""

    def after(self, step: _Step) -> "_Way":
        way = _Way(self.passages.copy(), self.into, self.spare.copy())
        way.take(step)
        return way

    def take(self, step: _Step) -> None:
        source, target, pieces, _ = self.passages[step.passage]
        self.passages[step.passage] = Passage(source, target, plus(minus(pieces, step.sign), step.piece))
        kinds = _kinds(step.piece)
        self.note(source, target, kinds[: kinds.index(step.sign)])

    def note(self, source: Lot | None, target: Lot | None, kinds: tuple[str, ...]) -> None:
        for lot, change in ((source, -1), (target, 1)):
            if lot:
                for kind in kinds:
                    self.spare[lot, kind] = self.spare.get((lot, kind), 0) + change

    def step_to(self, piece: str, passage: int) -> _Step | None:
        """The narrowest sign goes first, since a wider one leaves more open."""
        signs = self.passages[passage].pieces
        return next((_Step(passage, sign, piece) for sign in _kinds(piece)[1:] if sign in signs), None)

    def likelihood(self, step: _Step) -> int:
        """Beside the other steps for its shortage. A sign of one race has fewer other things to be."""
        signs = self.passages[step.passage].pieces.count(step.sign)
        return signs if step.sign in (ALLY, UNKNOWN) else signs * len(RACES)

    def next_steps(self) -> list[_Step] | None:
        """For the shortage that can be made up in the fewest ways. None if there is no shortage."""
        known: dict[tuple[Lot, str], list[_Step]] = {}

        def steps(lot: Lot, kind: str) -> list[_Step]:
            if (lot, kind) not in known:
                known[lot, kind] = [
                    step
                    for passage in self.into[lot]
                    if (source := self.passages[passage].source)
                    and (step := self.step_to(kind, passage))
                    and (self.spare.get((source, kind), 0) > 0 or steps(source, kind))
                ]
            return known[lot, kind]

        choices = []
        for (lot, kind), spare in self.spare.items():
            if spare < 0:
                if len(found := steps(lot, kind)) <= 1:
                    return found
                choices.append((is_sign(kind), len(found), found))
        return min(choices, key=lambda each: each[:2])[2] if choices else None


@lru_cache(64)
def _begun(trail: Trail) -> _Way:
    """With all that leaves no choice."""
    joined = defaultdict[tuple[Lot | None, Lot | None], tuple[str, ...]](tuple)
    for source, target, pieces, _ in trail:
        joined[source, target] += pieces
    way = _Way([], into := defaultdict[Lot, list[int]](list), {})
    for (source, target), pieces in joined.items():
        if target:
            into[target].append(len(way.passages))
        way.passages.append(Passage(source, target, plus(pieces)))
        way.note(source, target, tuple(kind for piece in pieces for kind in _kinds(piece)[:-1]))
    while (steps := way.next_steps()) and len(steps) == 1:
        way.take(steps[0])
    return way


def _finished(way: _Way, rng: Random) -> _Way | None:
    ways = [way]
    for _ in range(MOST_STEPS):
        if not ways:
            break
        way = ways.pop()
        if (steps := way.next_steps()) is None:
            return way
        ways += map(way.after, sorted(steps, key=lambda step: -rng.expovariate(way.likelihood(step))))
    return None


@lru_cache(256)
def _any_way(trail: Trail, seed: int) -> _Way:
    """There is one, since nothing joins a trail without."""
    rng = Random(seed)
    return next(way for _ in count() if (way := _finished(_begun(trail), rng)))


def _way_with(trail: Trail, end: Lot, pieces: tuple[str, ...]) -> _Way | None:
    way = _begun(trail)
    for piece in pieces:
        if (step := way.step_to(piece, way.into[end][0])) is None:
            return None
        way = way.after(step)
    return _finished(way, Random(0))


@lru_cache(256)
def can_hold(trail: Trail, end: Lot, *pieces: str) -> bool:
    """Whether some signs of a lot, which one passage leads to and none leaves, can be these."""
    return _way_with(trail, end, pieces) is not None


def dealt(trail: Trail, rng: Random) -> dict[Lot, list[str]]:
    """The pieces that come to each lot, in one of the ways."""

    def some(amounts: _Amounts, n: int) -> _Amounts:
        return dict(Counter(rng.sample(_listed(amounts), n)))

    way = _any_way(trail, rng.randrange(_WAYS))
    return {lot: _listed(amounts) for lot, amounts in _passed_on(way, some).items()}


def _listed(amounts: _Amounts) -> list[str]:
    return [piece for piece, copies in amounts.items() for _ in range(int(copies))]


@lru_cache(64)
def chances(trail: Trail, end: Lot) -> dict[str, Fraction]:
    """For one piece of such a lot. Any piece that can have gone is as likely to have as another."""

    def shares(amounts: _Amounts, n: int) -> _Amounts:
        share = Fraction(n) / sum(amounts.values())
        return {piece: amount * share for piece, amount in amounts.items()}

    tries = _WAYS if _begun(trail).next_steps() else 1
    each = [_passed_on(_any_way(trail, seed), shares)[end] for seed in range(tries)]
    for piece in sorted({piece for passage in trail if not passage.source for piece in named_in(passage.pieces)}):
        if all(piece not in amounts for amounts in each) and (way := _way_with(trail, end, (piece,))):
            each.append(_passed_on(way, shares)[end])
    together: _Amounts = {}
    for amounts in each:
        _add(together, amounts)
    return {piece: Fraction(chance) for piece, chance in sorted(shares(together, 1).items())}


def _passed_on(way: _Way, take: Callable[[_Amounts, int], _Amounts]) -> dict[Lot, _Amounts]:
    """What is left in each lot, if `take` says which of the pieces that fit some signs go."""
    lots = defaultdict[Lot | None, _Amounts](dict)
    leaving, order = defaultdict[Lot, list[tuple[str, int, Lot | None]]](list), TopologicalSorter[Lot]()
    for source, target, pieces, _ in way.passages:
        if source:
            leaving[source] += [(piece, n, target) for piece, n in Counter(pieces).items()]
            order.add(target, source) if target else order.add(source)
        else:
            _add(lots[target], Counter(pieces))
    for lot in order.static_order():
        for sign, n, target in sorted(leaving[lot], key=lambda each: (is_sign(each[0]), -len(_kinds(each[0])))):
            going = take({piece: amount for piece, amount in lots[lot].items() if amount and sign in _kinds(piece)}, n)
            _add(lots[target], going)
            _add(lots[lot], {piece: -amount for piece, amount in going.items()})
    return {lot: amounts for lot, amounts in lots.items() if lot}


def _add(amounts: _Amounts, more: Mapping[str, Fraction | int]) -> None:
    for piece, amount in more.items():
        amounts[piece] = amounts.get(piece, 0) + amount
