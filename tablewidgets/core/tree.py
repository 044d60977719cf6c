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
from .moves import Move
from .places import Mark
from .rules import NOBODY
from .unknown import UNKNOWN, Naming, outcome_of_guesses
from .viewpoints import NOTE, Event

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
    named: tuple[Naming, ...] = ()
    """The unknown pieces that were named after its draws."""
    undealt: Moment | None = None
    """Of a root with draws that were not seen: the moment before them, from which other readings are tried."""

    def moment(self) -> Moment:
        """A fresh copy of how things stand after this node."""
        node, replay = self, []
        while node.snapshot is None:
            replay.append(node)
            assert node.parent is not None
            node = node.parent
        moment = node.snapshot.copy()
        for step in reversed(replay):
            step.replay(moment)
        return moment

    def replay(self, moment: Moment) -> None:
        """Take a moment from before this node to after it."""
        moment.play(self.move, self.outcomes)
        for naming in self.named:
            moment.name(naming)

    def path(self) -> list[Node]:
        """From the root to here."""
        nodes = [self]
        while nodes[-1].parent is not None:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]

    @property
    def has_unseen(self) -> bool:
        """Whether its line of a record has a "?"."""
        return UNKNOWN in self.outcomes or (self.move is not None and self.move._id < 0)

    def walk(self) -> Iterator[Node]:
        """This node and all below it, parents first."""
        stack = [self]
        while stack:
            node = stack.pop()
            yield node
            stack.extend(reversed(node.children))


def grow(
    parent: Node | None, moment: Moment, move: Move | None, recorded: Sequence[str] = (), named: tuple[Naming, ...] = ()
) -> Node:
    """Advance `moment` by a legal move and return its node, not yet among the parent's children."""
    state = moment.state
    seat = NOBODY if move is None else state.actor
    events = state.events = []
    outcomes = moment.play(move, recorded)
    for naming in named:
        moment.name(naming)
    state.events = None
    if moment.guessed and events and "winners" in events[-1].details:
        events[-1] = Event(NOTE, events[-1].rule, None, {"text": outcome_of_guesses()})
    ply = parent.ply + 1 if parent else 0
    snapshot = None if ply % _SNAPSHOT_EVERY else moment.copy()
    return Node(parent, ply, seat, move, outcomes, tuple(events), moment.rules.mid_run(state), snapshot, named=named)


def runs_from(node: Node) -> Iterator[tuple[Node, ...]]:
    """Every whole run played from here, the main one first. Two payments for one lord share their first step."""
    stack: list[tuple[Node, ...]] = [(child,) for child in reversed(node.children)]
    while stack:
        run = stack.pop()
        if run[-1].mid_run and run[-1].children:
            stack += [(*run, child) for child in reversed(run[-1].children)]
        else:
            yield run


def legal_move(moment: Moment, given: object, names: Sequence[str], *, unseen: bool = False) -> Move:
    """Read a move, and raise unless it can be played at this moment. With `unseen` it may be like "discard ?"."""
    rules, state = moment.rules, moment.state
    found = rules.moves.find(given) if unseen and rules.has_unknown(state) and isinstance(given, str) else None
    if found and rules.allows(state, found):
        return found
    legal = rules.legal(state)
    if unseen and isinstance(given, str) and given not in legal and (hidden := rules.moves.find_unseen(given)):
        return _unseen_move(moment, hidden, legal, names)
    move = rules.moves.read(given, legal)
    if move not in legal:
        refusal = rules.why_not(state, move)
        assert refusal is not None
        raise IllegalMove(move, refusal._naming(names))
    return move


def _unseen_move(moment: Moment, move: Move, legal: Sequence[Move], names: Sequence[str]) -> Move:
    rules, state = moment.rules, moment.state
    if move in rules.unseen_moves(state):
        return move
    if not (alike := [each for each in legal if each.verb == move.verb]):
        refusal = rules.why_not(state, next(each for each in rules.moves if each.verb == move.verb))
        assert refusal is not None
        raise IllegalMove(move, refusal._naming(names))
    wrong = msg("Everyone sees the rest of {move}, and play cannot go on without it. Write it like {example}.")
    raise TableError(wrong.given(move=quote(move), example=quote(alike[0])))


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
