"""Gem and Capture, the actions that take rays and energy (K18, K19)."""

from ....core.moves import Move
from ..geometry import COUNCIL
from ..rays import capture_cost, crossings, gem_cost, obstacle, sightings
from ..state import KarnagState, Task, swapped
from .resolution import decline, finish, skip


def retire(s: KarnagState, druid: str, rule: str) -> None:
    player = s.players[s.seat]
    player.druids = swapped(player.druids, druid, COUNCIL)
    s.tell("retire", rule, s.seat, druid=druid, to=COUNCIL)


def enter_gem(s: KarnagState) -> int | None:
    player = s.players[s.seat]
    if len(player.gems) >= s.components.numbers.gems:
        skip(s, "gems")
    elif not (costs := [offer.cost for offer in crossings(s, s.seat)]):
        skip(s, "crossing")
    elif min(costs) > player.energy:
        skip(s, "energy", min(costs))
    else:
        return s.seat
    return None


def gem_moves(s: KarnagState) -> list[Move]:
    moves, gem, energy = [], s.components.moves.gem, s.players[s.seat].energy
    for (one, other), _, cost in crossings(s, s.seat):
        if cost <= energy:
            moves += [gem[one, other], gem[other, one]]
    return [*moves, s.components.moves.passing]


def place_gem(s: KarnagState, move: Move) -> None:
    if move == "pass":
        decline(s)
        return
    player, (leaving, staying) = s.players[s.seat], move.args
    cell, cost = s.components.geometry.crossings[leaving, staying], gem_cost(s, s.seat, leaving, staying)
    player.energy -= cost
    player.gems += (cell,)
    s.ground[cell] = "gem"
    s.tell("gem", "K18", s.seat, cell=cell, energy=-cost)
    retire(s, leaving, "K18")
    finish(s)


def enter_capture(s: KarnagState) -> int | None:
    costs = [offer.cost for offer in sightings(s, s.seat)]
    if s.left and costs and min(costs) <= s.players[s.seat].energy:
        return s.seat
    if s.hunter:
        _end_hunt(s)
    elif costs:
        skip(s, "energy", min(costs))
    else:
        skip(s, "sight")
    return None


def captures(s: KarnagState) -> list[Move]:
    moves, energy = s.components.moves, s.players[s.seat].energy
    return [moves.capture[offer.druids[0]] for offer in sightings(s, s.seat) if offer.cost <= energy] + [moves.passing]


def capture(s: KarnagState, move: Move) -> None:
    if move == "pass":
        (_end_hunt if s.hunter else decline)(s)
        return
    player, (post,) = s.players[s.seat], move.args
    cell = obstacle(s, s.seat, post)
    assert cell is not None
    prey, cost = s.creature_on(cell), capture_cost(s, s.seat, post, cell)
    kind = s.components.creatures[prey.kind]
    player.energy -= cost
    player.vp += kind.points
    player.captured += (prey.kind,)
    s.creatures = tuple(creature for creature in s.creatures if creature is not prey)
    del s.ground[cell]
    s.tell("capture", "K19", s.seat, creature=prey.kind, cell=cell, energy=-cost, points=kind.points)
    tasks = [task for task in (Task("learn", kind.knowledge), Task("draw", kind.cards)) if task.left]
    s.hunter = post
    if s.left > 1:
        finish(s, *tasks, Task("capture", s.left - 1))
    else:
        _end_hunt(s, *tasks)


def _end_hunt(s: KarnagState, *tasks: Task) -> None:
    assert s.hunter is not None
    retire(s, s.hunter, "K19")
    s.hunter = None
    finish(s, *tasks)
