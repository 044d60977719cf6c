"""The editor's part in a turn of Abyss: its phase, and the keys of `turn` that each phase needs."""

from collections.abc import Iterator
from typing import Any, Final

from ....core import editing as edit
from ....core.unknown import UNKNOWN, named_in
from ....text.messages import Seat, Text, meaning, msg, word
from ..components import KEY, KEYS_NEEDED, PHASE_EFFECTS, Components

_OWN: Final = {
    "action": msg("Start of the turn"),
    "explore": msg("Exploring"),
    "offer": msg("Offer to a rival"),
    "payment": msg("Paying for a lord"),
    "affiliate": msg("Affiliating an ally"),
    "powers": msg("Powers after the action"),
    "location": msg("Taking a location"),
    "keep": msg("Keeping a drawn location"),
    "cover": msg("Spending keys"),
    "smokers": msg("Swapping a new location"),
    "over": msg("Game over"),
}
_POWERS: Final = (
    "jailer", "commander", "hunter", "assassin", "alchemist", "apprentice", "corruptor", "traitor", "summon",
    "schemer", "illusionist", "exchange",
)  # fmt: skip
_AUTOMATIC: Final = {
    "first-location": msg("A location is turned up"),
    "first-turn": msg("Income, then the turn"),
    "reveal": msg("A card is revealed"),
    "token": msg("A monster token is drawn"),
    "theft": msg("A monster token is stolen"),
    "new-lord": msg("A lord comes to court"),
    "scheme": msg("A lord is drawn from the deck"),
    "court-check": msg("The court refills if it must"),
    "tile": msg("A location is drawn"),
    "limit-check": msg("The hand limit is checked"),
    "end-check": msg("The turn ends"),
}
_EXPLORING: Final = ("reveal", "offer", "explore")
_OUT_OF_TURN: Final = ("offer", "jailer", "commander")
_PAYING: Final = ("payment", "affiliate")
_DRAWING: Final = ("keep", "tile")
_FRESH: Final = ("action", "explore", "offer", "location", "over")
"""These need no history."""
_LAST: Final = (*_EXPLORING, *_PAYING, "action", "powers", "location", "first-turn", "limit-check", "end-check", "over")
"""Nothing waits behind these."""
_WAITING: Final = (
    "court-check", "location", "action", "powers", "jailer", "commander", "assassin", "keep", "smokers", "tile",
    "token", "new-lord", "first-location", "first-turn", "limit-check", "end-check",
)  # fmt: skip
_ABOUT: Final = {
    **dict.fromkeys(_PAYING, msg("Lord to recruit")),
    **dict.fromkeys(("assassin", "theft"), msg("Victim")),
    "keep": msg("Drawn by"),
    "cover": msg("Keys are spent on"),
}


