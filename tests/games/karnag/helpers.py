"""Short ways to stage a game of Karnag and look at it. All go through the public API."""

from collections import Counter
from pathlib import Path
from tempfile import TemporaryDirectory

import pytest

import tablewidgets as tw
from tablewidgets.games.karnag.components import read_components

NAMES = ("Ann", "Bo", "Cy", "Di", "Ed")
FILES = "abcdefghijk"
WALLS = ["c5", "e9", "g3", "i7"]
SWAMPS = ["b6", "c3", "c9", "f10", "f2", "i3", "i9", "j6"]
BAG = Counter(ghoul=10, golem=6, raja=6, shadow=6)
DECK = Counter(pierce=4, spring=4, wind=4, lure=4, glide=4)
TRACKS = ("movement", "gemcraft", "hunting", "influence", "mana")
TILES = ["T1", "T2", "T3", "T4", "T5", "T6"]
HALVES = {
    "move": "T1 major",
    "card": "T1 minor",
    "shift": "T2 minor",
    "gem": "T3 major",
    "capture": "T4 major",
    "control": "T4 minor",
    "potion": "T5 major",
    "study": "T6 major",
}
"""A half for each action."""
ON_THE_PATH = [{"druids": ["b1", "c1", "a2"]}, {"druids": ["j1", "i1", "k2"]}]
"""Two players who score nothing in the council, and stand far from the north."""


def xy(cell):
    return FILES.index(cell[0]), int(cell[1:]) - 1


def ring(cell):
    return max(abs(number - 5) for number in xy(cell))


CELLS = [f"{file}{rank}" for file in FILES for rank in range(1, 12)]
FIELD = [cell for cell in CELLS if 2 <= ring(cell) <= 4]
PATH = [
    *(f"{file}1" for file in FILES[:-1]),
    *(f"k{rank}" for rank in range(1, 11)),
    *(f"{file}11" for file in FILES[:0:-1]),
    *(f"a{rank}" for rank in range(11, 1, -1)),
]
CORNERS = PATH[::10]
POSTS = [cell for cell in PATH if cell not in CORNERS]


def stage(*players, creatures=(), bag=None, deck=None, options=None, seed=0, **board):
    """A position for Ann, Bo and so on. A creature is "ghoul h9" or "ghoul h9 N".

    `bag` and `deck` list all that is left in them: the rest has left the game.
    """
    players = [*players, {}, {}][: max(2, len(players))]
    data = {
        "players": [{"name": NAMES[seat], **each} for seat, each in enumerate(players)],
        "creatures": [dict(zip(("kind", "cell", "heading"), text.split(), strict=False)) for text in creatures],
        **board,
    }
    if bag is not None:
        data["escaped"] = list((BAG - Counter([*bag, *(each["kind"] for each in data["creatures"])])).elements())
    if deck is not None:
        held = [card for each in players for card in each.get("cards", [])]
        data["played"] = list((DECK - Counter([*deck, *held])).elements())
    return tw.position("karnag", data, options=options, seed=seed)


def after_a_pass(*players, **board):
    """Bo declines a Move, and play goes on by itself. With no cubes, the round ends and the next begins."""
    game = stage(*players, phase="move", to_move=1, **board)
    game.play("pass")
    return game


def resolving(half, *players, **board):
    """Ann's cube on a half, or on an action, has come up. Bo's Move comes next, so the round does not end."""
    tile, level = HALVES.get(half, half).split()
    cubes = {"T3": {"minor": [1]}}
    cubes.setdefault(tile, {})[level] = [0]
    return after_a_pass(*players, tiles=["T1", "T2", "T4", "T5", "T6", "T3"], cubes=cubes, **board)


def spent(game):
    """Whether Ann's cube is done with, in a game from `resolving`."""
    return (game.to_move, game.view()["resolved"]) == (1, 2)


def ended(*players, **board):
    """A finished game."""
    return stage(*players, phase="over", **board)


def encircled(menhirs, **board):
    return (
        ended({"menhirs": menhirs.split() if isinstance(menhirs, str) else menhirs}, **board).scores()[0]["menhirs"] > 0
    )


def idle(game):
    game.play("pass" if "pass" in game.moves() else game.moves()[0])


def idle_round(game):
    """Play up to the next round's cubes, declining all that may be declined."""
    now = game.view()["round"]
    while not game.is_over and game.view()["round"] == now:
        idle(game)


def play_out(game, rng):
    while not game.is_over:
        game.play(rng.choice(game.moves()))
    return game


def player(game, seat=0):
    return game.view("all")["players"][seat]


def each(game, key):
    return [one[key] for one in game.view("all")["players"]]


def phase(game):
    return game.view()["phase"]


def herd(game):
    """The creatures, oldest first, as `stage` takes them."""
    return [" ".join(creature.values()) for creature in game.view()["creatures"]]


def moves(game, verb=None):
    return {move for move in game.moves() if verb in (None, move.verb)}


def targets(game):
    return {move.args[0] for move in moves(game, "to")}


def refusal(game, move):
    """The rule and the sentence, which playing the move gives as well."""
    why = game.why_not(move)
    with pytest.raises(tw.IllegalMove) as caught:
        game.play(move)
    assert str(caught.value) == f"Cannot play {move!r}. {why} (rule {why.rule})"
    return f"{why.rule}: {why}"


def complaint(call, *args, **keywords):
    with pytest.raises(tw.TableError) as caught:
        call(*args, **keywords)
    return str(caught.value)


def read_bytes(data):
    """The components in a data.toml that holds these bytes."""
    with TemporaryDirectory() as folder:
        (path := Path(folder) / "data.toml").write_bytes(data)
        return read_components(path)
