"""What is remembered when one of several pieces goes, and nobody has said which.

They all become signs, and their names join the pool. A doubt then lists each way that they may lie, so that they are
not taken for other unknown pieces, nor others for them.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, product
from math import prod
from random import Random
from typing import Final

from ....core.piles import less, minus
from ....core.unknown import UNKNOWN, is_sign, named_in, with_one_named
from ....core.viewpoints import Viewpoint, sees
from ..components import RACES
from ..state import AbyssState
from . import pool
from .claims import Case, Claim, Doubt, Place
from .pool import DECK, race_of, read, tag

MOST_CASES: Final = 1_000
"""A doubt with more is forgotten. That refuses no line that is possible."""
DISCARD: Final = Place("discard")
_PICKED: Final = Place("picked")


# Remembering


def lose_one(s: AbyssState, source: Place, target: Place, *, secret: bool) -> None:
    """Any piece of a seat's `source` may be the one that is about to go, so one of each kind becomes unknown."""
    assert source.seat is not None
    pieces = list(dict.fromkeys(read(s, source)))
    signs = read(s, source).count(UNKNOWN) + len(pieces) - (UNKNOWN in pieces)
    forgotten = tuple(Claim(source, piece) for piece in pieces if piece != UNKNOWN)
    earlier = [doubt for doubt in s.doubts if doubt.claimed_at(source)]
    cases = (after for case in _joined(earlier) for after in _one_gone((*case, *forgotten), source, target, signs))
    _replace(s, earlier, cases, [source.seat] * secret)
    pool.forget(s, source, pieces)


def _one_gone(case: Case, source: Place, target: Place, signs: int) -> Iterator[Case]:
    held = [claim for claim in case if claim.place == source]
    if len(held) < signs:
        yield case
    for claim in dict.fromkeys(held):
        yield _swapped(case, claim, *[Claim(target, claim.piece)] * (not is_sign(claim.piece)))


def name(s: AbyssState, place: Place, piece: str) -> None:
    """Like `pool.name`, for one of `could_be`."""
    at, had_tag = _claimed_as(place), tag(race_of(piece)) in read(s, place)
    pool.name(s, place, piece)
    if touched := [doubt for doubt in s.doubts if doubt.claimed_at(at) & {piece, tag(race_of(piece))}]:
        _replace(s, touched, (_shown(case, Claim(at, piece), had_tag) for case in _joined(touched)))
    _keep_what_fits(s, at)


def _shown(case: Case, claim: Claim, had_tag: bool) -> Case:
    """If a sign of its race stood for the piece, the "?" that was claimed for it now stands for that sign."""
    of_its_race = Claim(claim.place, tag(race_of(claim.piece)))
    if claim in case:
        return _swapped(case, claim, *[of_its_race] * had_tag)
    return _swapped(case, of_its_race) if of_its_race in case and not had_tag else case


def _keep_what_fits(s: AbyssState, place: Place) -> None:
    for doubt in s.doubts:
        signs = _signs_at(s, place)
        _replace(s, [doubt], (case for case in doubt.cases if sum(claim.place == place for claim in case) <= signs))


def follow_a_reshuffle(s: AbyssState) -> None:
    if s.doubts and not _signs_at(s, DISCARD):
        for doubt in s.doubts:
            cases = ([Claim(DECK if at == DISCARD else at, piece) for at, piece in case] for case in doubt.cases)
            _replace(s, [doubt], cases)


def forget_the_deck(s: AbyssState) -> None:
    for doubt in s.doubts:
        _replace(s, [doubt], ([claim for claim in case if claim.place != DECK] for case in doubt.cases))


def _swapped(case: Case, old: Claim, *new: Claim) -> Case:
    index = case.index(old)
    return (*case[:index], *new, *case[index + 1 :])


def _joined(doubts: Sequence[Doubt]) -> Iterator[Case]:
    if prod(len(doubt.cases) for doubt in doubts) > MOST_CASES:
        doubts = ()
    return (tuple(chain(*cases)) for cases in product(*(doubt.cases for doubt in doubts)))


