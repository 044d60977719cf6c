"""Growing a tree in which some draws were not seen.

Such a draw is played as one of its readings, at first the one that assumes least. When a later line does not fit, other
readings are tried. One that fits every line of the tree replaces the old one in place, so a draw has one reading.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from heapq import heappop, heappush
from itertools import count
from typing import Final, NamedTuple, TypeAlias

from ..text.errors import TableError
from ..text.messages import msg
from .chance import Moment
from .lines import Step
from .moves import Move
from .tree import Node, grow, legal_move
from .unknown import UNKNOWN, Naming, Unseen, as_played
from .viewpoints import ALL

MOST_TRIED: Final = 20_000
"""How many moves may be played again in one search for readings."""
_TO_REACH_A_MOMENT: Final = 8
"""The moves since the last snapshot, on average."""

_IDLE_PRICE: Final = 6
"""For a change that makes no difference to any player."""

_Changes: TypeAlias = Mapping[tuple[int, int], str]
"""Other readings, by the ply and the number of the draw."""
_Listed: TypeAlias = tuple[tuple[tuple[int, int], str], ...]
"""The same, in the order of play."""


class Fitter:
    """It hands back nodes that are not yet among their parents' children."""

    def __init__(self, names: Sequence[str], budget: int = 10 * MOST_TRIED) -> None:
        self._names, self._budget = names, budget
        self._replaced: list[tuple[Node, Node]] = []
        self.revisions = 0
        """Goes up whenever a draw gets another reading, which makes the moments taken after it stale."""
        self.gave_up = False
        """Whether the last search ended at its limit."""

    def deal(self, moment: Moment, outcomes: Sequence[str]) -> tuple[Node, Moment]:
        if UNKNOWN not in outcomes:
            return grow(None, moment, None, outcomes), moment
        undealt = moment.copy()
        try:
            root = grow(None, moment, None, outcomes)
        except TableError as error:
            root, moment = _Search(self, [], Step(None, tuple(outcomes)), undealt).run(error)
        root.undealt = undealt
        return root, moment

    def play(self, parent: Node, moment: Moment, step: Step, *, whole: bool = False) -> tuple[Node, Moment]:
        """`moment` is how things stand after `parent`, and is used up.

        If the step is likely to give the `whole` of its draws, a reading under which it does is preferred.
        """
        try:
            node = grow(parent, moment, legal_move(moment, step.move, self._names, unseen=True), step.outcomes)
        except TableError as error:
            path = parent.path()
            if UNKNOWN not in step.outcomes and not any(UNKNOWN in each.outcomes for each in path):
                raise
            moves, legal = moment.rules.moves, moment.rules.legal(parent.moment().state)
            step = Step(moves.find_unseen(step.move) or moves.read(step.move, legal), step.outcomes)
            if whole:
                with suppress(TableError):
                    return _Search(self, path, step, path[0].undealt, whole=True).run(error)
                if self.gave_up:
                    raise
            return _Search(self, path, step, path[0].undealt).run(error)
        if whole and len(node.outcomes) > len(step.outcomes):
            path, step = parent.path(), Step(node.move, step.outcomes)
            with suppress(TableError):
                return _Search(self, path, step, path[0].undealt, whole=True).run(TableError())
        return node, moment

    def name(self, node: Node, naming: Naming) -> Moment:
        """Name unknown pieces after a node. All that follows it must still fit."""
        with self.undoing():
            moment, before = node.moment(), replace(node)
            events = moment.state.events = list(node.events)
            try:
                moment.name(naming)
            except TableError as error:
                path = node.path()
                return _Search(self, path, naming, path[0].undealt).run(error)[1]
            moment.state.events = None
            self._replaced.append((node, before))
            node.named, node.events = (*node.named, naming), tuple(events)
            node.snapshot = node.snapshot and moment.copy()
            self._budget -= _TO_REACH_A_MOMENT + sum(len(each.pieces) for each in node.named)
            if self._budget < 0:
                raise TableError(msg("There are too many lines that name cards."))
            mark = len(self._replaced)
            try:
                self.regrow(node.children, {})
            except TableError as error:
                raise TableError(msg("A later move would no longer fit: {error}", error=str(error))) from None
            self._budget -= len(self._replaced) - mark
            return moment

    def reconsider(self, root: Node) -> None:
        """After a deletion, let go of the readings that only the deleted lines called for."""
        nodes = list(root.walk())
        if not any(isinstance(o, Unseen) and o.reading != o.readings[0] for node in nodes for o in node.outcomes):
            return
        try:
            twins = {root: replace(root, children=[])}
            if root.undealt:
                twins[root], _ = self.deal(root.undealt.copy(), [*map(str, root.outcomes)])
            for node in nodes:
                if node.parent:
                    parent, step = twins[node.parent], Step(node.move, tuple(map(str, node.outcomes)))
                    twins[node], _ = self.play(parent, parent.moment(), step)
                    parent.children.append(twins[node])
                for naming in node.named[len(twins[node].named) :]:
                    self.name(twins[node], naming)
        except TableError:
            return  # the old readings fit, if the search cannot find them again
        if all(node.outcomes == twin.outcomes for node, twin in twins.items()):
            for node, twin in twins.items():
                _take_over(node, twin)

    @contextmanager
    def undoing(self, *, always: bool = False) -> Iterator[None]:
        """If anything is raised, the nodes that were changed in place are put back."""
        mark, failed = len(self._replaced), True
        try:
            yield
            failed = False
        finally:
            while (failed or always) and len(self._replaced) > mark:
                _take_over(*self._replaced.pop())

    def regrow(self, tops: Sequence[Node], drawn: Mapping[Node, Sequence[str]], also: Sequence[Node] = ()) -> None:
        """Play these nodes and all below them again, some with other readings. `also` is a line not yet attached."""
        onward = {node.parent: node for node in also}
        stack = [(top, _before(top)) for top in tops]
        while stack:
            node, moment = stack.pop()
            move = node.move and legal_move(moment, node.move, self._names, unseen=True)
            twin = grow(node.parent, moment, move, drawn.get(node, node.outcomes), node.named)
            _check_alike(twin.outcomes, node.outcomes)
            self._replaced.append((node, replace(node)))
            _take_over(node, twin)
            below = [*dict.fromkeys([*node.children, *([onward[node]] if node in onward else [])])]
            stack += [(child, moment if child is below[0] else moment.copy()) for child in below]


