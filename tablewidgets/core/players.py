"""Who sits at the table: people, bots, and users' own functions."""

import inspect
import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Callable, Generator, Sequence
from functools import singledispatch
from random import Random
from typing import Any, ClassVar, Final, NamedTuple, TypeAlias

from ..text.errors import TableError, quote
from ..text.messages import msg, sentence
from ..text.spelling import fold
from .chance import Moment, derive, read_seed
from .moves import Move
from .rules import GameType, RulesEngine, State

LONGEST_NAME: Final = 40
_LEVELS: Final = ("easy", "medium", "random", "strong")
_OUR_NAMES: Final = {
    name.key: name
    for name in (
        msg("Player"),
        msg("Learner"),
        msg("Rival"),
        msg("Random bot"),
        msg("Easy bot"),
        msg("Medium bot"),
        msg("Strong bot"),
    )
}

Thought: TypeAlias = Generator[None, None, Sequence[Move]]
"""Yields after each short slice of thinking, and returns the steps to play."""


class Bot(ABC):
    """A player that chooses its own moves, from what its seat may know."""

    level: ClassVar[str]
    _recordable: ClassVar[bool] = True
    """Whether a record can make this bot again. Otherwise its seat opens as a person's, with a note."""
    _plays_all_steps: ClassVar[bool] = False
    """Whether a single step of a game plays all that it decides. Otherwise it is asked again for the next."""

    def __init__(self, seed: int | None = None) -> None:
        self._seed = None if seed is None else read_seed(seed)
        self._name = f"{self.level.capitalize()} bot"

    def choose(self, game: object) -> Move:
        """The move that this bot would play for the seat to move. The game is not changed."""
        return choose_in(game, self)

    @abstractmethod
    def _decide(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Sequence[Move]:
        """One or more steps of the present run. Only the acting seat's legal moves, view and resamples may be read."""

    def _think(self, rules: RulesEngine[Any], state: State, rng: Random, names: Sequence[str]) -> Thought:
        """`_decide`, for a table that must stay responsive meanwhile."""
        yield from ()
        return self._decide(rules, state, rng, names)

    def _check_seat(self, game_type: GameType, seats: int, seat: int) -> None:  # noqa: B027 (most bots play any)
        """Raise a TableError if it cannot play this seat."""

    def _rng(self, now: Moment, ply: int) -> Random:
        return Random(derive(now.seed if self._seed is None else self._seed, "bot", ply))

    @property
    def _settings(self) -> dict[str, float]:
        """The keywords that `tw.bot` needs to make this bot again."""
        return {} if self._seed is None else {"seed": self._seed}

    def __repr__(self) -> str:
        return f"tw.bot({self.level!r}{''.join(f', {key}={value}' for key, value in self._settings.items())})"


@singledispatch
def choose_in(game: object, bot: Bot) -> Move:
    """The public Game registers itself here. It holds bots, so this module cannot import it."""
    raise TableError(f"choose() takes a Game, such as table.game, not {quote(game)}.")


class Player(NamedTuple):
    name: str
    bot: Bot | None = None


def read_name(given: object) -> str:
    """A player's name: one short line of text."""
    if not isinstance(given, str):
        raise TableError(f"A player is a name, a tw.bot(...) or a function, not {quote(given)}.")
    return short_line(given, LONGEST_NAME)


def short_line(given: object, most: int) -> str:
    name = " ".join(given.split()) if isinstance(given, str) else ""
    if not 1 <= len(name) <= most or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise TableError(
            msg("A name has 1 to {most} printable characters, unlike {given}.", most=most, given=quote(given))
        )
    return name


def same_name(name: str) -> str:
    """The form in which two names count as one. Persian and Arabic keyboards differ in two letters."""
    return fold(unicodedata.normalize("NFKC", name)).replace("\u064a", "\u06cc").replace("\u0643", "\u06a9")


def shown_names(names: Sequence[str]) -> list[str]:
    """The names that we gave, in the present language. A record holds them in English."""
    stems = map(_unnumbered, names)
    return [
        sentence(_OUR_NAMES[stem]) + name[len(stem) :] if stem in _OUR_NAMES else name
        for name, stem in zip(names, stems, strict=True)
    ]


def is_our_name(name: str) -> bool:
    return _unnumbered(name) in _OUR_NAMES


def _unnumbered(name: str) -> str:
    return name.rstrip("0123456789 ")


def refuse_level(given: object) -> None:
    """In a call, a level where a name belongs is a slip: it would seat a person."""
    if isinstance(given, str) and fold(given) in _LEVELS:
        raise TableError(f"{quote(given)} is a bot's level, not a name. For a bot, write tw.bot({fold(given)!r}).")


def replacing(players: Sequence[Player], seat: int, newcomer: str | Bot | None) -> tuple[Player, ...]:
    """The players with one seat changed. A person's name stays with the seat, unless another is given."""
    name, bot = players[seat]
    if isinstance(newcomer, str):
        name = read_name(newcomer)
    elif bot and _unnumbered(name) == bot._name.rstrip("0123456789"):
        name = newcomer._name if newcomer else f"Player {seat + 1}"
        if any(other.name == name for other in (*players[:seat], *players[seat + 1 :])):
            name = f"{name} {seat + 1}"
    return (*players[:seat], Player(name, newcomer if isinstance(newcomer, Bot) else None), *players[seat + 1 :])


def seat_players(given: Sequence[str | Bot | None]) -> tuple[Player, ...]:
    """Give everyone a name. None is a person without one."""
    bots = [each._name if isinstance(each, Bot) else None for each in given]
    players = []
    for seat, each in enumerate(given):
        if isinstance(each, Bot):
            number = f" {bots[: seat + 1].count(each._name)}" if bots.count(each._name) > 1 else ""
            players.append(Player(each._name + number, each))
        else:
            players.append(Player(f"Player {seat + 1}" if each is None else read_name(each)))
    return tuple(players)


class BadChoice(TableError):
    """A function returned something other than a legal move. What it was, and why not, may tell of the seat's hand."""


def bot_name(player: object, given: str | None = None) -> str:
    """What someone's own bot is called: the name given, or else that of its function or class."""
    own = str(getattr(player, "__name__", type(player).__name__))
    usual = own if own.isidentifier() else "Own bot"
    # Room is left for the number that tells two of a kind apart.
    return (usual if given is None else read_name(given))[: LONGEST_NAME - 2].rstrip()


def takes(function: Callable[..., object], count: int) -> bool:
    """Whether it can be called with so many arguments."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:  # compiled functions do not tell
        pass
    return True
