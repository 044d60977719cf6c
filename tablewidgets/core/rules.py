"""The rules contract: what a game must provide, and what each part guarantees."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Collection, Hashable, Iterable, Mapping, Sequence
from importlib.resources.abc import Traversable
from random import Random
from types import MappingProxyType
from typing import Any, Final, Generic, NamedTuple, Self, TypeAlias, TypeVar

from ..text.errors import Refusal, TableError, quote
from ..text.messages import Param, msg
from ..text.spelling import Names
from .display import Display
from .fields import Fields
from .moves import Move, MoveTable
from .options import Option, Value
from .piles import Odds
from .unknown import FaceDown, cannot_be
from .variants import Variant
from .viewpoints import ALL, Event, View, Viewpoint

Plan: TypeAlias = tuple[Move, ...]
"""One or more whole runs by one seat, with no draw and nobody else's move before the last step."""

Features: TypeAlias = Mapping[str, int]
"""Whole numbers from -127 to 127, by name. A name that is left out is 0, and one that has no weights is ignored."""

CHANCE: Final = -1
NOBODY: Final = -2


class Appraisal(NamedTuple):
    """A state as the fitted evaluation reads it."""

    points: Sequence[float]
    """What each seat can roughly count on. The weights estimate the rest of its final score."""
    table: Features
    """What is the same for all seats. It alone says how safe a lead is, so it should tell how near the end is."""
    seats: Sequence[Features]


class State(ABC):
    """One moment of a game: plain mutable data that compares and pickles. It holds no generator and no move list."""

    __slots__ = ("actor", "events")

    actor: int
    """Who acts next: a seat, CHANCE, or NOBODY once the game is over."""
    events: list[Event] | None
    """Where events go while someone listens. It takes no part in copies or comparisons."""

    @abstractmethod
    def copy(self) -> Self:
        """An equal state, with no listener, that shares nothing mutable with this one."""

    def tell(self, kind: str, rule: str, seat: int | None, /, **details: Any) -> None:
        """Report an event that everyone sees."""
        if self.events is not None:
            self.events.append(Event(kind, rule, seat, details))

    def confide(self, *seats: int, **secrets: Any) -> None:
        """Add to the event just told what only these seats see."""
        if self.events is not None:
            self.events[-1] = self.events[-1]._replace(secrets=secrets, seen_by=seats)


ScoreSheet: TypeAlias = dict[str, list[tuple[Param, int]]]
"""For each part of a score, the things that earn points and how many."""

S = TypeVar("S", bound=State)


class GameType(ABC):
    """A game with one set of components, before its seats and options are chosen. It pickles."""

    id: str
    revision: str
    """Changes whenever the game's data does, so that a record can tell."""
    seat_counts: range
    offered_options: Mapping[str, Option] = MappingProxyType({})
    format_1_defaults: Mapping[str, Value] = MappingProxyType({})
    """The defaults that have changed since format 1. A file of that format that leaves one out means this value."""
    moves: MoveTable
    outcomes: Names
    """Everything that chance can turn up."""
    display: Display
    weights: Traversable | None = None
    """The file of weights for the features of `appraise`, which scripts/fit writes."""
    style_matters: float = 0.0
    """How far a win chance depends on who plays on, which widens the hints' margins. Set it by the yardstick."""
    medium_care: float = 0.5
    """The share of its choices for which `medium` looks ahead. It should beat `easy` three times in four."""
    plugin: type | None = None
    """The class that its author wrote, if the game is not one of ours."""
    variant: Variant | None = None
    """Set if a user has changed its cards or numbers. It keeps the usual game's id."""

    @property
    def is_fitted(self) -> bool:
        """Whether it has weights that were fitted to these very cards."""
        return self.weights is not None and self.variant is None

    @property
    def key(self) -> str:
        """Tells a variant from the usual game, and from other variants."""
        return f"{self.id}.{self.variant.digest}" if self.variant else self.id

    @abstractmethod
    def rules(self, seats: int, options: Mapping[str, object]) -> RulesEngine[Any]:
        """Raises a TableError for a seat count or an option that the game does not have."""

    @abstractmethod
    def cards(self) -> list[dict[str, Any]]:
        """The card data, as fresh rows."""

    def recorded_position(self, position: object) -> object:
        """A record's position states no format. This may add one, so that the record's moves still follow from it."""
        return position


