"""How Five Phases shows itself."""

from __future__ import annotations

from collections.abc import Mapping
from importlib.resources import files

from ....core.display import Display, View
from ....core.text import Text, msg
from .. import words
from ..cards import LAST_ROUND
from ..state import is_last_round
from ..views import read_players
from . import board, labels, layout, narration, prompts
from .editing import PhasesEditing


class PhasesDisplay(Display):
    title = msg("Abyss: Five Phases")
    turn_rule = "P6"
    editing = PhasesEditing
    score_parts: Mapping[str, Text] = {"allies": msg("Allies"), "locations": msg("Locations"), "lords": msg("Lords")}
    summary = (
        (
            msg("Goal"),
            msg("Score the most from recruited allies, locations and lords. Everyone has a turn in each phase."),
        ),
        (
            msg("1. Adventure"),
            msg(
                "Take allies into your hand, one from each row at most, or by option one in all. "
                "Level I is free, II costs 2 influence and III costs 3. Take none, and you rest for 2 influence."
            ),
        ),
        (
            msg("2. Recruit"),
            msg("Pay for up to three allies from your hand. Each gives its benefit at once, and only then scores."),
        ),
        (
            msg("3. Exploration"),
            msg("Take one location: level I is free, II costs 3 influence. You may pass, unless an option forbids it."),
        ),
        (
            msg("4. Claim"),
            msg(
                "Pay 5 influence for a lord if you like. It has a lasting power, and scores by what you collect. "
                "You may own one, or by option three."
            ),
        ),
        (
            msg("5. Reward"),
            msg("Each crown on your recruited allies earns a pick from the reward table. Then the rows are refilled."),
        ),
        (
            msg("The end"),
            msg(
                "The round in which someone gains a fifth location is the last, as is round 10, or one that brings "
                "a third lord where three are allowed. Until then, whoever has the fewest locations starts the next."
            ),
        ),
    )

    duty = staticmethod(prompts.duty)
    prompt = staticmethod(prompts.prompt)
    narrate = staticmethod(narration.narrate)
    label = staticmethod(labels.label)
    heading = staticmethod(labels.heading)
    outcome_name = staticmethod(labels.outcome_name)
    pile_name = staticmethod(labels.pile_name)
    remembered = staticmethod(labels.remembered)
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
