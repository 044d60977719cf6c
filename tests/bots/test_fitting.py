import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

from scripts.fit.model import Model
from scripts.fit.samples import tabulate
from scripts.fit.self_play import play
from tablewidgets.bots.evaluation import Network, chances
from tablewidgets.plugins.registry import find_game_type

GAME = "abyss-phases"  # the quickest to play


def fit(*arguments):
    command = [sys.executable, "-m", "scripts.fit", *map(str, arguments)]
    return subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True, check=False)


def test_the_script_writes_the_same_weights_from_the_same_seed(tmp_path):
    def weights(name, seed):
        done = fit(GAME, "--games", 2, "--generations", 2, "--seed", seed, "--out", tmp_path / name)
        assert done.returncode == 0, done.stderr
        return json.loads((tmp_path / name).read_text("utf-8"))

    assert weights("one.json", 1) == weights("again.json", 1) != weights("other.json", 2)


@pytest.fixture(scope="module")
def lesson():
    """A game, and a model that has learnt it by heart."""
    model, rules = Model(seed=0), find_game_type(GAME).rules(3, {})
    game = play(rules, Network(model.weights()), Random(0), whim=1)
    samples = tabulate(game, model.columns)
    model.standardise(samples)
    for _ in range(100):
        model.learn([samples], decay=1, rate=0.003)
    return game, samples, model


def test_learning_foresees_the_final_scores(lesson):
    _, samples, model = lesson

    assert abs(model.predict(samples)[0] - samples.scores).mean() < abs(samples.points - samples.scores).mean() / 2


def test_the_packed_network_computes_what_the_fitted_one_does(lesson):
    game, samples, model = lesson
    network = Network(model.weights())

    for sample, scores, wins in zip(game.samples, *model.predict(samples), strict=True):
        ours, sharpness = network.estimate(sample.appraisal)
        assert ours == pytest.approx(scores, abs=0.2)  # the weights are rounded
        assert chances(ours, sharpness) == pytest.approx(wins, abs=0.02)


def test_bad_arguments_are_refused(tmp_path):
    done = fit(GAME, "--games", 0, "--out", tmp_path / "weights.json")

    assert done.returncode == 2
    assert "must be positive" in done.stderr
