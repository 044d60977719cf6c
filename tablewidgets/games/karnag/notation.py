"""Every move and every outcome of Karnag, but for the moves in gem_moves.py."""

from __future__ import annotations

from typing import Final

from ...core.moves import MoveTable
from ...text.messages import msg
from ...text.spelling import Names
from .box import BOX, CARDS, HALVES, KINDS, TILES, TRACKS
from .geometry import CLEARING, COUNCIL, FIELD, POSTS, XY

TABLE: Final = MoveTable()
PASS: Final = TABLE.add("pass")
POST: Final = TABLE.add_each("post", XY)
CUBE: Final = tuple(TABLE.add("cube", half.tile, half.level) for half in HALVES)
PLAY: Final = TABLE.add_each("play", CARDS)
MOVE: Final = TABLE.add_each("move", (*POSTS, COUNCIL))
SHIFT: Final = TABLE.add_each("shift", CLEARING)
CONTROL: Final = TABLE.add_each("control", CLEARING)
TO: Final = TABLE.add_each("to", (*XY, COUNCIL))
CAPTURE: Final = TABLE.add_each("capture", POSTS)
POTION: Final = TABLE.add_each("potion", POSTS)
LEARN: Final = tuple(TABLE.add("learn", track) for track in TRACKS)

HALF_OF: Final = {move: index for index, move in enumerate(CUBE)}

ARRIVALS: Final = {name: tuple(f"new-{face}" for face in faces) for name, faces in BOX.dice.items()}
ENTRIES: Final = tuple(f"entry-{face}" for face in range(1, len(BOX.entries) + 1))
OUTCOMES: Final = Names(
    msg("draw"), (*KINDS, *CARDS, *TILES, *(face for die in ARRIVALS.values() for face in die), *ENTRIES, *FIELD)
)


def face(outcome: str) -> int:
    """The number that a die shows."""
    return int(outcome.partition("-")[2])
