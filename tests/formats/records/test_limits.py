import gc
import tracemalloc

import pytest

import tablewidgets as tw
from tablewidgets.formats.records import syntax
from tests.core.helpers import HEAD, endless, refused

pytestmark = pytest.mark.filterwarnings("ignore:The record has no seed")
ENDLESS = HEAD + 'position: {"rounds_left": 999999}\n'


def nested(depth):
    return ENDLESS + "draw\n(\nroll\n" * depth + ")\n" * depth


@pytest.fixture
def no_replay(toy, monkeypatch):
    """A refusal is quick if it comes before any move is played."""
    monkeypatch.setattr(toy.engine, "apply", lambda *args: pytest.fail("The record was replayed."))


@pytest.mark.usefixtures("no_replay")
class TestRefusedUnplayed:
    @pytest.mark.parametrize("letters", ["x" * 5_000_000, "é" * 2_500_000], ids=["ascii", "two bytes each"])
    def test_more_than_5_mb(self, letters):
        with refused("at most 5 MB"):
            tw.loads(ENDLESS + "roll\n# " + letters)

    def test_a_file_of_more_than_5_mb(self, tmp_path):
        (tmp_path / "big.tw").write_text(ENDLESS + "roll" + "\n" * 5_000_000)

        with refused("at most 5 MB"):
            tw.load(tmp_path / "big.tw")

    def test_more_than_100_000_moves(self):
        with refused("Line 100004", "at most 100,000 moves"):
            tw.loads(ENDLESS + "roll\n" * 100_001)

    def test_variations_more_than_200_deep(self):
        with refused("variations 200 deep"):
            tw.loads(nested(201))

    @pytest.mark.parametrize(
        ("lines", "times", "words"),
        [
            ("(\n)\n", 100_001, "Line 200005 of the record: A record has at most 100,000 moves and variations"),
            ("#\n", 2_000_000, "Line 2005 of the record: A comment has at most 2,000 characters"),
            ("@ mat 0\n", 500_000, "Line 65 of the record: A position takes at most 60 marks"),
            ("a ", 2_000_000, "Line 5 of the record: A line has at most 101,000 characters"),
        ],
        ids=["empty variations", "comment", "marks", "line"],
    )
    def test_too_many_of_anything_else(self, lines, times, words):
        with refused(words):
            tw.loads(ENDLESS + "roll\n" + lines * times)

    def test_short_lines_are_not_all_held_at_once(self):
        text = HEAD + "#\n" * 2_000_000
        tracemalloc.start()
        try:
            with refused("A comment has at most"):
                tw.loads(text)
            assert tracemalloc.get_traced_memory()[1] < 3 * len(text)
        finally:
            tracemalloc.stop()

    def test_an_endless_header(self):
        with refused("too many lines"):
            tw.loads(HEAD + "player: Ann\n" * 10_000 + "roll")

    @pytest.mark.parametrize(("json", "limit"), [("[" * 100_000, "20 deep"), ("9" * 100_000, "100 digits")], ids=len)
    def test_json_beyond_reason(self, json, limit):
        with refused("Line 3", limit):
            tw.loads(HEAD + f"position: {json}\nroll")


def test_variations_200_deep_load():
    assert tw.loads(nested(200))._cursor.match.size == 400


def test_100_000_moves_load_and_the_game_takes_no_more():
    game = tw.loads(ENDLESS + "roll\n" * 100_000)

    assert game.ply == 100_000
    with refused("at most 100,000 moves"):
        game.play("roll")


@pytest.mark.parametrize("switch", [gc.disable, gc.enable])
def test_loading_leaves_the_garbage_collector_as_it_was(switch):
    switch()
    try:
        tw.loads(HEAD + "roll")
        with refused("Unknown move"):
            tw.loads(HEAD + "rol")
        assert gc.isenabled() == (switch is gc.enable)
    finally:
        gc.enable()


def test_what_would_not_load_does_not_save(tmp_path, monkeypatch):
    monkeypatch.setattr(syntax, "LARGEST_BYTES", 2_000)
    game = endless()
    game.comment("é" * 1_000)

    with refused("A record has at most"):
        game.save(tmp_path / "game.tw")

    assert list(tmp_path.iterdir()) == []
