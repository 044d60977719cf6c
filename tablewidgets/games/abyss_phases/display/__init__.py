"""How Five Phases shows itself."""

from collections.abc import Iterable, Mapping, Sequence

from ....core.display import Display, Prompt, ReferenceCard
from ....core.layout import Part, Row
from ....core.moves import Move
from ....core.options import Value
from ....core.places import Place
from ....core.unknown import UNKNOWN
from ....core.viewpoints import Event, View
from ....formats.card_data import revision
from ....text.messages import Param, Seat, Text, msg
from .. import words as w
from ..components import COLOURS, Components
from ..views import Seen
from . import board, faces, layout, narration, places, prompts, reference, schema
from .editing import editing_for
from .foresight import PhasesForesight
from .transcribing import PhasesTranscribing

_ON_A_CARD = {
    "take": msg("Take {card}"),
    "recruit": msg("Recruit {card}"),
    "explore": msg("Explore {card}"),
    "claim": msg("Claim {card}"),
}
_REWARDS = {"influence": msg("Reward: influence"), "gold": msg("Reward: gold"), "location": msg("Reward: a location")}


class PhasesDisplay(Display):
    title = msg("Abyss: Five Phases")
    turn_rule = "P6"
    notable = places.NOTABLE
    score_parts: Mapping[str, Text] = {"allies": msg("Allies"), "locations": msg("Locations"), "lords": msg("Lords")}
    package = w.__package__
    event_details = tuple(schema.EventDetails.__annotations__)
    look = faces.LOOK

    def __init__(self, c: Components) -> None:
        self._c, self.editing = c, editing_for(c)
        self.foresight = PhasesForesight(c)
        self.edition = revision((c.revision, self.vocabulary()))
        self.transcribing = PhasesTranscribing()

    def stage(self, view: View) -> Text:
        if view["phase"] == "over":
            return msg("Game over")
        if Seen(self._c, view).last_round:
            return msg("Round {n}, the last", n=view["round"])
        return msg("Round {n} of up to {last}", n=view["round"], last=self._c.last_round)

    def duty(self, view: View) -> Text:
        return prompts.duty(Seen(self._c, view))

    def prompt(self, view: View, moves: Sequence[Move]) -> Prompt:
        return prompts.prompt(Seen(self._c, view), moves)

    def narrate(self, event: Event) -> Text:
        return narration.narrate(self._c, event)

    def label(self, steps: Sequence[Move]) -> Param:
        move = steps[0]
        if move.verb in _ON_A_CARD:
            return _ON_A_CARD[move.verb].given(card=w.named(self._c, move.args[0]))
        return _REWARDS[move.args[0]] if move.args else msg("Pass")

    def heading(self, event: Event) -> Text | None:
        if event.kind == "round":
            return msg("Round {n}", n=event.details["number"])
        return w.PHASE_NAMES[event.details["phase"]] if event.kind == "phase" else None

    def pile_name(self, pile: str) -> Text:
        return w.row_title(pile.removesuffix(" deck"))

    def outcome_name(self, outcome: str) -> Param:
        return outcome if outcome == UNKNOWN else w.scorer(self._c, outcome)

    def remembered(self, view: View) -> list[Row]:
        return [
            Row(msg("{who}’s hand", who=Seat(seat)), [w.scorer(self._c, ally) for ally in hand])
            for seat, hand in enumerate(view["known"]["hands"])
            if isinstance(view["players"][seat]["hand"], int)
        ]

    def places(self, view: View) -> Iterable[Place]:
        return places.places(self._c, view)

    def reference(self) -> list[tuple[Text, list[ReferenceCard]]]:
        return reference.reference(self._c)

    def figures(self, options: Mapping[str, Value], seats: int) -> dict[str, Param]:
        return reference.figures(self._c, options, seats)

    def vocabulary(self) -> list[str]:
        return [*COLOURS, *(face.name for face in self._c.cards.values())]

    def layout(self, view: View) -> list[Part]:
        return layout.layout(Seen(self._c, view))

    def board(self, view: View) -> schema.BoardData:
        return board.board(Seen(self._c, view))

    def components(self) -> schema.Components:
        return board.components(self._c)
