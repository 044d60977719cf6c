"""The file that a learner hands in from an exported lesson: a name, and the moves and answers of each try."""

import json
import re
from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple, TypedDict

from ..core.players import read_name
from ..teaching.journal import Entry, WrittenEntry, read_entry, write_entry
from ..teaching.reading import MOST_STEPS
from ..text.errors import TableError, quote
from ..text.spelling import plain
from .payloads import check
from .protocol.replies import TextFile

FORMAT: Final = 1
MOST_MOVES: Final = 20_000
_SIGNATURE: Final = "tablewidgets hand-in"


class HandIn(NamedTuple):
    learner: str
    journals: Mapping[str, Sequence[Entry]]
    """By each lesson's key."""


class _Written(TypedDict):
    learner: str
    lessons: dict[str, list[WrittenEntry]]


def write_hand_in(work: HandIn) -> TextFile:
    lessons = {key: list(map(write_entry, journal)) for key, journal in work.journals.items()}
    text = json.dumps({_SIGNATURE: FORMAT, "learner": work.learner, "lessons": lessons}, ensure_ascii=False)
    stem = re.sub(r"\W+", "-", work.learner).strip("-")
    return {"name": f"{stem or 'learner'}.hand-in.json", "text": text + "\n"}


def read_hand_in(text: str) -> HandIn:
    """Its entries have no verdicts yet. An error's words follow the file's name."""
    if _SIGNATURE not in plain(text):
        raise TableError("It is no file that Hand in made.")
    try:
        data = json.loads(text)
        version = data[_SIGNATURE]
    except (ValueError, KeyError, TypeError, RecursionError) as error:
        raise TableError("It is damaged: it has been cut short or edited.") from error
    if not isinstance(version, int):
        raise TableError("It is damaged: its format's version is no whole number.")
    if version != FORMAT:
        raise TableError(
            f"Its format is version {quote(version)}, and this release reads {FORMAT}. Upgrade tablewidgets."
        )
    try:
        check(data, _Written, "the file")
    except TableError as error:
        raise TableError("It is damaged: a part is missing, or of the wrong kind.") from error
    lessons: dict[str, list[WrittenEntry]] = data["lessons"]
    if sum(1 + len(each.get("moves", ())) for journal in lessons.values() for each in journal) > MOST_MOVES:
        raise TableError(f"It has more than {MOST_MOVES:,} moves.")
    journals = {
        key: [read_entry(each, MOST_STEPS)._replace(right=False) for each in journal]
        for key, journal in lessons.items()
    }
    return HandIn(read_name(data["learner"]), journals)
