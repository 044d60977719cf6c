"""Variants to test with: one of each game, and random ones."""

from random import Random

import tablewidgets as tw
from tablewidgets.games.abyss.components import EFFECTS, GUILDS, RACES
from tablewidgets.games.abyss_phases import components as phases
from tablewidgets.games.karnag.components import ACTIONS

BANKER = {"name": "Banker", "guild": "merchant", "cost": 3, "races": 1, "points": 5, "effect": "pearls", "n": 7}
CUB = {"name": "Kraken Cub", "level": 1, "colour": "ink", "cost_type": "gold", "cost": 0, "points": 9}
SMALL_MAP = """
+ o o o o o o o +
o . . . . . . . o
o . # . . . ~ . o
o . . : : : . . o
o . . : G : . . o
o . . : : : . . o
o . ~ . . . . . o
o . . . . . . . o
+ o o o o o o o +
"""
SMALL_BOARD = {
    "map": SMALL_MAP,
    "ring_values": [4, 2],
    "entries": [{"cell": "e6", "heading": "N", "guarded": True}, {"cell": "f5", "heading": "E"}],
}
CHANGES = {
    "abyss": {"change": {"Miller": {"cost": 6}}, "add": [BANKER], "remove": ["Assassin"]},
    "abyss-phases": {"change": {"Snail Drover": {"cost": 2}}, "add": [CUB], "remove": ["A102"]},
    "karnag": {
        "change": {**SMALL_BOARD, "numbers": {"cubes": 3}, "ghoul": {"points": 4}, "T2": {"minor": "gem"}},
        "add": [{"name": "Dragon", "copies": 20, "points": 9}],
        "remove": ["raja", "T3"],
    },
}


def house(game_id, name="Our <b>{way}"):
    return tw.variant(game_id, name=name, **CHANGES[game_id])


def played(game, plies, level="random"):
    while game.ply < plies and not game.is_over:
        game.step(tw.bot(level))
    return game


def random_house(game_id, seed):
    """Whatever is accepted must be playable, so it tries until one is."""
    rng = Random(seed)
    while True:
        names = [row.get("id", row["name"]) for row in tw.cards(game_id)]
        remove = rng.sample(names, int(len(names) * rng.choice([0, 0.2, 0.5, 0.7])))
        add = [_MAKERS[game_id](rng) | {"name": f"Own{letter}"} for letter in "abcdefgh"[: rng.randrange(9)]]
        change = {}
        if game_id == "karnag":
            add += [{"major": rng.choice(ACTIONS), "minor": rng.choice(ACTIONS)}]
            keys = ["cubes", "druids", "gems", "move_steps", "top_level", "cards_drawn", "least_cost", "control_steps"]
            change = {key: rng.randrange(5) for key in rng.sample(keys, 3)} | (SMALL_BOARD if seed % 2 else {})
        elif game_id == "abyss":
            change = {"monsters": rng.choice([5, 6, 30])}
        try:
            return tw.variant(game_id, change=change, add=add, remove=remove)
        except tw.TableError:
            continue


def _abyss_card(rng):
    if rng.random() < 0.3:
        measure = rng.choice([row for row in tw.cards("abyss") if row["kind"] == "location"])
        return measure | {"factor": rng.choice([measure["factor"], -2, 3])}
    effect = rng.choice(EFFECTS)
    numbered = any(row.get("effect") == effect and row["n"] for row in tw.cards("abyss"))
    lord = {"guild": rng.choice(GUILDS), "cost": rng.randrange(6), "races": rng.randint(1, 2), "points": 20}
    lord |= {"required_race": rng.choice([None, *RACES]), "keys": rng.randrange(2)}
    return lord | {"effect": effect, "n": rng.randint(1, 4) * numbered}


def _phases_card(rng):
    effect = rng.choice(phases.EFFECT_KINDS)
    card = {
        "kind": rng.choice(["ally", "location", "lord"]),
        "effect": effect,
        "n": rng.randint(1, 2) * (effect != "none"),
    }
    if card["kind"] == "lord":
        return card | {"trigger": rng.choice(phases.TRIGGERS), "base": 30, "count": rng.choice(phases.COUNTS)}
    card |= {"level": rng.randint(1, 2), "colour": rng.choice(phases.COLOURS), "points": rng.randrange(12)}
    return card | ({"cost_type": "gold", "cost": 0, "crowns": rng.randrange(4)} if card["kind"] == "ally" else {})


def _karnag_card(rng):
    if rng.random() < 0.5:
        return {"copies": rng.randrange(9), "points": 4, "steps": rng.randint(1, 9), "cards": rng.randrange(3)}
    return {"copies": rng.randrange(9), **rng.choice([{"pierce": 0}, {"energy": 9}, {"action": "control"}])}


_MAKERS = {"abyss": _abyss_card, "abyss-phases": _phases_card, "karnag": _karnag_card}
