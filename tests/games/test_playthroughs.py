import pytest

from tests.games.playthrough import FOLDER, files

ADVICE = "If the change is meant, run `python -m tests.games.playthrough` and read the diff."


@pytest.mark.parametrize("name", dict(files()))
def test_a_game_plays_as_it_did(name):
    assert (FOLDER / name).exists(), ADVICE

    now = "\n".join(dict(files())[name]).splitlines()

    assert now == (FOLDER / name).read_text("utf-8").splitlines(), ADVICE
