"""What the position editor may change in Abyss."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any, ClassVar

from ....core import editing as edit
from ....core.piles import less
from ....core.unknown import UNKNOWN, named_in
from ....text.messages import Seat, meaning, msg, word
from .. import words as w
from ..components import COURT_SIZE, MONSTER, RACES, TRACK_SLOTS, Components
from ..power_words import power
from .editing_turn import Turn


def editing_for(c: Components) -> type[edit.Editing]:
    return type("AbyssEditing", (_Editing,), {"components": c, "pieces": _pieces(c), "palettes": _palettes(c)})


def _pieces(c: Components) -> dict[str, edit.PieceKind]:
    return {
        **edit.face_down(),
        **{ally.name: edit.PieceKind(w.card(ally.name).words, ally.copies) for ally in c.ally_cards},
        MONSTER: edit.PieceKind(msg("monster"), c.monsters),
        **{
            name: edit.PieceKind(word(name), 1, msg("Costs {n}. {power}", n=lord.cost, power=power(lord)))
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

    @property
    def _turn(self) -> Turn:
        return Turn(self.components, self.position)

    def parts(self) -> Sequence[edit.Editable]:
        c, turn = self.components, self._turn
        cards, lords, tiles = {UNKNOWN: c.deck}, {UNKNOWN: c.lords}, {UNKNOWN: c.locations}
        parts: list[edit.Editable] = [
            *turn.to_move(),
            turn.phase(),
            edit.Number("turn", ("turn_number",), meaning("of a player", "Turn"), 1),
            edit.PieceList("board", ("track",), msg("Exploration"), "cards", TRACK_SLOTS, backs=cards),
            *(
                edit.PieceList(
                    "board",
                    ("council", race),
                    msg("Council of {race}", race=w.race(race, many=True).words),
                    race,
                    backs=cards,
                )
                for race in RACES
            ),
            edit.Number("board", ("threat",), msg("Threat"), 1, c.top_threat, "monster"),
            edit.PieceList("board", ("court",), msg("Court"), "lords", COURT_SIZE, backs=lords),
            edit.PieceList("board", ("locations",), msg("Locations"), "locations", backs=tiles),
            edit.coming("draws"),
            edit.PieceList("aside", ("removed",), msg("Out of the game"), "removed", backs=lords),
            edit.WhichSeat("aside", ("closer",), msg("Last round set off by"), nobody=msg("Nobody")),
            edit.PieceList("aside", ("discard",), msg("Discarded"), "cards", backs=cards),
            *turn.parts(),
            edit.Number("history", ("idle_turns",), msg("Turns without a recruit")),
            edit.Number("history", ("strays",), msg("Council cards of unknown race"), 0, len(c.deck)),
            *_knowledge(c, self.position),
        ]
        return parts + [part for seat, player in enumerate(self.position["players"]) for part in _mat(c, seat, player)]

    def tidy(self, changed: edit.Path) -> None:
        position = self.position
        # An exploration with a history outlasts an empty track, so that its card can be exchanged.
        follows = position["phase"] == ("action" if position["track"] else "explore")
        if changed == ("track",) and follows and not position.get("turn", {}).get("bought"):
            self.leave(changed := ("phase",))
            position["phase"] = "explore" if position["track"] else "action"
        self._turn.tidy(changed)
        for player in position["players"]:
            for lord in player["lords"]:
                if isinstance(lord, dict) and lord["under"] not in player["locations"]:
                    lord["under"] = None
        _forget_what_is_gone(self.components, position["known"], position)

    def replaced(self, path: edit.Path, old: str, new: str | None) -> None:
        if path[0] != "players":
            return
        seat, race = int(path[1]), self.components.race.get(old)
        player, known = self.position["players"][seat], self.position["known"]["hands"][seat]
        if path[2] == "hand" and new is None and old not in known and race in known:
            known.remove(race)  # or it would pass to a face-down card
        if path[2] == "locations" and new and old not in player["locations"]:
            for lord in player["lords"]:
                if isinstance(lord, dict) and lord["under"] == old:
                    lord["under"] = new

    def leave(self, changing: edit.Path) -> None:
        self._turn.leave(changing)

    def restart(self) -> None:
        self._turn.restart()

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
    yield edit.PieceList("mat", ("players", seat, "hand"), msg("hand"), "allies", backs={UNKNOWN: c.deck})
    yield edit.PieceList(
        "mat", ("players", seat, "lords"), msg("lords"), "lords", marks=marks, backs={UNKNOWN: c.lords}
    )
    yield edit.PieceList(
        "mat", ("players", seat, "locations"), msg("locations"), "locations", backs={UNKNOWN: c.locations}
    )
    yield edit.PieceList("mat", ("players", seat, "affiliated"), msg("affiliated allies"), "allies")
    yield edit.PieceList(
        "mat",
        ("players", seat, "monster_tokens"),
        msg("tokens"),
        "tokens",
        spelling=c.token_values,
        backs={UNKNOWN: c.token_values},
    )


def _knowledge(c: Components, position: edit.Position) -> Iterator[edit.Editable]:
    players = position["players"]
    for seat, player in enumerate(players):
        unseen = less(tuple(player["hand"]), position["known"]["hands"][seat])
        races = Counter(race for ally in unseen for race in (RACES if ally == UNKNOWN else [c.race[ally]]))
        by_race = [edit.Option(race, msg("{race}, value unseen", race=word(race)), n) for race, n in races.items()]
        yield edit.known_hand(seat, [*_copies(player["hand"]), *by_race])
    council = [ally for pile in position["council"].values() for ally in pile]
    yield edit.SomeOf("history", ("known", "council"), msg("Seen in the council"), _copies(council))
    if unplaced := _in_doubt(c, position):  # a reshuffle puts cards that were seen among them (A16)
        yield edit.SomeOf("history", ("known", "deck"), msg("Seen going into the deck"), _copies(unplaced))
    thefts = [
        edit.Option(
            {"victim": victim, "thief": thief, "value": value},
            msg("{thief} took a {n} from {victim}", thief=Seat(thief), n=value, victim=Seat(victim)),
        )
        for thief, player in enumerate(players)
        for value in sorted(set(player["monster_tokens"]) - {UNKNOWN})
        for victim in range(len(players))
        if victim != thief
    ]
    if c.by_effect["steal_token"]:
        yield edit.OneOf("history", ("known", "theft"), msg("Stolen token"), [edit.nothing(), *thefts])


def _in_doubt(c: Components, position: edit.Position) -> list[str]:
    """The exploration cards that may be in the deck or lie face down. With none face down, the deck is no mystery."""
    piles = [position["track"], position["discard"], position.get("turn", {}).get("picked", ())]
    piles += [*position["council"].values(), *(p[key] for p in position["players"] for key in ("hand", "affiliated"))]
    placed = [card for pile in piles for card in pile]
    has_any = UNKNOWN in placed or position.get("strays") or position["known"].get("deck")
    return list(less(c.deck, placed)) if has_any else []


def _copies(allies: list[str]) -> list[edit.Option]:
    return [edit.Option(ally, ally, copies) for ally, copies in Counter(named_in(allies)).items()]


def _forget_what_is_gone(c: Components, known: dict[str, Any], position: dict[str, Any]) -> None:
    players = position["players"]
    for seat, player in enumerate(players):
        hand, listed = named_in(player["hand"]), known["hands"][seat]
        kept = _among(listed, [*hand, *(c.race[ally] for ally in less(hand, listed))])
        # Any other race may be that of a face-down card. A name may not, or it would turn that card up again.
        races = [name for name in less(tuple(listed), kept) if name in RACES]
        known["hands"][seat] = _among(listed, [*kept, *races[: player["hand"].count(UNKNOWN)]])
    known["council"] = _among(known["council"], [ally for pile in position["council"].values() for ally in pile])
    if "deck" in known:
        known["deck"] = _among(known["deck"], _in_doubt(c, position))
    if (theft := known["theft"]) and theft["value"] not in players[theft["thief"]]["monster_tokens"]:
        known["theft"] = None


def _among(names: list[str], held: list[str]) -> list[str]:
    return list(less(tuple(names), less(tuple(names), held)))
