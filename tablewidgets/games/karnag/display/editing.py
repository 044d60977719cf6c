"""What the position editor may change in Karnag."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Final

from ....core.editing import (
    Brush,
    Counter,
    Editing,
    Map,
    Order,
    Palette,
    Part,
    Path,
    Phase,
    Piece,
    Pile,
    coming,
    reseated,
    to_move,
)
from ....core.options import LARGEST
from ....text.messages import Seat, msg
from .. import words as w
from ..box import BOX, CARDS, HALVES, HEADINGS, KINDS, TILES, TRACKS, N
from ..engine import DECISIONS
from ..geometry import COUNCIL, XY, outwards
from ..notation import ARRIVALS, ENTRIES, face
from ..options import read_variant
from ..state import Variant

_PHASES: Final = {
    "post": msg("Set-up: posting druids"),
    "cubes": msg("Placing cubes"),
    "resolution": msg("The next cube resolves"),
    **{
        phase: msg("Action: {action}", action=w.action(phase).words)
        for phase in ("move", "gem", "capture", "potion", "learn", "shift", "control")
    },
    "menhirs": msg("End of the round"),
    "council": msg("The council’s step"),
    "over": msg("Game over"),
}
"""Those that need no history. The phase "card" is kept for as long as its turn is."""
_PLACING: Final = ("post", "cubes")
"""The phases in which the pieces placed so far settle who is to move."""
_MOST_SLOTS_SHOWN: Final = 4
_SEATS: Final = range(max(BOX.set_up))
_OWNED: Final = {
    "druid": (msg("{who}’s druid"), N.druids),
    "gem": (msg("{who}’s gem"), N.gems),
    "menhir": (msg("{who}’s menhir"), None),
    "cube": (msg("{who}’s cube"), N.cubes),
}
_ARRIVALS: Final = sorted({outcome for die in ARRIVALS.values() for outcome in die})
_CREATURES: Final = [(msg("creatures"), list(KINDS))]
_CARDS: Final = [(msg("cards"), list(CARDS))]


def _each_seats(what: str, seats: int) -> dict[str, int]:
    return {f"{what}-{seat}": seat for seat in range(seats)}


class KarnagEditing(Editing):
    pieces: ClassVar[Mapping[str, Piece]] = {
        **{
            f"{what}-{seat}": Piece(label.given(who=Seat(seat)), copies)
            for what, (label, copies) in _OWNED.items()
            for seat in _SEATS
        },
        **{f"seat-{seat}": Piece(Seat(seat)) for seat in _SEATS},
        **{what: Piece(w.THINGS[what]) for what in ("wall", "swamp")},
        **{kind: Piece(w.name(kind), facts.copies, w.trait(kind)) for kind, facts in KINDS.items()},
        **{card: Piece(w.name(card), facts.copies, w.effect(card)) for card, facts in CARDS.items()},
        **{tile: Piece(tile) for tile in TILES},
        **{outcome: Piece(msg("{n} new", n=face(outcome))) for outcome in _ARRIVALS},
        **{
            outcome: Piece(msg("Entry {cell}", cell=entry.cell))
            for outcome, entry in zip(ENTRIES, BOX.entries, strict=True)
        },
    }
    palettes: ClassVar[Mapping[str, Palette]] = {
        "creatures": _CREATURES,
        "cards": _CARDS,
        **{f"cubes-{seats}": [(msg("cubes"), list(_each_seats("cube", seats)))] for seats in BOX.set_up},
        "draws": [
            *_CREATURES,
            (msg("how many come"), _ARRIVALS),
            (msg("where they enter"), ENTRIES),
            *_CARDS,
            (msg("tiles"), TILES),
        ],
    }

    @property
    def _variant(self) -> Variant:
        return read_variant(self.options, len(self.position["players"]))

    @property
    def _cubes_placed(self) -> int:
        return sum(len(seats) for halves in self.position["cubes"].values() for seats in halves.values())

    def parts(self) -> Sequence[Part]:
        phase, seats = self.position["phase"], len(self.position["players"])
        parts: list[Part] = [to_move()] if phase in DECISIONS else []
        parts += [
            Phase("turn", ("phase",), msg("Phase"), {phase: msg("A card before the action")} | _PHASES),
            Counter("turn", ("round",), msg("Round"), 1, self._variant.rounds),
        ]
        if phase not in _PLACING:
            parts.append(Counter("turn", ("resolved",), msg("Cubes resolved"), 0, self._cubes_placed))
        return [
            *parts,
            Map("board", ("map",), msg("Map"), tuple(XY), list(_brushes(seats)), HEADINGS),
            Order("board", ("tiles",), msg("Tiles"), {tile: tile for tile in TILES}),
            Order("board", ("order",), msg("Turn order"), _each_seats("seat", seats)),
            *self._halves(),
            coming("draws"),
            Pile("aside", ("escaped",), msg("Escaped"), "creatures"),
            Pile("aside", ("played",), msg("Cards played"), "cards"),
            *(part for seat in range(seats) for part in _holdings(seat)),
        ]

    def _halves(self) -> Iterator[Part]:
        seats = len(self.position["players"])
        for index, (tile, level, *_) in enumerate(HALVES):
            placed = len(self.position["cubes"].get(tile, {}).get(level, ()))
            room = min(self._variant.slots[index % 2], max(_MOST_SLOTS_SHOWN, placed + 1))
            yield Pile(
                "board", ("cubes", tile, level), w.half(index), f"cubes-{seats}", room, _each_seats("cube", seats)
            )

    def tidy(self, changed: Path) -> None:
        position = self.position
        for player in position["players"]:  # a druid that is not given is in the council, or not yet posted
            player["druids"] = [post for post in player["druids"] if post != COUNCIL]
        for creature in position["creatures"]:
            creature.setdefault("heading", outwards(creature["cell"]))
        if position["phase"] == "post" and changed[0] in ("tiles", "cubes"):
            position["phase"] = "cubes"
        phase, seat = position["phase"], position["to_move"]
        if phase == "post":
            position["tiles"], position["cubes"] = [], {}
        else:
            position["tiles"] = position["tiles"] or list(TILES)
        position["resolved"] = 0 if phase in _PLACING else min(position["resolved"], self._cubes_placed)
        if phase in DECISIONS and phase not in _PLACING:
            position["to_move"] = seat or 0
        elif changed != ("to_move",):
            position["to_move"] = None
        elif phase == "cubes":
            position["order"] = [seat, *(other for other in position["order"] if other != seat)]

    def restart(self) -> None:
        position = self.position
        turn = position.pop("turn", {})
        if position["phase"] not in _PHASES:
            action = turn["then"][0]["phase"]
            position["phase"] = action if action in _PHASES else "resolution"

    def reseat(self, old_seats: Sequence[int | None]) -> None:
        position = self.position
        newcomers = [seat for seat, old in enumerate(old_seats) if old is None]
        position["order"] = reseated(position["order"], old_seats) + newcomers
        for halves in position["cubes"].values():
            halves.update({level: reseated(seats, old_seats) for level, seats in halves.items()})


def _brushes(seats: int) -> Iterator[Brush]:
    for seat in range(seats):
        for what, key in (("druid", "druids"), ("gem", "gems"), ("menhir", "menhirs")):
            yield Brush(f"{what}-{seat}", ("players", seat, key))
    for kind in KINDS:
        yield Brush(kind, ("creatures",), {"kind": kind})
    yield Brush("wall", ("walls",))
    yield Brush("swamp", ("swamps",))


def _holdings(seat: int) -> Iterator[Part]:
    yield Counter("mat", ("players", seat, "vp"), msg("points"), -LARGEST, icon="points")
    yield Counter("mat", ("players", seat, "energy"), msg("energy"), 0, N.most_energy, "energy")
    yield Pile("mat", ("players", seat, "cards"), msg("cards"), "cards")
    yield Pile("mat", ("players", seat, "captured"), msg("captures"), "creatures")
    for track in TRACKS:
        yield Counter("board", ("players", seat, "tracks", track), w.track(track).words, 0, N.top_level)
