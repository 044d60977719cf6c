"""A position that is being edited, possible or not, who sits at it, and its faults."""

from __future__ import annotations

import copy
import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Final, NamedTuple

from ...core.chance import MADE_UP, Moment, with_options, write_position
from ...core.cursor import Cursor
from ...core.editing import (
    Brush,
    Editable,
    Editing,
    Map,
    Number,
    OneOf,
    Option,
    Order,
    Path,
    PieceList,
    Position,
    SomeOf,
    WhichPhase,
)
from ...core.fields import numbered_seat, split_fault
from ...core.players import Bot, Player, seat_players
from ...core.rules import GameType, RulesEngine
from ...formats.positions import read_position
from ...text.errors import PositionError
from ...text.messages import Param, Seat, Term, Text, msg
from .options import fits

SEED: Final = 0
"""`tw.position`'s own, so that the call needs none and the edited game's seed stays a secret."""


class Placed(NamedTuple):
    """A piece on a map, and which entry of its list it is."""

    brush: Brush
    number: int
    entry: Any


@dataclass
class Sketch:
    game_type: GameType
    position: Position
    seats: list[str | Bot | None]
    """None is a person without a name, who goes by the seat's number."""
    made_up: tuple[str, ...] = ()
    """As the editor found it. The position keeps that mark until its user says that the board is right."""

    @classmethod
    def of(cls, moment: Moment, players: Sequence[Player]) -> Sketch:
        nameless = seat_players([None] * len(players))
        seats = [
            None if player == usual else player.bot or player.name
            for player, usual in zip(players, nameless, strict=True)
        ]
        return cls(moment.rules.game_type, sketched(moment), seats, moment.guessed)

    def copy(self) -> Sketch:
        return replace(self, position=copy.deepcopy(self.position), seats=self.seats.copy())

    @property
    def players(self) -> tuple[Player, ...]:
        return seat_players(self.seats)

    @property
    def rules(self) -> RulesEngine[Any]:
        return self.game_type.rules(len(self.seats), self.position.get("options", {}))

    @property
    def editing(self) -> Editing:
        return self.game_type.display.editing(self.position, self.rules.options)

    def parts(self) -> dict[str, Editable]:
        parts = [*self.editing.parts()]
        if self.made_up:
            options = [Option([*self.made_up], msg("Partly made up")), Option([], msg("Checked and right"))]
            parts.append(OneOf("turn", (MADE_UP,), msg("The board is"), options, usual=[]))
        return {place(part.path): part for part in parts}

    def get(self, path: Path) -> Any:
        """The value there, or None if the position gives none."""
        value: Any = self.position
        for key in path:
            if (value := value[key] if isinstance(key, int) else value.get(key)) is None:
                break
        return value

    def put(self, path: Path, value: object) -> None:
        holder: Any = self.position
        for key in path[:-1]:
            holder = holder[key] if isinstance(key, int) else holder.setdefault(key, {})
        holder[path[-1]] = value

    def items(self, path: Path) -> list[Any]:
        return list(self.get(path) or ())

    def number(self, part: Number) -> int:
        return part.usual if (given := self.get(part.path)) is None else int(given)

    # Which pieces it has where

    def held(self, part: PieceList | Order) -> list[Any]:
        return list(part.held) if isinstance(part, PieceList) and part.held is not None else self.items(part.path)

    def listed(self, part: PieceList | Order) -> list[str]:
        ids = {spelt: piece for piece, spelt in part.spelling.items()}
        pieces = [item["name"] if isinstance(item, Mapping) else ids.get(item, item) for item in self.held(part)]
        return pieces or (list(part.spelling) if isinstance(part, Order) else [])

    def marked(self, pile: PieceList) -> list[int]:
        """For each piece of the pile, the number of its mark."""
        return [
            next((n for n, mark in enumerate(pile.marks) if _has(item, mark.keys)), 0) for item in self.items(pile.path)
        ]

    def placed(self, part: Map) -> dict[str, Placed]:
        found = {}
        for brush in part.brushes:
            for number, entry in enumerate(self.items(brush.path)):
                if brush.keys is None or _has(entry, brush.keys):
                    found[entry if brush.keys is None else entry["cell"]] = Placed(brush, number, entry)
        return {cell: piece for cell, piece in found.items() if cell in part.cells}

    def left(self) -> dict[str, int]:
        """How many remain of each piece that is in use. Below zero, the position has too many."""
        used = Counter[str]()
        for part in self.parts().values():
            if isinstance(part, PieceList) and not part.in_supply:
                used.update(self.listed(part))
            elif isinstance(part, Map):
                used.update(each.brush.piece for each in self.placed(part).values())
        pieces = self.editing.pieces
        return {piece: copies - n for piece, n in used.items() if (copies := pieces[piece].copies) is not None}

    # The whole position

    def plain(self) -> Sketch:
        """What a position means that gives nothing but the seats and the options."""
        given = {"players": [{} for _ in self.seats], "options": self.rules.changed_options}
        return replace(self, position=sketched(replace(self, position=given).moment()))

    def restarted(self) -> Sketch:
        afresh = self.copy()
        afresh.editing.restart()
        return afresh

    def moment(self, seed: int = SEED) -> Moment:
        """Raises a PositionError if the position is impossible."""
        return read_position(self.game_type, self.position, seed, {})[0]

    def faults(self) -> Sequence[Text]:
        try:
            self.moment()
        except PositionError as error:
            return error._faults
        return ()

    def cursor(self) -> Cursor:
        return Cursor.begin(self.moment(), self.players, staged=True)


def sketched(moment: Moment) -> Position:
    """With only the options that were changed, so that the others follow when a seat comes or goes."""
    position = with_options(write_position(moment), moment.rules.changed_options)
    return {key: value for key, value in position.items() if key != "variant"}


def place(path: Path) -> str:
    """A path as a fault spells it, such as "players[0].hand"."""
    return "".join(f"[{key}]" if isinstance(key, int) else f".{key.lower()}" for key in path).removeprefix(".")


def owner(path: Path) -> int | None:
    return int(path[1]) if path[0] == "players" else None


def _has(item: object, keys: Mapping[str, object]) -> bool:
    return isinstance(item, Mapping) and all(item.get(key) == value for key, value in keys.items())


# The game's own faults with a sketch, in the players' words and tied to what the editor shows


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
    parts = sketch.parts()
    choices = {name: part for name, part in parts.items() if isinstance(part, OneOf | SomeOf)}
    misfit = next((name for name, part in choices.items() if not fits(part, sketch.get(part.path))), None)
    # The game speaks of a choice that has gone stale by its keys. So it is said once, with the remedy.
    lasting = sketch.restarted().faults() if misfit else found
    own = [fault for fault in found if fault in lasting or not split_fault(fault)[0]]
    words: dict[str, Param] = {
        piece: Term(msg("{name}", name=face.label), strong=True) for piece, face in sketch.editing.pieces.items()
    }
    phases = next((part.choices for part in parts.values() if isinstance(part, WhichPhase)), {})
    told = [_tell(fault, parts, words, phases) for fault in own]
    if len(own) < len(found):
        told.append(
            SketchFault(msg("The turn under way does not fit this position. Start it afresh, or undo."), misfit)
        )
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
