"""The editor's part in an action of Karnag: its phase, and the keys of `turn` that each phase needs."""

from collections.abc import Iterable, Iterator
from typing import Any, Final

from ....core import editing as edit
from ....core.options import LARGEST
from ....text.messages import Text, msg
from .. import words as w
from ..components import MOVEMENT, TRACKS, Components
from ..geometry import COUNCIL
from ..positions import USED_IN
from ..state import Options

_ACTIONS: Final = ("move", "gem", "capture", "potion", "learn", "shift", "control", "draw")
_PHASES: Final = {
    "terrain": msg("Set-up: the terrain"),
    "guards": msg("Set-up: the first creatures"),
    "post": msg("Set-up: posting druids"),
    "start": msg("Start of the round"),
    "arrivals": msg("The die for new creatures"),
    "entry": msg("The die for an entry"),
    "creature": msg("A creature is drawn"),
    "tiles": msg("The tiles are shuffled"),
    "cubes": msg("Placing cubes"),
    "resolution": msg("The next cube resolves"),
    "card": msg("A card before the action"),
    **{phase: msg("Action: {action}", action=w.action(phase).words) for phase in _ACTIONS},
    "menhirs": msg("End of the round"),
    "council": msg("The council’s step"),
    "end": msg("After the council"),
    "over": msg("Game over"),
}
PHASE: Final = edit.WhichPhase("turn", ("phase",), msg("Phase"), _PHASES)
_LEFT: Final = {
    "move": msg("Steps left"),
    "capture": msg("Captures left"),
    "draw": msg("Cards to draw"),
    **dict.fromkeys(("learn", "council"), msg("Knowledge steps left")),
    **dict.fromkeys(("entry", "creature"), msg("More creatures to come")),
}


class Turn:
    """It reads and changes the position that it is given."""

    def __init__(self, c: Components, options: Options, position: edit.Position) -> None:
        self._c, self._options, self._position = c, options, position
        self._phase: str = position["phase"]
        self._turn: dict[str, Any] = position.get("turn", {})
        self._seat: int = position["to_move"] or self._turn.get("seat", 0)
        self._player: dict[str, Any] = position["players"][self._seat]

    def parts(self) -> Iterator[edit.Editable]:
        phase, posts = self._phase, _cells(post for post in self._player["druids"] if post != COUNCIL)
        if phase == "draw":
            yield edit.WhichSeat("phase", ("turn", "seat"), msg("Who draws"), usual=self._seat)
        if phase in _LEFT:
            yield self._left("phase", ("turn", "left"), phase, _LEFT[phase])
        if phase == "creature":
            yield edit.OneOf("phase", ("turn", "picked"), msg("It enters on"), _cells(self._c.entry_on))
        elif phase in USED_IN["picked"]:
            yield edit.OneOf("phase", ("turn", "picked"), msg("Piece picked"), [edit.nothing(), *self._movable(posts)])
        if phase in USED_IN["moved"]:
            yield edit.SomeOf("phase", ("turn", "moved"), msg("Druids that have moved"), posts)
        if phase in USED_IN["hunter"]:
            area: edit.Area = "phase" if phase == "capture" else "history"
            yield edit.OneOf(area, ("turn", "hunter"), msg("Druid that has captured"), [edit.nothing(), *posts])
        if phase in USED_IN["card"]:
            cards = [edit.nothing(), *(edit.Option(card, card) for card in self._c.cards)]
            yield edit.OneOf("history", ("turn", "card"), msg("Card played on this cube"), cards)
        if phase in USED_IN["then"]:
            yield from self._to_come("phase" if phase == "card" else "history")

    def _movable(self, posts: list[edit.Option]) -> list[edit.Option]:
        if self._phase == "move":
            return [*posts, edit.Option(COUNCIL, msg("The council"))]
        creatures = [creature["cell"] for creature in self._position["creatures"]]
        return _cells(self._player["gems"] if self._phase == "shift" else creatures)

    def _to_come(self, area: edit.Area) -> Iterator[edit.Editable]:
        tasks = [
            edit.Option({"phase": phase}, w.action(phase).words, None, {"left": self._allowance(phase)})
            for phase in _ACTIONS
        ]
        yield edit.SomeOf(area, ("turn", "then"), msg("Still to come"), tasks, may_be_empty=self._phase != "card")
        for index, task in enumerate(self._turn.get("then", ())):
            if (phase := task["phase"]) in _LEFT:
                label = msg("{step} ({subject})", step=_LEFT[phase], subject=w.action(phase).words)
                yield self._left(area, ("turn", "then", index, "left"), phase, label)

    def _left(self, area: edit.Area, path: edit.Path, phase: str, label: Text) -> edit.Number:
        most = 2 * LARGEST if phase == "move" else 99
        return edit.Number(area, path, label, int(phase == "capture"), most, usual=self._allowance(phase))

    def _allowance(self, phase: str) -> int:
        """What a position means by giving no `left`."""
        c, level = self._c, int(self._player["tracks"][TRACKS[MOVEMENT]])
        return {
            "move": self._options.move_steps + level * c.per_level[MOVEMENT],
            "capture": max(half.captures for half in c.halves),
            "learn": c.numbers.study_knowledge,
            "draw": c.numbers.cards_drawn,
            "council": c.numbers.council_knowledge,
            "entry": 1,
        }.get(phase, 0)

    def begin(self) -> None:
        """Give a phase what it cannot do without."""
        if self._phase == "card":
            self._position["turn"] = {"then": [{"phase": "gem", "left": 0}]}
        elif self._phase == "draw":
            self._position["turn"] = {"seat": self._seat}
        elif self._phase == "creature":
            taken = [creature["cell"] for creature in self._position["creatures"]]
            self._position["turn"] = {"picked": min(self._c.entry_on, key=taken.__contains__)}

    def leave(self, changing: edit.Path) -> None:
        self._position.pop("turn", None)
        kept = {key: self._turn[key] for key in ("then", "card") if key in self._turn}
        if changing == ("to_move",) and kept:
            self._position["turn"] = kept

    def restart(self) -> None:
        self._position.pop("turn", None)
        if self._phase == "card":
            self._position["phase"] = next((task["phase"] for task in self._turn.get("then", ())), "resolution")
        elif self._phase == "creature":
            self._position["phase"] = "entry"
        if self._position["phase"] == "draw":
            self._position |= {"to_move": None, "turn": {"seat": self._seat}}
        elif self._position["phase"] == "resolution":
            self._position["to_move"] = None


def _cells(cells: Iterable[str]) -> list[edit.Option]:
    return [edit.Option(cell, cell) for cell in cells]
