"""Files as users hold them. If a change makes one fail, it breaks their files too: never write these again."""

import json
import re
import shutil
from pathlib import Path

import pytest

import tablewidgets as tw

ROOT = Path(__file__).parents[3]
SAMPLES = ROOT / "tests" / "samples"

pytestmark = pytest.mark.filterwarnings("ignore:The record was made with revision")


def totals(game):
    return [score["total"] for score in game.scores()]


def assert_holds(data, sample):
    """All of the sample is in the data, which may have gained keys since."""
    if isinstance(sample, dict):
        for key in sample:
            assert_holds(data[key], sample[key])
    elif isinstance(sample, list):
        for item, sampled in zip(data, sample, strict=True):
            assert_holds(item, sampled)
    else:
        assert data == sample


@pytest.mark.parametrize("name", ["abyss-v1.tw", "abyss-v1-mid-turn.tw", "abyss-v1-strong.tw", "abyss-v1-autosave.tw"])
def test_a_version_1_record_opens_whole(name):
    def lines(record):
        return [line for line in record.splitlines() if not line.startswith(("revision:", "position:"))]

    assert lines(tw.load(SAMPLES / name).record()) == lines((SAMPLES / name).read_text("utf-8"))


def test_a_version_1_record_opens_in_its_variation_with_its_bot():
    game = tw.load(SAMPLES / "abyss-v1.tw")

    assert (game.ply, game.history()[-1]["move"], totals(game)) == (31, "take", [7, 7, 10])
    assert [(name, repr(bot)) for name, bot in game._cursor.match.players][:2] == [
        ("Åsa", "None"),
        ("Easy bot", "tw.bot('easy', seed=3)"),
    ]
    game.goto(27)
    game.play("recruit Seeker")
    assert (game._cursor.node.comment, game._cursor.last_ply) == ("The first lord.", 70)


def test_a_version_1_record_starts_in_the_middle_of_a_payment():
    path = SAMPLES / "abyss-v1-mid-turn.tw"
    game = tw.load(path)
    assert (game.ply, game.to_move, totals(game)) == (8, 1, [35, 25])

    game.goto(0)

    assert game.view(0)["turn"]["picked"] == ["crab-4"]
    assert_holds(game.position(), json.loads(re.search("position: (.*)", path.read_text("utf-8"))[1]))


def test_a_version_1_autosave_of_a_game_begun_on_the_table_is_still_its_cells_own(tmp_path):
    path = shutil.copy(SAMPLES / "abyss-v1-autosave.tw", tmp_path)

    game = tw.play("abyss", ["Åsa", "Bo"], seed=1, autosave=path).game

    assert (game.ply, game._cursor.match.players[0].name) == (1, "Cy")


def test_a_version_1_record_that_states_no_link_length_has_that_of_its_time():
    assert "option: max_link = 4\n" in tw.loads("tablewidgets record 1\ngame: karnag").record()


def test_a_version_2_record_opens_whole_with_its_functions_seat_and_its_cursor():
    with pytest.warns(UserWarning, match="The bot 'first' is Python code"):
        game = tw.load(SAMPLES / "abyss-v2.tw")

    assert (game.ply, game.to_move, game._cursor.held, game._cursor.match.names) == (1, 0, True, ["first", "Åsa"])
    assert game.record() == (SAMPLES / "abyss-v2.tw").read_text("utf-8")


def test_a_full_position_opens_whole():
    position = json.loads((SAMPLES / "abyss-position.json").read_text("utf-8"))

    game = tw.position("abyss", position)

    assert (game.to_move, sorted(game.moves()), totals(game)) == (0, ["buy", "pass"], [39, 46, 45])
    assert_holds(game.position(), position)


def test_the_documented_record_opens():
    game = tw.loads(re.search("```text\n(.*?)```", (ROOT / "docs" / "records.md").read_text("utf-8"), re.DOTALL)[1])

    assert (game.ply, game._cursor.match.size, game.view(0)["players"][0]["hand"]) == (4, 5, ["crab-3"])
