"""From a record to a game. Nothing in a record is ever run."""

from __future__ import annotations

import re
import warnings
from collections.abc import Callable, Sequence

from ..chance import Moment
from ..errors import IllegalMove, TableError, quote, whole_number
from ..game import Game
from ..marking import read_written_mark, with_mark
from ..players import Bot
from ..start import write_position
from ..text import msg
from ..tree import MOST_MOVES, Node, Tree, grow, legal_move
from .header import Header, Line, blaming, is_header_line
from .syntax import DEEPEST, LINE_BREAK, check_size, read_comment

_NUMBER = re.compile(r"\d{1,9}\s*\.")
_SEVERAL_THINGS = re.compile(r"^\(|\)$|\s[#{]|\s\d{1,9}\.")
_RANK = re.compile(r"\^(\d{1,6})$")


def read_record(text: object, make_bot: Callable[..., Bot]) -> Game:
    if not isinstance(text, str):
        raise TableError(f"A record is text, not {quote(text)}. For a file, use tw.load.")
    check_size(len(text))
    check_size(len(text.encode(errors="replace")))
    numbered = enumerate(map(str.strip, LINE_BREAK.split(text.removeprefix("\ufeff"))), 1)
    header = Header([Line(number, words) for number, words in numbered if words])
    _check_shape(header.body)
    try:
        moment, players, staged = header.start(header.players(make_bot))
        position = write_position(moment) if staged else None
        tree = _Body(moment, [player.name for player in players]).read(header.body)
    except TableError as error:
        if header.other_revision:
            raise TableError(f"{error} {header.other_revision}") from error
        raise
    tree.goto(tree.last_ply)
    if cursor := header.one("cursor"):
        with blaming(cursor):
            tree.goto(whole_number(cursor.integer(), msg("The cursor"), 0, tree.last_ply))
    if header.other_revision:
        warnings.warn(header.other_revision, stacklevel=3)
    origin = header.one("origin")
    return Game(tree, players, position, origin.text if origin else None)


def _check_shape(lines: Sequence[Line]) -> None:
    """Refuse what is too large or wrongly laid out before it is replayed, when it would look like a wrong move."""
    moves, opened = 0, list[Line]()
    for line in lines:
        fault = None
        if line.text == "(":
            opened.append(line)
        elif line.text == ")":
            fault = None if opened else msg("No variation is open.")
            del opened[-1:]
        elif not line.text.startswith(("#", "@", "->")):
            moves += 1
            if _SEVERAL_THINGS.search(line.text):
                fault = msg(
                    "Each move, comment and bracket takes a line of its own, unlike {given}.", given=quote(line.text)
                )
        if len(opened) > DEEPEST or moves > MOST_MOVES:
            fault = msg(
                "A record has at most {most} moves and variations {deepest} deep.",
                most=f"{MOST_MOVES:,}",
                deepest=DEEPEST,
            )
        if fault:
            with blaming(line):
                raise TableError(fault)
    if opened:
        with blaming(opened[-1]):
            raise TableError(msg("This variation is never closed."))


class _Body:
    """Replays the lines after the header into a tree."""

    def __init__(self, moment: Moment, names: Sequence[str]) -> None:
        self._moment: Moment | None = moment
        """How things stand after `_node`, or None when that must be replayed."""
        self._start = moment
        self._names = names
        self._open: list[Node] = []
        """The moves that the open variations replace."""
        self._comments: dict[Node, list[Line]] = {}
        self._ranks: list[tuple[Node, int]] = []
        self._starred: Node | None = None

    def read(self, lines: Sequence[Line]) -> Tree:
        first = next((line for line in lines if not line.text.startswith(("#", "@"))), None)
        deal = first if first and first.text.startswith("->") else None
        with blaming(deal):
            root = node = grow(None, self._start, None, self._outcomes(deal.text[2:] if deal else ""))
        for line in lines:
            if line is not deal:
                with blaming(line):
                    node = self._read_line(line, node)
        for node, notes in self._comments.items():
            with blaming(notes[0]):
                node.comment = read_comment("\n".join(note.text[1:].removeprefix(" ") for note in notes))
        for node, rank in self._ranks:
            assert node.parent is not None
            node.parent.children.remove(node)
            node.parent.children.insert(rank, node)
        return Tree(root, through=self._starred)

    def _read_line(self, line: Line, node: Node) -> Node:
        """Return the node that the next line follows."""
        if line.text.startswith("#"):
            self._comments.setdefault(node, []).append(line)
            return node
        if line.text.startswith("@"):
            moment = self._moment = self._moment or node.moment()
            node.marks = with_mark(node.marks, read_written_mark(moment.rules, moment.state, line.text[1:]))
            return node
        if line.text == "(":
            if node.parent is None or (self._open and node is self._open[-1].parent):
                raise TableError(msg("A variation comes after the move that it replaces."))
            self._open.append(node)
            self._moment = None
            return node.parent
        if line.text == ")":
            self._moment = None
            return self._open.pop()
        try:
            return self._read_move(line.text, node)
        except TableError as error:
            if isinstance(error, IllegalMove) or not is_header_line(line.text):
                raise
            raise TableError(
                msg(
                    "Header lines are written 'key: value' and come before the moves, unlike {given}.",
                    given=quote(line.text),
                )
            ) from None

    def _read_move(self, text: str, parent: Node) -> Node:
        starred = text.endswith("*")
        text = text.removesuffix("*").rstrip()
        rank = _RANK.search(text[-8:])
        number = _NUMBER.match(text)
        move, _, outcomes = text[number.end() if number else 0 : -len(rank[0]) if rank else None].partition("->")
        moment = self._moment = self._moment or parent.moment()
        node = grow(parent, moment, legal_move(moment, move.strip(), self._names), self._outcomes(outcomes))
        parent.children.append(node)
        if rank:
            self._ranks.append((node, int(rank[1])))
        if starred:
            if self._starred:
                raise TableError(msg("Only one move has a '*', to mark the line in view."))
            self._starred = node
        return node

    def _outcomes(self, text: str) -> list[str]:
        return [self._start.rules.outcomes.get(part.strip()) for part in text.split(",") if part.strip()]
