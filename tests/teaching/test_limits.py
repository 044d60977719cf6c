"""A lesson past the limits is refused before it costs much."""

import tomllib

import pytest

import tablewidgets as tw
from tablewidgets.core.spelling import Names

HEAD = 'game = "karnag"\n[[step]]\n'


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("#" * 1_000_000, "A lesson has at most 1,000,000 characters"),
        ("a." * 400_000 + "a = 1", "Line 3: Lists and dicts may lie at most 20 deep."),
        ("a = " + "[" * 900_000, "Line 3: Lists and dicts may lie at most 20 deep."),
        ("limit = 0x" + "f" * 900_000, "Line 3: A number has at most 100 digits."),
        ("a = [" + "1," * 200_000, "Line 3: There may be at most 100,000 values"),
    ],
    ids=["size", "dotted key", "brackets", "number", "values"],
)
def test_a_file_is_refused_unparsed(monkeypatch, text, fault):
    monkeypatch.setattr(tomllib, "loads", lambda _: pytest.fail("It was parsed."))

    (found,) = tw.check(HEAD + text)

    assert fault in found


@pytest.mark.parametrize(
    ("steps", "fault"),
    [
        ([{}] * 600, "1 to 200 steps, each under [[step]], not 600"),
        ([{"say": "x" * 4_001}], "at most 4,000 characters"),
        ([{"goal": ["over " * 700] * 90_000}], "1,000,000 characters in all"),
        ([{"marks": "gate, " * 600}], "A list of 601 is longer"),
        ([{"also": [["pass"] * 500] * 500}], "100,000 values"),
    ],
    ids=["steps", "text", "all text", "list in a text", "values"],
)
def test_a_dict_has_the_same_limits(steps, fault):
    assert fault in tw.check({"game": "karnag", "step": steps})[0]


def test_a_dict_that_holds_itself_is_refused():
    step = {}
    step["position"] = step

    assert tw.check({"game": "karnag", "step": [step]}) == ["Lists and dicts may lie at most 20 deep."]


@pytest.mark.parametrize("key", ["solution", "marks"])
def test_the_check_stops_after_50_faults(monkeypatch, key):
    asked = []
    monkeypatch.setattr(Names, "nearest", lambda names, given, cutoff=0: asked.append(given) or "pass")

    *faults, last = tw.check({"game": "abyss", "step": [{key: [f"x{n}" for n in range(400)]}] * 200})

    assert (len(faults), len(asked), last) == (50, 51, "The check stops here, and there may be more.")


def test_a_choice_with_millions_of_ways_is_given_up_on():
    hand = [f"{race}-{value}" for race in ("crab", "squid", "seahorse", "jellyfish") for value in (1, 1, 2, 2, 3, 4, 5)]
    position = {"players": [{"hand": hand}, {}], "phase": "commander", "turn": {"seat": 1}, "to_move": 0}
    step = {"position": position, "solution": [f"discard {card}" for card in hand[6:]]}

    (doubt,) = tw.check({"game": "abyss", "kind": "puzzle", "step": [step]})

    assert "It cannot be proved" in doubt
