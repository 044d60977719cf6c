"""A game in progress, apart from wherever anyone is looking at it, and its lock.

A thread that needs two matches takes them at the start and in one order, so no two threads can wait for each other.
Whatever else may reach another match, as users' observers do, goes through `when_unlocked`.
"""

import weakref
from collections.abc import Callable, Iterable, Sequence
from contextlib import ExitStack
from dataclasses import replace
from threading import RLock, local
from typing import Any, Final, Protocol

from ..text.errors import TableError
from ..text.messages import msg
from .players import Player
from .transcript import Transcript
from .tree import Node

MOST_MOVES: Final = 100_000


class _ThisThread(local):
    def __init__(self) -> None:
        self.depth = 0
        self.kept: list[RLock] = []
        self.waiting: dict[Callable[[], None], None] = {}


_thread = _ThisThread()


class MatchLock:
    """A thread may take it again while it holds it."""

    def __init__(self) -> None:
        self._lock = RLock()

    def acquire(self, blocking: bool = True) -> bool:
        if taken := self._lock.acquire(blocking):
            _thread.depth += 1
        return taken

    def release(self, *_: object) -> None:
        _thread.depth = depth = _thread.depth - 1
        self._lock.release()
        if not depth and (_thread.kept or _thread.waiting):
            _finish()

    __enter__, __exit__ = acquire, release

    def keep(self) -> None:
        """Hold it for as long as this thread holds any. For a table that changes its game in the middle of a click."""
        assert _thread.depth
        self._lock.acquire()
        _thread.kept.append(self._lock)


def when_unlocked(work: Callable[[], None]) -> None:
    """Do it as soon as this thread holds no match, which may be now. Work that is waiting already is done once."""
    if _thread.depth:
        _thread.waiting[work] = None
    else:
        work()


def _finish() -> None:
    while _thread.kept:
        _thread.kept.pop().release()
    waiting, _thread.waiting = _thread.waiting, {}
    run_all(waiting)


def run_all(works: Iterable[Callable[[], object]]) -> None:
    """All are done, in order, even if some raise."""
    with ExitStack() as stack:
        for work in reversed(list(works)):
            stack.callback(work)


class _Following(Protocol):
    def catch_up(self) -> None: ...


class Match:
    """The rules, every line that has been played, and the players. Change it through a Cursor."""

    def __init__(
        self, root: Node, players: Sequence[Player], staged: dict[str, Any] | None = None, origin: str | None = None
    ) -> None:
        self.root = root
        self.size = sum(1 for _ in root.walk()) - 1
        """The number of moves, variations included."""
        self.unseen = sum(node.has_unseen for node in root.walk())
        """How many lines of its record have a "?"."""
        self.players = tuple(players)
        self.staged = staged
        """The start position, unless the game began with the rules' own set-up."""
        self.origin = origin
        """Names the cell whose table autosaves this game, if the cell alone would not lead to it."""
        self.seeded = True
        """Whether the call that began it would deal the same again."""
        self.vacated: frozenset[tuple[int, str]] = frozenset()
        """The seat and name of each function that the opened record had. A person stands in."""
        self.transcript: Transcript | None = None
        """Set if this is the score sheet of a game on a real table."""
        self.hosted = False
        """Whether people play it from their own screens. The server then moves its bots."""
        self.changes = 0
        """Goes up whenever the record may have changed, before any listener is told."""
        self.lock = MatchLock()
        self.cursors = weakref.WeakSet[_Following]()
        self.listeners: list[weakref.WeakMethod[Callable[[], None]]] = []

    @property
    def names(self) -> list[str]:
        return [player.name for player in self.players]

    def belongs_to_a_function(self, seat: int) -> bool:
        """Whether the seat is that of a bot which a record cannot make again."""
        name, bot = self.players[seat]
        return not bot._recordable if bot else (seat, name) in self.vacated

    def holds(self, node: Node) -> bool:
        while node.parent is not None and node in node.parent.children:
            node = node.parent
        return node is self.root

    def attach(self, grown: Sequence[Node]) -> None:
        """Add all of these nodes to the tree, or raise and add none."""
        if self.size + len(grown) > MOST_MOVES:
            too_many = msg("A game holds at most {most} moves, variations included. Go on from its position.")
            raise TableError(too_many.given(most=f"{MOST_MOVES:,}"))
        for child in grown:
            assert child.parent is not None
            child.parent.children.append(child)
            self.unseen += child.has_unseen
        self.size += len(grown)

    def detach(self, node: Node) -> None:
        assert node.parent is not None
        node.parent.children.remove(node)
        self.size -= sum(1 for _ in node.walk())
        self.unseen -= sum(each.has_unseen for each in node.walk())

    def listen(self, method: Callable[[], None]) -> None:
        """Call a bound method after each change, with the lock held, for as long as its object lives."""
        with self.lock:
            self.listeners = [*(ref for ref in self.listeners if ref()), weakref.WeakMethod(method)]

    def stop_listening(self, method: Callable[[], None]) -> None:
        with self.lock:
            self.listeners = [ref for ref in self.listeners if ref() not in (None, method)]

    def announce(self) -> None:
        """Every listener is told, even if one of them raises."""
        self.changes += 1
        if self.listeners:
            run_all(listener for ref in self.listeners if (listener := ref()))

    def __reduce__(self) -> tuple[Any, ...]:
        """The nodes go unlinked, each with its parent's number, or pickle would recurse once for each ply."""
        numbers = {node: number for number, node in enumerate(self.root.walk())}
        rows = [(node.parent and numbers[node.parent], replace(node, parent=None, children=[])) for node in numbers]
        more = {"seeded": self.seeded, "vacated": self.vacated, "transcript": self.transcript}
        return _linked, (rows, self.players, self.staged, self.origin), more


def _linked(rows: Sequence[tuple[int, Node]], *rest: Any) -> Match:
    root = rows[0][1]
    assert root.snapshot is not None
    for parent, node in rows[1:]:
        node.parent = rows[parent][1]
        node.parent.children.append(node)
        # Unpickled moves are look-alikes, and rules may tell their own by identity.
        moves = root.snapshot.rules.moves
        node.move = moves.find_unseen(node.move) or moves.read(node.move)
    return Match(root, *rest)
