"""The header lines of a score sheet: whose it is, and the entries that wait behind the record's moves."""

import json
from collections.abc import Iterator, Sequence
from typing import Any, Final

from ...core.lines import read_naming, read_outcome
from ...core.rules import RulesEngine
from ...core.transcript import Correction, Entry, Transcript
from ...core.tree import read_comment
from ...text.errors import TableError, quote, whole_number
from ...text.messages import msg
from ...text.spelling import fold
from ..positions import read_json
from .syntax import RecordLine, blaming, read_integer

MOST_WAITING: Final = 5_000
_EXAMPLE: Final = '{"seat": 1, "moves": ["buy"], "draws": ["?"]}'


def transcript_lines(transcript: Transcript) -> Iterator[str]:
    yield f"sheet: {transcript.me}"
    if transcript.correcting is not None:
        yield f"correcting: {transcript.correcting}"
    for seat, steps, draws, comment in transcript.waiting:
        fields = {"seat": seat, "moves": steps, "draws": draws, "comment": comment}
        given = {key: value for key, value in fields.items() if value or value == 0}
        yield f"waiting: {json.dumps(given, ensure_ascii=False)}"


def read_transcript(
    rules: RulesEngine[Any], sheet: RecordLine, correcting: RecordLine | None, waiting: Sequence[RecordLine]
) -> Transcript:
    with blaming(sheet):
        me = _seat(rules, read_integer(sheet.text))
    entries = []
    for line in waiting:
        with blaming(line):
            entries.append(_read_entry(rules, line.text))
    with blaming(correcting):
        return Transcript(me, tuple(entries), _read_correction(correcting.text, entries) if correcting else None)


def _seat(rules: RulesEngine[Any], given: object) -> int:
    return whole_number(given, msg("The seat"), 0, rules.seats - 1)


def _read_entry(rules: RulesEngine[Any], text: str) -> Entry:
    data = read_json(text)
    fields: dict[str, object] = {"seat": None, "moves": [], "draws": [], "comment": ""}
    fields |= data if isinstance(data, dict) else {"": data}
    match fields:
        case {"seat": None, "moves": [], "draws": list(draws), **rest} if len(rest) == 1:
            seat, steps = None, []
        case {"seat": None, "moves": [str(naming)], "draws": [] as draws, **rest} if len(rest) == 1 and "=" in naming:
            seat, steps = None, [str(read_naming(rules, naming.strip()))]
        case {"seat": int(seat), "moves": [_, *_] as moves, "draws": list(draws), **rest} if len(rest) == 1:
            seat, steps = _seat(rules, seat), [str(rules.moves.find_unseen(m) or rules.moves.read(m)) for m in moves]
        case _:
            wrong = msg("An entry that waits is written like {example}, unlike {given}.")
            raise TableError(wrong.given(example=_EXAMPLE, given=quote(text)))
    drawn = tuple(read_outcome(rules, each) for each in draws)
    return Entry(seat, tuple(steps), drawn, read_comment(fields["comment"]))


def _read_correction(text: str, waiting: Sequence[Entry]) -> Correction:
    if not waiting:
        raise TableError(msg("No entry waits, so none is being corrected."))
    if fold(text) in ("change", "insert") and not waiting[0].is_deal:
        return "change" if fold(text) == "change" else "insert"
    return whole_number(read_integer(text), msg("The draw"), 0, max(len(waiting[0].draws) - 1, 0))
