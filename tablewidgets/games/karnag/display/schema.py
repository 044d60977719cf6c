"""What Karnag's board is sent. Cells go by their names, such as "d4"."""

from __future__ import annotations

from typing import NotRequired, TypeAlias, TypedDict

Link: TypeAlias = tuple[str, str]
Cube: TypeAlias = tuple[int, int, int]
"""Its seat, its half and its sweep."""


class Holdings(TypedDict):
    """What everyone sees of a player."""

    seat: int
    vp: int
    energy: int
    druids: list[str]
    gems: list[str]
    menhirs: list[str]
    captured: dict[str, int]
    tracks: list[int]
    influence: int


class Player(Holdings):
    cards: list[str] | int


class Creature(TypedDict):
    kind: str
    cell: str
    heading: str
    route: NotRequired[list[str]]
    """The cells of its next advance, unless it has made its last."""
    losses: NotRequired[list[int]]
    """If it escapes: the points that each seat would lose."""


class Aim(TypedDict):
    """A gem for two druids, or a capture for one."""

    druids: list[str]
    cell: str


class Offer(Aim):
    cost: int
    left: int
    """The energy that would remain: below 0 if there is too little."""
    adds: int
    """To this round's alignments."""


class Alignment(TypedDict):
    seat: int
    cells: list[str]
    lines: list[Link]
    points: int


class KarnagBoard(TypedDict):
    phase: str
    players: list[Player]
    walls: list[str]
    swamps: list[str]
    creatures: list[Creature]
    perils: dict[str, int]
    """The points that the coming escapes would cost a druid on each post."""
    rays: dict[str, str | None]
    """For each druid's post, the cell that stops its ray."""
    links: list[Link]
    loop: list[str]
    alignments: list[Alignment]
    last_round: bool
    order: list[int]
    slots: list[int]
    menhir_bonus: int
    creature_bonus: int
    tiles: list[str]
    queue: list[Cube]
    """In the order of resolution."""
    blockers: list[Cube]
    """The first cube of each half that waits for a later sweep than the one under way."""
    resolved: int
    resolving: bool
    picked: str | None
    steps: dict[str, int]
    offers: list[Offer]
    misses: list[Aim]


class Changes(TypedDict, total=False):
    """The parts of the board that an event changes, as it leaves them."""

    players: list[Holdings]
    creature: tuple[str, Creature | None]
    """A cell, and what becomes of the creature that stood there, or the one that enters there."""
    links: list[Link]
    loop: list[str]
    alignments: list[Alignment]
    order: list[int]
    tiles: list[str]
    queue: list[Cube]
    blockers: list[Cube]
    resolved: int
    resolving: bool


class Details(TypedDict, total=False):
    """What events tell. Each kind has a few of these."""

    automatic: bool
    """Nobody chose it, so the table pauses to show it."""
    changes: Changes
    cell: str
    cells: list[str]
    route: list[str]
    druid: str
    to: str
    creature: str
    heading: str
    ahead: str | None
    rolled: str
    walls: list[str]
    swamps: list[str]
    loop: list[str]
    tiles: list[str]
    order: list[int]
    first_round: bool
    rounds: int
    half: int
    action: str
    why: str
    card: str
    track: str
    energy: int
    cost: int
    points: int
    losses: list[int]
    winners: list[int]
    tied: bool
    n: int
    resolved: int
    steps: int
    level: int
    length: int
    druids: int
    influence: int
    has: int
    total: int


class Face(TypedDict):
    title: str
    text: str


class Half(Face):
    """Its title is short enough for the tile."""

    tile: str
    level: str
    action: str
    name: str
    rule: str


class Kind(Face):
    definite: str
    points: int


class Card(Face):
    does: str


class Track(Face):
    name: str


class Components(TypedDict):
    size: int
    halves: list[Half]
    creatures: dict[str, Kind]
    cards: dict[str, Card]
    tracks: list[Track]
    gems: int
    most_energy: int
    top_level: int
    top_level_points: int
