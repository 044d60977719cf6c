"""The game's own faults with a sketch, in the players' words and tied to what the editor shows."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from ...core.editing import Editable, WhichPhase
from ...core.fields import numbered_seat, split_fault
from ...text.messages import Param, Seat, Term, Text, msg
from .sketch import Sketch, owner


class SketchFault(NamedTuple):
    text: Text
    part: str | None = None
    cell: str | None = None


def name_of(part: Editable) -> Text:
    seat = owner(part.path)
    return part.label if seat is None else msg("{who}’s {part}", who=Seat(seat), part=part.label)


def faults(sketch: Sketch) -> list[SketchFault]:
    if not (found := sketch.faults()):
        return []
    # What a fresh turn would mend is about keys that the editor does not show, so it is said once, with the remedy.
    lasting = sketch.restarted().faults()
    own = [fault for fault in found if fault in lasting or not split_fault(fault)[0]]
    parts = sketch.parts()
    words: dict[str, Param] = {
        piece: Term(msg("{name}", name=face.label), strong=True) for piece, face in sketch.editing.pieces.items()
    }
    phases = next((part.choices for part in parts.values() if isinstance(part, WhichPhase)), {})
    told = [_tell(fault, parts, words, phases) for fault in own]
    if len(own) < len(found):
        told.append(SketchFault(msg("The turn under way does not fit this position. Start it afresh, or undo.")))
    return told


def _tell(
    fault: Text, parts: Mapping[str, Editable], pieces: Mapping[str, Param], phases: Mapping[str, Text]
) -> SketchFault:
    where, text = split_fault(fault)
    cell = text.params.get("cell")
    reworded = {key: _reword(given, phases if key == "phase" else pieces) for key, given in text.params.items()}
    text = text._replace(params=reworded)
    name = next((name for name in parts if re.match(rf"{re.escape(name)}($|[.\[])", where)), None)
    if name:
        text = msg("{place}: {fault}", place=name_of(parts[name]), fault=text)
    elif seat := re.match(r"players\[(\d+)\]", where):
        text = msg("{place}: {fault}", place=Seat(int(seat[1])), fault=text)
    return SketchFault(text, name, cell if isinstance(cell, str) else None)


def _reword(given: Param, names: Mapping[str, Param]) -> Param:
    """A name in place of an id or of a seat's number."""
    if isinstance(given, str):
        return names.get(given.strip("'"), given)
    return numbered_seat(given) or given
