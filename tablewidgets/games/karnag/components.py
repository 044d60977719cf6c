"""The kinds of thing that data.toml describes."""

from typing import NamedTuple


class Numbers(NamedTuple):
    cubes: int
    druids: int
    gems: int
    start_energy: int
    most_energy: int
    move_steps: int
    council_exit: int
    least_cost: int
    capture_cost: int
    potion_energy: int
    potion_knowledge: int
    study_knowledge: int
    top_level: int
    top_level_points: int
    shift_steps: int
    control_steps: int
    cards_drawn: int
    council_points: int
    council_knowledge: int
    max_link: int
    gem_points: int
    card_points: int
    warding_points: int
    creature_bonus: int


class SetUp(NamedTuple):
    rounds: int
    slots: tuple[int, ...]
    menhir_bonus: int


class Half(NamedTuple):
    tile: str
    level: str
    action: str
    captures: int


class Kind(NamedTuple):
    """A kind of creature."""

    copies: int
    points: int
    toughness: int
    steps: int
    knowledge: int
    cards: int


class Card(NamedTuple):
    copies: int
    pierce: int | None
    energy: int | None
    action: str | None


class Entry(NamedTuple):
    cell: str
    heading: str
    guarded: bool


class Box(NamedTuple):
    map: tuple[str, ...]
    """A string of signs for each rank, from the south."""
    set_up: dict[int, SetUp]
    halves: tuple[Half, ...]
    """Each tile's major half, then its minor."""
    creatures: dict[str, Kind]
    cards: dict[str, Card]
    entries: tuple[Entry, ...]
    dice: dict[str, tuple[int, ...]]
    escape_losses: tuple[int, ...]
    ring_values: tuple[int, ...]
    numbers: Numbers
    per_level: tuple[int, ...]
