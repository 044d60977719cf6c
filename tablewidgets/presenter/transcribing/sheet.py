"""What can be done on a score sheet. Each change is made on a copy, which the game then takes over whole."""

from collections import deque
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from itertools import takewhile
from typing import Any, Final, NamedTuple

from ...core.cursor import Cursor
from ...core.moves import Move
from ...core.players import Player
from ...core.rules import RulesEngine
from ...core.transcript import Correction, Entry, Transcript
from ...core.unknown import UNKNOWN, Naming
from ...text.errors import TableError
from ...text.messages import msg
from .entries import Played, is_dealing, is_naming, main_line, played, transcript_of
from .fitting import cut, dealt, fit, play_on
from .standing import Standing, standing

_MOST_UNDONE: Final = 200
"""Beyond so many, and after a reload, Undo takes back the latest entry instead of the latest change."""


def begin(rules: RulesEngine[Any], seed: int, players: Sequence[Player], me: int) -> Cursor:
    cursor = Cursor.deal(rules, seed, players)
    cursor.match.transcript = Transcript(me)
    cursor, waiting = play_on(cut(cursor, None), [Entry(None, ())])
    cursor.match.transcript, cursor.match.seeded = Transcript(me, tuple(waiting)), False
    return cursor


class _Written(NamedTuple):
    entries: list[Entry]
    transcript: Transcript


