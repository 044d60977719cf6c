import pytest

import tablewidgets as tw
from tablewidgets.core.records import syntax
from tests.core.helpers import HEAD, endless, refused

ENDLESS = HEAD + 'position: {"rounds_left": 999999}\n'


def nested(depth):
    return ENDLESS + "draw\n(\nroll\n" * depth + ")\n" * depth


@pytest.fixture
def no_replay(toy, monkeypatch):
    """A refusal is quick if it comes before any move is played."""
    monkeypatch.setattr(toy, "apply", lambda *args: pytest.fail("The record was replayed."))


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

    def test_an_endless_header(self):
        with refused("too many lines"):
            tw.loads(HEAD + "player: Ann\n" * 10_000 + "roll")

    @pytest.mark.parametrize("json", ["[" * 100_000, "9" * 100_000], ids=["deep", "long"])
    def test_json_beyond_reason(self, json):
        with refused("Line 3", "not JSON"):
            tw.loads(HEAD + f"position: {json}\nroll")


def test_variations_200_deep_load():
    assert tw.loads(nested(200))._tree.size == 400


def test_100_000_moves_load_and_the_game_takes_no_more():
    game = tw.loads(ENDLESS + "roll\n" * 100_000)

    assert game.ply == 100_000
    with refused("at most 100,000 moves"):
        game.play("roll")


def test_what_would_not_load_does_not_save(tmp_path, monkeypatch):
    monkeypatch.setattr(syntax, "LARGEST_BYTES", 2_000)
    game = endless()
    game.comment("é" * 1_000)

    with refused("A record has at most"):
        game.save(tmp_path / "game.tw")

    assert list(tmp_path.iterdir()) == []
