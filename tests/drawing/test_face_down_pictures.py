"""Face-down pieces on the text board and in pictures."""

import re

import pytest

import tablewidgets as tw
from tests.unknown.tables import staged

LEGEND = "A question mark is a face-down piece that nobody has named."


def scores(game):
    """Those with a plus."""
    return re.findall(r">(\d+\+)<", game.to_svg("all"))


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_both_say_what_the_mark_means_and_show_no_guess(game_id):
    for game in staged(game_id):
        twin = tw.position(game_id, game.position(), seed=99)

        assert (twin.to_svg("all"), str(twin)) == (game.to_svg("all"), str(game))
        assert LEGEND in str(game) and LEGEND in game.to_svg("all")
    assert LEGEND not in str(tw.new(game_id, seed=1))


def test_a_score_that_they_may_add_to_has_a_plus():
    assert scores(tw.position("abyss-phases", {"players": [{"locations": 1}, {}]})).count("0+") == 1
    # City of Mirrors may copy the rival's face-down location.
    players = [{"locations": ["City of Mirrors"], "lords": ["Keeper"]}, {"locations": 1}, {}]
    assert scores(tw.position("abyss", {"players": players})) == ["6+", "0+"]
