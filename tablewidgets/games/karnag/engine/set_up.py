"""Before the first round: random terrain, the first creatures, and the druids' posts (K6, K7)."""

from ....core.moves import Move
from ....core.rules import CHANCE
from ..components import Components, Entry
from ..state import KarnagState, Options, Player
from .creatures import bring_in


def new_state(c: Components, options: Options, seats: int) -> KarnagState:
    ground = {c.geometry.gate: "gate"}
    if options.terrain == "fixed":
        ground |= dict.fromkeys(c.geometry.walls, "wall") | dict.fromkeys(c.geometry.swamps, "swamp")
    players = [Player(options.start_energy, cubes=c.numbers.cubes) for _ in range(seats)]
    order, cubes = tuple(range(seats)), ((),) * len(c.halves)
    return KarnagState(c, options, players, ground, order, "terrain", bag=c.bag, deck=c.deck, cubes=cubes)


def open_field(s: KarnagState) -> list[str]:
    return [cell for cell in s.components.geometry.field if cell not in s.ground]


def _terrain_due(s: KarnagState) -> str | None:
    if len(s.cells_with("wall")) < len(s.components.geometry.walls):
        return "wall"
    return "swamp" if len(s.cells_with("swamp")) < len(s.components.geometry.swamps) else None


def enter_terrain(s: KarnagState) -> int | None:
    if s.options.terrain == "random":
        if _terrain_due(s) and open_field(s):
            return CHANCE
        s.tell("terrain", "K1", None, walls=s.cells_with("wall"), swamps=s.cells_with("swamp"))
    s.phase = "guards"
    return None


def lay_terrain(s: KarnagState, cell: str) -> None:
    s.ground[cell] = _terrain_due(s) or "swamp"


def _unguarded(s: KarnagState) -> list[Entry]:
    return [entry for entry in s.components.entries if entry.guarded and entry.cell not in s.ground]


def enter_guards(s: KarnagState) -> int | None:
    if s.bag and _unguarded(s):
        return CHANCE
    s.phase = "post"
    return None


def guard(s: KarnagState, kind: str) -> None:
    bring_in(s, kind, _unguarded(s)[0], "K6")


def next_to_post(s: KarnagState) -> int:
    """The last seat among those with the fewest druids."""
    return min(reversed(range(len(s.players))), key=lambda seat: len(s.players[seat].druids))


def enter_posting(s: KarnagState) -> int | None:
    seat = next_to_post(s)
    if len(s.players[seat].druids) < s.components.numbers.druids:
        return seat
    s.phase = "start"
    return None


def vacant_posts(s: KarnagState) -> list[Move]:
    moves, manned = s.components.moves.post, set(s.manned())
    return [moves[post] for post in s.components.geometry.posts if post not in manned]


def post(s: KarnagState, move: Move) -> None:
    s.players[s.actor].druids += move.args
    s.tell("post", "K7", s.actor, to=move.args[0])
