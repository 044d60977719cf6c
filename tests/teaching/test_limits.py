"""A lesson past the limits is refused before it costs much."""

import tomllib
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.teaching.attempt import Attempt
from tablewidgets.text.spelling import Names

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


OPEN_ENDED = {
    "position": {"players": [{"pearls": 9}, {}], "court": ["Jailer", "Trader", "Oracle"]},
    "goal": "count(court) == 4",
    "solution": ["plot"],
    "limit": 12,
}
SOUND = next((Path(tw.__file__).parent / "games/abyss/puzzles").glob("*three-keys.toml"))
SLOW = "sum(sum(sum(1 for c in court) for b in court) for a in [" + "0," * 200 + "]) < 0"


@pytest.fixture
def tried(monkeypatch):
    """Every run that is played, under a tenth of the real budget."""
    runs, after = [], Attempt.after
    monkeypatch.setattr("tablewidgets.teaching.staging.PROOF_POSITIONS", 4_000)
    monkeypatch.setattr(Attempt, "after", lambda attempt, run: (after(attempt, run), runs.append(run))[0])
    return runs


def puzzle_of(*steps):
    return {"game": "abyss", "kind": "puzzle", "step": list(steps)}


def test_all_of_a_puzzles_steps_share_one_budget(tried):
    *_, last = tw.check(puzzle_of(*[OPEN_ENDED] * 200))

    assert last == (
        "Step 1, solution: It cannot be proved within the 40,000 positions that a whole check may try. "
        "No later step was searched. Set a lower limit, or split the puzzle."
    )
    assert 200 < len(tried) <= 4_000  # 200 are the solutions


def test_steps_that_are_each_easy_to_prove_use_it_up_too(tried):
    step = tomllib.loads(SOUND.read_text("utf-8"))["step"][0]

    assert tw.check(puzzle_of(step, step)) == []
    assert "No later step was searched" in tw.check(puzzle_of(*[step] * 200))[-1]


def test_a_puzzle_past_the_budget_opens_whole_with_a_warning(tried):
    with pytest.warns(UserWarning, match="cannot be proved within"):
        puzzle = tw.puzzle(puzzle_of(*[OPEN_ENDED] * 20))
    puzzle.play("plot")

    assert (puzzle.progress["steps"], puzzle.progress["state"]) == (20, "right")


@pytest.mark.parametrize(
    "step",
    [{"position": {}, "guided": True}, OPEN_ENDED | {"wrong": [{"when": SLOW, "say": "No."}] * 5}],
    ids=["whole games", "slow conditions"],
)
def test_playing_the_steps_counts_too(tried, step):
    (fault,) = tw.check(puzzle_of(*[step] * 200))

    assert "The check stops here: playing the steps has used up the 40,000 positions" in fault
    assert len(tried) <= 4_000
