"""From a record to a game. Nothing in a record is ever run."""

from __future__ import annotations

import gc
import re
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import NamedTuple

from ...core.chance import Moment, write_position
from ...core.cursor import Cursor
from ...core.fitting import MOST_TRIED, Fitter
from ...core.lines import ORDINAL, Step, read_naming, read_outcomes
from ...core.marking import MOST_MARKS, Targets, with_mark
from ...core.match import MOST_MOVES, Match
from ...core.tree import UNSAVABLE, Node, read_comment
from ...text.errors import IllegalMove, TableError, quote, whole_number
from ...text.messages import Text, msg, sentence
from ...text.spelling import fold, plain, unix_lines
from .gaps import Gaps
from .header import Header, is_header_line
from .syntax import DEEPEST, SIGNATURE_AS_TYPED, RecordLine, blaming, check_size, count_notes, on_line, read_integer

_TRIED_FOR_EACH_MOVE = 20
_SEVERAL_THINGS = r"^\(|\)$|\s(?:[#{]|\d{1,9}\.)"


class Opened(NamedTuple):
    cursor: Cursor
    notes: list[Text]
    """What whoever opened it should be told."""


def read_record(text: object) -> Cursor:
    """Only the game, for a record that this program has just written."""
    return open_record(text).cursor


def open_record(text: object) -> Opened:
    header = Header(_clean(text))
    outline = _read_outline(header.body())
    try:
        match, replay = _replayed(header, outline, header.body())
    except TableError as error:
        if header.other_revision:
            both = TableError(f"{error} {sentence(header.other_revision)}")
            both._line = error._line
            raise both from error
        raise
    cursor, line, players = Cursor(match, through=replay.starred), header.one("cursor"), match.players
    with blaming(line):
        ply = read_integer(line.text) if line else cursor.last_ply
        cursor.goto(whole_number(ply, msg("The cursor"), 0, cursor.last_ply))
    cursor.held = line is not None and cursor.ply == cursor.last_ply
    vacated = msg("The bot {name} is Python code, which a record cannot hold. Its seat opens as a person's.")
    notes = [*header.doubts, *(vacated.given(name=quote(players[seat].name)) for seat in header.function_seats)]
    if match.size or not (match.transcript and match.transcript.lacks_its_deal):  # its table will ask for the rest
        notes += replay.gaps.notes()
    return Opened(cursor, [header.other_revision, *notes] if header.other_revision else notes)


def open_up_to(text: str, number: int) -> Cursor | None:
    """The game as it stands before a line at fault, if the header and the deal are sound."""
    while number:
        try:
            lines = unix_lines(text).split("\n", number)
            in_the_header = is_header_line(lines[number - 1].strip()) and Header(_clean(text)).holds(number)
            if plain(lines[number - 1]).lstrip().startswith("->") and not _has_moves(lines[: number - 1]):
                return None
        except TableError:
            in_the_header = False
        try:
            if in_the_header and not fold(lines[number - 1]).startswith("cursor"):
                return None
            header = Header(_clean(text if in_the_header else "\n".join(lines[: number - 1])))
            match, replay = _replayed(header, _read_outline(header.body(), whole=False), header.body())
        except TableError as error:
            number = error._line if error._line < number else 0
            continue
        cursor = Cursor(match)
        cursor.visit(replay.node)
        return cursor
    return None


def _has_moves(lines: Sequence[str]) -> bool:
    return any(line[0] != "#" for _, line in Header("\n".join(lines)).body())


def _replayed(header: Header, outline: Outline, lines: Iterable[tuple[int, str]]) -> tuple[Match, _Replay]:
    moment, players, staged = header.start()
    position, start = write_position(moment) if staged else None, header.one("position")
    # A bare header leaves nothing out: it asks for a new game.
    seeded = header.one("seed") is not None or not (outline.moves or outline.deal)
    gaps = Gaps(moment.rules, start.number if start else 0, seeded=seeded)
    with _collector_resting():
        replay = _Replay(moment, [player.name for player in players], outline, gaps)
        root = replay.read(lines)
    match = Match(root, players, position, header.origin)
    match.transcript = header.transcript(moment.rules)
    match.vacated = frozenset((seat, players[seat].name) for seat in header.function_seats)
    return match, replay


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


class Outline(NamedTuple):
    deal: RecordLine | None
    """The draws of the set-up."""
    forks: set[int]
    """The numbers of the lines whose moves have variations."""
    moves: int