def _replace(s: AbyssState, old: Sequence[Doubt], cases: Iterable[Iterable[Claim]], seats: Iterable[int] = ()) -> None:
    distinct = tuple(dict.fromkeys(tuple(sorted(case, key=lambda claim: (str(claim[0]), claim[1]))) for case in cases))
    new = Doubt(distinct, frozenset(chain(seats, *(doubt.secret_of for doubt in old))))
    s.doubts = tuple(doubt for doubt in s.doubts if all(doubt is not each for each in old))
    if all(distinct) and len(distinct) <= MOST_CASES:  # a case that claims nothing allows everything
        s.doubts += (new,)


def _claimed_as(place: Place) -> Place:
    """A discarded card is among the picked ones until its run ends."""
    return DISCARD if place == _PICKED else place


def _signs_at(s: AbyssState, place: Place) -> int:
    return read(s, place).count(UNKNOWN) + (s.picked.count(UNKNOWN) if place == DISCARD else 0)


# Reckoning


def known_to(s: AbyssState, viewpoint: Viewpoint) -> list[Doubt]:
    return [doubt for doubt in s.doubts if all(sees(viewpoint, seat) for seat in doubt.secret_of)]


def could_be(s: AbyssState, place: Place) -> list[str]:
    """Like `pool.could_be`, less what the doubts rule out."""
    pieces = pool.could_be(s, place)
    if not s.doubts:
        return pieces
    missing, at = set(pieces), _claimed_as(place)
    for twin in states_for(s, at):
        if not missing:
            break
        missing -= {*newly_named(s, twin, place), *pool.could_be(twin, place)}
    return [piece for piece in pieces if piece not in missing]


def newly_named(s: AbyssState, twin: AbyssState, place: Place) -> tuple[str, ...]:
    return less(named_in(read(twin, place)), read(s, place))


def states_for(s: AbyssState, place: Place) -> Iterator[AbyssState]:
    """States without doubts, among which is all that can lie in one place."""
    few = [_unlike(doubt.cases) for doubt in s.doubts]
    each_in_full = [
        [*few[:n], doubt.cases, *few[n + 1 :]] for n, doubt in enumerate(s.doubts) if doubt.claimed_at(place)
    ]
    for choices in each_in_full or [few]:
        yield from _states(s, choices)


def states_under(s: AbyssState, doubts: Sequence[Doubt], rng: Random | None = None) -> Iterator[AbyssState]:
    """One for each thing that these doubts can leave in the pool. With `rng`, the first is any that they allow."""
    return _states(s, [_unlike(rng.sample(each.cases, len(each.cases)) if rng else each.cases) for each in doubts])


def _unlike(cases: Sequence[Case]) -> Sequence[Case]:
    """Cases that claim the same pieces, and equally many in each place, are alike to every other doubt."""
    kinds: dict[object, Case] = {}
    for case in cases:
        kinds.setdefault((tuple(at for at, _ in case), *sorted(piece for _, piece in case)), case)
    return list(kinds.values())


def _states(s: AbyssState, choices: Sequence[Sequence[Case]]) -> Iterator[AbyssState]:
    for cases in product(*choices):
        twin = s.copy()
        twin.doubts = ()
        if all(_made_true(twin, claim) for claim in chain(*cases)) and _has_allies_enough(twin):
            yield twin


def _made_true(s: AbyssState, claim: Claim) -> bool:
    place, piece = claim
    if place == DISCARD and UNKNOWN in s.picked:
        place = _PICKED
    if UNKNOWN not in (held := read(s, place)) or not (is_sign(piece) or piece in s.pool):
        return False
    pool.write(s, place, with_one_named(held, UNKNOWN, piece))
    s.pool = s.pool if is_sign(piece) else minus(s.pool, piece)
    return True


def _has_allies_enough(s: AbyssState) -> bool:
    needed, left = pool.ally_signs(s), Counter(map(race_of, pool.pool_of(s, "ally")))
    return left.total() >= needed.total() and all(left[race] >= needed[race] for race in RACES)
