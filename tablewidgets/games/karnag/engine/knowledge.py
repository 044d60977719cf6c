"""Potions and knowledge steps (K20, K21, K26)."""

from ....core.moves import Move
from ..notation import TRACKS
from ..state import KarnagState, Task
from .casting import retire
from .resolution import decline, finish, skip


def enter_potion(s: KarnagState) -> int | None:
    if s.players[s.seat].posts():
        return s.seat
    skip(s, "druid")
    return None


def potions(s: KarnagState) -> list[Move]:
    return [*map(s.components.moves.potion.__getitem__, s.players[s.seat].posts()), s.components.moves.passing]


def brew(s: KarnagState, move: Move) -> None:
    if move == "pass":
        decline(s)
        return
    s.tell("potion", "K20", s.seat, energy=s.gain(s.players[s.seat], s.options.potion_energy))
    retire(s, move.args[0], "K20")
    finish(s, Task("learn", s.components.numbers.potion_knowledge))


def enter_learning(s: KarnagState) -> int | None:
    if s.left:
        if min(s.players[s.seat].tracks) < s.components.numbers.top_level:
            return s.seat
        s.tell("learned", "K21", s.seat)
    if s.phase == "council":
        s.phase, s.left = "end", 0
    else:
        finish(s)
    return None


def open_tracks(s: KarnagState) -> list[Move]:
    moves, top = s.components.moves.learn, s.components.numbers.top_level
    return [moves[track] for track, level in enumerate(s.players[s.seat].tracks) if level < top]


def learn(s: KarnagState, move: Move) -> None:
    player, track = s.players[s.seat], TRACKS.index(move.args[0])
    levels = list(player.tracks)
    levels[track] += 1
    points = s.components.numbers.top_level_points if levels[track] == s.components.numbers.top_level else 0
    player.tracks = tuple(levels)
    player.vp += points
    s.left -= 1
    s.tell("learn", "K21", s.seat, track=move.args[0], level=levels[track], points=points)


def tracks_or_pass(s: KarnagState) -> list[Move]:
    return [*open_tracks(s), s.components.moves.passing]


def learn_or_forgo(s: KarnagState, move: Move) -> None:
    if move == "pass":
        s.left = 0
        s.tell("forgo", "K26", s.seat)
    else:
        learn(s, move)
