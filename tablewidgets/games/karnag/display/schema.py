"""What Karnag's board is sent. Cells go by their names, such as "d4"."""

from typing import NotRequired, TypeAlias, TypedDict

Link: TypeAlias = tuple[str, str]
Cube: TypeAlias = tuple[int, int, int]
"""Its seat, its half and its sweep."""


class Counts(TypedDict):
    seat: int
    vp: int
    energy: int


class Holdings(Counts):
    """What everyone sees of a player."""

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


class Lines(TypedDict):
    links: list[Link]
    loop: list[str]
    alignments: list[Alignment]


class Row(TypedDict):
    order: list[int]
    tiles: list[str]
    queue: list[Cube]
    """In the order of resolution."""


class Progress(TypedDict):
    resolved: int
    resolving: bool
    blockers: list[Cube]
    """The first cube of each half that waits for a later sweep than the one under way."""


class KarnagBoard(Lines, Row, Progress):
    phase: str
    players: list[Player]
    walls: list[str]
    swamps: list[str]
    creatures: list[Creature]
    perils: dict[str, int]
    """The points that the coming escapes would cost a druid on each post."""
    rays: dict[str, str | None]
    """For each druid's post, the cell that stops its ray."""
    last_round: bool
    slots: list[int]
    menhir_bonus: int
    creature_bonus: int
    picked: str | None
    steps: dict[str, int]
    offers: list[Offer]
    misses: list[Aim]


class Changes(TypedDict, total=False):
    """What differs from the step before, or from the board before the move."""

    parts: list[Lines | Row | Progress]
    players: list[Counts | Holdings]
    gone: list[str]
    """The cells that creatures have left."""
    come: list[tuple[int, Creature]]
    """The creatures on new cells, each with its place in the list."""


class Details(TypedDict, total=False):
    """What an event holds besides its kind and seat."""

    cells: list[str]
    """Those that it is about. A piece that moves goes from the first to the last."""
    name: str
    """Of the creature or the track."""
    half: int
    step: Changes
    """For an event that nobody chose, at which the table pauses."""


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
