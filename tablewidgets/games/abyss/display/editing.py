"""What the position editor may change in Abyss."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, Final

from ....core.editing import Counter, Editing, Mark, Palette, Part, Path, Phase, Piece, Pile, WhichSeat, coming, to_move
from ....core.piles import less
from ....text.messages import meaning, msg, word
from .. import words as w
from ..cards import (
    ALLIES,
    COURT_SIZE,
    DECK,
    LOCATIONS,
    LORDS,
    MONSTER,
    RACE,
    RACES,
    TOKEN_VALUES,
    TOKENS,
    TOP_THREAT,
    TRACK_SLOTS,
)

_PHASES: Final = {
    "action": msg("Start of the turn"),
    "explore": msg("Exploring"),
    "offer": msg("Offer to a rival"),
    "location": msg("Taking a location"),
    "over": msg("Game over"),
}
"""Those that need no history. Any other is kept for as long as its turn is."""
_RACES: Final = {race: [(w.race(race, many=True).words, [a for a in ALLIES if RACE[a] == race])] for race in RACES}
_ALLIES: Final = [group for palette in _RACES.values() for group in palette]
_CARDS: Final = [*_ALLIES, (msg("monsters"), [MONSTER])]
_LORDS: Final = [
    (word(guild), [name for name, lord in LORDS.items() if lord.guild == guild])
    for guild in dict.fromkeys(lord.guild for lord in LORDS.values())
]
_LOCATIONS: Final = [(msg("locations"), list(LOCATIONS))]
_TOKENS: Final = [(msg("monster tokens"), list(TOKEN_VALUES))]


class AbyssEditing(Editing):
    pieces: ClassVar[Mapping[str, Piece]] = {
        **{ally: Piece(w.card(ally).words, DECK.count(ally)) for ally in ALLIES},
        MONSTER: Piece(msg("monster"), DECK.count(MONSTER)),
        **{
            name: Piece(word(name), 1, msg("Costs {n}. {power}", n=lord.cost, power=word(lord.power)))
            for name, lord in LORDS.items()
        },
        **{name: Piece(word(name), 1, w.formula(name)) for name in LOCATIONS},
        **{name: Piece(msg("monster token {n}", n=n), TOKENS.count(n)) for name, n in TOKEN_VALUES.items()},
    }
    palettes: ClassVar[Mapping[str, Palette]] = {
        **_RACES,
        "allies": _ALLIES,
        "cards": _CARDS,
        "lords": _LORDS,
        "locations": _LOCATIONS,
        "tokens": _TOKENS,
        "removed": [*_LORDS, *_LOCATIONS],
        "draws": [*_CARDS, *_TOKENS, *_LORDS, *_LOCATIONS],
    }

    def parts(self) -> Sequence[Part]:
        phase, turn = self.position["phase"], self.position.get("turn", {})
        parts: list[Part] = [] if phase == "over" else [to_move()]
        parts += [
            Phase("turn", ("phase",), msg("Phase"), {phase: msg("Later in the turn")} | _PHASES),
            Counter("turn", ("turn_number",), meaning("of a player", "Turn"), 1),
            Pile("board", ("track",), msg("Exploration"), "cards", TRACK_SLOTS),
            *(
                Pile("board", ("council", race), msg("Council of {race}", race=w.race(race, many=True).words), race)
                for race in RACES
            ),
            Counter("board", ("threat",), msg("Threat"), 1, TOP_THREAT, "monster"),
            Pile("board", ("court",), msg("Court"), "lords", COURT_SIZE),
            Pile("board", ("locations",), msg("Locations"), "locations"),
            coming("draws"),
            Pile("aside", ("removed",), msg("Out of the game"), "removed"),
            WhichSeat("aside", ("closer",), msg("Last round set off by"), nobody=msg("Nobody")),
            Pile("aside", ("discard",), msg("Discarded"), "cards"),
        ]
        if any(pick in RACE for pick in turn.get("picked", ())):
            parts.append(Pile("aside", ("turn", "picked"), msg("Picked from the hand"), "allies"))
        if turn.get("drawn"):
            parts.append(Pile("aside", ("turn", "drawn"), msg("Locations drawn"), "locations"))
        return parts + [part for seat, player in enumerate(self.position["players"]) for part in _mat(seat, player)]

    def tidy(self, changed: Path) -> None:
        position = self.position
        if position["to_move"] is None:  # the game was over
            self.restart()
        if changed == ("track",) and position["phase"] in (("action",) if position["track"] else ("explore", "offer")):
            self.restart()
            position["phase"] = "explore" if position["track"] else "action"
        for player in position["players"]:
            for lord in player["lords"]:
                if isinstance(lord, dict) and lord["under"] not in player["locations"]:
                    lord["under"] = None
        _forget_what_is_gone(position["known"], position)

    def restart(self) -> None:
        position = self.position
        if position["phase"] == "over" or (position["phase"] in _PHASES and "turn" not in position):
            return
        turn, seat = position.pop("turn", {}), position["to_move"] or 0
        picked = [pick for pick in turn.get("picked", ()) if pick in RACE]
        position["players"][seat]["hand"] += picked
        position["known"]["hands"][seat] += picked
        position["to_move"] = turn.get("seat", seat)
        if position["phase"] != "location":
            position["phase"] = "explore" if position["track"] else "action"

    def reseat(self, old_seats: Sequence[int | None]) -> None:
        known = self.position["known"]
        known["hands"] = [[] if old is None else known["hands"][old] for old in old_seats]
        known["theft"] = None
        self.position.pop("turn", None)


def _mat(seat: int, player: dict[str, Any]) -> Iterator[Part]:
    marks = [
        Mark(msg("Free"), {"under": None, "assassinated": False}),
        Mark(msg("Assassinated"), {"under": None, "assassinated": True}),
        *(
            Mark(msg("Under {location}", location=word(name)), {"under": name, "assassinated": False})
            for name in dict.fromkeys(player["locations"])
        ),
    ]
    yield Counter("mat", ("players", seat, "pearls"), msg("pearls"), icon="pearl")
    yield Counter("mat", ("players", seat, "keys"), msg("key tokens"), icon="key")
    yield Pile("mat", ("players", seat, "hand"), msg("hand"), "allies")
    yield Pile("mat", ("players", seat, "lords"), msg("lords"), "lords", marks=marks)
    yield Pile("mat", ("players", seat, "locations"), msg("locations"), "locations")
    yield Pile("mat", ("players", seat, "affiliated"), msg("affiliated allies"), "allies")
    yield Pile("mat", ("players", seat, "monster_tokens"), msg("tokens"), "tokens", spelling=TOKEN_VALUES)


def _forget_what_is_gone(known: dict[str, Any], position: dict[str, Any]) -> None:
    players = position["players"]
    for seat, player in enumerate(players):
        unseen = less(tuple(player["hand"]), known["hands"][seat])
        known["hands"][seat] = _among(known["hands"][seat], [*player["hand"], *(RACE[ally] for ally in unseen)])
    known["council"] = _among(known["council"], [ally for pile in position["council"].values() for ally in pile])
    if (theft := known["theft"]) and theft["value"] not in players[theft["thief"]]["monster_tokens"]:
        known["theft"] = None


def _among(names: list[str], held: list[str]) -> list[str]:
    return list(less(tuple(names), less(tuple(names), held)))
