import pytest

import tablewidgets as tw
from tablewidgets.core.moves import MoveTable
from tablewidgets.text.messages import msg
from tablewidgets.text.spelling import Names
from tests.core.helpers import refused

FEW = Names(msg("colour"), ["Deep Red", "Green", "Blue"])
MANY = Names(msg("cell"), [f"{file}{rank}" for file in "abc" for rank in range(1, 5)])


@pytest.mark.parametrize("typed", ["Deep Red", "deep red", " DEEP \t red\n", "deep\N{NO-BREAK SPACE}red"])
def test_case_and_spacing_do_not_matter(typed):
    assert FEW.get(typed) == "Deep Red"


@pytest.mark.parametrize(
    ("names", "typed", "message"),
    [
        (FEW, "gren", "Unknown colour 'gren'. Did you mean 'Green'?"),
        (FEW, "zzz", "Unknown colour 'zzz'. Choose 'Deep Red', 'Green' or 'Blue'."),
        (FEW, ["x"], "Unknown colour ['x']. Choose 'Deep Red', 'Green' or 'Blue'."),
        (MANY, "b-4", "Unknown cell 'b-4'. Did you mean 'b4'?"),
        (MANY, "go to b4", "Unknown cell 'go to b4'. The nearest is 'b4'."),
        (Names(msg("option"), []), "x", "Unknown option 'x'. There are none."),
    ],
)
def test_an_unknown_name_gets_the_nearest_or_the_whole_list(names, typed, message):
    with refused(message):
        names.get(typed)


def test_games_and_bot_levels_are_spelt_like_other_names():
    assert "game: toy\n" in tw.new(" TOY ").record()
    assert repr(tw.bot("Easy", seed=3)) == "tw.bot('easy', seed=3)"
    with refused("Unknown game 'toi'. Did you mean 'toy'?"):
        tw.new("toi")
    with refused("Unknown bot level 'eazy'. Did you mean 'easy'?"):
        tw.bot("eazy")


def test_two_moves_cannot_share_a_spelling():
    table = MoveTable()
    table.add("go", "North")

    with pytest.raises(ValueError, match="Two moves"):
        table.add("go", "north")
