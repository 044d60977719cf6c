"""The public function that judges the files that learners have handed in."""

import os
import warnings
from collections.abc import Sequence
from pathlib import Path
from typing import Final, NamedTuple

from ..core.players import same_name
from ..formats.files import read_path, read_text
from ..presenter.handing_in import HandIn, read_hand_in
from ..teaching import journal
from ..teaching.results import Results
from ..teaching.syllabus import Assigned
from ..text.errors import TableError, quote
from .teaching import LessonSource, read_lessons

MOST_FILES: Final = 5_000


class _Work(NamedTuple):
    """One file's, in one lesson."""

    file: str
    entries: Sequence[journal.Entry]

    def goes_on_from(self, other: "_Work") -> bool:
        return list(self.entries[: len(other.entries)]) == list(other.entries)

    @property
    def passed(self) -> int:
        return len({entry.step for entry in self.entries if entry.right})


def gradebook(folder: str | os.PathLike[str], lessons: Sequence[LessonSource]) -> Results:
    """Judge a folder of the files that **Hand in** makes, by playing their moves again in these lessons.

    It gives a row for each learner and step, as a class does. A file that is damaged, doubled or of other lessons
    is named in a warning and in `.faults`, and the rest are judged.
    """
    assigned, top = read_lessons(lessons), read_path(folder)
    names: dict[str, str] = {}
    best: dict[tuple[str, str], _Work] = {}
    faults: list[str] = []
    for path in _files_in(top):
        file = path.relative_to(top).as_posix()
        try:
            handed = read_hand_in(read_text(path))
            found = _judged(handed, assigned)
        except TableError as error:
            faults.append(f"{quote(file)} is left out. {error}")
            continue
        names.setdefault(who := same_name(handed.learner), handed.learner)
        for key, entries in found.items():
            work = _Work(file, entries)
            if (earlier := best.setdefault((who, key), work)) is not work:
                best[who, key], fault = _one_of(earlier, work, names[who])
                faults.append(fault)
    faults = list(dict.fromkeys(faults))
    for fault in faults:
        warnings.warn(fault, stacklevel=2)
    rows = [
        row
        for who in sorted(names)
        for lesson in assigned
        for entries in [best[who, lesson.key].entries if (who, lesson.key) in best else ()]
        for row in journal.rows(names[who], lesson.label, journal.results(entries, len(lesson.stages)))
    ]
    return Results(rows, faults)


def _files_in(folder: Path) -> list[Path]:
    """In its folders too, as a school's platform packs them. Hidden files are the system's."""
    if not folder.is_dir():
        raise TableError(f"{quote(str(folder))} is not a folder.")
    found: list[Path] = []
    for place, inner, names in os.walk(folder):
        inner[:] = [name for name in inner if not name.startswith((".", "__MACOSX"))]
        found += filter(Path.is_file, (Path(place, name) for name in names if not name.startswith(".")))
        if len(found) > MOST_FILES:
            raise TableError(f"{quote(str(folder))} has more than {MOST_FILES:,} files.")
    return sorted(found)


def _judged(handed: HandIn, lessons: Sequence[Assigned]) -> dict[str, list[journal.Entry]]:
    """Work in further lessons is passed over: a browser hands in all that it has."""
    found = {}
    for lesson in (each for each in lessons if each.key in handed.journals):
        try:
            found[lesson.key] = [_judged_entry(entry, lesson) for entry in handed.journals[lesson.key]]
        except TableError as error:
            raise TableError(f"It is damaged: its moves do not fit {quote(lesson.label)}. {error}") from None
    if not found:
        others = ", ".join(quote(key.rpartition("/")[0]) for key in list(handed.journals)[:3]) or "none"
        raise TableError(f"It is of other lessons ({others}), or their positions have changed since.")
    return found


def _judged_entry(entry: journal.Entry, lesson: Assigned) -> journal.Entry:
    if entry.step >= len(lesson.stages):
        raise TableError(f"There is no step {entry.step + 1}.")
    return journal.judged(entry, lesson.stages[entry.step])


def _one_of(first: _Work, second: _Work, name: str) -> tuple[_Work, str]:
    """The one that counts, and what to tell the teacher."""
    if first.goes_on_from(second) or second.goes_on_from(first):
        kept, dropped = (first, second) if first.goes_on_from(second) else (second, first)
        return (
            kept,
            f"{quote(dropped.file)} is doubled: {quote(kept.file)} has the same work by {quote(name)}, and counts.",
        )
    kept, dropped = (second, first) if second.passed > first.passed else (first, second)
    both = f"{quote(dropped.file)} is doubled: {quote(kept.file)} has other work by {quote(name)}, and counts."
    return kept, f"{both} They may be two learners with one name."
