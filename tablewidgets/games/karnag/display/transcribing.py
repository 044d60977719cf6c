"""Karnag on a score sheet. Moves on the map are entered on the map."""

from collections.abc import Mapping, Sequence

from ....core.moves import Move
from ....core.transcribing import Transcribing
from ....text.messages import Param, Text, meaning, msg
from .. import words as w
from ..components import Components, face
from ..geometry import AT

_QUESTIONS = {
    "die": msg("How many new creatures did the die show?"),
    "entry die": msg("Which entry did the die show?"),
    "bag": msg("Which creature came?"),
    "deck": msg("Which card did you get?"),
    "tiles": msg("Which tile was laid next?"),
}


class KarnagTranscribing(Transcribing):
    headings: Mapping[str, Text] = {"play": meaning("a card", "Play"), "learn": meaning("verb", "Learn")}

    def __init__(self, c: Components) -> None:
        self._c = c

    def question(self, pile: str, index: int, *, private: bool) -> Text:
        if pile != "terrain":
            return _QUESTIONS[pile]
        walls = len(self._c.geometry.walls)
        if index < walls:
            return msg("Where is wall {n}?", n=index + 1)
        return msg("Where is swamp {n}?", n=index - walls + 1)

    def grid(self, pile: str) -> Sequence[Sequence[str | None]]:
        if pile == "entry die":
            faces, half = self._c.entry_faces, (len(self._c.entry_faces) + 1) // 2
            return [[*faces[:half], None], [*faces[half:], *[None] * (2 * half - len(faces) + 1)]]
        if pile != "terrain":
            return ()
        geometry = self._c.geometry
        inner = range(1, geometry.size - 1)
        return [[AT[x, y] if AT[x, y] in geometry.field else None for x in inner] for y in reversed(inner)]

    def brief(self, outcome: str) -> Param | None:
        if outcome not in self._c.entry_faces:
            return None
        return msg("{face}: {cell}", face=face(outcome), cell=self._c.entries[face(outcome) - 1].cell)

    def piece(self, move: Move) -> Param | None:
        return w.track(move.args[0]) if move.verb == "learn" else None
