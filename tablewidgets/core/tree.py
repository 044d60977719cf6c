"""The game tree: every line ever played, the line in view, and a cursor on it."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import TYPE_CHECKING, Any, Final

from .errors import IllegalMove, TableError
from .rules import NOBODY
from .text import msg

if TYPE_CHECKING:
    from .chance import Moment
    from .events import Event
    from .moves import Move
    from .places import Mark

MOST_MOVES: Final = 100_000
_SNAPSHOT_EVERY: Final = 16


@dataclass(slots=True, eq=False, repr=False)  # a node equals only itself, and its repr would walk the whole tree
class Node:
    """A move and the draws after it. The root has no move, and its draws are the deal."""

    parent: Node | None
    ply: int
    seat: int
    move: Move | None
    outcomes: tuple[str, ...]
    events: tuple[Event, ...]
    mid_run: bool
    snapshot: Moment | None
    """Kept at intervals and never changed; the moments between are replayed."""
    comment: str = ""
    marks: tuple[Mark, ...] = ()
    children: list[Node] = field(default_factory=list)
    """The main continuation first, then the variations."""

    def moment(self) -> Moment:
        """A fresh copy of how things stand after this node."""
        node, replay = self, []
        while node.snapshot is None:
            replay.append(node)
            assert node.parent is not None
            node = node.parent
        moment = node.snapshot.copy()
        for step in reversed(replay):
            moment.play(step.move, step.outcomes)
        return moment

    def walk(self) -> Iterator[Node]:
        """This node and all below it, parents first."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))


def grow(parent: Node | None, moment: Moment, move: Move | None, recorded: Sequence[str] = ()) -> Node:
    """Advance `moment` by a legal move and return its node, not yet among the parent's children."""
    state = moment.state
    seat = NOBODY if move is None else state.actor
    events = state.events = []
    outcomes = moment.play(move, recorded)
    state.events = None
    ply = parent.ply + 1 if parent else 0
    snapshot = None if ply % _SNAPSHOT_EVERY else moment.copy()
    return Node(parent, ply, seat, move, outcomes, tuple(events), moment.rules.mid_run(state), snapshot)


def runs_from(node: Node) -> Iterator[tuple[Node, ...]]:
    """Every whole run played from here, the main one first. Two payments for one lord share their first step."""
    stack: list[tuple[Node, ...]] = [(child,) for child in reversed(node.children)]
    while stack:
        run = stack.pop()
        if run[-1].mid_run and run[-1].children:
            stack += [(*run, child) for child in reversed(run[-1].children)]
        else:
            yield run


def legal_move(moment: Moment, given: object, names: Sequence[str]) -> Move:
    """Read a move, and raise unless it can be played at this moment."""
    rules, state = moment.rules, moment.state
    legal = rules.legal(state)
    move = rules.moves.read(given, legal)
    if move not in legal:
        refusal = rules.why_not(state, move)
        assert refusal is not None
        raise IllegalMove(move, refusal._naming(names))
    return move


