"""From a record to a game. Nothing in a record is ever run."""

import gc
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ...core.chance import Moment
from ...core.cursor import Cursor
from ...core.marking import Targets, with_mark
from ...core.match import Match
from ...core.position_data import write_position
from ...core.tree import UNSAVABLE, Node, grow, legal_move, read_comment
from ...text.errors import IllegalMove, TableError, quote, whole_number
from ...text.messages import Text, msg, sentence
from ...text.spelling import plain, unix_lines
from .header import Header, is_header_line
from .outline import Outline, read_outline
from .syntax import RecordLine, blaming, check_size, on_line, read_integer

_ORDINAL = re.compile(r"\d{1,9}\s*\.")


class Opened(NamedTuple):
    cursor: Cursor
    notes: list[Text]
    """What whoever opened it should be told."""


def read_record(text: object) -> Cursor:
    """Only the game, for a record that this program has just written."""
    return open_record(text).cursor


def open_record(text: object) -> Opened:
    header = Header(_clean(text))
    outline = read_outline(header.body())
    try:
        moment, players, staged = header.start()
        position = write_position(moment) if staged else None
        with _collector_resting():
            root, starred = _Replay(moment, [player.name for player in players], outline).read(header.body())
    except TableError as error:
        if header.other_revision:
            raise TableError(f"{error} {sentence(header.other_revision)}") from error
        raise
    cursor, line = Cursor(Match(root, players, position, header.origin), through=starred), header.one("cursor")
    with blaming(line):
        ply = read_integer(line.text) if line else cursor.last_ply
        cursor.goto(whole_number(ply, msg("The cursor"), 0, cursor.last_ply))
    cursor.held = line is not None and cursor.ply == cursor.last_ply
    cursor.match.vacated = frozenset((seat, players[seat].name) for seat in header.function_seats)
    vacated = msg("The bot {name} is Python code, which a record cannot hold. Its seat opens as a person's.")
    notes = [*header.doubts, *(vacated.given(name=quote(players[seat].name)) for seat in header.function_seats)]
    return Opened(cursor, [header.other_revision, *notes] if header.other_revision else notes)


def _clean(given: object) -> str:
    if not isinstance(given, str):
        raise TableError(f"A record is text, not {quote(given)}. For a file, use tw.load.")
    check_size(len(given))
    check_size(len(given.encode(errors="replace")))
    text = unix_lines(given)
    if found := re.search(UNSAVABLE, text):
        wrong = msg("The character {given} cannot be saved. Is the file in another encoding than UTF-8?")
        raise on_line(text.count("\n", 0, found.start()) + 1, wrong.given(given=quote(found[0])))
    return text


@contextmanager
def _collector_resting() -> Iterator[None]:
    """All that a replay builds is kept, so the garbage collector would only walk the growing tree again and again."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


class _Replay:
    """Plays the lines after the header into a tree, each move once."""

    def __init__(self, moment: Moment, names: Sequence[str], outline: Outline) -> None:
        self._names, self._outline = names, outline
        self._known_outcomes = moment.rules.outcomes
        with blaming(deal := outline.deal):
            self._root = self._node = grow(None, moment, None, self._outcomes(deal.text[2:] if deal else ""))
        self._moment = moment
        """How things stand after `_node`."""
        self._before = moment
        """How they stood before it, if it has variations."""
        self._open: list[tuple[Node, Moment, Moment]] = []
        """Those three, for each move that an open variation replaces."""
        self._targets: Targets | None = None
        self._notes: list[RecordLine] = []
        self._ranks: dict[Node, dict[Node, int]] = {}
        self._starred: Node | None = None

    def read(self, lines: Iterable[tuple[int, str]]) -> tuple[Node, Node | None]:
        """The root, and the node that the line in view goes through."""
        deal = self._outline.deal.number if self._outline.deal else 0
        for number, typed in lines:
            if typed[0] == "#":
                self._notes.append(RecordLine(number, typed[2:] if typed[1:2] in " \N{NO-BREAK SPACE}" else typed[1:]))
            elif number != deal:
                # A comment straight after a bracket waits for the variation's first move.
                if self._notes and typed[0] != "@" and not (self._open and self._open[-1][0].parent is self._node):
                    self._end_comment()
                try:
                    self._read_line(number, plain(typed).rstrip())
                except TableError as error:
                    raise on_line(number, str(error)) from None
        if self._notes:
            self._end_comment()
        for parent, ranks in self._ranks.items():
            parent.children[:] = [child for child in parent.children if child not in ranks]
            for node in sorted(ranks, key=ranks.__getitem__):
                parent.children.insert(ranks[node], node)
        return self._root, self._starred

    def _end_comment(self) -> None:
        """A comment may go on after a variation."""
        with blaming(self._notes[0]):
            self._node.comment = read_comment("\n".join([self._node.comment, *(note.text for note in self._notes)]))
        self._notes.clear()

    def _read_line(self, number: int, text: str) -> None:
        node = self._node
        if text[0] == "@":
            self._targets = self._targets or Targets(self._moment.rules, self._moment.state)
            node.marks = with_mark(node.marks, self._targets.written_mark(text[1:]))
            return
        self._targets = None
        if text == "(":
            assert node.parent is not None
            self._open.append((node, self._moment, self._before))
            self._node, self._moment = node.parent, self._before.copy()
        elif text == ")":
            self._node, self._moment, self._before = self._open.pop()
        else:
            if number in self._outline.forks:
                self._before = self._moment.copy()
            try:
                self._node = self._read_move(text, node)
            except TableError as error:
                if isinstance(error, IllegalMove) or not is_header_line(text):
                    raise
                wrong = msg("Header lines are written 'key: value' and come before the moves, unlike {given}.")
                raise TableError(wrong.given(given=quote(text))) from None

    def _read_move(self, text: str, parent: Node) -> Node:
        if starred := text[-1] == "*":
            text = text[:-1].rstrip()
        if rank := "^" in text and re.search(r"\^(\d{1,6})$", text[-8:]):
            text = text[: -len(rank[0])]
        ordinal = _ORDINAL.match(text)
        written, _, outcomes = text[ordinal.end() if ordinal else 0 :].partition("->")
        move = legal_move(self._moment, written.strip(), self._names)
        node = grow(parent, self._moment, move, self._outcomes(outcomes) if outcomes else ())
        parent.children.append(node)
        if rank:
            self._ranks.setdefault(parent, {})[node] = int(rank[1])
        if starred:
            if self._starred:
                raise TableError(msg("Only one move has a '*', to mark the line in view."))
            self._starred = node
        return node

    def _outcomes(self, text: str) -> list[str]:
        return [self._known_outcomes.get(name) for part in text.split(",") if (name := part.strip())]
