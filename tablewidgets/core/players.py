"""Who sits at the table: people and bots."""

from __future__ import annotations

import unicodedata
from abc import ABC, abstractmethod
from collections.abc import Sequence
from random import Random
from typing import TYPE_CHECKING, Any, ClassVar, Final, NamedTuple

from .chance import Moment, derive, read_seed
from .errors import TableError, quote
from .moves import Move
from .rules import Rules, State

if TYPE_CHECKING:
    from .game import Game

LONGEST_NAME: Final = 40


class Bot(ABC):
    """A player that chooses its own moves, from what its seat may know."""

    level: ClassVar[str]

    def __init__(self, seed: int | None = None) -> None:
        self._seed = None if seed is None else read_seed(seed)

    def choose(self, game: Game) -> Move:
        """The move that this bot would play for the seat to move. The game is not changed."""
        from .game import Game  # a Game holds its bots, so it imports this module

        if not isinstance(game, Game):
            raise TableError(f"choose() takes a Game, such as table.game, not {quote(game)}.")
        if game.is_over:
            raise TableError("The game is over, so there is no move to choose.")
        return self._choose_at(game._tree.now, game.ply)

    def _choose_at(self, now: Moment, ply: int) -> Move:
        seed = now.seed if self._seed is None else self._seed
        return self._decide(now.rules, now.state, Random(derive(seed, "bot", ply)))

    @abstractmethod
    def _decide(self, rules: Rules[Any], state: State, rng: Random) -> Move:
        """Pick a legal move. Only the acting seat's legal moves, view and resamples may be read."""

    def __repr__(self) -> str:
        return f"tw.bot({self.level!r}{'' if self._seed is None else f', seed={self._seed}'})"


class Player(NamedTuple):
    name: str
    bot: Bot | None = None


def read_name(given: object) -> str:
    """A player's name: one short line of text."""
    if not isinstance(given, str):
        raise TableError(f"A player is a name or a tw.bot(...), not {quote(given)}.")
    name = " ".join(given.split())
    if not 1 <= len(name) <= LONGEST_NAME or any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name):
        raise TableError(f"A name has 1 to {LONGEST_NAME} printable characters, unlike {quote(given)}.")
    return name


def seat_players(given: Sequence[str | Bot | None]) -> tuple[Player, ...]:
    """Give everyone a name. None is a person without one."""
    levels = [each.level for each in given if isinstance(each, Bot)]
    players = []
    for seat, each in enumerate(given):
        if isinstance(each, Bot):
            alike = sum(isinstance(other, Bot) and other.level == each.level for other in given[: seat + 1])
            number = f" {alike}" if levels.count(each.level) > 1 else ""
            players.append(Player(f"{each.level.capitalize()} bot{number}", each))
        else:
            players.append(Player(f"Player {seat + 1}" if each is None else read_name(each)))
    return tuple(players)