class Tree:
    def __init__(self, root: Node, through: Node | None = None) -> None:
        self.root = root
        self.size = sum(1 for _ in root.walk()) - 1
        self.line = [root]
        """From the root, through the cursor, to the end of the variation in view."""
        self.forks: list[int] = []
        """The plies of that line from which more than one move has been played, in order."""
        self.ply = 0
        self.now = root.moment()
        self.follow(through or root)

    @property
    def cursor(self) -> Node:
        return self.line[self.ply]

    @property
    def last_ply(self) -> int:
        return len(self.line) - 1

    def goto(self, ply: int) -> None:
        self.now = self.line[ply].moment()
        self.ply = ply

    def follow(self, node: Node) -> None:
        """Bring the line through `node` into view. The cursor must be moved next, unless it is on that line."""
        path = []
        while node.ply >= len(self.line) or self.line[node.ply] is not node:
            path.append(node)
            assert node.parent is not None
            node = node.parent
        changed = node.ply if path else self.last_ply
        self.line[changed + 1 :] = reversed(path)
        while self.line[-1].children:
            self.line.append(self.line[-1].children[0])
        later = [each.ply for each in self.line[changed:] if len(each.children) > 1]
        self.forks[bisect_left(self.forks, changed) :] = later

    def play(self, moves: Sequence[object], names: Sequence[str]) -> None:
        """Play all the moves from the cursor, or raise and play none."""
        moment, node, grown = self.now.copy(), self.cursor, []
        for given in moves:
            move = legal_move(moment, given, names)
            if known := self._played_before(node, move):
                moment.play(move, known.outcomes)
                node = known
            else:
                node = grow(node, moment, move)
                grown.append(node)
        self._attach(grown)
        self.follow(node)
        self.ply, self.now = node.ply, moment

    def visit(self, node: Node) -> None:
        """Put the cursor on any node of the tree."""
        self.follow(node)
        self.goto(node.ply)

    def holds(self, node: Node) -> bool:
        while node.parent is not None and node in node.parent.children:
            node = node.parent
        return node is self.root

    def redraw(self, outcomes: Sequence[str]) -> None:
        """Go to a variation in which the cursor's move has these first draws."""
        parent, move = self.cursor.parent, self.cursor.move
        assert parent is not None
        twin = grow(parent, parent.moment(), move, outcomes)
        known = next(
            (child for child in parent.children if (child.move, child.outcomes) == (move, twin.outcomes)), None
        )
        self._attach([] if known else [twin])
        self.visit(known or twin)

    def promote(self) -> None:
        """Make the line through the cursor the main one."""
        for parent, node in pairwise(self.line[: self.ply + 1]):
            parent.children.remove(node)
            parent.children.insert(0, node)

    def prune(self) -> None:
        """Cut the cursor's run, as far back as no other line shares it, and all that follows."""
        ply = self.ply
        while ply > 1 and self.line[ply - 1].mid_run and len(self.line[ply - 1].children) == 1:
            ply -= 1
        node = self.line[ply]
        assert node.parent is not None
        node.parent.children.remove(node)
        self.size -= sum(1 for _ in node.walk())
        del self.line[node.ply :]
        self.follow(node.parent)
        self.goto(self.run_start(node.parent.ply))

    def run_start(self, ply: int) -> int:
        """The last ply, at or before this one, that is not in the middle of a run."""
        while ply > 0 and self.line[ply].mid_run:
            ply -= 1
        return ply

    def _attach(self, grown: Sequence[Node]) -> None:
        if self.size + len(grown) > MOST_MOVES:
            raise TableError(
                msg(
                    "A game holds at most {most} moves, variations included. Go on from its position.",
                    most=f"{MOST_MOVES:,}",
                )
            )
        for child in grown:
            assert child.parent is not None
            child.parent.children.append(child)
        self.size += len(grown)

    def _played_before(self, node: Node, move: Move) -> Node | None:
        # A record may hold one move twice with different draws; the line in view wins.
        in_view = self.line[node.ply + 1 : node.ply + 2]
        return next((child for child in in_view + node.children if child.parent is node and child.move == move), None)

    def __reduce__(self) -> tuple[Any, ...]:
        # Flat, because pickle and copy would recurse once for each ply.
        numbers = {node: number for number, node in enumerate(self.root.walk())}
        rows = [(node.parent and numbers[node.parent], replace(node, parent=None, children=[])) for node in numbers]
        return _relink, (rows, numbers[self.line[-1]], self.ply)


def _relink(rows: Sequence[tuple[int | None, Node]], end: int, ply: int) -> Tree:
    for parent, node in rows:
        if parent is not None:
            node.parent = rows[parent][1]
            node.parent.children.append(node)
    root = rows[0][1]
    assert root.snapshot is not None
    for _, node in rows[1:]:
        # Unpickled moves are look-alikes, and rules may tell their own by identity.
        node.move = root.snapshot.rules.moves.read(node.move)
    tree = Tree(root, through=rows[end][1])
    tree.goto(ply)
    return tree
