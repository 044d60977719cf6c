"""From a typed position to a state. docs/karnag.md lists the keys."""

from collections.abc import Sequence
from itertools import takewhile
from random import Random
from typing import Final

from ...core.fields import Box, Fields, by_number
from ...core.options import LARGEST
from ...core.rules import CHANCE
from ...core.unknown import signs_in
from ...text.messages import Text, msg
from ...text.spelling import Names
from . import words
from .components import TRACKS, Components
from .engine import DECISIONS, PHASES
from .engine.moving import destinations, pieces
from .engine.resolution import allowance, order_of_resolution
from .engine.rounds import by_rising_points, next_to_place, next_to_post, open_field
from .geometry import COUNCIL, HEADINGS
from .state import Creature, KarnagState, Options, Player, Task

_HEADING: Final = Names(msg("heading"), HEADINGS)
_MOST_POINTS: Final = 10**9
SETTING_UP: Final = ("terrain", "guards", "post")
_BEFORE_TILES: Final = (*SETTING_UP, "start", "arrivals", "entry", "creature")
_TASKS: Final = ("move", "gem", "capture", "potion", "learn", "shift", "control", "draw")
_ON_A_CUBE: Final = ("card", *_TASKS)
USED_IN: Final = {
    "seat": (*_ON_A_CUBE, "council"),
    "left": ("entry", "creature", "move", "capture", "learn", "draw", "council"),
    "picked": ("creature", "move", "shift", "control"),
    "moved": ("move",),
    "hunter": ("capture", "learn", "draw"),
    "card": _TASKS,
    "then": _ON_A_CUBE,
}
"""The phases in which each key of `turn` has a meaning."""
_TASK: Final = Names(msg("phase"), _TASKS)


def read_state(
    c: Components, options: Options, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random
) -> KarnagState:
    phase = fields.name("phase", Names(msg("phase"), PHASES)) or "cubes"
    s = KarnagState(c, options, [], {c.geometry.gate: "gate"}, (), phase, fields.number("round", 1, 1, options.rounds))
    turn, placer = fields.child("turn"), _Placer(s)
    s.card = turn.name("card", placer.cards)
    placer.place_all(fields, players, coming, rng)
    read_round(s, fields, turn, placer.places, rng)
    fields.check_count("bag", len(s.bag))
    fields.check_count("deck", len(s.deck))
    fields.finish()
    actor = PHASES[s.phase].enter(s.copy())
    s.actor = CHANCE if actor is None else actor
    return s


