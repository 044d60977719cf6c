"""How Abyss shows itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from importlib.resources import files

from ....core.display import Display
from ....core.options import Value
from ....core.viewpoints import View
from ....text.messages import Param, Text, meaning, msg
from .. import words
from ..engine import DRAWS
from . import board, faces, figures, labels, layout, narration, places, prompts, reference
from .editing import AbyssEditing


class AbyssDisplay(Display):
    title = meaning("game", "Abyss")
    turn_rule = "A8"
    editing = AbyssEditing
    score_parts: Mapping[str, Text] = {
        "locations": msg("Locations"),
        "lords": msg("Lords"),
        "allies": msg("Allies"),
        "monsters": msg("Monsters"),
    }
    package = words.__package__
    look = faces.LOOK

    duty = staticmethod(words.duty)
    prompt = staticmethod(prompts.prompt)
    narrate = staticmethod(narration.narrate)
    label = staticmethod(labels.label)
    heading = staticmethod(labels.heading)
    pile_name = staticmethod(labels.pile_name)
    outcome_name = staticmethod(labels.outcome_name)
    remembered = staticmethod(labels.remembered)
    places = staticmethod(places.places)
    reference = staticmethod(reference.reference)
    layout = staticmethod(layout.layout)
    components = staticmethod(board.components)
    board = staticmethod(board.board)

    def figures(self, options: Mapping[str, Value], seats: int) -> Mapping[str, Param]:
        return figures.figures()

    def vocabulary(self) -> Iterable[str]:
        return [*words.vocabulary(), *(draw.pile.capitalize() for draw in DRAWS.values())]

    def stage(self, view: View) -> Text:
        if view["phase"] == "over":
            return msg("Game over")
        if view["closer"] is not None:
            return msg("Turn {n}, last round", n=view["turn_number"])
        return msg("Turn {n}", n=view["turn_number"])

    def rulebook(self) -> str:
        return (files(words.__package__) / "rulebook.md").read_text(encoding="utf-8")
