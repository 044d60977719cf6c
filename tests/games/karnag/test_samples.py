"""Files as users hold them. If a change makes one fail, it breaks their files too: never write these again."""

import json

import pytest

import tablewidgets as tw
from tests.formats.records.test_samples import SAMPLES, assert_holds, totals
from tests.games.karnag.helpers import player

pytestmark = pytest.mark.filterwarnings("ignore:The record was made with revision")


def test_a_version_1_record_opens_whole():
    def lines(record):
        return [line for line in record.splitlines() if not line.startswith("revision:")]

    path = SAMPLES / "karnag-v1.tw"

    assert lines(tw.load(path).record()) == lines(path.read_text("utf-8"))


def test_a_version_1_record_opens_in_its_variation_with_its_options():
    game = tw.load(SAMPLES / "karnag-v1.tw")

    assert (game.ply, game.view()["turn"]["picked"], game.view()["walls"]) == (32, "a2", ["c10", "c6", "f4", "f9"])
    assert game._cursor.rules.changed_options == {
        "new_creatures": "published",
        "terrain": "random",
        "max_link": 5,
        "rounds": 2,
        "slots": (3, 1),
        "ring_values": (6, 3, 0),
    }
    game.goto(9)
    game.play("cube T3 major")
    assert game._cursor.node.comment == "The first cube."
    game.goto(93)
    assert (game.is_over, totals(game)) == (True, [13, 10, 4])


def test_a_full_position_opens_between_two_captures():
    position = json.loads((SAMPLES / "karnag-position.json").read_text("utf-8"))

    game = tw.position("karnag", position)

    assert_holds(game.position(), position)
    assert totals(game) == [49, 10, 12]
    game.play("learn mana", "capture a5")
    assert (player(game)["energy"], player(game)["captured"]) == (7, ["golem", "raja", "ghoul"])
