import pytest

import tablewidgets as tw
from tests.core.helpers import refused


def die(game):
    return game._rules.options["die"]


def test_the_first_choice_is_the_default():
    assert die(tw.new("toy")) == "small"


@pytest.mark.parametrize(
    "given", [{"die": "large"}, {"options": {"Die": " LARGE"}}, {"options": {"DIE": "Large"}, "die": "large"}]
)
def test_options_come_in_a_dict_or_as_keywords(given):
    assert die(tw.new("toy", **given)) == die(tw.position("toy", {}, **given)) == "large"


@pytest.mark.parametrize(
    ("given", "words"),
    [
        ({"dice": "large"}, "Unknown option 'dice'. Did you mean 'die'?"),
        ({"player": 3}, "Unknown argument 'player'. Did you mean 'players'?"),
        ({"sead": 1}, "Did you mean 'seed'?"),
        ({"die": "larg"}, "Did you mean 'large'?"),
        ({"die": 6}, "Choose 'small' or 'large'."),
        ({"options": ["die"]}, "Options are a dict"),
        ({"options": {"die": "small"}, "die": "large"}, "given twice"),
        ({"options": {"Die": "small"}, "die": "large"}, "given twice"),
    ],
)
def test_a_bad_option_is_refused(given, words):
    with refused(words):
        tw.new("toy", **given)


def test_a_position_carries_the_options_that_were_changed():
    position = tw.new("toy", die="large").position()

    assert position["options"] == {"die": "large"}
    assert "options" not in tw.new("toy").position()
    assert die(tw.position("toy", position)) == "large"
    assert die(tw.position("toy", position, die="small")) == "small"