class _Placer:
    """Puts a position's pieces into a state, and faults those that cannot stand where it says."""

    def __init__(self, s: KarnagState) -> None:
        self._s, self._geometry = s, s.geometry
        self._cells, self._kinds = Names(msg("cell"), s.geometry.cells), Names(msg("creature"), s.components.creatures)
        self.places = Names(msg("cell"), (*s.geometry.cells, COUNCIL))
        self.cards = Names(msg("card"), s.components.cards)
        self._manned: set[str] = set()

    def place_all(self, fields: Fields, players: Sequence[Fields], coming: Sequence[str], rng: Random) -> None:
        s, c, scattered = self._s, self._s.components, []
        for key, what, usual in (("walls", "wall", self._geometry.walls), ("swamps", "swamp", self._geometry.swamps)):
            if fields.get(key) is not None:
                self._put_all(fields, key, what)
            elif s.options.terrain == "fixed":
                s.ground.update({cell: what for cell in usual if cell not in s.ground})
            elif s.phase != "terrain":  # that phase draws its own
                scattered += [what] * len(usual)
        s.players = [self._player(player) for player in players]
        s.creatures = tuple(filter(None, map(self._creature, fields.children("creatures"))))
        free = open_field(s)
        s.ground.update(zip(rng.sample(free, min(len(free), len(scattered))), scattered, strict=False))
        s.escaped, s.played = fields.names("escaped", self._kinds), fields.pieces("played", self.cards)
        if s.card and s.card not in s.played:
            s.played += (s.card,)
        kinds = [*s.escaped, *(kind for kind, *_ in s.creatures), *(kind for p in s.players for kind in p.captured)]
        cards = [*s.played, *(card for player in s.players for card in player.cards)]
        box = Box(fields, c.bag + c.deck, kinds + cards, [name for name in coming if name in (*c.creatures, *c.cards)])
        box.check_coming()
        s.bag, (s.deck, s.pool) = box.pile(c.creatures), box.deck_and_pool(c.cards, signs_in(cards))

    def _player(self, fields: Fields) -> Player:
        numbers, tracks, gems = self._s.numbers, fields.child("tracks"), self._put_all(fields, "gems", "gem")
        if len(gems) > numbers.gems:
            fields.fault(msg("A player has {most} gems, not {n}.", most=numbers.gems, n=len(gems)), "gems")
        return Player(
            fields.number("energy", self._s.options.start_energy, 0, numbers.most_energy),
            fields.number("vp", 0, -_MOST_POINTS, _MOST_POINTS),
            self._druids(fields),
            gems,
            self._put_all(fields, "menhirs", "menhir"),
            fields.names("captured", self._kinds),
            tuple(sorted(fields.pieces("cards", self.cards))),
            tuple(tracks.number(track, 0, 0, numbers.top_level) for track in TRACKS),
        )

    def _druids(self, fields: Fields) -> tuple[str, ...]:
        numbers, given, druids = self._s.numbers, fields.names("druids", self.places), []
        if len(given) > numbers.druids:
            fields.fault(msg("A player has {most} druids, not {n}.", most=numbers.druids, n=len(given)), "druids")
        for place in given:
            if place != COUNCIL and place not in self._geometry.lines:
                fields.fault(words.not_a_post(self._geometry, place), "druids")
            elif place != COUNCIL and place in self._manned:
                fields.fault(msg("Two druids stand on {cell}.", cell=place), "druids")
            else:
                self._manned.add(place)
                druids.append(place)
        return (*druids, *[COUNCIL] * (0 if self._s.phase in SETTING_UP else numbers.druids - len(druids)))

    def _creature(self, fields: Fields) -> Creature | None:
        kind, cell = fields.name("kind", self._kinds), fields.name("cell", self._cells)
        heading = fields.name("heading", _HEADING)
        for key, fault in (("kind", msg("A creature needs a kind.")), ("cell", msg("A creature needs a cell."))):
            if fields.get(key) is None:
                fields.fault(fault)
        if cell and self._put(fields, "cell", cell, "creature") and kind:
            return Creature(kind, cell, heading or self._geometry.outwards(cell))
        return None

    def _put_all(self, fields: Fields, key: str, what: str) -> tuple[str, ...]:
        return tuple(cell for cell in fields.names(key, self._cells) if self._put(fields, key, cell, what))

    def _put(self, fields: Fields, key: str, cell: str, what: str) -> bool:
        ground = self._s.ground
        why: Text
        if self._geometry.ring[cell] == self._geometry.middle:
            why = msg("it is on the path")
        elif cell in ground:
            why = msg("{thing} is there", thing=words.thing("the", ground[cell]))
        elif self._geometry.ring[cell] == 1 and what != "creature":
            why = msg("it is on the rim")
        else:
            ground[cell] = what
            return True
        fields.fault(msg("No {thing} can stand on {cell}: {why}.", cell=cell, thing=words.THINGS[what], why=why), key)
        return False


def read_round(s: KarnagState, fields: Fields, turn: Fields, places: Names, rng: Random) -> None:
    last_seat = len(s.players) - 1
    to_move = None if fields.get("to_move") is None else fields.number("to_move", 0, 0, last_seat)
    _read_tiles(s, fields, rng)
    _read_cubes(s, fields)
    _read_order(s, fields, to_move)
    for key in USED_IN:
        _check_meaning(turn, key, s.phase)
    if s.phase in USED_IN["seat"]:
        resolving = s.queue[s.resolved - 1].seat if s.resolved else 0
        s.seat = turn.number("seat", resolving, 0, last_seat)
        s.seat = s.seat if to_move is None else to_move
    elif to_move is not None and s.phase in DECISIONS:
        due = next_to_place(s) if s.phase == "cubes" else next_to_post(s)
        if to_move != due:
            wrong = msg("It is {due} that places next, not {seat}.", due=by_number(due), seat=by_number(to_move))
            fields.fault(wrong, "to_move")
    _read_turn(s, turn, places)


def _check_meaning(fields: Fields, key: str, phase: str) -> None:
    if fields.get(key) and phase not in USED_IN[key]:
        fields.fault(msg("It has no meaning in the phase {phase}.", phase=phase), key)


def _read_tiles(s: KarnagState, fields: Fields, rng: Random) -> None:
    tiles = s.components.tiles
    s.tiles = fields.names("tiles", Names(msg("tile"), tiles))
    if s.phase in _BEFORE_TILES:
        if s.tiles:
            fields.fault(msg("No tile is laid yet in the phase {phase}.", phase=s.phase), "tiles")
    elif fields.get("tiles") is None and s.phase != "tiles":
        s.tiles = tuple(rng.sample(tiles, len(tiles)))
    elif len(set(s.tiles)) < (len(s.tiles) if s.phase == "tiles" else max(len(s.tiles), len(tiles))):
        fields.fault(msg("The row holds each of the {n} tiles once.", n=len(tiles)), "tiles")