class Turn:
    """It reads and changes the position that it is given."""

    def __init__(self, c: Components, position: edit.Position) -> None:
        self._c, self._position = c, position
        self._phase: str = position["phase"]
        self._turn: dict[str, Any] = position.get("turn", {})
        self._mover: int = self._turn.get("seat", 0) if position["to_move"] is None else position["to_move"]
        before = (self._mover - 1) % len(position["players"])
        self._seat: int = self._turn.get("seat", before if self._phase == "offer" else self._mover)
        self._player: dict[str, Any] = position["players"][self._seat]
        self._rivals = [seat for seat in range(len(position["players"])) if seat != self._seat]

    # What is shown

    def to_move(self) -> list[edit.WhichSeat]:
        return [] if self._phase == "over" else [edit.to_move(usual=self._mover)]

    def phase(self) -> edit.WhichPhase:
        names = self._names()
        power = next((phase for phase in _POWERS if phase in names), None)
        headings = {"action": meaning("of a player", "Turn"), "first-location": msg("Draws and automatic steps")}
        headings |= {power: msg("A lord’s power")} if power else {}
        return edit.WhichPhase("turn", ("phase",), msg("Phase"), names, headings)

    def _names(self) -> dict[str, Text]:
        """Less the phases that no lord in this game brings about."""
        lords = {phase: self._c.by_effect[effect] for phase, effect in PHASE_EFFECTS.items()}
        powers = {phase: word(lords[phase][0].name) for phase in _POWERS if lords[phase]}
        for phase in powers.keys() & {"summon", "exchange"}:
            powers[phase] = msg("{lord}, second step", lord=powers[phase])
        return _OWN | powers | {phase: name for phase, name in _AUTOMATIC.items() if lords.get(phase, True)}

    def parts(self) -> Iterator[edit.Editable]:
        phase = self._phase
        if phase in (*_OUT_OF_TURN, "over"):
            whose = {"offer": msg("Explorer"), "over": msg("Last turn")}.get(phase, msg("Whose turn"))
            yield edit.WhichSeat("history" if phase == "over" else "phase", ("turn", "seat"), whose, usual=self._seat)
        if phase in _EXPLORING:
            yield edit.WhichSeats("phase", ("turn", "bought"), msg("Have bought"))
        if phase in _ABOUT:
            yield edit.OneOf("phase", ("turn", "about"), _ABOUT[phase], self._subjects(phase))
        if phase in (*_PAYING, "commander"):
            backs = {} if phase in _PAYING else {UNKNOWN: self._c.allies}
            yield edit.PieceList("phase", ("turn", "picked"), msg("Picked from the hand"), "allies", backs=backs)
        elif phase == "cover":
            yield edit.SomeOf("phase", ("turn", "picked"), msg("Keys picked"), self._picks())
        elif phase in ("summon", "exchange"):
            yield edit.SomeOf("phase", ("turn", "picked"), msg("To be given up"), self._picks(), may_be_empty=False)
        if self._turn.get("drawn") or any(task["phase"] in _DRAWING for task in [self._position, *self._then]):
            yield edit.PieceList(
                "phase", ("turn", "drawn"), msg("Locations drawn"), "locations", backs={UNKNOWN: self._c.locations}
            )
        if phase != "over":
            yield from self._history()

    def _history(self) -> Iterator[edit.Editable]:
        c = self._c
        if self._phase not in _LAST:
            yield edit.SomeOf("history", ("turn", "then"), msg("Still to come"), list(self._tasks()))
        if lords := [edit.Option(name, name) for name in c.lords if name in c.with_turn_power]:
            yield edit.SomeOf("history", ("turn", "used"), msg("Used in this turn"), lords)
        if c.by_effect["extra_turn"]:
            answers = [edit.Option(False, msg("No")), edit.Option(True, msg("Yes"))]
            yield edit.OneOf("history", ("turn", "extra"), msg("An extra turn follows"), answers, usual=False)

    @property
    def _then(self) -> list[dict[str, Any]]:
        return list(self._turn.get("then", ()))

    def _lords(self, *, active: bool) -> list[str]:
        """Those that are under no location and, if `active`, not assassinated."""
        lords = [lord if isinstance(lord, dict) else {"name": lord} for lord in self._player["lords"]]
        free = [lord for lord in lords if not lord.get("under") and not (active and lord.get("assassinated"))]
        return [lord["name"] for lord in free if lord["name"] in self._c.lords]

    def _subjects(self, phase: str) -> list[edit.Option]:
        if phase in ("assassin", "theft"):
            return [edit.Option(str(seat), Seat(seat)) for seat in self._rivals]
        if phase == "keep":
            lords = [name for name in self._lords(active=True) if self._c.lords[name].effect == "draw_locations"]
            return [edit.Option(None, msg("Three keys")), *(edit.Option(name, name) for name in lords)]
        names = named_in(self._position["court"]) if phase in _PAYING else self._player["locations"]
        return [edit.Option(name, name) for name in dict.fromkeys(names)]

    def _picks(self) -> list[edit.Option]:
        if self._phase == "cover":
            lords = [name for name in self._lords(active=True) if self._c.lords[name].keys]
            token = edit.Option(KEY, msg("key"), min(self._player["keys"], KEYS_NEEDED))
            return [*(edit.Option(name, name) for name in lords), token]
        names = self._lords(active=False) if self._phase == "summon" else named_in(self._player["locations"])
        return [edit.Option(name, name) for name in dict.fromkeys(names)]

    def _tasks(self) -> Iterator[edit.Option]:
        names, own = self._names(), {"seat": self._seat}
        for phase in filter(names.__contains__, _WAITING):
            if phase in _OUT_OF_TURN:
                for seat in range(len(self._position["players"])):
                    yield edit.Option({"phase": phase, "seat": seat}, _of(names[phase], Seat(seat)), None)
            elif phase in _ABOUT:
                for about, label, *_ in self._subjects(phase):
                    subject = label if isinstance(label, Seat | Text) else word(about)
                    task = {"phase": phase} | ({"about": about} if about else {})
                    yield edit.Option(task, _of(names[phase], subject), None, own)
            else:
                yield edit.Option({"phase": phase}, names[phase], None, own)

    # What follows from a change

    def tidy(self, changed: edit.Path) -> None:
        turn, phase = self._turn, self._phase
        if changed == ("phase",):
            self._begin()
        elif changed == ("turn", "picked") and phase in ("summon", "exchange"):
            turn["picked"] = turn["picked"][-1:]
        if changed == ("to_move",) and phase in ("offer", "jailer") and self._seat == self._mover:
            turn["seat"] = self._seat = (self._mover - 1) % len(self._position["players"])
        if phase in _ABOUT and not turn.get("about") and (subjects := self._subjects(phase)) and subjects[0].value:
            turn["about"] = subjects[0].value
        for task in self._then:
            if task["phase"] not in _OUT_OF_TURN:
                task["seat"] = self._seat
        self._store()

    def _begin(self) -> None:
        """Give a phase what it usually has in play."""
        turn, phase, seats = self._turn, self._phase, len(self._position["players"])
        seat = self._seat = self._mover
        # The turn stays with its player, so a phase in which a rival answers passes the move on.
        if phase in _OUT_OF_TURN:
            others = [(seat + step) % seats for step in range(1, seats)]
            self._position["to_move"] = next((n for n in others if n not in turn.get("bought", ())), others[0])
            turn["seat"] = seat
        if phase not in _EXPLORING:
            turn.pop("bought", None)
        if phase == "over":
            turn.clear()
            self._position["to_move"], turn["seat"] = None, seat
        elif phase == "tile":
            turn["then"] = [{"phase": "keep", "seat": seat}]
        elif phase in PHASE_EFFECTS and phase != "alchemist":  # the lord has just left the court
            turn["then"] = [{"phase": "court-check", "seat": seat}]

    def leave(self, changing: edit.Path) -> None:
        turn, position = self._turn, self._position
        picked = [pick for pick in turn.pop("picked", ()) if self._phase in (*_PAYING, "commander")]
        position["players"][self._mover]["hand"] += picked
        position["known"]["hands"][self._mover] += named_in(picked)
        if changing == ("phase",):
            position["to_move"] = self._seat
            for key in ("seat", "about", "drawn", "then"):
                turn.pop(key, None)
        elif self._phase in _OUT_OF_TURN:
            turn["seat"] = self._seat
        else:
            for key in ("seat", "used", "extra", *(() if self._phase in _PAYING else ("about",))):
                turn.pop(key, None)
        self._store()

    def restart(self) -> None:
        position = self._position
        if self._phase == "over" or (self._phase in _FRESH and "turn" not in position):
            return
        self.leave(("phase",))
        position.pop("turn", None)
        if self._phase != "location":
            position["phase"] = "explore" if position["track"] else "action"

    def _store(self) -> None:
        """With only what cannot be assumed, as `game.position()` writes it."""
        self._position["turn"] = {key: value for key, value in self._turn.items() if value or key == "seat"}
        if not self._position["turn"]:
            del self._position["turn"]


def _of(step: Text, subject: Text | Seat) -> Text:
    return msg("{step} ({subject})", step=step, subject=subject)
