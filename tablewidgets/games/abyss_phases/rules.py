"""Five Phases under the rules contract."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random
from typing import Any

from ...core.appraisal import Appraisal, Plan
from ...core.fields import Fields
from ...core.moves import Move
from ...core.odds import Odds
from ...core.rules import GameType, RulesEngine, ScoreSheet
from ...core.viewpoints import View, Viewpoint
from ...text.errors import Refusal
from ...text.messages import sentence
from . import cards, encoding, engine, heuristic, notation, refusals, scoring, strategy, views, words
from .display import PhasesDisplay
from .engine.turns import TURNS
from .options import OFFERED, limits_for
from .positions import read_state
from .redealing import deck_odds, redeal
from .state import PhasesState, Player, is_last_round

# Records name no deck, but the seed's draws follow from these words: they must stay as they are.
_PILES = {name: f"{name} deck" for name in cards.ROWS}


class FivePhases(RulesEngine[PhasesState]):
    def __init__(self, game_type: GameType, seats: int, options: Mapping[str, object]) -> None:
        super().__init__(game_type, seats, options)
        self.limits = limits_for(self.options, seats)

    def start(self) -> PhasesState:
        state = PhasesState(self.limits, [Player() for _ in range(self.seats)])
        engine.settle(state)
        return state

    def begin(self, state: PhasesState) -> None:
        engine.settle(state)

    def legal(self, state: PhasesState) -> list[Move]:
        return TURNS[state.phase].moves(state, state.players[state.actor]) if state.actor >= 0 else []

    def apply(self, state: PhasesState, move: Move) -> None:
        engine.play(state, move)

    def bag(self, state: PhasesState) -> tuple[str, Sequence[str]]:
        return _PILES[state.drawing], state.decks[state.drawing]

    def resolve(self, state: PhasesState, outcome: str) -> None:
        engine.draw(state, outcome)

    def mid_run(self, state: PhasesState) -> bool:
        return False  # every move is one whole pick (P22)

    def why_not(self, state: PhasesState, move: Move) -> Refusal | None:

        return refusals.why_not(state, move)

    def most_plies(self) -> int:
        # A pass takes the place of a pick. Each crown is picked for once a round, by its one owner.
        picks = self.limits.takes + cards.MOST_RECRUITS + 2
        return cards.LAST_ROUND * (self.seats * picks + sum(ally.crowns for ally in cards.ALLIES.values()))

    def view(self, state: PhasesState, viewpoint: Viewpoint) -> View:

        return views.to_view(state, viewpoint) | {"options": dict(self.options)}

    def needs_secrets(self, state: PhasesState) -> bool:
        return state.actor >= 0 and state.phase == "recruit"

    def resample(self, state: PhasesState, viewpoint: Viewpoint, rng: Random) -> PhasesState:

        return redeal(state, viewpoint, rng)

    def odds(self, state: PhasesState, viewpoint: Viewpoint) -> dict[str, Odds]:

        return {pile: deck_odds(state, row, viewpoint) for row, pile in _PILES.items()}

    def encode(self, view: View) -> list[float]:

        return encoding.encode(view)

    def heuristic(self, view: View, moves: Sequence[Move]) -> Move:

        return heuristic.choose(view, moves)

    def plans(self, state: PhasesState) -> Sequence[Plan]:

        return strategy.plans(state)

    def near_end(self, state: PhasesState) -> bool:
        # One turn may bring the last lord, or two locations.
        return is_last_round(state.players, state.round) or any(
            len(player.lords) + 1 >= cards.LORDS_TO_END or len(player.locations) + 2 >= cards.LOCATIONS_TO_END
            for player in state.players
        )

    def appraise(self, state: PhasesState) -> Appraisal:

        return strategy.appraise(state)

    def score_sheets(self, state: PhasesState, viewpoint: Viewpoint) -> list[ScoreSheet]:

        return [
            {part: [(words.scorer(card), points) for card, points in items] for part, items in parts.items()}
            for parts in map(scoring.score_items, state.players)
        ]

    def winners(self, state: PhasesState) -> list[int]:
        return scoring.standings(state.players).winners

    def to_position(self, state: PhasesState) -> dict[str, Any]:

        return views.to_position(state)

    def from_position(
        self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
    ) -> PhasesState:

        return read_state(self.limits, fields, players, coming, rng)


class FivePhasesType(GameType):
    id = "abyss-phases"
    revision = cards.REVISION
    seat_counts = range(2, cards.MOST_SEATS + 1)
    offered_options = OFFERED
    moves = notation.TABLE
    outcomes = notation.CARD
    display = PhasesDisplay()
    weights = files(__package__) / "strategy/weights.json"

    def rules(self, seats: int, options: Mapping[str, object]) -> FivePhases:
        return FivePhases(self, seats, options)

    def __reduce__(self) -> str:
        return "GAME_TYPE"

    def cards(self) -> list[dict[str, Any]]:
        return [_card_row(card) for card in cards.CARDS]


GAME_TYPE = FivePhasesType()


def _card_row(card: str) -> dict[str, Any]:
    """A card under the column names of its CSV file."""

    face = cards.CARDS[card]
    columns = {"count" if key == "counts" else key: value for key, value in face._asdict().items()}
    effect = {"effect": face.effect.kind, "n": face.effect.n}
    kind = cards.ROWS[cards.ROW_OF[card]].kind
    return {"kind": kind, "id": card, **columns, **effect, "text": sentence(words.text(card))}
