"""A draw that had to be made up never passes for fact."""

from itertools import count

import pytest

import tablewidgets as tw
from tests.core.helpers import refused
from tests.unknown.seeing import blanked, whole_game

pytestmark = pytest.mark.filterwarnings("ignore:Play cannot go on without")


def missing(pile, number=0):
    """The record of a game with "?" for one of its draws from a pile."""
    draws = count()
    return blanked(whole_game("karnag", 2, 0), lambda draw: draw.pile == pile and next(draws) == number)


def up_to(record, ply):
    return "\n".join(record.splitlines()[: 6 + ply])


def opened(record):
    try:
        return tw.loads(record)
    except tw.TableError:
        return None


def test_the_scores_are_the_least_of_all_that_the_draw_can_have_been():
    record = missing("entry die", 4)
    faces = tw.new("karnag", 2).odds()["entry die"]
    named = filter(None, (opened(record.replace("?", face)) for face in faces))
    each = [game.scores() for game in named]

    least = [{part: min(own[part] for own in seat) for part in seat[0]} for seat in zip(*each, strict=True)]
    assert any(scores != least for scores in each)
    assert tw.loads(record).scores() == least


def test_too_many_boards_give_no_scores():
    game = tw.loads(up_to(blanked(whole_game("karnag", 2, 0), lambda draw: draw.pile == "tiles"), 10))

    with refused("leave over 250 boards, so the scores are not known. Name some of those at ply 6."):
        game.scores()


def test_a_view_and_a_position_stay_made_up():
    game = tw.loads(up_to(missing("bag"), 20))
    assert game.view(0)["made_up"] == ["bag"] and game.position()["format"] == 3

    for twin in (tw.position("karnag", game.view(0)), tw.position("karnag", game.position())):
        for each in (twin, tw.loads(twin.record())):
            assert each.view(0) == game.view(0)
            assert each.winners() == [] and "bag" not in each.odds() and "are made up" in repr(each)
            with refused("The position rests on draws that were made up"):
                each.scores()


def test_what_was_made_up_is_listed_as_text():
    assert set(tw.position("karnag", {"made_up": ["Entry Die"]}).odds()) == {"die", "bag", "deck"}
    with refused("made_up: Expected text, not 3."):
        tw.position("karnag", {"made_up": [3]})


def test_advice_on_a_made_up_board_says_so():
    game = whole_game("karnag", 2, 0).copy()
    game.back()
    position = game.position()
    sure, unsure = (
        tw.analyse(tw.position("karnag", position | more), iterations=200) for more in ({}, {"made_up": ["bag"]})
    )

    assert "made up" not in repr(sure) and "made up" in repr(unsure)
