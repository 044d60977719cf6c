"""A position's tiles, cubes and turn order, and whatever decision is under way."""

from itertools import takewhile
from random import Random
from typing import Final

from ....core.fields import Fields, by_number
from ....core.options import LARGEST
from ....text.messages import msg
from ....text.spelling import Names
from ..engine import DECISIONS
from ..engine.moving import destinations, pieces
from ..engine.resolution import allowance, order_of_resolution
from ..engine.rounds import by_rising_points, next_to_place
from ..engine.set_up import next_to_post
from ..state import KarnagState, Task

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
