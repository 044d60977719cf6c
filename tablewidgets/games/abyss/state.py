"""One moment of Abyss. Holdings are tuples that are replaced, never edited, so a copy is shallow and quick."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache
from typing import NamedTuple, Self

from ...core.piles import less, minus
from ...core.rules import CHANCE, State
from ...core.viewpoints import Event
from .components import PHASE_EFFECTS, RACES, Components, Effect, Lord
from .unknown.places import Trail


@dataclass(slots=True)
class Player:
    components: Components = field(compare=False, repr=False)
    pearls: int = 1
    keys: int = 0
    """Key tokens only; see `key_count`."""
    hand: tuple[str, ...] = ()
    affiliated: tuple[str, ...] = ()
    tokens: tuple[int, ...] = ()
    """0 stands for one that is unknown."""
    lords: tuple[str, ...] = ()
    """In order of arrival. One that is neither active nor covered is assassinated, or unknown."""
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
            self.components, self.pearls, self.keys, self.hand, self.affiliated, self.tokens, self.lords, self.active,
            self.covered, self.locations, self.unseen, self.unseen_races,
        )  # fmt: skip

    def having(self, effect: Effect) -> tuple[Lord, ...]:
        """The active lords with this effect (A44)."""
        found: tuple[Lord, ...] = ()
        for lord in self.components.by_effect[effect]:
            if lord.name in self.active:
                found += (lord,)
        return found

    def swappable(self) -> str | None:
        """The newest location that may be swapped as it is gained (A67)."""
        return next((name for name in reversed(self.locations) if name in self.components.swappable), None)

    def keyed_lords(self) -> list[str]:
        return [lord for lord in self.active if self.components.lords[lord].keys]

    def key_count(self) -> int:
        """A35."""
        count = self.keys
        for lord in self.active:
            count += self.components.lords[lord].keys
        return count

    def free_lords(self) -> list[str]:
        return [lord for lord in self.lords if lord not in self.covered]

    def has_only_unseen(self, ally: str) -> bool:
        """Of a card in the hand: whether rivals have seen no copy of it."""
        return self.hand.count(ally) == self.unseen.count(ally)

    def give_up(self, ally: str) -> None:
        """Take a card out of the hand, in sight of all (R3)."""
        if self.unseen and self.has_only_unseen(ally):
            self.unseen = minus(self.unseen, ally)
            self.unseen_races = less(self.unseen_races, [self.components.race[ally]])
        self.hand = minus(self.hand, ally)

    def deactivate(self, lord: str) -> None:
        self.active = tuple(other for other in self.active if other != lord)


def harming(players: Sequence[Player], seat: int, effect: Effect) -> tuple[Lord, ...]:
    """The rivals' active lords whose ongoing effect applies to this seat (A47, A52)."""
    me = players[seat]
    found: tuple[Lord, ...] = ()
    for lord in me.components.by_effect[effect]:
        for player in players:
            if lord.name in player.active and player is not me:
                found += (lord,)
    return () if found and me.having("shield") else found


def newest_with(player: Player, effect: Effect) -> Lord:
    """The lord whose power is at work. A position may leave it out, and then the set's first such lord stands in."""
    lords = player.components.lords
    owned = [lords[name] for name in player.lords if name in lords and lords[name].effect == effect]
    return owned[-1] if owned else player.components.by_effect[effect][0]


def lord_behind(players: Sequence[Player], turn: int, seat: int, phase: str) -> Lord:
    """The lord that has brought about one of PHASE_EFFECTS for this seat. Of several hand limits, the lowest holds."""
    if phase == "commander" and (limits := harming(players, seat, "hand_limit")):
        return min(limits, key=lambda lord: lord.n)
    return newest_with(players[turn], PHASE_EFFECTS[phase])


@dataclass(frozen=True, slots=True)  # read at every step, and slots are quicker to read than a NamedTuple
class Task:
    """Something still to happen this turn: a decision, a draw or an automatic step."""

    phase: str
    seat: int
    about: str = ""


_task = cache(Task)
"""There are few different tasks, and finding one again is quicker than making it."""


class Theft(NamedTuple):
    """The victim of a theft knows the value of the token that the thief now holds (A79)."""

    victim: int
    thief: int
    value: int


@dataclass(slots=True)
class AbyssState(State):
    components: Components = field(compare=False, repr=False)
    options: Mapping[str, object]
    players: list[Player]
    pending: list[Task] = field(default_factory=list)
    """A stack: the last task comes first."""
    deck: tuple[str, ...] = ()
    discard: tuple[str, ...] = ()
    track: tuple[str, ...] = ()
    council: dict[str, tuple[str, ...]] = field(default_factory=lambda: dict.fromkeys(RACES, ()))
    council_unseen: tuple[str, ...] = ()
    """The council cards that nobody saw go there."""
    court: tuple[str, ...] = ()
    lord_deck: tuple[str, ...] = ()
    locations: tuple[str, ...] = ()
    stack: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()
    token_supply: tuple[int, ...] = ()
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
    pool: tuple[str, ...] = ()
    """What the unknown pieces may be. See `unknown/pool.py`."""
    strays: tuple[str, ...] = ()
    """A sign for each ally that went to the council unknown, so that nobody can tell its pile."""
    trails: Mapping[str, Trail] = field(default_factory=dict)
    """For "card" and for "token". See `unknown/trails.py`."""
    deck_seen: bool = field(default=False, compare=False)
    """Whether everyone knows the deck's named cards, as after a reshuffle."""
    events: list[Event] | None = field(default=None, compare=False, repr=False)

    def copy(self) -> Self:
        return type(self)(
            self.components, self.options, [player.copy() for player in self.players], self.pending.copy(), self.deck,
            self.discard, self.track, self.council.copy(), self.council_unseen, self.court, self.lord_deck,
            self.locations, self.stack, self.removed, self.token_supply, self.theft, self.threat, self.turn,
            self.turn_number, self.bought, self.used, self.picked, self.drawn, self.extra_turn, self.idle_turns,
            self.closer, self.actor, self.pool, self.strays, self.trails, self.deck_seen,
        )  # fmt: skip

    def push(self, phase: str, seat: int, about: str = "") -> None:
        self.pending.append(_task(phase, seat, about))

    def lord_behind(self, task: Task) -> Lord:
        return lord_behind(self.players, self.turn, task.seat, task.phase)

    def rivals(self, seat: int) -> list[int]:
        """In seat order (A50)."""
        return [*range(seat + 1, len(self.players)), *range(seat)]

    def has_unseen(self) -> bool:
        return bool(self.council_unseen) or any(player.unseen for player in self.players)

    def lift_pile(self, race: str) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """Empty a council pile. Return its cards, and those of them that nobody had seen."""
        pile, self.council[race] = self.council[race], ()
        if not self.council_unseen:
            return pile, ()
        unseen = tuple(ally for ally in self.council_unseen if self.components.race[ally] == race)
        self.council_unseen = tuple(ally for ally in self.council_unseen if self.components.race[ally] != race)
        return pile, unseen
