"""How Karnag shows itself."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Final

from ....core.display import Card, Display, Prompt
from ....core.events import Event
from ....core.layout import Part
from ....core.moves import Move
from ....core.options import Value
from ....core.places import Place
from ....core.viewpoints import View
from ....text.messages import Param, Text, msg
from .. import words
from ..components import Components
from ..options import read_options
from ..views import to_state
from . import board, figures, labels, layout, narration, places, prompts, reference, scenery, schema
from .editing import editing_for
from .steps import board_events

_STAGES: Final = {"cubes": msg("Cubes"), "council": msg("Council")}


class KarnagDisplay(Display):
    title = msg("Karnag")
    turn_rule = "K8"
    score_parts: Mapping[str, Text] = {
        "play": msg("In play"),
        "gems": msg("Gems"),
        "cards": msg("Cards"),
        "warding": msg("Warding"),
        "menhirs": msg("Menhirs"),
        "creatures": msg("Creatures"),
    }
    package = words.__package__
    look = scenery.LOOK

    heading = staticmethod(labels.heading)
    pile_name = staticmethod(labels.pile_name)

    def __init__(self, components: Components) -> None:
        self._c, self.edition, self.editing = components, components.revision, editing_for(components)

    def narrate(self, event: Event) -> Text:
        return narration.narrate(self._c, event)

    def label(self, steps: Sequence[Move]) -> Param:
        return labels.label(self._c, steps)

    def outcome_name(self, outcome: str) -> Param:
        return labels.outcome_name(self._c, outcome)

    def reference(self) -> Sequence[tuple[Text, Sequence[Card]]]:
        return reference.reference(self._c)

    def vocabulary(self) -> Iterable[str]:
        return words.vocabulary(self._c)

    def components(self) -> schema.Components:
        return board.components(self._c)

    def stage(self, view: View) -> Text:
        if view["phase"] in ("post", "over"):
            return msg("Set-up") if view["phase"] == "post" else msg("Game over")
        step = _STAGES.get(view["phase"], msg("Resolution"))
        return msg("Round {n} of {rounds} · {step}", n=view["round"], rounds=view["options"]["rounds"], step=step)

    def duty(self, view: View) -> Text:
        return words.duty(view["phase"], view["turn"]["picked"])

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        return prompts.prompt(to_state(self._c, view), moves)

    def places(self, view: View) -> Iterable[Place]:
        return places.places(to_state(self._c, view))

    def figures(self, options: Mapping[str, Value], seats: int) -> Mapping[str, Param]:
        return figures.figures(self._c, read_options(self._c, options, seats))

    def layout(self, view: View) -> Sequence[Part]:
        return layout.layout(to_state(self._c, view))

    def board(self, view: View) -> schema.KarnagBoard:
        return board.board(to_state(self._c, view))

    def board_events(self, events: Sequence[Event], views: Callable[[], list[View]]) -> list[schema.Details]:
        return board_events(self._c, events, views)
