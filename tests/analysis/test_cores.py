"""This computer's cores: when they are used, and that they change no result."""

import os
import subprocess
import sys
import threading
from concurrent.futures import Future

import pytest

import tablewidgets as tw
from tablewidgets.analysis import study
from tablewidgets.processes import pools, running
from tests.core.helpers import refused


@pytest.fixture
def pool_sizes(monkeypatch):
    """With two cores, and every run counting as long."""
    sizes = []
    monkeypatch.setattr(running, "own_pool", lambda workers, pinned: sizes.append(workers) or pools.own_pool(workers))
    monkeypatch.setattr(running, "spare_cores", lambda: 2)
    monkeypatch.setattr(running, "_TRIAL_SECONDS", 0)
    monkeypatch.setattr(running, "_LONG_SECONDS", 0)
    return sizes


def test_a_long_run_of_our_bots_uses_every_core_and_gives_the_same_games(pool_sizes):
    spread, alone = (tw.simulate("abyss", ["easy", "random"], games=8, **more) for more in ({}, {"workers": 1}))

    assert pool_sizes == [2]
    assert spread.rows == alone.rows and spread.game(5).record() == alone.game(5).record()


def test_a_short_run_and_a_users_bot_stay_in_this_process(pool_sizes, monkeypatch):
    seen = set()
    tw.simulate("abyss-phases", [lambda view, moves: seen.add(os.getpid()) or moves[0], "easy"], games=4)
    monkeypatch.setattr(running, "_LONG_SECONDS", 10**6)
    tw.simulate("abyss", games=4)

    assert (pool_sizes, seen) == ([], {os.getpid()})


def test_workers_take_a_bot_from_a_script_with_no_guard():
    script = """
import os, tablewidgets as tw
print("top")
here = os.getpid()
def bot(view, moves, context):
    assert (os.getpid() == here) == alone
    return context.rng.choice(moves)
rows = []
for alone in (True, False):
    rows.append(tw.simulate("abyss-phases", [bot, "easy"], games=4, workers=1 if alone else 2).rows)
print(rows[0] == rows[1])
"""

    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)

    assert (done.stdout.split(), done.stderr) == (["top", "True"], "")


def test_what_cannot_go_to_a_worker_is_refused():
    lock = threading.Lock()

    with refused("players[0]", "cannot be pickled"):
        tw.simulate("abyss", [lambda view, moves: lock and moves[0], "easy"], workers=2)
    with refused("not both"):
        tw.simulate("abyss", workers=2, executor=object())
    with refused("workers must be a whole number from 1"):
        tw.simulate("abyss", workers=0)


class TestReview:
    @pytest.fixture
    def game(self):
        game = tw.simulate("abyss-phases", ["easy", "random"], games=1).game(0)
        game.goto(12)
        game.delete()
        return game

    @pytest.fixture(autouse=True)
    def always_long(self, monkeypatch):
        monkeypatch.setattr(study, "_LONG_ITERATIONS", 0)

    def rows(self, game, monkeypatch, cores):
        monkeypatch.setattr(pools, "spare_cores", lambda: cores)
        return tw.review(game, iterations=4).rows

    def test_it_finds_the_same_on_two_cores(self, game, monkeypatch):
        sent, submit = [], pools.SharedCores.submit
        monkeypatch.setattr(pools.SharedCores, "submit", lambda *job: sent.append(submit(*job)) or sent[-1])

        assert self.rows(game, monkeypatch, 1) == self.rows(game, monkeypatch, 2)
        assert len(sent) > 10 and not any(future.exception() for future in sent)

    def test_it_goes_on_here_if_the_workers_fail(self, game, monkeypatch):
        (broken := Future()).set_exception(RuntimeError())
        jobs = iter([broken])

        def submit(*_):
            for job in jobs:
                return job
            raise OSError

        monkeypatch.setattr(pools.SharedCores, "submit", submit)

        assert self.rows(game, monkeypatch, 2) == self.rows(game, monkeypatch, 1)
