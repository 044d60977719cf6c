"""What a soak checks and must reach in Karnag. tests/soak/trial.py says what each name is for."""

from tablewidgets.games.karnag.components import SHIPPED, TRACKS
from tablewidgets.games.karnag.geometry import XY

HALVES, N, MAP = SHIPPED.halves, SHIPPED.numbers, SHIPPED.geometry
_FATES = {"capture": "captured", "escape": "escaped", "control": "controlled"}
_EVENTS = ("align", "blocked", "taken", "empty-deck", "learned")
"""Not "empty-bag": the bag holds as many creatures as the longest game can call for."""
_CORNERS = {cell for cell, (x, y) in XY.items() if abs(x - MAP.middle) == abs(y - MAP.middle) == 2}
_AIMED = {post for pair, cell in MAP.crossings.items() if cell in _CORNERS for post in pair}

GOALS = [
    *(f"card {card} played" for card in SHIPPED.cards),
    *(f"creature {kind} {fate}" for kind in SHIPPED.creatures for fate in _FATES.values()),
    *(f"tile {half.tile} {half.level} carried out" for half in HALVES),
    *(f"track {track} at its top" for track in TRACKS),
    *(f"entry {entry.cell} used" for entry in SHIPPED.entries),
    *(f"post {post} manned" for post in MAP.posts),
    *(f"event {kind}" for kind in _EVENTS),
    *(f"ending {way}" for way in ("with the gate open", "encircled by a loop", "encircled by a rectangle")),
    *(f"win by {way}" for way in ("points", "energy", "sharing")),
]


def reached(events, state):
    for (kind, _, _, details, *_), following in zip(events, [*events[1:], None], strict=True):
        yield f"event {kind}"
        if kind == "play":
            yield f"card {details['card']} played"
        elif kind in _FATES:
            yield f"creature {details['creature']} {_FATES[kind]}"
        elif kind == "resolve" and following.kind not in ("decline", "skip", "hold", "play", "empty-deck", "learned"):
            yield f"tile {HALVES[details['half']].tile} {HALVES[details['half']].level} carried out"
        elif kind == "learn" and details["level"] == N.top_level:
            yield f"track {details['track']} at its top"
        elif kind == "enter":
            yield f"entry {details['cell']} used"
        elif kind == "walk":
            yield f"post {details['to']} manned"
        elif kind == "gate":
            shape = state.options.encirclement
            yield f"ending encircled by a {shape}" if details["loop"] else "ending with the gate open"
        elif kind == "win":
            yield f"win by {'sharing' if details['winners'][1:] else 'energy' if details['tied'] else 'points'}"


def check_counters(state):
    """The census sees to energy and gems."""
    options = state.options
    assert 1 <= state.round <= options.rounds
    assert state.left >= 0
    assert 0 <= state.resolved <= len(state.queue)
    assert max(map(len, state.cubes[::2])) <= options.slots[0]
    assert max(map(len, state.cubes[1::2])) <= options.slots[1]
    for player in state.players:
        assert 0 <= player.cubes <= N.cubes
        assert 0 <= min(player.tracks) <= max(player.tracks) <= N.top_level


def _action(move):
    """What a cube is placed for."""
    return next((half.action for half in HALVES if move.args == (half.tile, half.level)), None)


def mason(move):
    """Puts gems on the corners of the smallest square round the gate."""
    if move.verb in ("post", "to"):
        return 1000 if move.args[0] in _AIMED | _CORNERS else 1
    if move.verb == "cube":
        return {"gem": 30, "move": 8, "shift": 15, "potion": 4}.get(_action(move), 1)
    return {"gem": 50, "shift": 20}.get(move.verb, 20 if move in ("move council", "learn gemcraft") else 1)


def scholar(move):
    """Studies and draws cards until there is nothing left of either."""
    return {"study": 50, "card": 50, "potion": 10}.get(_action(move), 0.1 if move == "pass" else 1)


def idler(move):
    """Declines what it can, so that the game ends level."""
    return 100 if move == "pass" else 1


LEANINGS = [mason, scholar, idler]