class Sheet:
    def __init__(self, cursor: Cursor, set_aside: Callable[[Cursor], None]) -> None:
        """`set_aside` is given a copy of the game before a correction drops variations or marks."""
        self.cursor, self._set_aside = cursor, set_aside
        self.passed_over: set[str] = set()
        """The places that are not to be asked about at the end."""
        self._before: deque[tuple[_Written, list[Move]]] = deque(maxlen=_MOST_UNDONE)
        """How it stood before each change, with the steps that were picked."""
        self._left: _Written | None = None
        self._standing: tuple[object, Standing] | None = None

    @property
    def transcript(self) -> Transcript:
        return transcript_of(self.cursor)

    @property
    def away(self) -> bool:
        return self.cursor.node is not main_line(self.cursor.match.root)[-1]

    @property
    def in_a_variation(self) -> bool:
        return any(node.parent and node.parent.children[0] is not node for node in self.cursor.node.path())

    def standing(self) -> Standing:
        key = (self.cursor.match.changes, self.cursor.node, frozenset(self.passed_over))
        if self._standing is None or self._standing[0] != key:
            self._standing = key, standing(self.cursor, self.passed_over)
        return self._standing[1]

    # Entering

    def enter(self, entry: Entry, passes: Sequence[Entry] = ()) -> None:
        """It goes before the entries that wait, or in the place of the one that is being changed."""
        _, waiting, correcting = self.transcript
        copy, _ = play_on(cut(self.cursor, self.cursor.ply), passes)
        if error := fit(copy, entry).error:
            raise error
        if correcting == "change":
            old, waiting = waiting[0], waiting[1:]
            draws = tuple(takewhile(lambda draw: draw != UNKNOWN, old.draws))
            if draws and not entry.draws:
                entry = entry._replace(draws=fit(copy, entry._replace(draws=draws)).draws)
            entry = entry._replace(comment=old.comment)
        self._go_on(copy, [entry, *waiting])

    def skip(self, passes: Sequence[Entry]) -> None:
        if passes:
            self._take(play_on(cut(self.cursor, self.cursor.ply), passes)[0], self.transcript)

    def draw(self, outcome: str) -> None:
        now = self.standing()
        if now.face_down and outcome == UNKNOWN:
            self.passed_over.add(now.face_down.place)
        elif now.face_down:
            self.enter(Entry(None, (str(Naming(now.face_down.place, (outcome,))),)))
        elif now.asked is None:
            raise TableError(msg("Nothing is drawn just now."))
        elif not now.asked.begun:
            entry = now.asked.entry
            self.enter(entry._replace(draws=(*entry.draws, outcome)), now.decisions[-1].passes)
        else:
            entry, (old, *waiting) = now.asked.entry, self.transcript.waiting
            entry = entry._replace(draws=(*entry.draws, outcome))
            if error := fit(self.cursor, entry).error:
                raise error
            entry = entry._replace(draws=entry.draws + old.draws[len(entry.draws) :])
            self._go_on(cut(self.cursor, self.cursor.ply), [entry, *waiting])

    # Correcting

    def entries(self) -> list[Entry]:
        return [*(each.entry for each in played(self.cursor)), *self.transcript.waiting]

    def correct(self, index: int, how: Correction) -> None:
        """Stand before an entry. The later ones wait."""
        entries = self.entries()
        copy, stuck = self._with_only(entries[:index])
        if stuck:
            raise TableError(msg("Settle the first entry that waits, and then this one."))
        self._take(copy, Transcript(self.transcript.me, tuple(entries[index:]), how))

    def remove(self, index: int) -> None:
        entries = self.entries()
        self._rewrite(entries[:index] + entries[index + 1 :])

    def resume(self) -> None:
        """Leave a correction unmade."""
        self._rewrite(self.entries())

    def drop_waiting(self) -> None:
        entries, waiting = [each.entry for each in played(self.cursor)], self.transcript.waiting
        self._rewrite(entries or waiting[:1])

    # Undoing

    @contextmanager
    def change(self, picked: Sequence[Move]) -> Iterator[None]:
        """What is done within is undone together. A correction is undone together with its opening."""
        before = self._written()
        if before != self._left:  # Python or another table has changed the game
            self._before.clear()
        try:
            yield
        except TableError:
            if self._written() != before:
                self._restore(before)
            raise
        finally:
            self._left = self._written()
        if self._left != before and (before.transcript.correcting is None or not self._before):
            self._before.append((before, list(picked)))

    def undo(self) -> list[Move]:
        """Return the steps that were picked at the time."""
        picked: list[Move] = []
        if self._before and self._written() == self._left:
            before, picked = self._before.pop()
            self._restore(before)
        else:
            self._before.clear()
            self.resume() if self.transcript.correcting is not None else self._take_back()
        self._left = self._written()
        return picked

    def _take_back(self) -> None:
        """The latest draw that was asked, or else the latest entry."""
        entries, waiting = [each.entry for each in played(self.cursor)], self.transcript.waiting
        if waiting and (not entries or not self.standing().misfit):
            entries, waiting = [*entries, waiting[0]], waiting[1:]
        *earlier, last = entries
        copy, _ = self._with_only(earlier)
        shorter = (last._replace(draws=last.draws[:count]) for count in reversed(range(len(last.draws))))
        asking = next((each for each in shorter if (found := fit(copy, each)).due and found.draws == each.draws), None)
        how = self.cursor.rules.display.transcribing
        if asking and (asking.draws or last.is_deal or last.steps[0] not in (*how.leads, how.passing)):
            self._go_on(copy, [asking, *waiting])
        elif not last.is_deal:
            self._go_on(copy, waiting)

    def _written(self) -> _Written:
        return _Written([each.entry for each in played(self.cursor)], self.transcript)

    def _restore(self, written: _Written) -> None:
        copy, stuck = self._with_only(written.entries)
        waiting = (*stuck, *written.transcript.waiting)
        self._take(copy, written.transcript._replace(waiting=waiting))

    # Rewriting the line

    def _rewrite(self, entries: Sequence[Entry]) -> None:
        copy, waiting = self._with_only(entries)
        self._take(copy, Transcript(self.transcript.me, tuple(waiting)))

    def _go_on(self, copy: Cursor, entries: Sequence[Entry]) -> None:
        copy, waiting = play_on(copy, entries)
        self._take(copy, Transcript(self.transcript.me, tuple(waiting)))

    def _with_only(self, entries: Sequence[Entry]) -> tuple[Cursor, Sequence[Entry]]:
        """A copy with these entries, as far as they fit. What it shares with the game is not played again."""
        old = played(self.cursor)
        same = sum(1 for _ in takewhile(lambda pair: pair[0].entry == pair[1], zip(old, entries, strict=False)))
        while 0 < same < len(old) and is_naming(old[same].entry):  # it is a part of the node before it
            same -= 1
        return play_on(cut(self.cursor, old[same - 1].last.ply if same else None), entries[same:])

    def _take(self, copy: Cursor, transcript: Transcript) -> None:
        if _extras(played(copy), copy) < _extras(played(self.cursor), self.cursor):
            self._set_aside(self.cursor.copy())
        if is_dealing(copy):
            _, (deal, *_), correcting = transcript
            named = deal.draws[: correcting if isinstance(correcting, int) else None]
            copy = dealt(copy, fit(copy, deal._replace(draws=named)).draws, whole=False)
        copy.match.transcript = transcript
        self.cursor.take_over(copy)


def _extras(entries: Sequence[Played], cursor: Cursor) -> int:
    """How much the game holds that no entry does."""
    ends, line = {each.last for each in entries}, main_line(cursor.match.root)
    notes = sum(len(node.marks) + bool(node.comment and node not in ends) for node in line)
    return cursor.match.size - line[-1].ply + notes
