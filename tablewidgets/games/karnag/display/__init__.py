"""How Karnag shows itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.resources import files
from typing import Any, Final

from ....core.display import Display, Prompt, View
from ....core.events import Event
from ....core.layout import Part
from ....core.moves import Move
from ....core.text import Text, msg
from .. import words
from ..box import N
from ..views import to_state
from . import board, labels, layout, narration, prompts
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
    summary = (
        (msg("Goal"), msg("Score the most, by raising menhirs round the gate and capturing what comes out of it.")),
        (
            msg("A round"),
            msg(
                "Creatures advance and new ones enter. Lowest score first, everyone places {cubes} cubes on the "
                "action tiles. The cubes resolve, aligned gems become menhirs, and the council meets.",
                cubes=N.cubes,
            ),
        ),
        (
            msg("Cubes"),
            msg(
                "Major halves resolve from left to right, then minor ones. A colour’s second cube on a half blocks "
                "it until the next sweep."
            ),
        ),
        (
            msg("Rays"),
            msg(
                "A druid on the path casts a ray inwards, up to a wall, a menhir, a creature or the gate. Two "
                "crossing rays place a gem, and one ray captures. Distance costs energy, and a druid then goes to "
                "the council."
            ),
        ),
        (
            msg("Menhirs"),
            msg(
                "Two of your gems on one rank or file become menhirs when the round ends. They score the distance "
                "between them, and more the nearer they are to the gate."
            ),
        ),
        (msg("Escapes"), msg("A creature that walks onto the path escapes, and the druids near it lose points.")),
        (
            msg("Knowledge and cards"),
            msg(
                "Study, potions and the council raise your tracks, whose levels last. Before each of your cubes’ "
                "actions you may play one power card."
            ),
        ),
        (
            msg("The council"),
            msg(
                "Each round, every druid there scores {points}. Those druids plus your Influence level are your "
                "influence, and having more than anyone else earns a knowledge step. A Move brings a druid back.",
                points=words.points(N.council_points),
            ),
        ),
        (
            msg("The end"),
            msg(
                "Menhirs of any colours link along a rank or file, normally up to {link} apart, unless a wall or the "
                "gate is between. If links encircle the gate, every menhir scores a bonus. Otherwise every captured "
                "creature does. Either way you add {gem} for each gem on the board, {card} for each card in hand, "
                "and Warding: {warding} for each creature next to each of your menhirs.",
                link=N.max_link,
                gem=N.gem_points,
                card=N.card_points,
                warding=N.warding_points,
            ),
        ),
        (msg("Source"), msg("The board and most numbers are our reconstruction, not those of the boxed game.")),
    )

    label = staticmethod(labels.label)
    heading = staticmethod(labels.heading)
    outcome_name = staticmethod(labels.outcome_name)
    pile_name = staticmethod(labels.pile_name)

    def stage(self, view: View) -> Text:
        if view["phase"] in ("post", "over"):
            return msg("Set-up") if view["phase"] == "post" else msg("Game over")
        step = _STAGES.get(view["phase"], msg("Resolution"))
        return msg("Round {n} of {rounds} · {step}", n=view["round"], rounds=view["options"]["rounds"], step=step)

    def duty(self, view: View) -> Text:
        return words.duty(view["phase"], view["turn"]["picked"])

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        return prompts.prompt(to_state(view), moves)

    def narrate(self, event: Event) -> Text:
        return narration.narrate(event)

    def layout(self, view: View) -> Sequence[Part]:
        return layout.layout(to_state(view))

    def board(self, view: View) -> dict[str, Any]:
        return board.board(to_state(view))

    def components(self) -> dict[str, Any]:
        return board.components()

    def rulebook(self) -> str:
        return (files(words.__package__) / "rulebook.md").read_text(encoding="utf-8")
