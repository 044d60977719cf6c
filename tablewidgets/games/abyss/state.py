"""One moment of Abyss. Holdings are tuples that are replaced, never edited, so a copy is shallow and quick."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, Self

from ...core.events import Event
from ...core.piles import minus
from ...core.rules import CHANCE, State
from .cards import DECK, LOCATIONS, LORDS, RACE, RACES, TOKENS

_KEYED = frozenset(name for name, lord in LORDS.items() if lord.keys)


@dataclass(slots=True)
class Player:
    pearls: int = 1
    keys: int = 0
    """Key tokens only; see `key_count`."""
    hand: tuple[str, ...] = ()
    affiliated: tuple[str, ...] = ()
    tokens: tuple[int, ...] = ()
    lords: tuple[str, ...] = ()
    """In order of arrival. One that is neither active nor covered is assassinated."""
    active: tuple[str, ...] = ()
    covered: Mapping[str, str] = field(default_factory=dict)
    """The location above each covered lord."""
    locations: tuple[str, ...] = ()
    unseen: tuple[str, ...] = ()
    """The hand cards that rivals never saw. Only a staged position has any (A81)."""
    unseen_races: tuple[str, ...] = ()
    """The races that rivals know among those cards, from the council piles they came in."""

    def copy(self) -> Player:
        return Player(
            self.pearls, self.keys, self.hand, self.affiliated, self.tokens, self.lords, self.active, self.covered,
            self.locations, self.unseen, self.unseen_races,
        )  # fmt: skip

    def keyed_lords(self) -> list[str]:
        return [lord for lord in self.active if lord in _KEYED]

    def key_count(self) -> int:
        """A35."""
        count = self.keys
        for lord in self.active:
            if lord in _KEYED:
                count += 1
        return count

    def free_lords(self) -> list[str]:
        return [lord for lord in self.lords if lord not in self.covered]

    def give_up(self, ally: str) -> None:
        """Take a card out of the hand, in sight of all (R3)."""
        if self.unseen and self.hand.count(ally) == self.unseen.count(ally):
            self.unseen = minus(self.unseen, ally)
            if RACE[ally] in self.unseen_races:
                self.unseen_races = minus(self.unseen_races, RACE[ally])
        self.hand = minus(self.hand, ally)

    def deactivate(self, lord: str) -> None:
        self.active = tuple(other for other in self.active if other != lord)


def harmed_by(players: Sequence[Player], seat: int, soldier: str) -> bool:
    """Whether a rival's ongoing soldier applies to this seat (A47, A52)."""
    for player in players:
        if soldier in player.active:
            own = players[seat].active
            return soldier not in own and "Shaman" not in own
    return False


class Task(NamedTuple):
    """Something still to happen this turn: a decision, a draw or an automatic step."""

    phase: str
    seat: int
    about: str = ""


_task = cache(Task)
"""There are few different tasks, and finding one again is quicker than making it."""


class Theft(NamedTuple):
    """The victim of the Hunter knows the value of the token that the thief now holds (A79)."""

    victim: int
    thief: int
    value: int


@dataclass(slots=True)
class AbyssState(State):
    options: Mapping[str, object]
    players: list[Player]
    pending: list[Task] = field(default_factory=list)
    """A stack: the last task comes first."""
    deck: tuple[str, ...] = DECK
    discard: tuple[str, ...] = ()
    track: tuple[str, ...] = ()
    council: dict[str, tuple[str, ...]] = field(default_factory=lambda: dict.fromkeys(RACES, ()))
    council_unseen: tuple[str, ...] = ()
    """The council cards that nobody saw go there."""
    court: tuple[str, ...] = ()
    lord_deck: tuple[str, ...] = tuple(sorted(LORDS))
    locations: tuple[str, ...] = ()
    stack: tuple[str, ...] = tuple(sorted(LOCATIONS))
    removed: tuple[str, ...] = ()
    token_supply: tuple[int, ...] = TOKENS
    theft: Theft | None = None
    threat: int = 1
    turn: int = 0
    turn_number: int = 1
    bought: tuple[int, ...] = ()
    used: tuple[str, ...] = ()
    picked: tuple[str, ...] = ()
    """What the present run has picked so far. Picked allies have left the hand."""
    drawn: tuple[str, ...] = ()
    extra_turn: bool = False
    idle_turns: int = 0
    closer: int | None = None
    actor: int = CHANCE
    events: list[Event] | None = field(default=None, compare=False, repr=False)

    def copy(self) -> Self:
        return type(self)(
            self.options, [player.copy() for player in self.players], self.pending.copy(), self.deck, self.discard,
            self.track, self.council.copy(), self.council_unseen, self.court, self.lord_deck, self.locations,
            self.stack, self.removed, self.token_supply, self.theft, self.threat, self.turn, self.turn_number,
            self.bought, self.used, self.picked, self.drawn, self.extra_turn, self.idle_turns, self.closer,
            self.actor,
        )  # fmt: skip

    def push(self, phase: str, seat: int, about: str = "") -> None:
        self.pending.append(_task(phase, seat, about))

    def rivals(self, seat: int) -> list[int]:
        """In seat order (A50)."""
        return [*range(seat + 1, len(self.players)), *range(seat)]

    def lift_pile(self, race: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Empty a council pile. Return its cards, and those of them that nobody had seen."""
        pile, self.council[race] = self.council[race], ()
        if not self.council_unseen:
            return pile, ()
        unseen = tuple(ally for ally in self.council_unseen if RACE[ally] == race)
        self.council_unseen = tuple(ally for ally in self.council_unseen if RACE[ally] != race)
        return pile, unseen
