"""Positions from JSON text and files, their version, and their limits."""

import json
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.formats.positions import read_position_source
from tablewidgets.text.spelling import Names
from tests.core.helpers import HEAD, refused
from tests.presenter.page import Page

SAMPLES = Path(__file__).parents[1] / "samples"
DATA = {"players": [{"name": "Åsa علی", "coins": 3}, {}]}
TEXT = json.dumps(DATA, ensure_ascii=False, indent=1)


def test_a_mapping_text_and_a_path_give_the_same(tmp_path):
    (path := tmp_path / "mine.json").write_text(TEXT, "utf-8")

    for source in (DATA, TEXT, "\ufeff " + json.dumps(DATA), path, str(path)):
        assert read_position_source(source) == DATA


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be"])
def test_a_file_opens_as_windows_saves_it(tmp_path, encoding):
    (path := tmp_path / "mine.json").write_text(TEXT, encoding, newline="\r\n")

    assert read_position_source(path) == DATA


@pytest.mark.parametrize(
    ("source", "words"),
    [
        ("lost.json", "Cannot read 'lost.json'"),
        ("", "Line 1 of the position is not JSON"),
        ('{"players":\r\r[{} {}]}', "Line 3 of the position is not JSON: Expecting ',' delimiter."),
        ('{"to_move": 0, "to_move": 1}', "'to_move' twice"),
        ("[]", "Expected a dict, not []"),
        (None, "Expected a dict, not None"),
        ("{\n" + '"a": [' * 21, "Line 2 of the position: Lists and dicts may lie at most 20 deep."),
        ('{"a":\n' + "9" * 101 + "}", "Line 2 of the position: A number has at most 100 digits."),
        ("[" + "1," * 30_000, "at most 10,000 values"),
        ("{" + " " * 100_000, "at most 100,000 characters, not 100,001"),
    ],
    ids=lambda value: ascii(value)[:24],
)
def test_what_is_no_position_is_refused_with_its_cause(source, words):
    with refused(words):
        tw.position("toy", source)


def test_data_that_holds_itself_or_multiplies_is_refused():
    loop, multiplied = [], ["x"] * 9
    loop.append(loop)
    for _ in range(15):
        multiplied = [multiplied] * 9

    for value, words in ((loop, "20 deep"), (multiplied, "10,000 values"), ("x" * 100_001, "100,000 characters")):
        with refused(words):
            tw.position("toy", {"discard": value})


def test_only_the_faults_that_are_told_cost_a_suggestion(monkeypatch):
    asked = []
    monkeypatch.setattr(Names, "nearest", lambda names, given, cutoff=0: asked.append(given) or "sun-1")

    with refused("There are more faults"):
        tw.position("toy", {"discard": ["x"] * 500, "next": ["y"] * 500} | dict.fromkeys(range(500)))

    assert len(asked) == 51


def test_a_position_carries_its_version_and_without_one_is_of_the_latest(game_id):
    position = tw.new(game_id, seed=1).position()
    bare = {key: value for key, value in position.items() if key != "format"}

    assert position["format"] == 2
    assert tw.position(game_id, bare).position() == position


def test_the_sample_of_version_1_opens_whole():
    sample = read_position_source(SAMPLES / "karnag-position-v1.json")

    position = tw.position("karnag", sample).position()

    assert sample["format"] == 1
    options = tw.new("karnag", rounds=3, max_link=4).view()["options"]
    assert {key: position[key] for key in sample} == sample | {"format": 2, "options": options}


def test_the_sample_of_version_2_opens_whole():
    sample = read_position_source(SAMPLES / "karnag-position-v2.json")

    assert sample["format"] == 2
    assert tw.position("karnag", sample).position() == sample


def test_a_newer_version_is_told_and_nothing_else_wherever_a_position_goes():
    newer = {"format": 5, "players": "of the future"}
    told = "The position's format is version 5, and this release reads 4. Upgrade tablewidgets to open it."

    with refused() as caught:
        tw.position("toy", newer)
    assert str(caught.value) == told
    with refused("Line 3", told):
        tw.loads(f"{HEAD}position: {json.dumps(newer)}")
    assert Page(tw.new("toy")).refusal("open", text=json.dumps(newer))[1] == told
    assert tw.check({"game": "toy", "step": [{"position": newer}]}) == [f"Step 1, position: {told}"]


@pytest.mark.parametrize("version", [0, "1", 1.5, True])
def test_a_version_is_a_whole_number(version):
    with refused("format: Expected a whole number from 1"):
        tw.position("toy", {"format": version})


def test_the_editors_call_states_the_version_and_a_record_has_only_its_own():
    game = tw.position("abyss", {"format": 1, "threat": 3})

    assert '"format": 2' in tw.edit(game).position_call
    assert "format" not in game.record()


def test_an_autosave_from_before_positions_had_a_version_is_still_its_cells_own(tmp_path):
    (path := tmp_path / "ours.tw").write_bytes((SAMPLES / "abyss-v1-autosave-position.tw").read_bytes())

    game = tw.play(tw.position("abyss", {"threat": 3}, players=["Åsa", "Bo"]), autosave=path).game

    assert (game.ply, game._cursor.match.names[0]) == (1, "Cy")
