"""What the position editor may change in Five Phases."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import ClassVar, Final

from ....core.editing import Counter, Editing, Palette, Part, Path, Phase, Piece, Pile, WhichSeat, coming, to_move
from ....text.messages import msg
from .. import words as w
from ..cards import ALL_GOLD, ALL_INFLUENCE, ALLY_ROWS, CARDS, LAST_ROUND, LOCATION_ROWS, OWN_INFLUENCE, ROW_OF, ROWS
from ..options import Limits, limits_for

_DECKS: Final = {name: (w.row_title(name), row.cards) for name, row in ROWS.items()}
_HELD: Final = {"hand": msg("hand"), "allies": msg("allies"), "locations": msg("locations"), "lords": msg("lords")}


class PhasesEditing(Editing):
    pieces: ClassVar[Mapping[str, Piece]] = {card: Piece(w.name(card), 1, w.text(card)) for card in CARDS}
    palettes: ClassVar[Mapping[str, Palette]] = {
        **{name: [deck] for name, deck in _DECKS.items()},
        "allies": [_DECKS[name] for name in ALLY_ROWS],
        "locations": [_DECKS[name] for name in LOCATION_ROWS],
        "draws": list(_DECKS.values()),
    }

    @property
    def _limits(self) -> Limits:
        return limits_for(self.options, len(self.position["players"]))

    def parts(self) -> Sequence[Part]:
        return [
            *([] if self.position["phase"] == "over" else [to_move()]),
            Phase("turn", ("phase",), msg("Phase"), w.PHASE_NAMES | {"over": msg("Game over")}),
            Counter("turn", ("round",), msg("Round"), 1, LAST_ROUND),
            WhichSeat("turn", ("starter",), msg("Starter")),
            *(Pile("board", ("rows", row), w.row_title(row), row, width) for row, width in self._limits.widths.items()),
            coming("draws"),
            *(part for seat in range(len(self.position["players"])) for part in self._mat(seat)),
        ]

    def _mat(self, seat: int) -> Iterator[Part]:
        most_influence = ALL_INFLUENCE if self._limits.shared_influence else OWN_INFLUENCE
        yield Counter("mat", ("players", seat, "influence"), msg("influence"), 0, most_influence, w.icon("influence"))
        yield Counter("mat", ("players", seat, "gold"), msg("gold"), 0, ALL_GOLD, w.icon("gold"))
        for key, palette in zip(_HELD, ("allies", "allies", "locations", "lords"), strict=True):
            yield Pile("mat", ("players", seat, key), _HELD[key], palette)

    def tidy(self, changed: Path) -> None:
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
                own = [
                    gap for gap in gaps if ROW_OF[gap["card"]] == row and gap["card"] in held and gap["slot"] < width
                ]
                position["gaps"] += own[: max(width - len(position["rows"][row]), 0)]

    def restart(self) -> None:
        for key in ("picks", "due"):
            self.position.pop(key, None)

    def reseat(self, old_seats: Sequence[int | None]) -> None:
        known = self.position["known"]
        known["hands"] = [[] if old is None else known["hands"][old] for old in old_seats]
