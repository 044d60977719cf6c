"""How Abyss shows itself."""

from __future__ import annotations

from collections.abc import Iterable, Mapping, Sequence

from ....core.display import Card, Display, Prompt
from ....core.layout import Part, Row
from ....core.moves import Move
from ....core.options import Value
from ....core.places import Place
from ....core.viewpoints import View
from ....formats.card_data import revision
from ....text.messages import Param, Text, meaning, msg
from .. import words
from ..components import Components
from ..engine import DRAWS
from . import board, faces, labels, layout, narration, places, prompts, reference, schema
from .editing import editing_for


class AbyssDisplay(Display):
    title = meaning("game", "Abyss")
    turn_rule = "A8"
    score_parts: Mapping[str, Text] = {
        "locations": msg("Locations"),
        "lords": msg("Lords"),
        "allies": msg("Allies"),
        "monsters": msg("Monsters"),
    }
    package = words.__package__
    look = faces.LOOK

    narrate = staticmethod(narration.narrate)
    heading = staticmethod(labels.heading)
    pile_name = staticmethod(labels.pile_name)

    def __init__(self, c: Components) -> None:
        self.c, self.editing = c, editing_for(c)
        self.edition = revision((c.revision, c.lord_cards))

    def duty(self, view: View) -> Text:
        return words.duty(self.c, view)

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        return prompts.prompt(self.c, view, moves)

    def label(self, steps: Sequence[Move]) -> Param:
        return labels.label(self.c, steps)

    def outcome_name(self, outcome: str) -> Param:
        return labels.outcome_name(self.c, outcome)

    def remembered(self, view: View) -> list[Row]:
        return labels.remembered(self.c, view)

    def places(self, view: View) -> Iterable[Place]:
        return places.places(self.c, view)

    def reference(self) -> Sequence[tuple[Text, Sequence[Card]]]:
        return reference.reference(self.c)

    def layout(self, view: View) -> list[Part]:
        return layout.layout(self.c, view)

    def components(self) -> schema.BoardComponents:
        return board.components(self.c)

    def board(self, view: View) -> schema.BoardData:
        return board.board(self.c, view)

    def figures(self, options: Mapping[str, Value], seats: int) -> Mapping[str, Param]:
        return {
            "allies": len(self.c.deck) - self.c.monsters,
            "lowest_ally": min(self.c.value.values()),
            "highest_ally": max(self.c.value.values()),
            "lords": len(self.c.lords),
            "locations": len(self.c.locations),
            **{f"{lord.name.lower()}_cost": lord.cost for lord in self.c.lord_cards},
        }

    def vocabulary(self) -> Iterable[str]:
        return [*words.vocabulary(self.c), *(draw.pile.capitalize() for draw in DRAWS.values())]

    def stage(self, view: View) -> Text:
        if view["phase"] == "over":
            return msg("Game over")
        if view["closer"] is not None:
            return msg("Turn {n}, last round", n=view["turn_number"])
        return msg("Turn {n}", n=view["turn_number"])
