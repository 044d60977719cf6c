"""The flow of play: one phase at a time, each an automatic step, a decision or a draw."""

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple, TypeAlias

from ....core.moves import Move
from ....core.rules import CHANCE, NOBODY
from ..state import KarnagState
from . import casting, creatures, knowledge, moving, powers, resolution, rounds, set_up

Enter: TypeAlias = Callable[[KarnagState], int | None]
"""Return who must act, changing nothing; or do what needs nobody, set the next phase and return None."""


class Automatic(NamedTuple):
    enter: Enter


class Decision(NamedTuple):
    rule: str
    enter: Enter
    moves: Callable[[KarnagState], list[Move]]
    play: Callable[[KarnagState, Move], None]


class Draw(NamedTuple):
    enter: Enter
    pile: str
    bag: Callable[[KarnagState], Sequence[str]]
    resolve: Callable[[KarnagState, str], None]


PHASES: Final[dict[str, Automatic | Decision | Draw]] = {
    "terrain": Draw(set_up.enter_terrain, "terrain", set_up.open_field, set_up.lay_terrain),
    "guards": Draw(set_up.enter_guards, "bag", lambda s: s.bag, set_up.guard),
    "post": Decision("K7", set_up.enter_posting, set_up.vacant_posts, set_up.post),
    "start": Automatic(rounds.start),
    "arrivals": Draw(lambda s: CHANCE, "die", creatures.arrival_die, creatures.roll_arrivals),
    "entry": Draw(creatures.enter_entry, "entry die", lambda s: s.components.entry_faces, creatures.roll_entry),
    "creature": Draw(lambda s: CHANCE, "bag", lambda s: s.bag, creatures.draw_creature),
    "tiles": Draw(rounds.enter_tiles, "tiles", rounds.tiles_left, rounds.lay_tile),
    "cubes": Decision("K15", rounds.enter_cubes, rounds.halves_with_room, rounds.place_cube),
    "resolution": Automatic(resolution.next_task),
    "card": Decision("K23", powers.enter_playing, powers.playable, powers.play),
    "move": Decision("K17", moving.enter_move, moving.druid_moves, moving.move_druid),
    "gem": Decision("K18", casting.enter_gem, casting.gem_moves, casting.place_gem),
    "capture": Decision("K19", casting.enter_capture, casting.captures, casting.capture),
    "potion": Decision("K20", knowledge.enter_potion, knowledge.potions, knowledge.brew),
    "learn": Decision("K21", knowledge.enter_learning, knowledge.open_tracks, knowledge.learn),
    "shift": Decision("K22", moving.enter_piece, moving.piece_moves, moving.move_piece),
    "control": Decision("K22", moving.enter_piece, moving.piece_moves, moving.move_piece),
    "draw": Draw(powers.enter_drawing, "deck", lambda s: s.deck, powers.draw),
    "menhirs": Automatic(rounds.score_round),
    "council": Decision("K26", knowledge.enter_learning, knowledge.tracks_or_pass, knowledge.learn_or_forgo),
    "end": Automatic(rounds.end_round),
    "over": Automatic(lambda s: NOBODY),
}
DECISIONS: Final = {name: phase for name, phase in PHASES.items() if isinstance(phase, Decision)}
DRAWS: Final = {name: phase for name, phase in PHASES.items() if isinstance(phase, Draw)}
_ENTER: Final = {name: phase.enter for name, phase in PHASES.items()}


def settle(s: KarnagState) -> None:
    """Go on until a seat or chance must act, or the game is over."""
    while (actor := _ENTER[s.phase](s)) is None:
        pass
    s.actor = actor
