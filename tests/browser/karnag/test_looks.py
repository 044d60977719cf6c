"""Every kind of decision can be clicked and read, at every width."""

from functools import cache
from random import Random

import tablewidgets as tw
from tablewidgets.games.karnag.engine import DECISIONS
from tests.browser.checks import (
    assert_each_is_whole_and_playable,
    assert_it_fits_a_laptop_screen,
)
from tests.browser.karnag.staging import MIDGAME, stage, with_ann

NAMES = ["Wolfeschlegelsteinhausenbergerdorff Jnr.", "Bo", "Marie-Antoinette de la Tour", "Di", "Ed"]


@cache
def gallery():
    """From random games, the fullest position for each kind of decision; and a few that are fuller still."""
    rng, found = Random(0), {}
    for seed in range(12):
        game = tw.new("karnag", NAMES[: 2 + seed % 4], seed=seed)
        while not game.is_over:
            position = game.position()
            kind = position["phase"], "picked" in position.get("turn", {})
            found[kind] = max(found.get(kind, {}), position, key=lambda each: len(str(each)))
            game.play(rng.choice(game.moves()))
    assert {phase for phase, _ in found} == set(DECISIONS)
    cards = [row["name"] for row in tw.cards("karnag") if row["kind"] == "card"] * 3
    return [
        *found.values(),
        game.position(),
        MIDGAME | {"players": with_ann(cards=cards), "phase": "resolution", "resolved": 3},
        MIDGAME | {"players": with_ann(druids=["a2", "k2", "b11"], energy=15)},
        {"players": [{}] * 5, "phase": "move"},
        {"players": [{}] * 5, "cubes": {"T1": {"major": [0, 1, 2, 3, 4] * 4}}, "options": {"slots": [99, 9]}},
    ]


def test_nothing_is_clipped_and_every_legal_move_can_be_clicked(notebook):
    # The tightest width of each of its two layouts.
    assert_each_is_whole_and_playable(notebook, "karnag", gallery(), (480, 784))


def test_the_whole_table_fits_a_laptop_screen(notebook):
    assert_it_fits_a_laptop_screen(stage(notebook))
