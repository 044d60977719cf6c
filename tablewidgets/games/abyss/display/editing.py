"""What the position editor may change in Abyss."""

from collections.abc import Iterator, Sequence
from typing import Any, ClassVar, Final

from ....core import editing as edit
from ....core.piles import less
from ....text.messages import meaning, msg, word
from .. import words as w
from ..cards import COURT_SIZE, MONSTER, RACES, TRACK_SLOTS
from ..components import Components

_PHASES: Final = {
    "action": msg("Start of the turn"),
    "explore": msg("Exploring"),
    "offer": msg("Offer to a rival"),
    "location": msg("Taking a location"),
    "over": msg("Game over"),
}
"""Those that need no history. Any other is kept for as long as its turn is."""


def editing_for(c: Components) -> type[edit.Editing]:
    return type("AbyssEditing", (_Editing,), {"components": c, "pieces": _pieces(c), "palettes": _palettes(c)})


def _pieces(c: Components) -> dict[str, edit.PieceKind]:
    return {
        **{ally.name: edit.PieceKind(w.card(ally.name).words, ally.copies) for ally in c.ally_cards},
        MONSTER: edit.PieceKind(msg("monster"), c.monsters),
        **{
            name: edit.PieceKind(word(name), 1, msg("Costs {n}. {power}", n=lord.cost, power=word(lord.power)))
            for name, lord in c.lords.items()
        },
        **{name: edit.PieceKind(word(name), 1, w.formula(tile)) for name, tile in c.locations.items()},
        **{
            name: edit.PieceKind(msg("monster token {n}", n=n), c.tokens.count(n)) for name, n in c.token_values.items()
        },
    }


def _palettes(c: Components) -> dict[str, edit.Palette]:
    races = {race: [(w.race(race, many=True).words, [a for a in c.allies if c.race[a] == race])] for race in RACES}
    allies = [group for palette in races.values() for group in palette]
    cards = [*allies, (msg("monsters"), [MONSTER])]
    lords = [
        (word(guild), [lord.name for lord in c.lord_cards if lord.guild == guild])
        for guild in dict.fromkeys(lord.guild for lord in c.lord_cards)
    ]
    locations, tokens = [(msg("locations"), list(c.locations))], [(msg("monster tokens"), list(c.token_values))]
    return {
        **races,
        "allies": allies,
        "cards": cards,
        "lords": lords,
        "locations": locations,
        "tokens": tokens,
        "removed": [*lords, *locations],
        "draws": [*cards, *tokens, *lords, *locations],
    }


class _Editing(edit.Editing):
    components: ClassVar[Components]

    def parts(self) -> Sequence[edit.Editable]:
        c, phase, turn = self.components, self.position["phase"], self.position.get("turn", {})
        parts: list[edit.Editable] = [] if phase == "over" else [edit.to_move()]
        parts += [
            edit.WhichPhase("turn", ("phase",), msg("Phase"), {phase: msg("Later in the turn")} | _PHASES),
            edit.Number("turn", ("turn_number",), meaning("of a player", "Turn"), 1),
            edit.PieceList("board", ("track",), msg("Exploration"), "cards", TRACK_SLOTS),
            *(
                edit.PieceList(
                    "board", ("council", race), msg("Council of {race}", race=w.race(race, many=True).words), race
                )
                for race in RACES
            ),
            edit.Number("board", ("threat",), msg("Threat"), 1, c.top_threat, "monster"),
            edit.PieceList("board", ("court",), msg("Court"), "lords", COURT_SIZE),
            edit.PieceList("board", ("locations",), msg("Locations"), "locations"),
            edit.coming("draws"),
            edit.PieceList("aside", ("removed",), msg("Out of the game"), "removed"),
            edit.WhichSeat("aside", ("closer",), msg("Last round set off by"), nobody=msg("Nobody")),
            edit.PieceList("aside", ("discard",), msg("Discarded"), "cards"),
        ]
        if any(pick in c.race for pick in turn.get("picked", ())):
            parts.append(edit.PieceList("aside", ("turn", "picked"), msg("Picked from the hand"), "allies"))
        if turn.get("drawn"):
            parts.append(edit.PieceList("aside", ("turn", "drawn"), msg("Locations drawn"), "locations"))
        return parts + [part for seat, player in enumerate(self.position["players"]) for part in _mat(c, seat, player)]

    def tidy(self, changed: edit.Path) -> None:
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
        _forget_what_is_gone(self.components, position["known"], position)

    def restart(self) -> None:
        position = self.position
        if position["phase"] == "over" or (position["phase"] in _PHASES and "turn" not in position):
            return
        turn, seat = position.pop("turn", {}), position["to_move"] or 0
        picked = [pick for pick in turn.get("picked", ()) if pick in self.components.race]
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


def _mat(c: Components, seat: int, player: dict[str, Any]) -> Iterator[edit.Editable]:
    marks = [
        edit.PieceState(msg("Free"), {"under": None, "assassinated": False}),
        edit.PieceState(msg("Assassinated"), {"under": None, "assassinated": True}),
        *(
            edit.PieceState(msg("Under {location}", location=word(name)), {"under": name, "assassinated": False})
            for name in dict.fromkeys(player["locations"])
        ),
    ]
    yield edit.Number("mat", ("players", seat, "pearls"), msg("pearls"), icon="pearl")
    yield edit.Number("mat", ("players", seat, "keys"), msg("key tokens"), icon="key")
    yield edit.PieceList("mat", ("players", seat, "hand"), msg("hand"), "allies")
    yield edit.PieceList("mat", ("players", seat, "lords"), msg("lords"), "lords", marks=marks)
    yield edit.PieceList("mat", ("players", seat, "locations"), msg("locations"), "locations")
    yield edit.PieceList("mat", ("players", seat, "affiliated"), msg("affiliated allies"), "allies")
    yield edit.PieceList("mat", ("players", seat, "monster_tokens"), msg("tokens"), "tokens", spelling=c.token_values)


def _forget_what_is_gone(c: Components, known: dict[str, Any], position: dict[str, Any]) -> None:
    players = position["players"]
    for seat, player in enumerate(players):
        unseen = less(tuple(player["hand"]), known["hands"][seat])
        known["hands"][seat] = _among(known["hands"][seat], [*player["hand"], *(c.race[ally] for ally in unseen)])
    known["council"] = _among(known["council"], [ally for pile in position["council"].values() for ally in pile])
    if (theft := known["theft"]) and theft["value"] not in players[theft["thief"]]["monster_tokens"]:
        known["theft"] = None


def _among(names: list[str], held: list[str]) -> list[str]:
    return list(less(tuple(names), less(tuple(names), held)))
