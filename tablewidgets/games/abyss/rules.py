"""Abyss under the rules contract."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from importlib.resources import files
from random import Random
from typing import Any, ClassVar, Self

from ...core.fields import Fields
from ...core.moves import Move
from ...core.options import Choice
from ...core.piles import plus
from ...core.rules import NOBODY, RulesEngine, ScoreSheet
from ...core.unknown import UNKNOWN, is_sign, signs_in
from ...core.viewpoints import View, Viewpoint, sees
from ...formats.variants.cards import CardFields
from ...formats.variants.changeable import Changeable
from ...text.messages import msg, sentence
from . import heuristic, refusals, scoring, views, words
from .components import IDLE_ROUNDS, MOST_SEATS, SHIPPED, Components
from .display import AbyssDisplay
from .engine import DECISIONS, DRAWS, settle
from .engine.turn import may_be_last_turn, set_up
from .positions import names_of, read_state
from .power_words import power
from .state import AbyssState, Player
from .strategy.deals import deals
from .strategy.features import appraise
from .strategy.plans import plans
from .unknown import drawing, playing
from .unknown.listing import face_down
from .unknown.pool import seen_in_deck
from .variants import read_changed
from .views import odds, redeal


class Abyss(RulesEngine[AbyssState]):
    why_not = staticmethod(refusals.why_not)
    view = staticmethod(views.to_view)
    resample = staticmethod(redeal)
    odds = staticmethod(odds)
    plans = staticmethod(plans)
    near_end = staticmethod(may_be_last_turn)
    appraise = staticmethod(appraise)
    deals = staticmethod(deals)
    to_position = staticmethod(views.to_position)
    allows = staticmethod(playing.allows)
    readings = staticmethod(drawing.readings)
    may_mend = staticmethod(playing.may_mend)
    unseen_moves = staticmethod(playing.unseen_moves)
    face_down = staticmethod(face_down)
    name_piece = staticmethod(playing.name_piece)
    kinds_taken = ("lord", "location", "ally")

    def __init__(self, game_type: AbyssType, seats: int, options: Mapping[str, object]) -> None:
        super().__init__(game_type, seats, options)
        self.components = game_type.components

    def start(self) -> AbyssState:
        state = AbyssState(self.components, self.options, [Player(self.components) for _ in range(self.seats)])
        set_up(state)
        return state

    def legal(self, state: AbyssState) -> list[Move]:
        if state.pool:
            return playing.legal(state)
        task = state.pending[-1]
        return DECISIONS[task.phase].moves(state, task) if state.actor >= 0 else []

    def apply(self, state: AbyssState, move: Move) -> None:
        if state.pool or state.trails or move._id < 0:
            playing.apply(state, move)
            return
        task = state.pending.pop()
        DECISIONS[task.phase].play(state, task, move)
        settle(state)

    def bag(self, state: AbyssState) -> tuple[str, Sequence[str]]:
        task = state.pending[-1]
        draw = DRAWS[task.phase]
        return draw.pile, drawing.bag(state) if state.pool else draw.bag(state, task)

    def resolve(self, state: AbyssState, outcome: str) -> None:
        if state.pool or state.trails or outcome[-1] == UNKNOWN:
            drawing.resolve(state, outcome)
            return
        task = state.pending.pop()
        DRAWS[task.phase].resolve(state, task, outcome)
        settle(state)

    def mid_run(self, state: AbyssState) -> bool:
        return bool(state.picked) or state.pending[-1].phase == "payment"

    def most_plies(self) -> int:
        # A83 bounds the turns between two recruits. No turn has a move for each card of the game twice over.
        c = self.components
        turns = (len(c.lords) + 2) * (IDLE_ROUNDS * self.seats + 1)
        return turns * 2 * (len(c.deck) + len(c.lords) + len(c.locations))

    def needs_secrets(self, state: AbyssState) -> bool:
        task = state.pending[-1]
        return state.actor >= 0 and DECISIONS[task.phase].needs_secrets(state, task)

    def encode(self, view: View) -> list[float]:
        return views.encode(self.components, view)

    def heuristic(self, view: View, moves: Sequence[Move]) -> Move:
        return heuristic.choose(self.components, view, moves)

    def score_sheets(self, state: AbyssState, viewpoint: Viewpoint) -> list[ScoreSheet]:
        players, hidden = _scorers(state), [0] * self.seats
        for seat, player in enumerate(players):
            if state.actor != NOBODY and not sees(viewpoint, seat):
                hidden[seat], player.hand, player.tokens = len(player.hand), (), ()
            elif state.pool and signs_in(player.hand):  # an unknown card may push out a named one (A73)
                hidden[seat], player.hand = len(player.hand), ()
        return [
            {
                part: [(words.piece(self.components, name), points) for name, points in items]
                for part, items in parts.items()
            }
            for parts in (scoring.score_items(players, seat, hidden[seat]) for seat in range(self.seats))
        ]

    def winners(self, state: AbyssState) -> list[int]:
        if self.score_is_known(state):
            return scoring.best_seats(_scorers(state))
        return scoring.sure_winners(_scorers(state), state.pool)

    def is_refill(self, state: AbyssState) -> bool:
        return state.pending[-1].phase == "new-lord"

    def has_unknown(self, state: AbyssState) -> bool:
        return bool(state.pool)

    def redeal_forgets(self, state: AbyssState) -> bool:
        return bool(state.trails or (state.pool and seen_in_deck(state)))

    def score_is_known(self, state: AbyssState) -> bool:
        return not state.pool or not any(map(scoring.has_unknown_points, _scorers(state)))

    def unsettled_seats(self, state: AbyssState) -> set[int]:
        players = _scorers(state) if state.pool else []
        copiers = {tile.name for tile in self.components.location_cards if tile.measure == "best_rival_location"}
        to_copy = any(is_sign(name) for player in players for name in player.locations)
        return {
            seat
            for seat, player in enumerate(players)
            if scoring.has_unknown_points(player) or (to_copy and copiers.intersection(player.locations))
        }

    def cards_on_offer(self, state: AbyssState) -> tuple[str, ...]:
        return state.court + state.locations + state.drawn + state.track

    def cards_held(self, state: AbyssState) -> list[tuple[str, ...]]:
        return [player.lords + player.locations + player.hand for player in state.players]

    def from_position(
        self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
    ) -> AbyssState:
        return read_state(self.components, self.options, fields, players, coming, rng)


class AbyssType(Changeable):
    id = "abyss"
    seat_counts = range(2, MOST_SEATS + 1)
    offered_options = {  # noqa: RUF012
        "end": Choice(
            msg("Running out of lords ends the game"),
            {"summary": msg("when the deck is empty"), "published": msg("when the court cannot be filled")},
        ),
        "keys": Choice(
            msg("With more than 3 keys, spend"),
            {"summary": msg("lords first, then tokens"), "published": msg("any three")},
        ),
    }
    weights = files(__package__) / "strategy/weights.json"
    medium_care = 0.45
    components: Components
    worked_out = ("timing", "power", "rule", "formula")
    follows: ClassVar = {"n": ["effect"], "of": ["measure"], "name": ["race", "value"]}

    def __init__(self, components: Components) -> None:
        self.components = components
        self.revision, self.moves = components.revision, components.moves
        self.outcomes, self.display = names_of(components).outcome, AbyssDisplay(components)

    def rules(self, seats: int, options: Mapping[str, object]) -> Abyss:
        return Abyss(self, seats, options)

    def settings(self) -> dict[str, Any]:
        return {"monsters": self.components.monsters}

    def changed(self, settings: Fields, cards: Sequence[CardFields]) -> Self:
        return type(self)(read_changed(settings, cards))

    def recorded_position(self, position: object) -> object:
        # A saved record always names its closer or says that there is none, as a typed one need not.
        saved = isinstance(position, dict) and position.get("closer", 0) is None
        return {"format": 1, **position} if isinstance(position, dict) and saved else position

    def cards(self) -> list[dict[str, Any]]:
        c = self.components
        allies = [{"kind": "ally", "name": ally.name, **ally._asdict()} for ally in c.ally_cards]
        lords = [
            {"kind": "lord", **asdict(lord), "timing": lord.timing, "power": sentence(power(lord)), "rule": lord.rule}
            for lord in c.lord_cards
        ]
        locations = [
            {"kind": "location", **tile._asdict(), "formula": sentence(words.formula(tile))}
            for tile in c.location_cards
        ]
        return [*lords, *locations, *allies]


GAME_TYPE = AbyssType(SHIPPED)


def _scorers(state: AbyssState) -> list[Player]:
    """Copies of the players, with cards that are picked but not yet given up back in the hand."""
    players = [player.copy() for player in state.players]
    picker = players[state.pending[-1].seat]
    picker.hand = plus(picker.hand, *(ally for ally in state.picked if ally in state.components.race or is_sign(ally)))
    return players
