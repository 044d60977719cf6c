"""What the position editor may change in Karnag."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Final

from ....core import editing as edit
from ....core.options import LARGEST
from ....core.unknown import UNKNOWN
from ....text.messages import Seat, msg
from .. import words as w
from ..components import TRACKS, Components, face
from ..engine import DECISIONS
from ..geometry import COUNCIL, HEADINGS
from ..options import read_options
from ..state import Options
from .editing_turn import PHASE, Turn

_BEFORE_CUBES: Final = ("terrain", "guards", "post", "start", "arrivals", "entry", "creature", "tiles")
_PLACING: Final = ("post", "cubes")
"""The phases in which the pieces placed so far settle who is to move."""
_MOST_SLOTS_SHOWN: Final = 4


def _each_seats(what: str, seats: int) -> dict[str, int]:
    return {f"{what}-{seat}": seat for seat in range(seats)}


def editing_for(c: Components) -> type[edit.Editing]:
    arrivals = sorted({outcome for die in c.arrivals.values() for outcome in die})
    creatures, cards = [(msg("creatures"), list(c.creatures))], [(msg("cards"), list(c.cards))]
    dice = [(msg("how many come"), arrivals), (msg("where they enter"), c.entry_faces)]

    class WithComponents(KarnagEditing):
        components = c
        pieces = dict(_pieces(c, arrivals))  # noqa: RUF012
        palettes: ClassVar[Mapping[str, edit.Palette]] = {
            "creatures": creatures,
            "cards": cards,
            **{f"cubes-{seats}": [(msg("cubes"), list(_each_seats("cube", seats)))] for seats in c.set_up},
            "draws": [*creatures, *dice, *cards, (msg("tiles"), c.tiles)],
        }

    return WithComponents


def _pieces(c: Components, arrivals: Sequence[str]) -> Iterator[tuple[str, edit.PieceKind]]:
    seats = range(max(c.set_up))
    yield from edit.face_down().items()
    for what, label, copies in (
        ("druid", msg("{who}’s druid"), c.numbers.druids),
        ("gem", msg("{who}’s gem"), c.numbers.gems),
        ("menhir", msg("{who}’s menhir"), None),
        ("cube", msg("{who}’s cube"), c.numbers.cubes),
    ):
        yield from ((f"{what}-{seat}", edit.PieceKind(label.given(who=Seat(seat)), copies)) for seat in seats)
    yield from ((f"seat-{seat}", edit.PieceKind(Seat(seat))) for seat in seats)
    yield from ((what, edit.PieceKind(w.THINGS[what])) for what in ("wall", "swamp"))
    yield from ((name, edit.PieceKind(w.name(name), kind.copies, w.trait(kind))) for name, kind in c.creatures.items())
    yield from ((name, edit.PieceKind(w.name(name), card.copies, w.effect(card))) for name, card in c.cards.items())
    yield from ((tile, edit.PieceKind(tile)) for tile in c.tiles)
    yield from ((outcome, edit.PieceKind(msg("{n} new", n=face(outcome)))) for outcome in arrivals)
    for outcome, entry in zip(c.entry_faces, c.entries, strict=True):
        yield outcome, edit.PieceKind(msg("Entry {cell}", cell=entry.cell))


class KarnagEditing(edit.Editing):
    components: ClassVar[Components]

    @property
    def _options(self) -> Options:
        return read_options(self.components, self.options, len(self.position["players"]))

    @property
    def _turn(self) -> Turn:
        return Turn(self.components, self._options, self.position)

    @property
    def _cubes_placed(self) -> int:
        return sum(len(seats) for halves in self.position["cubes"].values() for seats in halves.values())

    def parts(self) -> Sequence[edit.Editable]:
        c, phase, seats = self.components, self.position["phase"], len(self.position["players"])
        parts: list[edit.Editable] = [edit.to_move()] if phase in DECISIONS else []
        parts += [
            PHASE,
            edit.Number("turn", ("round",), msg("Round"), 1, self._options.rounds),
        ]
        if phase not in (*_BEFORE_CUBES, *_PLACING):
            parts.append(edit.Number("turn", ("resolved",), msg("Cubes resolved"), 0, self._cubes_placed))
        return [
            *parts,
            *self._turn.parts(),
            edit.Map("board", ("map",), msg("Map"), c.geometry.cells, list(_brushes(c, seats)), HEADINGS),
            edit.Order("board", ("tiles",), msg("Tiles"), {tile: tile for tile in c.tiles}),
            edit.Order("board", ("order",), msg("Turn order"), _each_seats("seat", seats)),
            *self._halves(),
            edit.coming("draws"),
            edit.PieceList("aside", ("escaped",), msg("Escaped"), "creatures"),
            edit.PieceList("aside", ("played",), msg("Cards played"), "cards", backs={UNKNOWN: c.cards}),
            *(part for seat in range(seats) for part in _holdings(c, seat)),
        ]

    def _halves(self) -> Iterator[edit.Editable]:
        seats = len(self.position["players"])
        for index, half in enumerate(self.components.halves):
            tile, level = half.tile, half.level
            placed = len(self.position["cubes"].get(tile, {}).get(level, ()))
            room = min(self._options.slots[index % 2], max(_MOST_SLOTS_SHOWN, placed + 1))
            yield edit.PieceList(
                "board", ("cubes", tile, level), w.half(half), f"cubes-{seats}", room, _each_seats("cube", seats)
            )

    def tidy(self, changed: edit.Path) -> None:
        position = self.position
        for player in position["players"]:  # a druid that is not given is in the council, or not yet posted
            player["druids"] = [post for post in player["druids"] if post != COUNCIL]
        for creature in position["creatures"]:
            creature.setdefault("heading", self.components.geometry.outwards(creature["cell"]))
        if changed == ("phase",):
            self._turn.begin()
        if position["phase"] in _BEFORE_CUBES and changed[0] in ("tiles", "cubes"):
            self.leave(("phase",))
            position["phase"] = "cubes"
        phase, seat = position["phase"], position["to_move"]
        if phase in _BEFORE_CUBES:
            position["tiles"], position["cubes"] = [], {}
        else:
            position["tiles"] = position["tiles"] or list(self.components.tiles)
        position["resolved"] = 0 if phase in _PLACING else min(position["resolved"], self._cubes_placed)
        if phase in DECISIONS and phase not in _PLACING:
            position["to_move"] = seat or 0
        elif changed != ("to_move",):
            position["to_move"] = None
        elif phase == "cubes":
            position["order"] = [seat, *(other for other in position["order"] if other != seat)]

    def leave(self, changing: edit.Path) -> None:
        self._turn.leave(changing)

    def restart(self) -> None:
        self._turn.restart()

    def reseat(self, old_seats: Sequence[int | None]) -> None:
        position = self.position
        newcomers = [seat for seat, old in enumerate(old_seats) if old is None]
        position["order"] = edit.reseated(position["order"], old_seats) + newcomers
        for halves in position["cubes"].values():
            halves.update({level: edit.reseated(seats, old_seats) for level, seats in halves.items()})


def _brushes(c: Components, seats: int) -> Iterator[edit.Brush]:
    for seat in range(seats):
        for what, key in (("druid", "druids"), ("gem", "gems"), ("menhir", "menhirs")):
            yield edit.Brush(f"{what}-{seat}", ("players", seat, key))
    for kind in c.creatures:
        yield edit.Brush(kind, ("creatures",), {"kind": kind})
    yield edit.Brush("wall", ("walls",))
    yield edit.Brush("swamp", ("swamps",))


def _holdings(c: Components, seat: int) -> Iterator[edit.Editable]:
    yield edit.Number("mat", ("players", seat, "vp"), msg("points"), -LARGEST, icon="points")
    yield edit.Number("mat", ("players", seat, "energy"), msg("energy"), 0, c.numbers.most_energy, "energy")
    yield edit.PieceList("mat", ("players", seat, "cards"), msg("cards"), "cards", backs={UNKNOWN: c.cards})
    yield edit.PieceList("mat", ("players", seat, "captured"), msg("captures"), "creatures")
    for track in TRACKS:
        yield edit.Number("board", ("players", seat, "tracks", track), w.track(track).words, 0, c.numbers.top_level)
