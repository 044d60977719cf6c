"""A round's start, its tiles and cubes, and its end (K8, K9, K14, K15, K25, K26)."""

from collections.abc import Sequence
from itertools import compress, filterfalse
from operator import lt

from ....core.moves import Move
from ....core.rules import CHANCE
from ..geometry import COUNCIL
from ..menhirs import alignment, loop
from ..notation import MANA
from ..scoring import best_seats, final_points
from ..state import KarnagState, Player
from .creatures import advance
from .resolution import order_of_resolution


def by_rising_points(seats: Sequence[int], players: Sequence[Player]) -> tuple[int, ...]:
    return tuple(sorted(seats, key=lambda seat: players[seat].vp))


def next_to_place(s: KarnagState) -> int:
    """The first seat in turn order among those with the most cubes left."""
    players, first, most = s.players, 0, -1
    for seat in s.order:
        if players[seat].cubes > most:
            first, most = seat, players[seat].cubes
    return first


def start(s: KarnagState) -> None:
    s.tell("round", "K8", None, n=s.round, rounds=s.options.rounds)
    for seat, player in enumerate(s.players):
        if income := s.bonus(player, MANA):
            s.tell("income", "K9", seat, energy=s.gain(player, income))
    for creature in s.creatures:
        advance(s, creature)
    s.phase = "arrivals"


def enter_tiles(s: KarnagState) -> int | None:
    if len(s.tiles) < len(s.components.tiles):
        return CHANCE
    s.tell("tiles", "K14", None, tiles=list(s.tiles))
    s.order = by_rising_points(s.order[::-1], s.players) if s.round > 1 else tuple(range(len(s.players)))
    s.tell("order", "K9", None, order=list(s.order), first_round=s.round == 1)
    s.phase = "cubes"
    return None


def tiles_left(s: KarnagState) -> list[str]:
    return [*filterfalse(s.tiles.__contains__, s.components.tiles)]


def lay_tile(s: KarnagState, tile: str) -> None:
    s.tiles += (tile,)


def enter_cubes(s: KarnagState) -> int | None:
    seat = next_to_place(s)
    if s.players[seat].cubes:
        return seat
    s.phase, s.queue = "resolution", order_of_resolution(s.components, s.tiles, s.cubes)
    return None


def halves_with_room(s: KarnagState) -> list[Move]:
    has_room = map(lt, map(len, s.cubes), s.options.slots * len(s.components.tiles))
    return [*compress(s.components.moves.cube, has_room)]


def place_cube(s: KarnagState, move: Move) -> None:
    half, cubes = s.components.moves.half_of[move], [*s.cubes]
    cubes[half] += (s.actor,)
    s.cubes = tuple(cubes)
    s.players[s.actor].cubes -= 1
    if s.events is not None:
        s.tell("cube", "K15", s.actor, half=half)


def score_round(s: KarnagState) -> None:
    s.seat = 0
    for seat, player in enumerate(s.players):
        if len(player.gems) > 1 and (aligned := alignment(s.geometry, player.gems, s.options.ring_values)).cells:
            player.vp += aligned.points
            player.gems = tuple(gem for gem in player.gems if gem not in aligned.cells)
            player.menhirs += aligned.cells
            s.ground.update(dict.fromkeys(aligned.cells, "menhir"))
            s.tell("align", "K25", seat, cells=list(aligned.cells), points=aligned.points, length=aligned.length)
    for seat, player in enumerate(s.players):
        if druids := player.druids.count(COUNCIL):
            points = druids * s.components.numbers.council_points
            player.vp += points
            s.tell("council", "K26", seat, druids=druids, points=points)
    weights = [s.influence(player) for player in s.players]
    most = max(weights)
    if weights.count(most) == 1:
        s.phase, s.seat, s.left = "council", weights.index(most), s.components.numbers.council_knowledge
        s.tell("influence", "K26", s.seat, influence=most)
    else:
        s.phase = "end"
        s.tell("influence", "K26", None, influence=most)


def end_round(s: KarnagState) -> None:
    s.seat = 0
    if s.round < s.options.rounds:
        s.phase, s.round = "start", s.round + 1
        s.tiles, s.cubes, s.queue, s.resolved = (), ((),) * len(s.cubes), (), 0
        for player in s.players:
            player.cubes = s.components.numbers.cubes
        return
    s.phase = "over"
    if s.events is not None:
        s.tell("gate", "K27", None, loop=loop(s))
        points, winners = final_points(s), best_seats(s)
        tied = points.count(max(points)) > len(winners)
        s.tell("win", "K29", None, winners=winners, total=max(points), tied=tied)
