"""Five Phases under the rules contract."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random
from typing import Any, ClassVar, Self

from ...core.fields import Fields
from ...core.moves import Move
from ...core.piles import Odds
from ...core.rules import RulesEngine, ScoreSheet
from ...core.unknown import UNKNOWN
from ...core.viewpoints import View, Viewpoint
from ...formats.variants.cards import CardFields
from ...formats.variants.changeable import Changeable
from ...text.errors import Refusal
from ...text.messages import sentence
from . import engine, heuristic, refusals, scoring, unknown, views, words
from .components import ALLY_ROWS, ROWS, SHIPPED, Components
from .display import PhasesDisplay
from .engine import TURNS
from .options import MOST_SEATS, limits_for, offered_options
from .positions import read_state
from .state import LOCATIONS_TO_END, LORDS_TO_END, PhasesState, Player, is_last_round
from .strategy.deals import deals
from .strategy.features import appraise
from .strategy.plans import plans
from .variants import read_changed
from .views import redeal, row_odds

# Records name no deck, but the seed's draws follow from these words: they must stay as they are.
_PILES = {name: f"{name} deck" for name in ROWS}


class FivePhases(RulesEngine[PhasesState]):
    begin = staticmethod(engine.settle)
    face_down = staticmethod(unknown.face_down)
    name_piece = staticmethod(unknown.name_piece)
    resample = staticmethod(redeal)
    plans = staticmethod(plans)
    appraise = staticmethod(appraise)
    deals = staticmethod(deals)
    to_position = staticmethod(views.to_position)
    kinds_taken = ("ally", "location", "lord")

    def __init__(self, game_type: FivePhasesType, seats: int, options: Mapping[str, object]) -> None:
        super().__init__(game_type, seats, options)
        self.components = game_type.components
        self.limits = limits_for(self.components, self.options, seats)

    def start(self) -> PhasesState:
        c = self.components
        state = PhasesState(c, self.limits, [Player(c.first_influence) for _ in range(self.seats)], dict(c.decks))
        engine.settle(state)
        return state

    def legal(self, state: PhasesState) -> list[Move]:
        if state.pool:
            state = unknown.with_all_that_could_be(state)
        return TURNS[state.phase].moves(state, state.players[state.actor]) if state.actor >= 0 else []

    def bag(self, state: PhasesState) -> tuple[str, Sequence[str]]:
        deck = state.drawing
        return _PILES[deck], (state.pool and unknown.pool_of(state, deck)) or state.decks[deck]

    def apply(self, state: PhasesState, move: Move) -> None:
        if state.pool:
            unknown.show(state, move)
        engine.play(state, move)

    def resolve(self, state: PhasesState, outcome: str) -> None:
        engine.draw(state, unknown.put_on_top(state, outcome) if state.pool or outcome == UNKNOWN else outcome)

    def why_not(self, state: PhasesState, move: Move) -> Refusal | None:
        return refusals.why_not(unknown.with_all_that_could_be(state) if state.pool else state, move)

    def is_refill(self, state: PhasesState) -> bool:
        return state.phase == "refill"

    def has_unknown(self, state: PhasesState) -> bool:
        return bool(state.pool)

    def readings(self, state: PhasesState) -> Sequence[str]:
        # A location that is drawn into play may have an effect, which a later line then needs.
        c, found = self.components, state.due and state.drawing not in ALLY_ROWS
        return [UNKNOWN, *(card for card in self.bag(state)[1] if found and card in c.effects)]

    def score_is_known(self, state: PhasesState) -> bool:
        return not state.pool or scoring.score_is_known(state.players)

    def mid_run(self, state: PhasesState) -> bool:
        return False  # every move is one whole pick (P22)

    def most_plies(self) -> int:
        # A pass takes the place of a pick. Each crown is picked for once a round, by its one owner.
        c = self.components
        picks = self.limits.takes + c.most_recruits + 2
        return c.last_round * (self.seats * picks + sum(ally.crowns for ally in c.allies.values()))

    def view(self, state: PhasesState, viewpoint: Viewpoint) -> View:
        return views.to_view(state, viewpoint) | {"options": dict(self.options)}

    def needs_secrets(self, state: PhasesState) -> bool:
        return state.actor >= 0 and state.phase == "recruit"

    def odds(self, state: PhasesState, viewpoint: Viewpoint) -> dict[str, Odds]:
        return {pile: row_odds(state, row, viewpoint) for row, pile in _PILES.items()}

    def encode(self, view: View) -> list[float]:
        return views.encode(self.components, view)

    def heuristic(self, view: View, moves: Sequence[Move]) -> Move:
        return heuristic.choose(views.Seen(self.components, view), moves)

    def near_end(self, state: PhasesState) -> bool:
        # One turn may bring the last lord, or two locations.
        return is_last_round(self.components, state.players, state.round) or any(
            len(player.lords) + 1 >= LORDS_TO_END or len(player.locations) + 2 >= LOCATIONS_TO_END
            for player in state.players
        )

    def score_sheets(self, state: PhasesState, viewpoint: Viewpoint) -> list[ScoreSheet]:
        c = self.components
        return [
            {part: [(words.scorer(c, card), points) for card, points in items] for part, items in parts.items()}
            for parts in (scoring.score_items(c, player) for player in state.players)
        ]

    def winners(self, state: PhasesState) -> list[int]:
        return scoring.standings(self.components, state.players).winners if self.score_is_known(state) else []

    def cards_on_offer(self, state: PhasesState) -> tuple[str, ...]:
        return sum(state.rows.values(), ())

    def cards_held(self, state: PhasesState) -> list[tuple[str, ...]]:
        return [player.cards() for player in state.players]

    def from_position(
        self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
    ) -> PhasesState:
        return read_state(self.components, self.limits, fields, players, coming, rng)


class FivePhasesType(Changeable):
    id = "abyss-phases"
    seat_counts = range(2, MOST_SEATS + 1)
    weights = files(__package__) / "strategy/weights.json"
    style_matters = 0.5
    medium_care = 0.9
    components: Components
    follows: ClassVar = {"n": ["effect"]}

    def __init__(self, components: Components) -> None:
        self.components, self.revision = components, components.revision
        self.moves, self.outcomes = components.moves, components.names["card"]
        self.offered_options, self.display = offered_options(components), PhasesDisplay(components)

    def changed(self, settings: Fields, cards: Sequence[CardFields]) -> Self:
        return type(self)(read_changed(settings, cards))

    def rules(self, seats: int, options: Mapping[str, object]) -> FivePhases:
        return FivePhases(self, seats, options)

    def cards(self) -> list[dict[str, Any]]:
        """Under the column names of the CSV files."""
        c, rows = self.components, []
        for card, face in c.cards.items():
            columns = {"count" if key == "counts" else key: value for key, value in face._asdict().items()}
            columns |= {"effect": face.effect.kind, "n": face.effect.n, "text": sentence(words.text(c, card))}
            rows.append({"kind": ROWS[c.row_of[card]].kind, "id": card, **columns})
        return rows


GAME_TYPE = FivePhasesType(SHIPPED)