def _read_cubes(s: KarnagState, fields: Fields) -> None:
    given, halves = fields.child("cubes"), s.components.halves
    tiles = {tile: given.child(tile.lower()) for tile in s.components.tiles}
    s.cubes = tuple(tuple(tiles[half.tile].numbers(half.level, 0, len(s.players) - 1)) for half in halves)
    for index, (half, seats) in enumerate(zip(halves, s.cubes, strict=True)):
        if len(seats) > (slots := s.options.slots[index & 1]):
            tiles[half.tile].fault(
                msg("The half has room for {slots}, not {n}.", slots=slots, n=len(seats)), half.level
            )
    for seat, player in enumerate(s.players):
        placed = sum(seats.count(seat) for seats in s.cubes)
        player.cubes = s.numbers.cubes - placed
        if player.cubes < 0:
            who = by_number(seat, capital=True)
            fields.fault(msg("{who} has {most} cubes, not {n}.", who=who, most=s.numbers.cubes, n=placed), "cubes")
    if any(s.cubes) and s.phase in (*_BEFORE_TILES, "tiles"):
        fields.fault(msg("No cube is placed yet in the phase {phase}.", phase=s.phase), "cubes")
    if s.phase != "cubes":
        s.queue = order_of_resolution(s.components, s.tiles, s.cubes)
    s.resolved = fields.number("resolved", 0, 0, len(s.queue))


def _read_order(s: KarnagState, fields: Fields, to_move: int | None) -> None:
    seats = tuple(range(len(s.players)))
    s.order = by_rising_points(seats, s.players) if s.round > 1 else seats
    if fields.get("order") is not None:
        order = tuple(fields.numbers("order", 0, seats[-1]))
        if sorted(order) == list(seats):
            s.order = order
        else:
            fields.fault(msg("The turn order holds each seat once."), "order")
    elif s.phase == "cubes" and to_move is not None and next_to_place(s) != to_move:
        s.order = (to_move, *(seat for seat in s.order if seat != to_move))


def _read_turn(s: KarnagState, turn: Fields, places: Names) -> None:
    s.left = _left(s, turn, s.phase)
    s.picked, s.hunter = turn.name("picked", places), turn.name("hunter", places)
    s.moved = turn.names("moved", places)
    for task in turn.children("then"):
        if task.get("phase") is None:
            task.fault(msg("A task needs a phase."))
        if phase := task.name("phase", _TASK):
            _check_meaning(task, "left", phase)
            s.then += (Task(phase, _left(s, task, phase)),)
    if s.phase == "card" and not s.then:
        turn.fault(msg("A card is played before an action, such as [{{'phase': 'gem'}}]."), "then")
    for key, posts in (("hunter", [s.hunter] if s.hunter else []), ("moved", s.moved)):
        for post in posts:
            if post not in s.players[s.seat].posts():
                turn.fault(msg("Seat {seat} has no druid on {cell}.", seat=s.seat, cell=post), key)
    between = takewhile(lambda phase: phase != "capture", (s.phase, *(task.phase for task in s.then)))
    if s.hunter and s.phase in USED_IN["hunter"] and not set(between) <= set(USED_IN["hunter"]):
        turn.fault(msg("Nothing but its captures' rewards comes between a druid's two captures."), "then")
    if s.phase == "creature" and (s.picked not in s.components.entry_on or s.picked in s.ground or not s.bag):
        turn.fault(msg("A new creature needs a free entry cell, and a bag to come from."), "picked")
    elif s.picked and s.phase in ("move", "shift", "control"):
        own = set(s.players[s.seat].druids) - set(s.moved) if s.phase == "move" else pieces(s)
        if s.picked not in own or not destinations(s, s.picked):
            turn.fault(msg("Nothing on {cell} can be moved in this phase.", cell=s.picked), "picked")


def _left(s: KarnagState, fields: Fields, phase: str) -> int:
    """By default an action is whole, a Capture is the one on a major half, and the d8 is rolled once."""
    whole = allowance(s, phase, max(half.captures for half in s.components.halves))
    usual = {"council": s.numbers.council_knowledge, "entry": 1}.get(phase, whole)
    return fields.number("left", usual, int(phase == "capture"), 2 * LARGEST if phase == "move" else 99)
