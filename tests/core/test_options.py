import pytest

import tablewidgets as tw
from tablewidgets.core.options import Choice, WholeNumbers, as_json, as_text
from tablewidgets.text.messages import msg
from tests.core.helpers import refused


def die(game):
    return game._cursor.rules.options["die"]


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


@pytest.mark.parametrize(
    "given", [{"autoplay": True}, {"options": {"autoplay": True}}, {"options": {"autoplay": False}, "autoplay": True}]
)
@pytest.mark.parametrize("call", [tw.play, tw.edit, tw.simulate, tw.rules], ids=lambda call: call.__name__)
@pytest.mark.parametrize("begun", [False, True])
def test_what_is_no_option_is_never_spoken_of_as_one(begun, call, given):
    with refused("Unknown option 'autoplay'. Choose "):
        call(tw.new("toy") if begun else "toy", **given)


def test_a_position_carries_all_its_options():
    position = tw.new("toy", die="large").position()

    assert position["options"] == {"die": "large"}
    assert tw.new("toy").position()["options"] == {"die": "small"}
    assert die(tw.position("toy", position)) == "large"
    assert die(tw.position("toy", position, die="small")) == "small"


ROUNDS = WholeNumbers(msg("Rounds"), {2: 6, 3: 5}, 1, 6)
SLOTS = WholeNumbers(msg("Slots"), (2, 1), 1, 9)
TARGET = Choice(msg("Target"), {20: msg("short"), 40: msg("long"), "none": msg("endless")})


def test_numbers_have_one_default_or_one_for_each_seat_count():
    assert [(ROUNDS.default(seats), SLOTS.default(seats)) for seats in (2, 3)] == [(6, (2, 1)), (5, (2, 1))]


@pytest.mark.parametrize(("given", "value"), [(1, 1), (6, 6), ("4", 4), (" 4 ", 4)])
def test_a_number_is_given_as_such_or_as_text(given, value):
    assert ROUNDS.read("rounds", given) == value


@pytest.mark.parametrize("given", [(3, 2), [3, 2], "3, 2", "3 2", "3/2", " (3,2) ", "[3, 2]"])
def test_several_numbers_are_a_sequence_or_text(given):
    assert SLOTS.read("slots", given) == (3, 2)


@pytest.mark.parametrize(
    "given", [0, 7, -1, 2.0, True, None, "", "two", "1.5", "1, 2", [2], pytest.param("9" * 5000, id="huge")]
)
def test_a_bad_number_is_refused_with_its_range(given):
    with refused("The option rounds must be a whole number from 1 to 6, not "):
        ROUNDS.read("rounds", given)


@pytest.mark.parametrize("given", [3, "3", "32", (3,), [3, 2, 1], "3, x", "", None, {3, 2}, {3: 2, 2: 1}])
def test_a_wrong_count_of_numbers_is_refused_with_an_example(given):
    with refused("The option slots is 2 whole numbers, such as (2, 1), not "):
        SLOTS.read("slots", given)


@pytest.mark.parametrize(("given", "bad"), [((0, 1), "0"), ("2, 10", "10"), ([2, "1"], "'1'"), ((True, 1), "True")])
def test_a_bad_one_of_several_numbers_is_quoted(given, bad):
    with refused(f"Each number of the option slots must be a whole number from 1 to 9, not {bad}."):
        SLOTS.read("slots", given)


@pytest.mark.parametrize(("given", "value"), [(40, 40), ("40", 40), (" 20", 20), ("None", "none")])
def test_a_choice_may_be_a_number(given, value):
    assert (TARGET.default(2), TARGET.read("target", given)) == (20, value)


@pytest.mark.parametrize("given", [30, True, 40.5, None, pytest.param(10**5000, id="huge")])
def test_a_number_that_is_no_choice_is_refused(given):
    with refused("Unknown target option"):
        TARGET.read("target", given)


@pytest.mark.parametrize(
    ("option", "value"),
    [(ROUNDS, 3), (SLOTS, (4, 2)), (TARGET, 40), (TARGET, "none"), (WholeNumbers(msg("Rings"), (5,)), (7,))],
)
def test_a_value_reads_back_from_a_records_text_and_a_positions_json(option, value):
    assert option.read("it", as_text(value)) == option.read("it", as_json({"it": value})["it"]) == value
