"""The game tree: a node for each move that was ever played, with its draws and its comment."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Final

from ..text.errors import IllegalMove, TableError, quote
from ..text.messages import msg
from ..text.spelling import unix_lines
from .chance import Moment
from .events import Event
from .moves import Move
from .places import Mark
from .rules import NOBODY

LONGEST_COMMENT: Final = 2_000
UNSAVABLE: Final = "[\0\ud800-\udfff]"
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


def read_comment(text: object) -> str:
    """A comment in the form that survives a trip through a record."""
    if not isinstance(text, str):
        raise TableError(f"A comment is text, not {quote(text)}.")
    comment = unix_lines(text).strip()
    if len(comment) <= 50 * LONGEST_COMMENT:  # or it is refused anyway, and not worth taking apart
        comment = "\n".join(line.rstrip() for line in comment.split("\n"))
    if len(comment) > LONGEST_COMMENT:
        wrong = msg("A comment has at most {most} characters, not {count}.")
        raise TableError(wrong.given(most=f"{LONGEST_COMMENT:,}", count=f"{len(comment):,}"))
    if re.search(UNSAVABLE, comment):
        raise TableError(msg("The comment {given} holds a character that cannot be saved.", given=quote(text)))
    return comment
