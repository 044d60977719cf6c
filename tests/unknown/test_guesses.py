"""A draw that had to be made up never passes for fact."""

from itertools import count

import pytest

import tablewidgets as tw
from tests.core.helpers import refused
from tests.presenter.editor.editing import Editing
from tests.unknown.seeing import blanked, moments, whole_game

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
    sure, unsure = (tw.analyse(ending(**more), iterations=200) for more in ({}, {"made_up": ["bag"]}))

    assert "made up" not in repr(sure) and "made up" in repr(unsure)


def ending(**more):
    game = whole_game("karnag", 2, 0).copy()
    game.back()
    return tw.position("karnag", game.position() | more)


def test_no_figure_on_a_made_up_board_claims_any_precision():
    sure, unsure = (tw.analyse(ending(**more), iterations=2_000).rows for more in ({}, {"made_up": ["bag"]}))

    assert all(row["exact"] for row in sure)
    for row in unsure:
        assert not row["exact"] and row["equal"]
        assert row["win_chance"] - row["margin"] <= 0 and row["win_chance"] + row["margin"] >= 0.9999


def test_a_review_judges_only_the_moves_before_the_first_guess():
    game = tw.loads(up_to(missing("entry die", 4), 60))
    first = next(moment.ply for moment in moments(game) if "made_up" in moment.view())

    rows = tw.review(game, iterations=5).rows

    assert any(row["margin"] < 0.5 for row in rows if row["ply"] <= first and row["cost"])
    later = [row for row in rows if row["ply"] > first + 5 and row["cost"]]
    assert later and all(row["margin"] >= 0.5 and not row["better"] for row in later)


def test_the_editor_keeps_the_mark_until_its_user_takes_it_off():
    page = Editing(ending(made_up=["bag"]))
    page.add("next", "new-2")
    assert page.called.view()["made_up"] == ["bag"]

    page.edit("choose", "made_up", key="[]")
    assert "made_up" not in page.editor["call"]
    page.edit("choose", "made_up", key='["bag"]')
    assert "made_up" in page.editor["call"]
    page.edit("undo")
    assert page.played().scores()
    assert "made_up" not in Editing(ending()).editor["parts"]
