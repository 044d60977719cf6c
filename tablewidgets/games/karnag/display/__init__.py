"""How Karnag shows itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence
from importlib.resources import files
from typing import Any, Final

from ....core.display import Display, Prompt
from ....core.layout import Part
from ....core.moves import Move
from ....core.options import Value
from ....core.places import Place
from ....core.viewpoints import View
from ....text.messages import Param, Text, msg
from .. import words
from ..options import read_variant
from ..views import to_state
from . import board, figures, labels, layout, narration, places, prompts, reference, scenery
from .editing import KarnagEditing

_STAGES: Final = {"cubes": msg("Cubes"), "council": msg("Council")}


class KarnagDisplay(Display):
    title = msg("Karnag")
    turn_rule = "K8"
    editing = KarnagEditing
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

    narrate = staticmethod(narration.narrate)
    label = staticmethod(labels.label)
    heading = staticmethod(labels.heading)
    outcome_name = staticmethod(labels.outcome_name)
    pile_name = staticmethod(labels.pile_name)
    reference = staticmethod(reference.reference)
    vocabulary = staticmethod(words.vocabulary)
    components = staticmethod(board.components)

    def stage(self, view: View) -> Text:
        if view["phase"] in ("post", "over"):
            return msg("Set-up") if view["phase"] == "post" else msg("Game over")
        step = _STAGES.get(view["phase"], msg("Resolution"))
        return msg("Round {n} of {rounds} · {step}", n=view["round"], rounds=view["options"]["rounds"], step=step)

    def duty(self, view: View) -> Text:
        return words.duty(view["phase"], view["turn"]["picked"])

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        return prompts.prompt(to_state(view), moves)

    def places(self, view: View) -> Iterable[Place]:
        return places.places(to_state(view))

    def figures(self, options: Mapping[str, Value], seats: int) -> Mapping[str, Param]:
        return figures.figures(read_variant(options, seats))

    def layout(self, view: View) -> Sequence[Part]:
        return layout.layout(to_state(view))

    def board(self, view: View) -> dict[str, Any]:
        return board.board(to_state(view))

    def rulebook(self) -> str:
        return (files(words.__package__) / "rulebook.md").read_text(encoding="utf-8")
