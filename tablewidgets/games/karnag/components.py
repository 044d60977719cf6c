"""Every move of Karnag, and the outcomes of its dice."""

import re
import tomllib
import zlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from importlib.resources.abc import Traversable
from itertools import permutations
from typing import Final, NamedTuple

from ...core.fields import Fields
from ...core.moves import MoveTable
from ...formats.card_data import ComponentSet
from ...text.errors import PositionError, TableError, quote
from ...text.messages import msg, sentence
from ...text.spelling import Names
from .geometry import COUNCIL, FILES, HEADINGS, Geometry

TRACKS: Final = ("movement", "gemcraft", "hunting", "influence", "mana")
MOVEMENT, GEMCRAFT, HUNTING, INFLUENCE, MANA = range(len(TRACKS))
ACTIONS: Final = ("move", "gem", "capture", "potion", "study", "shift", "control", "card")
PHASE_OF: Final = {"study": "learn", "card": "draw"}
"""The actions whose phase has another name."""
FORMAT_1_DEFAULTS: Final = {"max_link": 4}
_MOST: Final = 99
_MOST_SEATS: Final = 5
_AT_LEAST_ONE: Final = ("cubes", "druids", "shift_steps", "control_steps", "max_link")


class Moves(MoveTable):
    """The table of moves for one set of components, and its parts by verb."""

    def __init__(self, geometry: Geometry, halves: Iterable[tuple[str, str]], cards: Iterable[str]) -> None:
        super().__init__()
        self.passing: Final = self.add("pass")
        self.post: Final = self.add_each("post", geometry.cells)
        self.cube: Final = tuple(self.add("cube", tile, level) for tile, level in halves)
        self.half_of: Final = {move: index for index, move in enumerate(self.cube)}
        self.play: Final = self.add_each("play", cards)
        self.move: Final = self.add_each("move", (*geometry.posts, COUNCIL))
        self.shift: Final = self.add_each("shift", geometry.clearing)
        self.control: Final = self.add_each("control", geometry.clearing)
        self.to: Final = self.add_each("to", (*geometry.cells, COUNCIL))
        self.capture: Final = self.add_each("capture", geometry.posts)
        self.potion: Final = self.add_each("potion", geometry.posts)
        self.learn: Final = tuple(self.add("learn", track) for track in TRACKS)
        # Pairs that can never cross are moves too, so that trying one gets a rule and not a spelling hint.
        self.gem: Final = {(one, other): self.add("gem", one, other) for one, other in permutations(geometry.posts, 2)}


def face(outcome: str) -> int:
    """The number that a die shows, in an outcome such as "new-3" or "entry-8"."""
    return int(outcome.partition("-")[2])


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


@dataclass(eq=False, repr=False)
class Components(ComponentSet):
    map: tuple[str, ...]
    """A string of signs for each rank, from the south."""
    set_up: Mapping[int, SetUp]
    halves: tuple[Half, ...]
    """Each tile's major half, then its minor."""
    creatures: Mapping[str, Kind]
    cards: Mapping[str, Card]
    entries: tuple[Entry, ...]
    dice: Mapping[str, tuple[int, ...]]
    escape_losses: tuple[int, ...]
    ring_values: tuple[int, ...]
    numbers: Numbers
    per_level: tuple[int, ...]

    def _derive(self) -> None:
        self.geometry = Geometry(self.map, self.numbers.council_exit)
        self.moves = Moves(self.geometry, [(half.tile, half.level) for half in self.halves], self.cards)
        self.major_of = {half.tile: index for index, half in enumerate(self.halves) if half.level == "major"}
        """Each tile's major half in `halves`."""
        self.tiles = tuple(self.major_of)
        self.bag = tuple(sorted(name for name, kind in self.creatures.items() for _ in range(kind.copies)))
        self.deck = tuple(sorted(name for name, card in self.cards.items() for _ in range(card.copies)))
        self.arrivals = {name: tuple(f"new-{face}" for face in faces) for name, faces in self.dice.items()}
        """The outcomes of each of the dice."""
        self.entry_faces = tuple(f"entry-{face}" for face in range(1, len(self.entries) + 1))
        self.entry_on = {entry.cell: entry for entry in self.entries}
        losses = self.escape_losses
        self.losses_near = {
            post: {near: losses[away] for near, away in self.geometry.steps[post].items() if away < len(losses)}
            for post in self.geometry.posts
        }
        """For each post, the points that an escape there costs for a druid on each post near it."""

    @property
    def revision(self) -> str:
        """Records hold this mark, so its text is fixed. They state their own max_link, so that does not count."""
        facts = self.facts() | {"numbers": self.numbers._replace(**FORMAT_1_DEFAULTS)}
        text = f"Box({', '.join(f'{name}={fact!r}' for name, fact in facts.items())})"
        return f"{zlib.crc32(text.encode()):08x}"


