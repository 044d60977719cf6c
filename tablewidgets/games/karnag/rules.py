"""Karnag under the rules contract."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from importlib.resources import files
from random import Random
from typing import Any, ClassVar, Self

from ...core.fields import Fields
from ...core.moves import Move
from ...core.rules import RulesEngine
from ...core.unknown import UNKNOWN
from ...core.viewpoints import View
from ...formats.variants.cards import CardFields
from ...formats.variants.changeable import Changeable
from ...text.errors import Refusal
from ...text.messages import msg, sentence
from ...text.spelling import Names
from . import heuristic, refusals, unknown, views, words
from .components import FORMAT_1_DEFAULTS, SHIPPED, TRACKS, Components
from .display import KarnagDisplay
from .engine import DECISIONS, DRAWS, settle
from .engine.rounds import new_state
from .options import offered_options, read_options
from .positions import read_state
from .scoring import best_seats, score_sheets
from .state import KarnagState
from .strategy.deals import deals
from .strategy.features import appraise
from .strategy.plans import plans
from .variants import read_changed, settings_of
from .views import odds, redeal


class Karnag(RulesEngine[KarnagState]):
    begin = staticmethod(settle)
    view = staticmethod(views.to_view)
    resample = staticmethod(redeal)
    odds = staticmethod(odds)
    plans = staticmethod(plans)
    appraise = staticmethod(appraise)
    deals = staticmethod(deals)
    score_sheets = staticmethod(score_sheets)
    winners = staticmethod(best_seats)
    to_position = staticmethod(views.to_position)
    face_down = staticmethod(unknown.face_down)
    name_piece = staticmethod(unknown.name_piece)
    plans_miss_late_runs = True  # such as a walk that only blocks a rival's post
    kinds_taken = ("creature", "card")

    def __init__(self, game_type: KarnagType, seats: int, options: Mapping[str, object]) -> None:
        super().__init__(game_type, seats, options)
        self.components = game_type.components
        self._options = read_options(self.components, self.options, seats)

    def start(self) -> KarnagState:
        state = new_state(self.components, self._options, self.seats)
        settle(state)
        return state

    def legal(self, state: KarnagState) -> list[Move]:
        if state.pool:
            state = unknown.with_all_it_could_hold(state)
        return DECISIONS[state.phase].moves(state) if state.actor >= 0 else []

    def apply(self, state: KarnagState, move: Move) -> None:
        if state.pool:
            unknown.show(state, move)
        DECISIONS[state.phase].play(state, move)
        settle(state)

    def bag(self, state: KarnagState) -> tuple[str, Sequence[str]]:
        draw = DRAWS[state.phase]
        return draw.pile, state.pool if state.pool and state.phase == "draw" else draw.bag(state)

    def resolve(self, state: KarnagState, outcome: str) -> None:
        if state.phase == "draw":
            unknown.put_on_top(state, outcome)
        DRAWS[state.phase].resolve(state, outcome)
        settle(state)

    def why_not(self, state: KarnagState, move: Move) -> Refusal | None:
        return refusals.why_not(unknown.with_all_it_could_hold(state) if state.pool else state, move)

    def has_unknown(self, state: KarnagState) -> bool:
        return bool(state.pool)

    def readings(self, state: KarnagState) -> Sequence[str]:
        # A die, a creature or a tile lies face up, and all that follows depends on it.
        return [UNKNOWN] if state.phase == "draw" else super().readings(state)

    def mid_run(self, state: KarnagState) -> bool:
        return state.actor >= 0 and state.picked is not None

    def most_plies(self) -> int:
        # A cube is placed, may take a card, and then gives at most two actions. Knowledge steps run out,
        # but the council's may be declined in every round.
        n, rounds = self.components.numbers, self._options.rounds
        action = max(2 * n.druids + 1, *(half.captures + 1 for half in self.components.halves))
        return self.seats * (n.druids + len(TRACKS) * n.top_level + rounds * n.cubes * (2 + 2 * action)) + rounds

    def needs_secrets(self, state: KarnagState) -> bool:
        return state.phase == "card"

    def encode(self, view: View) -> list[float]:
        return views.encode(views.to_state(self.components, view))

    def heuristic(self, view: View, moves: Sequence[Move]) -> Move:
        return heuristic.choose(views.to_state(self.components, view), moves)

    def near_end(self, state: KarnagState) -> bool:
        return state.round == state.options.rounds and bool(state.queue)

    def cards_on_offer(self, state: KarnagState) -> tuple[str, ...]:
        return tuple(creature.kind for creature in state.creatures)

    def cards_held(self, state: KarnagState) -> list[tuple[str, ...]]:
        return [player.captured + player.cards for player in state.players]

    def from_position(
        self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
    ) -> KarnagState:
        return read_state(self.components, self._options, fields, players, coming, rng)


class KarnagType(Changeable):
    id = "karnag"
    format_1_defaults = FORMAT_1_DEFAULTS
    weights = files(__package__) / "strategy/weights.json"
    style_matters = 2.0
    medium_care = 1.0
    components: Components
    follows: ClassVar = {
        "pierce": ["energy", "action"],
        "energy": ["pierce", "action"],
        "action": ["pierce", "energy"],
        "captures": ["major"],
    }

    def __init__(self, components: Components) -> None:
        self.components = c = components
        self.revision, self.moves, self.display = c.revision, c.moves, KarnagDisplay(c)
        self.seat_counts = range(min(c.set_up), max(c.set_up) + 1)
        self.offered_options = offered_options(c)
        dice = (face for die in (*c.arrivals.values(), c.entry_faces) for face in die)
        self.outcomes = Names(msg("draw"), (*c.creatures, *c.cards, *c.tiles, *dice, *c.geometry.field))

    def rules(self, seats: int, options: Mapping[str, object]) -> Karnag:
        return Karnag(self, seats, options)

    def settings(self) -> dict[str, Any]:
        return settings_of(self.components)

    def changed(self, settings: Fields, cards: Sequence[CardFields]) -> Self:
        return type(self)(read_changed(settings, cards))

    def cards(self) -> list[dict[str, Any]]:
        c = self.components
        creatures = [
            {"kind": "creature", "name": name, **kind._asdict(), "text": sentence(words.trait(kind))}
            for name, kind in c.creatures.items()
        ]
        powers = [
            {"kind": "card", "name": name, **card._asdict(), "text": sentence(words.effect(card))}
            for name, card in c.cards.items()
        ]
        tiles = [
            {"kind": "tile", "name": major.tile, "major": major.action, "minor": minor.action}
            | ({"captures": major.captures} if major.action == "capture" else {})
            for major, minor in zip(c.halves[::2], c.halves[1::2], strict=True)
        ]
        return [*creatures, *powers, *tiles]


GAME_TYPE = KarnagType(SHIPPED)