class _Fault(NamedTuple):
    """Where a line failed."""

    ply: int
    draws: int
    mover: object
    """What the seat to move had then."""
    players: object


def _price(old: _Fault | None, new: _Fault) -> int:
    """What a change adds to the wait before the search goes on from it."""
    # It may take several changes to make one move possible, and each gives its seat something.
    if old is None or (old[:2] == new[:2] and old.mover != new.mover):
        return 1
    return _IDLE_PRICE if old == new else 2


def _must_fail(changes: _Listed, failed_at: Mapping[_Listed, int]) -> bool:
    """They have been tried, or the first of them are known to fail before the next comes into play."""
    return changes in failed_at or any(failed_at.get(changes[:n], ply) < ply for n, ((ply, _), _) in enumerate(changes))


class _Search:
    """For readings of the draws along a path under which one more line fits. Late ones are changed first."""

    def __init__(
        self, fitter: Fitter, path: Sequence[Node], last: Step | Naming, undealt: Moment | None, *, whole: bool = False
    ) -> None:
        self._whole = whole
        self._idle: set[tuple[tuple[int, int], str]] = set()
        """The changes that made no difference alone. They are seldom needed with others."""
        self._fitter, self._path, self._last, self._undealt = fitter, path, last, undealt
        self._left = min(MOST_TRIED, fitter._budget)
        self._open = [
            (node.ply, index, outcome)
            for node in path
            for index, outcome in enumerate(node.outcomes)
            if isinstance(outcome, Unseen) and len(outcome.readings) > 1
        ]

    def run(self, error: TableError) -> tuple[Node, Moment]:
        budget = self._left
        self._left -= len(self._path) // 20  # for listing its draws
        try:
            return self._first_that_fits(error)
        finally:
            self._fitter._budget -= budget - self._left

    def _first_that_fits(self, error: TableError) -> tuple[Node, Moment]:
        order, failed_at = count(), dict[_Listed, int]()
        queue: list[tuple[int, int, _Fault | None, Iterator[_Changes]]] = [(0, next(order), None, iter([{}]))]
        while queue and self._left > 0:
            cost, _, old, candidates = queue[0]
            if (changes := next(candidates, None)) is None:
                heappop(queue)
                continue
            self._left -= 1
            if _must_fail(key := tuple(sorted(changes.items())), failed_at):
                continue
            drawn: dict[int, list[str]] = {}
            if (fault := self._walk(changes, drawn)) is None:
                for its_draws in (*self._without_needless(changes), drawn):
                    with suppress(TableError), self._fitter.undoing():
                        return self._adopt(its_draws)
                fault = _Fault(len(self._path), 0, None, None)
            failed_at[key] = fault.ply
            if len(changes) == 1 and fault == old:
                self._idle.update(changes.items())
            for kind, price in (
                ("alike", 1),
                ("active", _price(old, fault)),
                ("idle", _price(old, fault) + _IDLE_PRICE),
            ):
                heappush(queue, (cost + price, next(order), fault, self._further(changes, drawn, kind)))
        self._fitter.gave_up = bool(queue)
        raise error

    def _without_needless(self, changes: _Changes) -> list[dict[int, list[str]]]:
        """The draws with as few of these changes as will do, if any can go."""
        found = []
        for key in list(changes):
            fewer, drawn = {other: each for other, each in changes.items() if other != key}, dict[int, list[str]]()
            if fewer and self._walk(fewer, drawn) is None:
                changes, found = fewer, [drawn]
        return found

    def _further(self, changes: _Changes, drawn: Mapping[int, Sequence[str]], kind: str) -> Iterator[_Changes]:
        """One more change each, among the draws that came before the fault.

        It is "alike" if it repeats the reading of all changes so far, as when a move needs two cards of one kind.
        """
        first = min(drawn)
        replayed = [(ply, index, each) for ply, outcomes in drawn.items() for index, each in enumerate(outcomes)]
        draws = [*(each for each in self._open if each[0] < first), *replayed][::-1]
        line = self._path[max(drawn)] if max(drawn) < len(self._path) else self._last
        move, outcomes = (None, ()) if isinstance(line, Naming) else (line.move, line.outcomes)
        rules = self._moment_before(min(1, len(self._path))).rules
        for likely in (True, False):
            for ply, index, outcome in draws:
                for each in outcome.readings if isinstance(outcome, Unseen) and (ply, index) not in changes else ():
                    mends = not isinstance(move, Move) or rules.may_mend(as_played(outcome), each, move, outcomes)
                    alike = mends and set(changes.values()) == {each}
                    its_kind = "alike" if alike else "idle" if ((ply, index), each) in self._idle else "active"
                    if each != as_played(outcome) and (its_kind, mends) == (kind, likely):
                        yield {**changes, (ply, index): each}

    def _walk(self, changes: _Changes, drawn: dict[int, list[str]]) -> _Fault | None:
        """Play from the first change to the new line, noting the draws in `drawn`."""
        first = min([ply for ply, _ in changes], default=len(self._path))
        moment = self._moment_before(first)
        self._left -= _TO_REACH_A_MOMENT
        for ply, line in enumerate([*self._path[first:], self._last], first):
            self._left -= 1
            drawn[ply] = []
            try:
                self._replay(moment, line, {n: each for (at, n), each in changes.items() if at == ply}, drawn[ply])
            except TableError:
                seat, players = moment.state.actor, moment.rules.view(moment.state, ALL)["players"]
                return _Fault(ply, len(drawn[ply]), players[seat] if seat >= 0 else None, players)
        return None

    def _replay(self, moment: Moment, line: Node | Step | Naming, changes: Mapping[int, str], drawn: list[str]) -> None:
        if isinstance(line, Naming):
            moment.name(line)
            return
        move = line.move if isinstance(line.move, Move) else None
        if move and not moment.rules.allows(moment.state, move):
            raise TableError(move)
        moment.start(move)
        for number, outcome in enumerate(line.outcomes):
            drawn.append(moment.draw_given(Unseen(changes[number]) if number in changes else outcome))
        if isinstance(line, Node) or self._whole:
            _check_alike((*drawn, *[UNKNOWN] * moment.is_drawing), line.outcomes)
        for naming in line.named if isinstance(line, Node) else ():
            moment.name(naming)

    def _adopt(self, drawn: Mapping[int, Sequence[str]]) -> tuple[Node, Moment]:
        """Put the readings into the tree, whose other branches may still refuse them."""
        fitter, path, last = self._fitter, self._path, self._last
        first, mark = min(drawn), len(fitter._replaced)
        if isinstance(last, Naming):
            fitter._replaced.append((path[-1], replace(path[-1])))
            path[-1].named += (last,)
        try:
            fitter.regrow(path[first : first + 1], {node: drawn[node.ply] for node in path[first:]}, path[first + 1 :])
        finally:
            self._left -= len(fitter._replaced) - mark
        fitter.revisions += 1
        moment = self._moment_before(len(path))
        if isinstance(last, Naming):
            return path[-1], moment
        move = legal_move(moment, last.move, fitter._names, unseen=True) if path else None
        return grow(path[-1] if path else None, moment, move, drawn[len(path)]), moment

    def _moment_before(self, ply: int) -> Moment:
        if ply:
            return self._path[ply - 1].moment()
        assert self._undealt is not None
        return self._undealt.copy()


def _before(node: Node) -> Moment:
    if node.parent:
        return node.parent.moment()
    assert node.undealt is not None
    return node.undealt.copy()


def _check_alike(outcomes: tuple[str, ...], recorded: tuple[str, ...]) -> None:
    if outcomes != recorded:
        raise TableError(msg("It would draw more than it did."))


def _take_over(node: Node, twin: Node) -> None:
    """All that follows from playing it. Its place in the tree, its comment and its marks stay."""
    node.seat, node.outcomes, node.events, node.named = twin.seat, twin.outcomes, twin.events, twin.named
    node.mid_run, node.snapshot = twin.mid_run, twin.snapshot