def read_components(path: Traversable) -> Components:
    """Raises a TableError that lists every fault in the file."""
    try:
        return _read(Fields(tomllib.loads(path.read_bytes().decode("utf-8-sig"))))
    except (UnicodeDecodeError, tomllib.TOMLDecodeError) as error:
        raise TableError(f"Karnag's {path.name} is not TOML in UTF-8: {error}") from None
    except PositionError as error:
        faults = "".join(f"\n- {sentence(fault)}" for fault in error._faults)
        raise TableError(f"Karnag's {path.name} cannot be played:{faults}") from None


def _read(fields: Fields) -> Components:
    tiles = [(f"T{number}", row) for number, row in enumerate(_rows(fields, "tiles"), 1)]
    return read_parts(fields, _rows(fields, "creatures"), _rows(fields, "cards"), tiles)


def read_parts(
    fields: Fields, kinds: Sequence[Fields], powers: Sequence[Fields], tiles: Sequence[tuple[str, Fields]]
) -> Components:
    """From the rows of creatures, of cards and of tiles with their names, and the `fields` of all else."""
    ranks, numbers, tracks = _map(fields), fields.child("numbers"), fields.child("tracks")
    named, headings = set[str](), dict[str, str]()
    amounts = Numbers(*(_need(numbers, key, low=int(key in _AT_LEAST_ONE)) for key in Numbers._fields))
    set_up = _set_ups(_rows(fields, "set_up"), len(tiles), amounts.cubes)
    halves = tuple(half for name, row in tiles for half in _tile(name, row))
    creatures = {_name(row, named): _kind(row) for row in kinds}
    cards = {_name(row, named): _card(row) for row in powers}
    entries = tuple(_entry(row, len(ranks), headings) for row in _rows(fields, "entries"))
    dice = {name: _several(fields, f"{name}_die") for name in ("summary", "published")}
    losses = _several(fields, "escape_losses")
    ring_values = _several(fields, "ring_values", len(ranks) // 2 - 2 if ranks else None)
    per_level = tuple(_need(tracks, track) for track in TRACKS)
    if set_up and sorted(set_up) != list(range(min(set_up), max(set_up) + 1)):
        fields.fault(msg("The numbers of players have a gap."), "set_up")
    if amounts.start_energy > amounts.most_energy:
        numbers.fault(msg("It is more than most_energy."), "start_energy")
    if ranks and amounts.druids * max(set_up, default=0) > 4 * (len(ranks) - 2):
        numbers.fault(msg("The path has too few posts for so many druids."), "druids")
    fields.finish()
    return Components(ranks, set_up, halves, creatures, cards, entries, dice, losses, ring_values, amounts, per_level)


def _map(fields: Fields) -> tuple[str, ...]:
    text = fields.get("map")
    lines = text.splitlines() if isinstance(text, str) else []
    ranks = tuple("".join(line.lower().split()) for line in reversed(lines) if line.strip())
    size, middle = len(ranks), len(ranks) // 2
    if size not in range(7, len(FILES) + 1, 2) or any(len(rank) != size for rank in ranks):
        fields.fault(msg("Expected a square with an odd side of 7 to {n} cells.", n=len(FILES)), "map")
        return ()
    for y, rank in enumerate(ranks):
        for x, sign in enumerate(rank):
            near, far = sorted((abs(x - middle), abs(y - middle)))
            allowed = "+" if near == middle else {0: "g", 1: ":", middle: "o"}.get(far, ".#~")
            if sign not in allowed:
                wrong = msg("{sign} cannot stand on {cell}.", sign=quote(sign), cell=f"{FILES[x]}{y + 1}")
                fields.fault(wrong, "map")
    return ranks


def _set_ups(rows: Sequence[Fields], tiles: int, cubes: int) -> dict[int, SetUp]:
    found: dict[int, SetUp] = {}
    for row in rows:
        seats = _need(row, "players", 2, _MOST_SEATS)
        if seats in found and seats == row.get("players"):
            row.fault(msg("There is already a row for {n} players.", n=seats), "players")
        slots = _several(row, "slots", 2, low=1)
        if len(slots) == 2 and 0 < (room := tiles * sum(slots)) < seats * cubes:
            wording = msg("The tiles have room for {room} cubes, but {n} players place {cubes}.")
            row.fault(wording.given(room=room, n=seats, cubes=seats * cubes), "slots")
        found[seats] = SetUp(_need(row, "rounds", 1), slots, _need(row, "menhir_bonus"))
    return found


def _tile(name: str, row: Fields) -> list[Half]:
    major, minor = (_one_of(row, level, ACTIONS) for level in ("major", "minor"))
    if row.get("captures") is not None and major != "capture":
        row.fault(msg("It is only for a major Capture."), "captures")
    return [Half(name, "major", major, row.number("captures", 1, 1, _MOST)), Half(name, "minor", minor, 1)]


def _kind(row: Fields) -> Kind:
    toughness, knowledge, cards = (row.number(key, 0, 0, _MOST) for key in ("toughness", "knowledge", "cards"))
    return Kind(_need(row, "copies"), _need(row, "points"), toughness, row.number("steps", 1, 1, 9), knowledge, cards)


def _card(row: Fields) -> Card:
    pierce, energy = (None if row.get(key) is None else _need(row, key) for key in ("pierce", "energy"))
    action = None if row.get("action") is None else _one_of(row, "action", ("move", "shift", "control"))
    if [pierce, energy, action].count(None) != 2:
        row.fault(msg("A card has exactly one of pierce, energy and action."))
    return Card(_need(row, "copies"), pierce, energy, action)


def _entry(row: Fields, size: int, headings: dict[str, str]) -> Entry:
    around = range(size // 2 - 1, size // 2 + 2)
    rim = [f"{FILES[x]}{y + 1}" for x in around for y in around if not x == y == size // 2]
    # With no map, nothing says where the rim is.
    cell = _one_of(row, "cell", rim) if size else str(row.get("cell"))
    heading = _one_of(row, "heading", HEADINGS)
    # A position names a new creature's cell only, so the cell must tell the heading.
    if cell == str(row.get("cell")).strip().lower() and headings.setdefault(cell, heading) != heading:
        row.fault(
            msg("Another entry on {cell} has the heading {heading}.", cell=cell, heading=headings[cell]), "heading"
        )
    return Entry(cell, heading, row.flag("guarded"))


def _name(row: Fields, taken: set[str]) -> str:
    given = row.get("name")
    name = given.strip().lower() if isinstance(given, str) else ""
    if not re.fullmatch(r"[^\W\d_]{1,20}", name):
        row.fault(msg("Expected one word, not {given}.", given=quote(given)), "name")
    elif name in taken:
        row.fault(msg("The name {name} is given twice.", name=quote(name)), "name")
    taken.add(name)
    return name


def _given(fields: Fields, key: str) -> None:
    if fields.get(key) in (None, []):
        fields.fault(msg("It is missing."), key)


def _rows(fields: Fields, key: str) -> list[Fields]:
    _given(fields, key)
    return fields.children(key)


def _need(fields: Fields, key: str, low: int = 0, high: int = _MOST) -> int:
    _given(fields, key)
    return fields.number(key, low, low, high)


def _several(fields: Fields, key: str, count: int | None = None, low: int = 0) -> tuple[int, ...]:
    _given(fields, key)
    given = fields.get(key)
    if isinstance(given, list) and count not in (None, len(given)):
        fields.fault(msg("Expected {n} numbers, not {given}.", n=count or 0, given=quote(given)), key)
    return tuple(fields.numbers(key, low, _MOST))


def _one_of(fields: Fields, key: str, names: Sequence[str]) -> str:
    _given(fields, key)
    return fields.name(key, Names(msg("value"), names)) or names[0]


SHIPPED: Final = read_components(files(__package__) / "data.toml")
