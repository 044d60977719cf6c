"""What the position editor may change in Five Phases."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from typing import Any, ClassVar, Final

from ....core import editing as edit
from ....core.piles import less, tally
from ....core.unknown import UNKNOWN, named_in
from ....text.messages import Param, msg
from .. import words as w
from ..components import ALLY_ROWS, CROWN, LOCATION_ROWS, PASSED, ROWS, Components
from ..options import Limits, limits_for
from ..state import PHASES

_PHASES: Final = {
    "deal": msg("The first cards are dealt"),
    **w.PHASE_NAMES,
    "refill": msg("The rows are refilled"),
    "over": msg("Game over"),
}
_PICKED_FROM: Final = {"adventure": "hand", "recruit": "allies", "exploration": "locations", "claim": "lords"}
_HELD: Final = {"hand": msg("hand"), "allies": msg("allies"), "locations": msg("locations"), "lords": msg("lords")}
_LEVELLED: Final = {"hand": ("hand_levels", ALLY_ROWS), "locations": ("location_levels", LOCATION_ROWS)}
"""Everyone sees a face-down card's level (P5). A player's list has "?" for it, and another key counts the levels."""
_BACKS: Final = {row: f"{UNKNOWN}{row}" for row in (*ALLY_ROWS, *LOCATION_ROWS)}


def editing_for(c: Components) -> type[edit.Editing]:
    decks = {name: (w.row_title(name), c.decks[name]) for name in ROWS}

    class WithComponents(_PhasesEditing):
        components = c
        pieces: ClassVar[Mapping[str, edit.PieceKind]] = {
            **{card: edit.PieceKind(w.name(c, card), 1, w.text(c, card)) for card in c.cards},
            **edit.face_down(),
            **{back: edit.PieceKind(msg("{card}, face down", card=w.one_of(row))) for row, back in _BACKS.items()},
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
            *([edit.to_move()] if self.position["phase"] in PHASES else []),
            edit.WhichPhase("turn", ("phase",), msg("Phase"), _PHASES),
            edit.Number("turn", ("round",), msg("Round"), 1, self.components.last_round),
            edit.WhichSeat("turn", ("starter",), msg("Starter")),
            *(
                edit.PieceList(
                    "board", ("rows", row), w.row_title(row), row, width, backs={UNKNOWN: self.components.decks[row]}
                )
                for row, width in self._limits.widths.items()
            ),
            edit.coming("draws"),
            *(self._turn() if self.position["phase"] in PHASES else ()),
            *self._gaps(),
            *(edit.known_hand(seat, _cards(player["hand"])) for seat, player in enumerate(self.position["players"])),
            *(part for seat in range(len(self.position["players"])) for part in self._mat(seat)),
        ]

    def _turn(self) -> Iterator[edit.Editable]:
        c, phase, player = self.components, self.position["phase"], self.position["players"][self.position["to_move"]]
        if phase == "reward":
            names: dict[str, Param] = {**w.TOKEN_NAMES, "location": msg("a location")}
            picks = [edit.Option(kind, names[kind], None) for kind in c.moves.reward]
        else:
            picks = _cards(player[_PICKED_FROM[phase]])
        picks.append(edit.Option(PASSED, msg("Nothing more")))
        yield edit.SomeOf("phase", ("picks",), msg("Picked in this turn"), picks)
        played = [card for key in ("allies", "locations", "lords") for card in player[key] if card in c.effects]
        due = [*_cards(played), edit.Option(CROWN, msg("A crown’s location"))]
        yield edit.SomeOf("history", ("due",), msg("Effects still to come"), due)

    def _gaps(self) -> Iterator[edit.Editable]:
        c, widths, gaps = self.components, self._limits.widths, self.position.get("gaps", [])
        free = {row: list(range(width)) for row, width in widths.items()}
        for gap in gaps:
            free[c.row_of[gap["card"]]].remove(gap["slot"])
        # A card can have left only a row with an empty slot that no other card accounts for.
        slots = {row: own[-1] for row, own in free.items() if len(own) > len(self.position["rows"][row])}
        gone = [gap["card"] for gap in gaps]
        options = [
            edit.Option({"card": card}, card, 1, {"slot": slots.get(c.row_of[card], 0)})
            for card in self._held()
            if card in gone or c.row_of[card] in slots
        ]
        yield edit.SomeOf("history", ("gaps",), msg("Taken from the rows in this round"), options)
        for index, gap in enumerate(gaps):
            places = [edit.Option(slot, slot + 1) for slot in range(widths[c.row_of[gap["card"]]])]
            label = msg("Place of {card} in its row", card=w.name(c, gap["card"]))
            yield edit.OneOf("history", ("gaps", index, "slot"), label, places)

    def _held(self) -> list[str]:
        cards = (card for player in self.position["players"] for key in _HELD for card in player[key])
        return [*dict.fromkeys(named_in(cards))]

    def _mat(self, seat: int) -> Iterator[edit.Editable]:
        limits = self._limits
        yield edit.Number(
            "mat", ("players", seat, "influence"), msg("influence"), 0, limits.influence, w.icon("influence")
        )
        yield edit.Number("mat", ("players", seat, "gold"), msg("gold"), 0, limits.gold, w.icon("gold"))
        for key, palette in zip(_HELD, ("allies", "allies", "locations", "lords"), strict=True):
            pile = edit.PieceList("mat", ("players", seat, key), _HELD[key], palette)
            if key in _LEVELLED:
                backs = {_BACKS[row]: self.components.decks[row] for row in _LEVELLED[key][1]}
                pile = replace(pile, backs=backs, held=self._with_levels(self.position["players"][seat], key))
            yield pile

    def _with_levels(self, player: dict[str, Any], key: str) -> list[str]:
        """A player's list, with the back of its level for each "?"."""
        counted, rows = _LEVELLED[key]
        every = tuple(row for row, n in zip(rows, player.get(counted, ()), strict=False) for _ in range(n))
        left = iter(less(every, [self.components.row_of[card] for card in named_in(player[key])]))
        return [_BACKS[next(left)] if card == UNKNOWN else card for card in player[key]]

    def _count_levels(self, player: dict[str, Any], key: str) -> None:
        """The reverse."""
        counted, rows = _LEVELLED[key]
        row_of = self.components.row_of | {back: row for row, back in _BACKS.items()}
        player[counted] = tally([row_of[card] for card in player[key]], rows)
        player[key] = [UNKNOWN if card in _BACKS.values() else card for card in player[key]]
        if UNKNOWN not in player[key]:
            del player[counted]

    def tidy(self, changed: edit.Path) -> None:
        position, players = self.position, self.position["players"]
        if position["phase"] not in PHASES:
            position["to_move"] = None
        elif position["to_move"] is None:
            position["to_move"] = position["starter"]
        if changed[0] == "players" and changed[-1] in _LEVELLED:
            self._count_levels(players[changed[1]], str(changed[-1]))
        if PASSED in position.get("picks", ()):
            position["picks"].sort(key=lambda pick: pick == PASSED)
        for key in ("picks", "due"):
            if not position.get(key):
                position.pop(key, None)
        hands = position["known"]["hands"]
        hands[:] = [[ally for ally in hands[seat] if ally in player["hand"]] for seat, player in enumerate(players)]
        if changed[0] == "gaps" and changed[1:]:
            self._make_way(position["gaps"][changed[1]])
        if gaps := position.pop("gaps", None):
            # A gap lasts while someone holds the card that left it, and no other card has been laid in its place.
            held = set(self._held())
            position["gaps"] = []
            for row, width in self._limits.widths.items():
                cards = held.intersection(self.components.decks[row])
                own = [gap for gap in gaps if gap["card"] in cards and gap["slot"] < width]
                position["gaps"] += own[: max(width - len(position["rows"][row]), 0)]

    def _make_way(self, moved: dict[str, Any]) -> None:
        """The gap that had this slot of the row takes a free one."""
        row_of = self.components.row_of
        own = [gap for gap in self.position["gaps"] if row_of[gap["card"]] == row_of[moved["card"]]]
        free = set(range(self._limits.widths[row_of[moved["card"]]])) - {gap["slot"] for gap in own}
        for gap in own:
            if gap is not moved and gap["slot"] == moved["slot"]:
                gap["slot"] = min(free)

    def restart(self) -> None:
        for key in ("picks", "due"):
            self.position.pop(key, None)

    def reseat(self, old_seats: Sequence[int | None]) -> None:
        known = self.position["known"]
        known["hands"] = [[] if old is None else known["hands"][old] for old in old_seats]


def _cards(cards: Sequence[str]) -> list[edit.Option]:
    return [edit.Option(card, card) for card in dict.fromkeys(named_in(cards))]
