"""A click on a second piece of the kind that is picked switches the pick."""

import pytest

import tablewidgets as tw
from tests.browser.stage import staging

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
def test_a_second_piece_switches_the_pick(browser, phase, player, first, second, then, moves):
    position = {"players": [player, {}], "court": COURT, "locations": ["Parliament"], "phase": phase}
    widget = tw.play(tw.position("abyss", position), viewpoint=0)
    with staging(browser, "laptop") as stage:
        table = stage.show(widget)

        for place in (first, second):
            table.click(f".tw-play [data-place='{place}']")
            assert table(".tw-play .tw-selected").get_attribute("data-place") == place
        table.play(*then)

    assert [row["move"] for row in widget.game.history()] == [*moves, *then]
