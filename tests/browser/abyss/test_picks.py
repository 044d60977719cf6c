"""A click on a second piece of the kind that is picked switches the pick."""

import pytest

HAND = ["crab-1", "crab-2", "crab-5", "seahorse-1", "seahorse-4", "squid-1"]
COURT = ["Reaper", "Keeper", "Sage", "Elder"]


@pytest.mark.parametrize(
    ("phase", "player", "first", "second", "then", "moves"),
    [
        (
            "action",
            {"hand": HAND},
            "court-Reaper",
            "court-Keeper",
            ["pay seahorse-4", "pay crab-2", "pay squid-1", "confirm"],
            ["recruit Keeper"],
        ),
        (
            "traitor",
            {"lords": ["Traitor", "Miller", "Slaver"]},
            "lord-Miller",
            "lord-Slaver",
            ["summon Sage"],
            ["dismiss Slaver"],
        ),
        (
            "illusionist",
            {"lords": ["Illusionist"], "locations": ["Chasm", "Jail"]},
            "estate-Chasm",
            "estate-Jail",
            ["claim Parliament"],
            ["trade Jail"],
        ),
    ],
    ids=["recruit", "dismiss", "trade"],
)
def test_a_second_piece_switches_the_pick(notebook, phase, player, first, second, then, moves):
    position = {"players": [player, {}], "court": COURT, "locations": ["Parliament"], "phase": phase}
    table = notebook.show(f"table = tw.play(tw.position('abyss', {position}), viewpoint=0)\ntable").rest()

    for place in (first, second):
        table.click(f"[data-place='{place}']")
        assert table(".tw-selected").get_attribute("data-place") == place
    table.play(*then)

    assert notebook.value("[row['move'] for row in table.game.history()]") == [*moves, *then]
