"""What the position editor may change in Five Phases."""

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Final

from ....core import editing as edit
from ....text.messages import msg
from .. import words as w
from ..cards import ALLY_ROWS, LOCATION_ROWS, ROWS
from ..components import Components
from ..options import Limits, limits_for

_HELD: Final = {"hand": msg("hand"), "allies": msg("allies"), "locations": msg("locations"), "lords": msg("lords")}


def editing_for(c: Components) -> type[edit.Editing]:
    decks = {name: (w.row_title(name), c.decks[name]) for name in ROWS}

    class WithComponents(_PhasesEditing):
        components = c
        pieces: ClassVar[Mapping[str, edit.PieceKind]] = {
            card: edit.PieceKind(w.name(c, card), 1, w.text(c, card)) for card in c.cards
        }
        palettes: ClassVar[Mapping[str, edit.Palette]] = {
            **{name: [deck] for name, deck in decks.items()},
            "allies": [decks[name] for name in ALLY_ROWS],
            "locations": [decks[name] for name in LOCATION_ROWS],
            "draws": list(decks.values()),
        }

    return WithComponents


class _PhasesEditing(edit.Editing):
    components: ClassVar[Components]

    @property
    def _limits(self) -> Limits:
        return limits_for(self.components, self.options, len(self.position["players"]))

    def parts(self) -> Sequence[edit.Editable]:
        return [
            *([] if self.position["phase"] == "over" else [edit.to_move()]),
            edit.WhichPhase("turn", ("phase",), msg("Phase"), w.PHASE_NAMES | {"over": msg("Game over")}),
            edit.Number("turn", ("round",), msg("Round"), 1, self.components.last_round),
            edit.WhichSeat("turn", ("starter",), msg("Starter")),
            *(
                edit.PieceList("board", ("rows", row), w.row_title(row), row, width)
                for row, width in self._limits.widths.items()
            ),
            edit.coming("draws"),
            *(part for seat in range(len(self.position["players"])) for part in self._mat(seat)),
        ]

    def _mat(self, seat: int) -> Iterator[edit.Editable]:
        limits = self._limits
        yield edit.Number(
            "mat", ("players", seat, "influence"), msg("influence"), 0, limits.influence, w.icon("influence")
        )
        yield edit.Number("mat", ("players", seat, "gold"), msg("gold"), 0, limits.gold, w.icon("gold"))
        for key, palette in zip(_HELD, ("allies", "allies", "locations", "lords"), strict=True):
            yield edit.PieceList("mat", ("players", seat, key), _HELD[key], palette)

    def tidy(self, changed: edit.Path) -> None:
        position, players = self.position, self.position["players"]
        if position["phase"] == "over":
            position["to_move"] = None
        elif position["to_move"] is None:
            position["to_move"] = position["starter"]
        hands = position["known"]["hands"]
        hands[:] = [[ally for ally in hands[seat] if ally in player["hand"]] for seat, player in enumerate(players)]
        if gaps := position.pop("gaps", None):
            # A gap lasts while someone holds the card that left it, and no other card has been laid in its place.
            held = {card for player in players for key in _HELD for card in player[key]}
            position["gaps"] = []
            for row, width in self._limits.widths.items():
                cards = held.intersection(self.components.decks[row])
                own = [gap for gap in gaps if gap["card"] in cards and gap["slot"] < width]
                position["gaps"] += own[: max(width - len(position["rows"][row]), 0)]

    def restart(self) -> None:
        for key in ("picks", "due"):
            self.position.pop(key, None)

    def reseat(self, old_seats: Sequence[int | None]) -> None:
        known = self.position["known"]
        known["hands"] = [[] if old is None else known["hands"][old] for old in old_seats]
