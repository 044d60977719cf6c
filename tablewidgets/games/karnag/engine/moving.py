"""Move, Shift and Control: pick a piece, then its destination (K17, K22)."""

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import filterfalse

from ....core.moves import Move
from ..components import Components, Numbers
from ..geometry import ADJACENT, Geometry
from ..state import KarnagState, swapped
from .resolution import decline, finish, skip


@lru_cache(maxsize=4096)  # a position or an option may give any number of steps
def _posts_within(geometry: Geometry, druid: str, steps: int) -> tuple[str, ...]:
    return tuple(post for post, away in geometry.steps[druid].items() if 0 < away <= steps)


def destinations(s: KarnagState, piece: str) -> dict[str, int]:
    """Where the piece can go in this phase, and in how many steps."""
    if s.phase != "move":
        return walk(s.components, s.ground, piece, s.phase)
    return {post: s.components.geometry.steps[piece][post] for post in _vacant_posts(s, piece)}


def _vacant_posts(s: KarnagState, druid: str) -> Iterator[str]:
    """Those that a druid can reach with the steps that are left."""
    return filterfalse({*s.manned()}.__contains__, _posts_within(s.components.geometry, druid, s.left))


def reach(numbers: Numbers, phase: str) -> int:
    return numbers.shift_steps if phase == "shift" else numbers.control_steps


def walk(c: Components, ground: Mapping[str, str], start: str, phase: str, most: int = 0) -> dict[str, int]:
    """The free cells that a Shift or a Control reaches over free cells, in its own number of steps or in `most`."""
    found: dict[str, int] = {}
    edge, turf = [start], c.geometry.turf[phase]
    for steps in range(1, (most or reach(c.numbers, phase)) + 1):
        edge, last = [], edge
        for here in last:
            for cell in ADJACENT[here]:
                if cell not in found and cell not in ground and cell in turf:
                    found[cell] = steps
                    edge.append(cell)
    return found


def _may_move(s: KarnagState, druid: str, manned: list[str]) -> bool:
    if druid not in s.moved:
        for post in _posts_within(s.components.geometry, druid, s.left):
            if post not in manned:
                return True
    return False


def enter_move(s: KarnagState) -> int | None:
    if s.picked:
        return s.seat
    if s.left:
        manned = s.manned()
        for druid in s.players[s.seat].druids:
            if _may_move(s, druid, manned):
                return s.seat
    if s.moved:
        _stop(s)
    else:
        skip(s, "posts")
    return None


def druid_moves(s: KarnagState) -> list[Move]:
    table = s.components.moves
    if s.picked:
        return [table.to[post] for post in _vacant_posts(s, s.picked)]
    manned, moves = s.manned(), []
    for druid in s.players[s.seat].druids:
        if table.move[druid] not in moves and _may_move(s, druid, manned):  # those in the council are alike
            moves.append(table.move[druid])
    return [*moves, table.passing]


def move_druid(s: KarnagState, move: Move) -> None:
    if s.picked:
        player, (post,) = s.players[s.seat], move.args
        player.druids = swapped(player.druids, s.picked, post)
        steps = s.components.geometry.steps[s.picked][post]
        if s.events is not None:
            s.tell("walk", "K17", s.seat, druid=s.picked, to=post, steps=steps)
        s.left, s.moved, s.picked = s.left - steps, (*s.moved, post), None
    elif move != "pass":
        s.picked = move.args[0]
    elif s.moved:
        s.tell("stop", "K17", s.seat, steps=s.left)
        _stop(s)
    else:
        decline(s)


def _stop(s: KarnagState) -> None:
    s.moved = ()
    finish(s)


def pieces(s: KarnagState) -> list[str]:
    """The cells of the gems, or the creatures, that this phase is about."""
    return list(s.players[s.seat].gems) if s.phase == "shift" else [creature.cell for creature in s.creatures]


def _movable_pieces(s: KarnagState) -> list[str]:
    ground, turf, found = s.ground, s.components.geometry.turf[s.phase], []
    for piece in pieces(s):
        for cell in ADJACENT[piece]:
            if cell not in ground and cell in turf:
                found.append(piece)
                break
    return found


def enter_piece(s: KarnagState) -> int | None:
    if s.picked or _movable_pieces(s):
        return s.seat
    skip(s, "stuck" if pieces(s) else "no gem" if s.phase == "shift" else "no creature")
    return None


def piece_moves(s: KarnagState) -> list[Move]:
    table = s.components.moves
    if s.picked:
        return [table.to[cell] for cell in destinations(s, s.picked)]
    return [*map((table.shift if s.phase == "shift" else table.control).__getitem__, _movable_pieces(s)), table.passing]


def move_piece(s: KarnagState, move: Move) -> None:
    if move == "pass":
        decline(s)
    elif s.picked is None:
        s.picked = move.args[0]
    else:
        start, (cell,) = s.picked, move.args
        s.ground[cell] = s.ground.pop(start)
        if s.phase == "shift":
            s.players[s.seat].gems = swapped(s.players[s.seat].gems, start, cell)
            s.tell("shift", "K22", s.seat, route=[start, cell])
        else:
            led = s.creature_on(start)
            s.creatures = tuple(led._replace(cell=cell) if other is led else other for other in s.creatures)
            s.tell("control", "K22", s.seat, creature=led.kind, route=[start, cell])
        s.picked = None
        finish(s)