class RulesEngine(ABC, Generic[S]):
    """A game at one seat count, with its options settled. Only `apply` and `resolve` change a state."""

    def __init__(self, game_type: GameType, seats: int, options: Mapping[str, object]) -> None:
        if seats not in game_type.seat_counts:
            low, high = game_type.seat_counts[0], game_type.seat_counts[-1]
            wrong = msg("{game} is for {low} to {high} players, not {given}.")
            raise TableError(wrong.given(game=game_type.id, low=low, high=high, given=quote(seats)))
        self.game_type, self.seats = game_type, seats
        self.id, self.moves, self.outcomes = game_type.id, game_type.moves, game_type.outcomes
        self.display, self.offered_options = game_type.display, game_type.offered_options
        self.options = {name: option.default(seats) for name, option in self.offered_options.items()}
        for given, value in options.items():
            name = Names(msg("option"), self.offered_options).get(given)
            self.options[name] = self.offered_options[name].read(name, value)

    def __reduce__(self) -> tuple[Any, ...]:
        return self.game_type.rules, (self.seats, self.options)

    @property
    def changed_options(self) -> dict[str, Value]:
        offered = self.offered_options
        return {name: value for name, value in self.options.items() if value != offered[name].default(self.seats)}

    # Playing

    @abstractmethod
    def start(self) -> S:
        """The state before anything is dealt."""

    def begin(self, state: S, /) -> None:
        """Take any automatic steps that `from_position` has left, with chance as the actor, for the log to tell."""
        return

    @abstractmethod
    def legal(self, state: S) -> list[Move]:
        """The acting seat's moves, from `moves`, each once: never none, and fixed by what that seat knows."""

    @abstractmethod
    def apply(self, state: S, move: Move, /) -> None:
        """Play a legal move, unchecked, and go on until a seat or chance must act."""

    @abstractmethod
    def bag(self, state: S) -> tuple[str, Sequence[str]]:
        """When chance acts: the name of the pile or die, and its equally likely outcomes in a fixed order.

        An outcome's weight is how often it is listed, and one index samples it.
        """

    @abstractmethod
    def resolve(self, state: S, outcome: str, /) -> None:
        """Like `apply`, for an outcome from the bag."""

    @abstractmethod
    def mid_run(self, state: S) -> bool:
        """Whether the acting seat is partway through a choice of several steps.

        A run cannot dead-end, and shows nothing new before its last step, so it is safe to take back.
        """

    @abstractmethod
    def why_not(self, state: S, move: Move, /) -> Refusal | None:
        """None for exactly the legal moves. It tells no more than the acting seat knows."""

    @abstractmethod
    def most_plies(self) -> int:
        """A number of moves that no game exceeds."""

    def census(self, state: S) -> Sequence[Hashable]:
        """Every component, wherever it lies. Only the checker asks."""
        return ()

    # Knowing

    @abstractmethod
    def view(self, state: S, viewpoint: Viewpoint, /) -> View:
        """Fresh JSON data in a position's keys, with counts for what the viewpoint may not know."""

    @abstractmethod
    def needs_secrets(self, state: S) -> bool:
        """Whether the acting seat's legal moves could give away a secret. The answer itself is public."""

    def is_secret(self, move: Move) -> bool:
        """Whether rivals learn only the verb of this move."""
        return False

    @abstractmethod
    def resample(self, state: S, viewpoint: Viewpoint, rng: Random, /) -> S:
        """A state with the same view and all else redealt. It depends on that view and `rng` alone.

        Unknown pieces are dealt too, for any viewpoint, so the result has none. Each becomes something that it can be.
        """

    @abstractmethod
    def odds(self, state: S, viewpoint: Viewpoint, /) -> dict[str, Odds]:
        """What each pile and die would give next, under the names that `bag` uses. It depends on the view alone."""

    @abstractmethod
    def encode(self, view: View) -> list[float]:
        """The view as numbers, always equally many at one seat count."""

    @abstractmethod
    def heuristic(self, view: View, moves: Sequence[Move]) -> Move:
        """A sensible move for the seat whose view this is."""

    # Unknown pieces. A state that has any is never searched or given to `heuristic`: `resample` comes first

    def has_unknown(self, state: S, /) -> bool:
        """If so, `legal` has all that the seat could play, and such a move names the pieces that it shows."""
        return False

    def redeal_forgets(self, state: S, /) -> bool:
        """Whether it remembers where hidden pieces can be, as a redeal does not. Each deal must then start from it."""
        return False

    def allows(self, state: S, move: Move, /) -> bool:
        """Whether a move is legal or one of `unseen_moves`. A game may answer quicker than by listing them."""
        return move in (self.legal(state) if move._id >= 0 else self.unseen_moves(state))

    def readings(self, state: S, /) -> Sequence[str]:
        """When chance acts: what `resolve` may be given for a draw that was not seen, the least assuming first.

        "?" keeps the piece unknown. Anything else is an assumption, which the log tells.
        """
        return tuple(dict.fromkeys(self.bag(state)[1]))

    def may_mend(self, old: str, new: str, move: Move, outcomes: Sequence[str], /) -> bool:
        """Whether this change in the reading of an earlier draw is likely to make a line fit. Those are tried first."""
        return True

    def unseen_moves(self, state: S, /) -> Sequence[Move]:
        """The moves such as "discard ?" that `apply` takes here."""
        return ()

    def face_down(self, state: S, /) -> Sequence[FaceDown]:
        """Every place with unknown pieces, but the decks."""
        return ()

    def name_piece(self, state: S, place: str, piece: str, /) -> None:
        """Make one unknown piece of a place this one, or raise a TableError."""
        raise cannot_be(place, piece)

    def score_is_known(self, state: S, /) -> bool:
        """Whether no unknown piece may score. If one may, the score sheets have the least that each seat can have."""
        return True

    def unsettled_seats(self, state: S, /) -> set[int]:
        """Those whose scores unknown pieces may add to. By default a piece scores only for its holder."""
        places = () if self.score_is_known(state) else self.face_down(state)
        return {place.seat for place in places if place.seat is not None}

    # Searching: optional, and only for the strength and speed of the strong bot

    def plans(self, state: S, /) -> Sequence[Plan] | None:
        """The acting seat's choices that are worth weighing, each once, fixed by what that seat knows."""
        return None

    plans_miss_late_runs = False
    """Whether near the end the best run is often not among the plans. Hints' playouts then look at every run."""

    def near_end(self, state: S, /) -> bool | None:
        """Whether the acting seat's move may end the game or set off its end, so that `plans` is not enough.

        It must be true wherever a run can end the game. With None, the search looks for such runs at every move.
        """
        return None

    def deals(self, state: S, /) -> Iterable[tuple[S, float]] | None:
        """Every state that the acting seat cannot tell from this one, with its chance, or None if they are too many.

        Secrets that can no longer bear on the result may be left as they are.
        """
        return [(state, 1.0)] if self.view(state, state.actor) == self.view(state, ALL) else None

    def is_refill(self, state: S, /) -> bool:
        """Whether the draw that is due only lays out a card for seats to choose. It is idle if the game then ends."""
        return False

    def appraise(self, state: S, /) -> Appraisal | None:
        """What bears on the final scores of an unfinished game, whether a seat or chance acts. It may read secrets."""
        return None

    # Which cards win: optional. Cards go by the id, or else the name, that they have in the game's `cards`

    kinds_taken: Collection[str] = ()
    """The kinds of card that seats take."""

    def cards_on_offer(self, state: S, /) -> Iterable[str]:
        return ()

    def cards_held(self, state: S, /) -> Sequence[tuple[str, ...]]:
        """By seat. A card counts as taken when it appears here."""
        return [()] * self.seats

    # Scoring

    @abstractmethod
    def score_sheets(self, state: S, viewpoint: Viewpoint, /) -> list[ScoreSheet]:
        """Each seat's score if the game ended now, leaving out what the viewpoint may not know."""

    @abstractmethod
    def winners(self, state: S, /) -> list[int]:
        """The seats that would win if the game ended now. There are none while unknown pieces could change that."""

    # Positions and data

    @abstractmethod
    def to_position(self, state: S, /) -> dict[str, Any]:
        """Fresh JSON data, with a dict for each seat under "players", that `from_position` restores exactly."""

    @abstractmethod
    def from_position(self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random) -> S:
        """Build a state, reporting every fault to `fields` and calling its `finish()` before relying on it.

        Rows that are not given are dealt with `rng`, never from the forced draws in `coming`.
        """


def totals(sheet: ScoreSheet) -> dict[str, int]:
    parts = {part: sum(points for _, points in items) for part, items in sheet.items()}
    return parts | {"total": sum(parts.values())}