def _read_outline(lines: Iterable[tuple[int, str]], *, whole: bool = True) -> Outline:
    """A first look through the moves, which refuses what is too large or wrongly laid out.

    In a replay the first would be slow to show, and the second would look like a wrong move.
    """
    several_things, deal, forks = re.compile(_SEVERAL_THINGS).search, None, set()
    signature = re.compile(rf"{SIGNATURE_AS_TYPED}\s+\d+$").search
    moves = variations = marks = notes = last_move = 0
    opened: list[tuple[int, int]] = []
    """The line of each open bracket, and of the move before it."""
    for number, typed in lines:
        if typed[0] == "#":
            notes = count_notes(notes, number, typed)
            continue
        if typed[0] == "@":
            if opened and not last_move:
                raise on_line(number, msg("A mark in a variation comes after one of its moves, not after the bracket."))
            if (marks := marks + 1) > MOST_MARKS:
                raise on_line(number, msg("A position takes at most {most} marks.", most=MOST_MARKS))
            continue
        text = plain(typed).rstrip()
        if text == ")" and notes and opened and not last_move:
            raise on_line(opened[-1][0], msg("This variation has a comment, but no move for it to belong to."))
        notes = marks = 0
        if text == "(":
            if not last_move:
                raise on_line(number, msg("A variation comes after the move that it replaces."))
            forks.add(last_move)
            opened.append((number, last_move))
            variations, last_move = variations + 1, 0
        elif text == ")":
            if not opened:
                raise on_line(number, msg("No variation is open."))
            last_move = opened.pop()[1]
        elif text[0] == "=":
            if opened and not last_move:
                raise on_line(number, msg("In a variation, cards are named after one of its moves."))
        elif text.startswith("->") and not moves and not deal:
            deal = RecordLine(number, text)
        else:
            moves, last_move = moves + 1, number
            if signature(text):
                raise on_line(number, msg("A second record begins here. Keep each record in a file of its own."))
            if several_things(text):
                wrong = msg("Each move, comment and bracket takes a line of its own, unlike {given}.")
                raise on_line(number, wrong.given(given=quote(typed)))
        if len(opened) > DEEPEST or moves > MOST_MOVES or variations > MOST_MOVES:
            wrong = msg("A record has at most {most} moves and variations {deepest} deep.")
            raise on_line(number, wrong.given(most=f"{MOST_MOVES:,}", deepest=DEEPEST))
    if opened and whole:
        raise on_line(opened[-1][0], msg("This variation is never closed."))
    return Outline(deal, forks, moves)


class _Replay:
    """Plays the lines after the header into a tree, each move once."""

    def __init__(self, moment: Moment, names: Sequence[str], outline: Outline, gaps: Gaps) -> None:
        self._outline, self._rules, self.gaps = outline, moment.rules, gaps
        self._fitter = Fitter(names, 10 * MOST_TRIED + _TRIED_FOR_EACH_MOVE * outline.moves)
        with blaming(deal := outline.deal):
            given, forced = read_outcomes(self._rules, deal.text[2:] if deal else ""), moment.forced
            self._root, moment = self._fitter.deal(moment, given)
        self._node = self._root
        gaps.add(self._root, deal.number if deal else 0, len(given), forced)
        self._moment = moment
        """How things stand after `_node`."""
        self._before = moment
        """How they stood before it, if it has variations."""
        self._open: list[tuple[Node, Moment, Moment, int]] = []
        """Those three, for each move that an open variation replaces, and the fitter's `revisions` then."""
        self._targets: Targets | None = None
        self._notes: list[RecordLine] = []
        self._ranks: dict[Node, dict[Node, int]] = {}
        self.starred: Node | None = None
        """The node that the line in view goes through."""

    @property
    def node(self) -> Node:
        """Where the lines so far have led."""
        return self._node

    def read(self, lines: Iterable[tuple[int, str]]) -> Node:
        """Return the root."""
        deal = self._outline.deal.number if self._outline.deal else 0
        for number, typed in lines:
            if typed[0] == "#":
                self._notes.append(RecordLine(number, typed[2:] if typed[1:2] in " \N{NO-BREAK SPACE}" else typed[1:]))
            elif number != deal:
                # A comment straight after a bracket waits for the variation's first move.
                if self._notes and typed[0] not in "@=" and not (self._open and self._open[-1][0].parent is self._node):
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
        return self._root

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
        self._targets, revisions = None, self._fitter.revisions
        if text[0] == "=":
            naming = read_naming(self._rules, text)
            try:
                self._moment = self._fitter.name(node, naming)
            except TableError as error:
                raise self.gaps.explained(error, node, naming, gave_up=self._fitter.gave_up) from None
            self.gaps.add_naming(node, number, naming)
        elif text == "(":
            assert node.parent is not None
            self._open.append((node, self._moment, self._before, revisions))
            self._node, self._moment = node.parent, self._before.copy()
        elif text == ")":
            self._node, self._moment, self._before, revisions = self._open.pop()
        else:
            if number in self._outline.forks:
                self._before = self._moment.copy()
            try:
                self._node = self._read_move(number, text, node)
            except TableError as error:
                if isinstance(error, IllegalMove) or not is_header_line(text):
                    raise
                wrong = msg("Header lines are written 'key: value' and come before the moves, unlike {given}.")
                raise TableError(wrong.given(given=quote(text))) from None
        if self._fitter.revisions != revisions:
            self._moment, self._before = self._node.moment(), (self._node.parent or self._node).moment()

    def _read_move(self, number: int, text: str, parent: Node) -> Node:
        if starred := text[-1] == "*":
            text = text[:-1].rstrip()
        if rank := "^" in text and re.search(r"\^(\d{1,6})$", text[-8:]):
            text = text[: -len(rank[0])]
        ordinal = ORDINAL.match(text)
        written, _, outcomes = text[ordinal.end() if ordinal else 0 :].partition("->")
        step, forced = (
            Step(written.strip(), read_outcomes(self._rules, outcomes) if outcomes else ()),
            self._moment.forced,
        )
        try:
            node, self._moment = self._fitter.play(parent, self._moment, step, whole=self.gaps.leaves_out_nothing)
        except TableError as error:
            raise self.gaps.explained(error, parent, step, gave_up=self._fitter.gave_up) from None
        self.gaps.add(node, number, len(step.outcomes), forced)
        parent.children.append(node)
        if rank:
            self._ranks.setdefault(parent, {})[node] = int(rank[1])
        if starred:
            if self.starred:
                raise TableError(msg("Only one move has a '*', to mark the line in view."))
            self.starred = node
        return node
