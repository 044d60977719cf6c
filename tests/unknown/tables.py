"""Tables with face-down pieces in every place that can have one."""

from functools import cache
from random import Random

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.core.following import due_draw
from tablewidgets.core.lines import line_of

NAMES = ["Ann", "Bo", "Cy"]
_RICH = {"pearls": 9, "hand": ["crab-3", "?", "?"], "monster_tokens": [3, "?"]}
_OWNER = {"lords": ["?", "Keeper", "?", {"name": "Elder", "under": "?"}], "locations": ["?", "Chasm", "?"]}
_ABYSS = {
    "players": [
        _RICH | _OWNER,
        {"hand": 4, "monster_tokens": 2, "lords": ["?", "Miller"], "locations": 1},
        {"hand": 1},
    ],
    "court": ["?", "Jailer", "?", "?"],
    "locations": ["?", "Parliament", "?"],
    "council": {"crab": ["crab-1", "?"], "squid": 7},
    "strays": 2,
    "discard": 3,
    "removed": 1,
}


def _abyss(phase, *lords, keys=0, **more):
    first, *rivals = _ABYSS["players"]
    players = [first | {"lords": [*first["lords"], *lords], "keys": keys}, *rivals]
    return _ABYSS | {"players": players, "phase": phase} | more


_PHASES = {
    "players": [
        {"hand": ["A101", "?", "?"], "hand_levels": [2, 0, 1], "locations": ["?"], "gold": 5},
        {"hand": 3, "locations": ["?", "?"], "location_levels": [1, 1]},
        {},
    ],
    "rows": {"allies-1": ["?", "A102", "?"], "allies-3": 2, "locations-1": 2, "locations-2": 1, "lords": ["?", "D01"]},
}
_KARNAG = {"players": [{"cards": ["pierce", "?", "?"], "druids": ["d1", "a4"]}, {"cards": 2}, {}], "played": 1}
POSITIONS = {
    "abyss": [
        _abyss("action", "Slaver", "Opportunist"),
        _abyss("explore", track=["?", "squid-1", "?"]),
        _abyss("payment", turn={"about": "Jailer"}),
        _abyss("jailer", turn={"seat": 1}),
        _abyss("assassin", turn={"about": "1"}),
        _abyss("corruptor"),
        _abyss("traitor"),
        _abyss("illusionist"),
        _abyss("location", keys=3),
        _abyss("keep", keys=3, turn={"drawn": ["?", "Sanctuary", "?"]}),
        _abyss("over"),
    ],
    "abyss-phases": [_PHASES | {"phase": phase} for phase in ("adventure", "recruit", "exploration", "over")]
    + [_PHASES | {"phase": "claim", "players": [{"influence": 10}, *_PHASES["players"][1:]]}],
    "karnag": [_KARNAG, _KARNAG | {"phase": "card", "turn": {"then": [{"phase": "gem"}]}}],
}


def staged(game_id):
    return [tw.position(game_id, position, players=NAMES) for position in POSITIONS[game_id]]


def play_unseen(game, rng):
    """Play any move, and see only some of its draws."""
    move, named = rng.choice(game.moves()), []
    while due := due_draw(cursor_of(game).now, move, named):
        named.append("?" if rng.random() < 0.6 else rng.choice(due.outcomes))
    game.play(line_of(move, named))


@cache
def half_seen(game_id, seed):
    """A whole game of such moves, from what a spectator sees of the deal. Do not play on it."""
    game, rng = tw.position(game_id, tw.new(game_id, NAMES, seed=seed).view()), Random(seed)
    while not game.is_over:
        play_unseen(game, rng)
    return game
