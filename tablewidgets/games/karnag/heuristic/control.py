"""Where to lead a creature."""

from __future__ import annotations

from math import inf

from ..engine.moving import walk
from ..geometry import distance
from ..rays import capture_cost, obstacle
from ..state import Creature
from . import weights
from .worth import Worth


def best_control(worth: Worth, hunting: bool) -> tuple[float, str, str]:
    """The gain, the creature's cell and its destination. If `hunting`, a Capture of the bot's is still to come."""
    s = worth.s
    rays = {post: _ray(worth, post) for post in worth.me.posts()} if hunting else {}

    def value(creature: Creature, cell: str) -> float:
        catches = [0.0]
        for post, ray in rays.items():
            if cell in ray:
                nearer = distance(post, creature.cell) - distance(post, cell)
                if (cost := capture_cost(s, s.seat, post, creature.cell) - nearer) <= worth.me.energy:
                    catches.append(worth.prey(creature) - worth.energy * cost)
        return weights.CONTESTED * max(catches) + worth.creature_at(Creature(creature.kind, cell, creature.heading))

    best = (-inf, "", "")
    for creature in s.creatures:
        if s.picked in (None, creature.cell):
            before = value(creature, creature.cell)
            for cell in walk(s.components, s.ground, creature.cell, "control"):
                if (gain := value(creature, cell) - before) > best[0]:
                    best = (gain, creature.cell, cell)
    return best


def _ray(worth: Worth, post: str) -> tuple[str, ...]:
    stop, line = obstacle(worth.s, worth.s.seat, post), worth.s.geometry.lines[post]
    return line[: line.index(stop) + 1] if stop else line
