"""How Five Phases shows itself."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.resources import files

from ....core.display import Display
from ....core.viewpoints import View
from ....text.messages import Text, msg
from .. import words
from ..cards import LAST_ROUND
from ..state import is_last_round
from ..views import read_players
from . import board, faces, labels, layout, narration, places, prompts, reference
from .editing import PhasesEditing


class PhasesDisplay(Display):
    title = msg("Abyss: Five Phases")
    turn_rule = "P6"
    editing = PhasesEditing
    score_parts: Mapping[str, Text] = {"allies": msg("Allies"), "locations": msg("Locations"), "lords": msg("Lords")}
    package = words.__package__
    look = faces.LOOK

    duty = staticmethod(prompts.duty)
    prompt = staticmethod(prompts.prompt)
    narrate = staticmethod(narration.narrate)
    label = staticmethod(labels.label)
    heading = staticmethod(labels.heading)
    outcome_name = staticmethod(labels.outcome_name)
    pile_name = staticmethod(labels.pile_name)
    remembered = staticmethod(labels.remembered)
    figures = staticmethod(reference.figures)
    places = staticmethod(places.places)
    reference = staticmethod(reference.reference)
    vocabulary = staticmethod(words.vocabulary)
    layout = staticmethod(layout.layout)
    components = staticmethod(board.components)
    board = staticmethod(board.board)

    def stage(self, view: View) -> Text:
        if view["phase"] == "over":
            return msg("Game over")
        if is_last_round(read_players(view), view["round"]):
            return msg("Round {n}, the last", n=view["round"])
        return msg("Round {n} of up to {last}", n=view["round"], last=LAST_ROUND)

    def rulebook(self) -> str:
        return (files(words.__package__) / "rulebook.md").read_text(encoding="utf-8")
