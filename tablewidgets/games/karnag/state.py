"""One moment of Karnag. Holdings are tuples that are replaced, never edited, so a copy is shallow and quick."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple, Self

from ...core.rules import CHANCE, State
from ...core.viewpoints import Event
from .components import INFLUENCE, TRACKS, Components, Moves, Numbers
from .geometry import COUNCIL, Geometry


class Options(NamedTuple):
    """The options in force."""

    new_creatures: str
    terrain: str
    encirclement: str
    max_link: int
    rounds: int
    slots: tuple[int, ...]
    menhir_bonus: int
    creature_bonus: int
    ring_values: tuple[int, ...]
    start_energy: int
    potion_energy: int
    move_steps: int


class Creature(NamedTuple):
    kind: str
    cell: str
    heading: str


class Cube(NamedTuple):
    """A cube's place in the order of resolution (K16). Slots and sweeps count from 0."""

    seat: int
    half: int
    slot: int
    sweep: int


class Task(NamedTuple):
    """Something that the resolving cube still owes its player: a phase, and that phase's `left`."""

    phase: str
    left: int = 0


@dataclass(slots=True)
class Player:
    energy: int
    vp: int = 0
    druids: tuple[str, ...] = ()
    """A post or the council for each druid that has been placed."""
    gems: tuple[str, ...] = ()
    menhirs: tuple[str, ...] = ()
    captured: tuple[str, ...] = ()
    cards: tuple[str, ...] = ()
    """Sorted, so that the order of drawing tells nothing."""
    tracks: tuple[int, ...] = (0,) * len(TRACKS)
    cubes: int = 0
    """How many are not on a tile."""

    def copy(self) -> Player:
        return Player(
            self.energy, self.vp, self.druids, self.gems, self.menhirs, self.captured, self.cards, self.tracks,
            self.cubes,
        )  # fmt: skip

    def posts(self) -> list[str]:
        return [druid for druid in self.druids if druid != COUNCIL]


@dataclass(slots=True)
class KarnagState(State):
    components: Components = field(compare=False, repr=False)
    options: Options
    players: list[Player]
    ground: dict[str, str]
    """What stands on each cell inside the path that is not free: gate, wall, swamp, gem, menhir or creature."""
    order: tuple[int, ...]
    phase: str
    round: int = 1
    creatures: tuple[Creature, ...] = ()
    """Oldest first."""
    bag: tuple[str, ...] = ()
    escaped: tuple[str, ...] = ()
    deck: tuple[str, ...] = ()
    played: tuple[str, ...] = ()
    tiles: tuple[str, ...] = ()
    cubes: tuple[tuple[int, ...], ...] = ()
    """The seats on each half. They stay there until the round ends."""
    queue: tuple[Cube, ...] = ()
    """The cubes in the order of resolution, once all are placed."""
    resolved: int = 0
    """How many of them have had, or are having, their turn."""
    seat: int = 0
    """Whose cube, or whose step from the council, this is."""
    left: int = 0
    """Steps, captures, knowledge steps, cards or creatures still to come in this phase."""
    picked: str | None = None
    """The piece that awaits its destination, or the rim cell that awaits its creature."""
    moved: tuple[str, ...] = ()
    """Where the druids stand that this Move has moved."""
    hunter: str | None = None
    """The druid that has captured and may again."""
    card: str | None = None
    """The card played on this cube."""
    then: tuple[Task, ...] = ()
    actor: int = CHANCE
    pool: tuple[str, ...] = ()
    """What the unknown power cards may be. While there are any, the deck is all "?" too."""
    events: list[Event] | None = field(default=None, compare=False, repr=False)

    def copy(self) -> Self:
        return type(self)(
            self.components, self.options, [player.copy() for player in self.players], self.ground.copy(), self.order,
            self.phase, self.round, self.creatures, self.bag, self.escaped, self.deck, self.played, self.tiles,
            self.cubes, self.queue, self.resolved, self.seat, self.left, self.picked, self.moved, self.hunter,
            self.card, self.then, self.actor, self.pool,
        )  # fmt: skip

    @property
    def geometry(self) -> Geometry:
        return self.components.geometry

    @property
    def numbers(self) -> Numbers:
        return self.components.numbers

    @property
    def moves(self) -> Moves:
        return self.components.moves

    @property
    def creatures_advance(self) -> bool:
        """Whether another round is to begin."""
        return self.phase == "post" or self.round < self.options.rounds

    def bonus(self, player: Player, track: int) -> int:
        """What the levels on a track give (K21)."""
        return player.tracks[track] * self.components.per_level[track]

    def influence(self, player: Player) -> int:
        druids = player.druids.count(COUNCIL)
        return druids and druids + self.bonus(player, INFLUENCE)

    def gain(self, player: Player, energy: int) -> int:
        """Return how much of it fits (K5)."""
        gained = min(energy, self.components.numbers.most_energy - player.energy)
        player.energy += gained
        return gained

    def creature_on(self, cell: str) -> Creature:
        for creature in self.creatures:
            if creature.cell == cell:
                return creature
        raise KeyError(cell)

    def cells_with(self, what: str) -> list[str]:
        return sorted(cell for cell, thing in self.ground.items() if thing == what)

    def manned(self) -> list[str]:
        """Where every druid is."""
        posts: list[str] = []
        for player in self.players:
            posts += player.druids
        return posts


def swapped(pile: tuple[str, ...], old: str, new: str) -> tuple[str, ...]:
    pieces = [*pile]
    pieces[pile.index(old)] = new
    return tuple(pieces)
