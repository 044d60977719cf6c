"""What the author of a game writes."""

from collections.abc import Mapping, Sequence
from random import Random
from typing import Any, ClassVar, NamedTuple, Protocol, TypeAlias

from ..core.moves import Move
from .decks import Data, Decks

Cited: TypeAlias = tuple[str, str]
"""The id of a rule, and some words."""


class Deck(NamedTuple):
    """A face-down deck, and the keys of the state whose lists hold its cards.

    A card is a name, or a dict of "name" and any of "copies", "title", "text", "colour" and "rule".
    A `secret` pile is seen by its player alone, or on the table by nobody. An `open` one is seen by all.
    """

    cards: Sequence[str | Mapping[str, Any]]
    secret: Sequence[str] = ()
    open: Sequence[str] = ()


class Row(NamedTuple):
    """Things side by side: a list of cards or words, a number of face-down cards, or a dict of counters.

    A click on a card plays "<verb> <card>". With several `verbs` it offers a choice.
    """

    label: str
    items: Sequence[str | int] | int | Mapping[str, object]
    verbs: Sequence[str] = ()


class Grid(NamedTuple):
    """Rows of cells, from the top, each with a short sign. As in chess, a1 is at the bottom left.

    A click on a cell plays "<verb> <cell>".
    """

    label: str
    cells: Sequence[Sequence[str | int | None]]
    verbs: Sequence[str] = ()


class Mat(NamedTuple):
    """What one player has. Its cards can be clicked only when that seat is to move."""

    seat: int
    rows: Sequence[Row]


class Tell(Protocol):
    def __call__(
        self, rule: str, seat: int | None, words: str, secret: str | None = None, *, reveals: bool = False
    ) -> None:
        """Add a line to the log. With a seat, the words follow its player's name, and that seat reads `secret`.

        `reveals` says that the words show on purpose what the views go on hiding, such as a card dealt face up.
        """


class Rules:
    """Subclass this for a game of your own, and give the class to `tw.register` and `tw.check`.

    A *state* is a dict of JSON data with "to_move" (a seat, or None at the end), a dict for each seat under "players",
    and a list for each deck. A *view* is a state with a count in place of each pile that it hides.
    All that changes in a game belongs in the state, never on `self`.
    """

    id: ClassVar[str]
    title: ClassVar[str] = ""
    """By default the class's name."""
    revision: ClassVar[str] = "1"
    """Change it with the rules, so that a record can tell."""
    seat_counts: ClassVar[Sequence[int]] = (2,)
    rulebook: ClassVar[Mapping[str, str]]
    """Each rule in Markdown, by its id. The first should say how turns go."""
    moves: ClassVar[Sequence[str]]
    """Every move that can ever be legal: a verb, and then any further words."""
    secret_verbs: ClassVar[Sequence[str]] = ()
    """The moves of which rivals learn only the verb."""
    decks: ClassVar[Mapping[str, Deck]] = {}
    dice: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    offered_options: ClassVar[Mapping[str, Sequence[str | int]]] = {}
    """The choices for each option, the default first. `self.options` has those in force."""
    most_plies: ClassVar[int] = 1000
    """A number of moves that no game exceeds."""

    seats: int
    options: Mapping[str, Any]
    _tw_decks: Decks

    # A game must have these four.

    def start(self) -> Data:
        """The state before anything is dealt, with every key that it will ever have. The decks are added for you."""
        raise NotImplementedError

    def why_not(self, view: Data, move: Move) -> Cited | None:
        """None if the seat to move, whose view this is, may play the move. Otherwise the rule and a sentence."""
        raise NotImplementedError

    def apply(self, state: Data, move: Move, tell: Tell) -> None:
        """Play a legal move, by changing the state."""
        raise NotImplementedError

    def score(self, view: Data, seat: int) -> int | Mapping[str, int]:
        """The seat's points if the game ended now, or the same named parts of them each time."""
        raise NotImplementedError

    # A game with cards or dice has these two.

    def chance(self, state: Data) -> str | None:
        """The deck to draw from or the die to roll, if that comes before the next move."""
        return None

    def resolve(self, state: Data, outcome: str, tell: Tell) -> None:
        """Use the roll, or put the card somewhere: it has left its deck."""
        raise NotImplementedError

    # The rest have defaults.

    def prompt(self, view: Data) -> Cited | None:
        """What the seat to move must do, such as ("R2", "play a card"). Every viewer is shown this."""
        return None

    def layout(self, view: Data) -> Sequence[Row | Grid | Mat]:
        """What the table, the picture and the text board show. By default a row for each key."""
        return _usual_layout(self._tw_decks, self.start(), view)

    def heuristic(self, view: Data, moves: Sequence[Move]) -> str | None:
        """The easy bot's move. With None, it takes the one that gains most points at once."""
        return None

    def tie_break(self, view: Data, seat: int) -> int | Sequence[int]:
        """Among equal scores the highest wins. By default they share the win."""
        return 0

    def mid_run(self, view: Data) -> bool:
        """Whether the seat to move is partway through a choice of several steps, which it may still take back."""
        return False

    def faults(self, state: Data) -> Sequence[str]:
        """A sentence for each thing that makes a typed position impossible, beyond its cards and its kinds of value."""
        return ()

    def view(self, state: Data, seat: int | None) -> Data:
        """A fresh view for a seat, or with None for a spectator. For secrets that are not cards, extend this."""
        return self._tw_decks.hide(state, seat)

    def redeal(self, view: Data, rng: Random) -> Data:
        """A fresh state that has this view, with the unseen cards dealt at random. Extend it along with `view`."""
        return self._tw_decks.redeal(view, rng)

    def encode(self, view: Data) -> Sequence[float] | None:
        """The view as numbers for learning agents, always equally many. With None, they are derived from its keys."""
        return None


def _usual_layout(decks: Decks, start: Data, view: Data) -> list[Row | Grid | Mat]:
    """A row for each pile and each list of the set-up, and one for all other values. A hand's cards can be clicked."""
    table = {key: value for key, value in view.items() if key not in ("players", "to_move")}
    players = enumerate(zip(start["players"], view["players"], strict=True))
    mats = [Mat(seat, _rows(decks, usual, player, in_hand=True)) for seat, (usual, player) in players]
    return [*_rows(decks, start, table, in_hand=False), *mats]


def label_of(key: str) -> str:
    return key.replace("_", " ").capitalize()


def _rows(decks: Decks, start: Data, values: Data, *, in_hand: bool) -> list[Row]:
    rows, counters = [], {}
    for key, value in values.items():
        if key in decks.secret and in_hand:
            verbs = (verb for card in decks.by_name[decks.secret[key]] for verb in decks.verbs.get(card, ()))
            rows.append(Row(label_of(key), value, list(dict.fromkeys(verbs))))
        elif key in decks.by_name or isinstance(start.get(key), list | dict):
            rows.append(Row(label_of(key), [value] if isinstance(value, str) else value or []))
        elif key != "name":
            counters[key.replace("_", " ")] = value
    return [*rows, Row("Counters", counters)] if counters else rows
