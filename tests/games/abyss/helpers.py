"""Short ways to stage a game of Abyss and look at it. All go through the public API."""

import json

import pytest

import tablewidgets as tw

NAMES = ("Ann", "Bo", "Cy", "Di")
RACES = ("crab", "jellyfish", "seahorse", "shellfish", "squid")
LORDS = {row["name"]: row for row in tw.cards("abyss") if row["kind"] == "lord"}
LOCATIONS = [row["name"] for row in tw.cards("abyss") if row["kind"] == "location"]
ALLIES = [f"{race}-{value}" for race in RACES for value in (1, 1, 1, 1, 2, 2, 2, 3, 3, 3, 4, 4, 5)]
SEVEN_CARDS = ["squid-1", "squid-1", "squid-1", "squid-2", "squid-2", "squid-3", "squid-3"]
SIX_LORDS = ["Miller", "Landowner", "Aquaculturalist", "Trader", "Peddler", "Shopkeeper"]
"""None has a key or a lasting power."""
WHILE_ACTIVE = pytest.mark.parametrize(
    ("state", "works"), [("active", True), ("covered", False), ("assassinated", False)]
)


def stage(*players, lord_deck=None, stack=None, options=None, seed=0, **board):
    """A position for Ann, Bo and so on. Rows that are not given are empty.

    `lord_deck` and `stack` list all that is left in them: the rest is out of the game.
    """
    seats = [{"name": NAMES[seat], **player} for seat, player in enumerate(_at_least_two(players))]
    data = {"players": seats, "court": [], "locations": [], **board}
    removed = []
    for names, left in ((LORDS, lord_deck), (LOCATIONS, stack)):
        if left is not None:
            removed += _unnamed(names, [data, left])
    return tw.position("abyss", {**data, "removed": removed}, options=options, seed=seed)


def _at_least_two(players):
    return [*players, {}, {}][: max(2, len(players))]


def _unnamed(names, data):
    text = json.dumps(data)
    return [name for name in names if f'"{name}"' not in text]


def ample_payment(lord):
    """Cards that pay for the lord at any price, and leave one choice of affiliation. They are all 4s and 5s."""
    own = LORDS[lord]["required_race"] or "crab"
    others = [race for race in RACES if race != own][: LORDS[lord]["races"] - 1]
    return [f"{own}-4", f"{own}-4", f"{own}-5", *(f"{race}-5" for race in others)]


def recruit(game, lord, *cards):
    game.play(f"recruit {lord}", *(f"pay {card}" for card in cards or ample_payment(lord)), "confirm")


def ready(lord, *players, court=None, **board):
    """A position where the seat to move can pay for the lord. Unless given, three more lords prevent a refill."""
    players = _at_least_two(players)
    seat = board.get("to_move", 0)
    players[seat] = {**players[seat], "hand": [*players[seat].get("hand", []), *ample_payment(lord)]}
    if court is None:
        court = _unnamed([*SIX_LORDS, "Reaper", "Shepherd", "Keeper", "Jailer"], [lord, players, board])[:3]
    return stage(*players, court=[lord, *court], **board)


def hire(lord, *players, **board):
    """The game just after the seat to move has paid for the lord with cards alone."""
    game = ready(lord, *players, **board)
    recruit(game, lord)
    return game


def quiet_turn(game):
    """Explore, sell nothing, and take the first ally."""
    game.play("explore")
    while game.view()["track"]:
        moves = game.moves()
        game.play(next((move for move in ("pass", "take", "continue") if move in moves), moves[0]))


def at_step_5(*players, **board):
    """The game just after Ann's action, which gave her one crab."""
    game = stage(*players, council={"crab": ["crab-1"]}, **board)
    game.play("council crab")
    return game


def dead(lord):
    return {"name": lord, "assassinated": True}


def under(lord, location):
    return {"name": lord, "under": location}


def holding(lord, state):
    """A player whose one lord is "active", "covered" or "assassinated"."""
    if state == "covered":
        return {"lords": [under(lord, "Jail")], "locations": ["Jail"]}
    return {"lords": [dead(lord) if state == "assassinated" else lord]}


def board(game):
    return game.view("all")


def player(game, seat=0):
    return board(game)["players"][seat]


def pearls(game):
    return [each["pearls"] for each in board(game)["players"]]


def lords(game, seat=0):
    """Each lord's state: "active", "assassinated", or the location above it."""
    return {
        lord["name"]: lord["under"] or ("assassinated" if lord["assassinated"] else "active")
        for lord in player(game, seat)["lords"]
    }


def council(game):
    return {race: pile for race, pile in board(game)["council"].items() if pile}


def moves(game, verb=None):
    return {move for move in game.moves() if verb in (None, move.verb)}


def turn_of(game):
    """The seat that is about to choose its action, or None at any other moment."""
    return game.to_move if game.view()["phase"] == "action" else None


def paid_for_the_shepherd(ann, bo):
    """What Ann pays for a lord that costs 8."""
    game = stage({**ann, "hand": ["seahorse-1"], "pearls": 20}, bo, court=["Shepherd", "Miller", "Trader", "Peddler"])
    recruit(game, "Shepherd", "seahorse-1")
    return 21 - player(game)["pearls"]
