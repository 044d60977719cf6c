"""How Karnag shows itself."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from ....core.display import Display, Prompt, ReferenceCard
from ....core.layout import Part
from ....core.moves import Move
from ....core.options import Value
from ....core.places import Place
from ....core.viewpoints import Event, View
from ....text.messages import Param, Text, msg, plural
from .. import words as w
from ..components import Components, face
from ..geometry import COUNCIL
from ..options import read_options
from ..views import to_state
from . import board, layout, narration, places, prompts, reference, scenery, schema
from .editing import editing_for
from .foresight import KarnagForesight
from .transcribing import KarnagTranscribing

_STAGES: Final = {"cubes": msg("Cubes"), "council": msg("Council")}
_PILES: Final = {
    "die": msg("New creatures"),
    "entry die": msg("Entry die"),
    "bag": msg("Creature bag"),
    "deck": msg("Power cards"),
    "tiles": msg("Action tiles"),
    "terrain": msg("Terrain"),
}
_ON_A_CELL: Final = {
    "post": msg("Druid on {cell}"),
    "move": msg("Move {cell}"),
    "shift": msg("Shift {cell}"),
    "control": msg("Control {cell}"),
    "to": msg("To {cell}"),
    "capture": msg("Capture from {cell}"),
    "potion": msg("Potion from {cell}"),
}


class KarnagDisplay(Display):
    title = msg("Karnag")
    turn_rule = "K8"
    notable = places.NOTABLE
    score_parts: Mapping[str, Text] = {
        "play": msg("In play"),
        "gems": msg("Gems"),
        "cards": msg("Cards"),
        "warding": msg("Warding"),
        "menhirs": msg("Menhirs"),
        "creatures": msg("Creatures"),
    }
    package = w.__package__
    look = scenery.LOOK

    def __init__(self, components: Components) -> None:
        self._c, self.edition, self.editing = components, components.revision, editing_for(components)
        self.foresight = KarnagForesight(components)
        self.transcribing = KarnagTranscribing(components)

    def narrate(self, event: Event) -> Text:
        return narration.narrate(self._c, event)

    def reference(self) -> Sequence[tuple[Text, Sequence[ReferenceCard]]]:
        return reference.reference(self._c)

    def vocabulary(self) -> Iterable[str]:
        return w.vocabulary(self._c)

    def components(self) -> schema.Components:
        return board.components(self._c)

    def stage(self, view: View) -> Text:
        if view["phase"] in ("post", "over"):
            return msg("Set-up") if view["phase"] == "post" else msg("Game over")
        step = _STAGES.get(view["phase"], msg("Resolution"))
        return msg("Round {n} of {rounds} · {step}", n=view["round"], rounds=view["options"]["rounds"], step=step)

    def duty(self, view: View) -> Text:
        return w.duty(view["phase"], view["turn"]["picked"])

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        return prompts.prompt(to_state(self._c, view))

    def places(self, view: View) -> Iterable[Place]:
        return places.places(to_state(self._c, view))

    def figures(self, options: Mapping[str, Value], seats: int) -> Mapping[str, Param]:
        return reference.figures(self._c, read_options(self._c, options, seats))

    def layout(self, view: View) -> Sequence[Part]:
        return layout.layout(to_state(self._c, view))

    def board(self, view: View) -> schema.KarnagBoard:
        return board.board(to_state(self._c, view), [player["cards"] for player in view["players"]])

    def board_events(self, events: Sequence[Event], views: Callable[[], list[View]]) -> list[schema.Details]:
        return board.board_events(self._c, events, views)

    def label(self, steps: Sequence[Move]) -> Param:
        c = self._c
        first, *rest = steps
        match first.verb:
            case "pass":
                return msg("Pass")
            case "cube":
                return msg("Cube on {half}", half=w.half(c.halves[c.moves.half_of[first]]))
            case "play":
                return msg("Play {card}", card=w.card(first.args[0]))
            case "learn":
                return msg("Learn {track}", track=w.track(first.args[0]))
            case "gem":
                leaving, staying = first.args
                cell = c.geometry.crossings[leaving, staying]
                return msg("Gem on {cell} from {druid}", cell=w.cell(cell), druid=leaving)
        if first.args[0] == COUNCIL:
            text = msg("Move from the council") if first.verb == "move" else msg("To the council")
        else:
            text = _ON_A_CELL[first.verb].given(cell=w.cell(first.args[0]))
        return msg("{move} to {cell}", move=text, cell=w.cell(rest[0].args[0])) if rest else text

    def heading(self, event: Event) -> Text | None:
        if event.kind == "round":
            return msg("Round {n}", n=event.details["n"])
        if event.kind == "resolve":
            return msg("Cube {n}", n=event.details["resolved"])
        return msg("Council") if event.kind == "influence" else None

    def pile_name(self, pile: str) -> Text:
        return _PILES[pile]

    def outcome_name(self, outcome: str) -> Param:
        c = self._c
        if outcome in c.creatures:
            return w.creature(outcome)
        if outcome in c.cards:
            return w.name(outcome)
        if outcome in c.major_of:
            return msg("{tile} {action}", tile=outcome, action=w.ACTIONS[c.halves[c.major_of[outcome]].action])
        if outcome in c.entry_faces:
            return msg("entry {cell}", cell=c.entries[face(outcome) - 1].cell)
        return plural("{n} creature", "{n} creatures", face(outcome)) if outcome.startswith("new-") else outcome
