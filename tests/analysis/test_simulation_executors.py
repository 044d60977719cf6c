"""The same games on any executor, and none lost when something stops them."""

import multiprocessing
import subprocess
import sys
import threading
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from math import isnan
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.analysis import schedule
from tests.analysis import bots
from tests.analysis.bots import Fragile
from tests.analysis.checks import assert_replays

pytestmark = pytest.mark.usefixtures("toy")


def process_pool(method, workers=2):
    if method not in multiprocessing.get_all_start_methods():
        pytest.skip(f"This system cannot {method}.")
    return ProcessPoolExecutor(workers, multiprocessing.get_context(method))


@pytest.fixture(scope="module")
def threads():
    with ThreadPoolExecutor(2) as pool:
        yield pool


@pytest.fixture(scope="module")
def fork():
    with process_pool("fork") as pool:
        yield pool


@pytest.fixture(scope="module")
def spawn():
    with process_pool("spawn") as pool:
        yield pool


@pytest.fixture(scope="module")
def client():
    distributed = pytest.importorskip("distributed")
    # Even with no dashboard the scheduler serves HTTP, and would take port 8787 for it.
    local = {"host": "127.0.0.1", "dashboard_address": None, "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"}}
    with (
        distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
        cluster.get_client() as client,
    ):
        yield client


@pytest.fixture
def dask(client):
    return client.get_executor()


@pytest.fixture
def serial():
    return None


@pytest.fixture
def executor(request):
    return request.getfixturevalue(request.param)


def on(*names):
    return pytest.mark.parametrize("executor", names, indirect=True)


EXECUTORS = ("fork", "threads", "spawn", "dask")


class Inline(Executor):
    """Plays each batch as it is given, except those in `held`, and calls `last` in place of batch `stop`."""

    _max_workers = 2

    def __init__(self, held=(), stop=None, last=bots.interrupt):
        self.held, self.stop, self.last = held, stop, last
        self.futures, self.sizes = [], []

    def submit(self, function, task, numbers, ticket):
        if len(self.futures) == self.stop:
            self.last()
        future = Future()
        if len(self.futures) not in self.held:
            future.set_result(function(task, numbers, ticket))
        self.futures.append(future)
        self.sizes.append(len(numbers))
        return future


def toy_games(mishap, games=400, odds=0.003, **more):
    return tw.simulate("toy", [Fragile(mishap, odds), "random"], games=games, **more)


@pytest.fixture
def whole():
    """The rows of `toy_games` when nothing goes wrong."""
    return toy_games(bots.nothing).rows


@on(*EXECUTORS)
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_an_executor_gives_the_same_games(executor, game_id):
    here, there = (tw.simulate(game_id, games=8, seed=3, executor=each) for each in (None, executor))

    assert there.rows == here.rows
    assert there.game(7).record() == here.game(7).record()
    assert not there.interrupted


@on("spawn", "dask")
@pytest.mark.parametrize(
    ("game_id", "options"),
    [("abyss", {"keys": "published"}), ("abyss-phases", {"max_lords": 3}), ("karnag", {"terrain": "random"})],
)
def test_positions_options_and_bots_travel(executor, game_id, options):
    game = tw.simulate(game_id, games=1, options=options).game(0)
    game.back(25)
    simulate = partial(tw.simulate, game, ["easy", tw.bot("random", seed=4)], games=2)

    assert simulate(executor=executor).rows == simulate().rows


def test_a_dask_client_stands_for_its_executor(client):
    assert tw.simulate("toy", games=9, executor=client).rows == tw.simulate("toy", games=9).rows


def test_dask_never_takes_a_repeated_run_for_the_last(client, monkeypatch):
    submit, futures = client.submit, []
    monkeypatch.setattr(client, "submit", lambda *args: futures.append(submit(*args)) or futures[-1])
    for _ in range(2):
        tw.simulate("toy", games=1, executor=client)

    assert len({future.key for future in futures}) == 2


@on("threads", "dask")
def test_a_lambda_goes_where_the_executor_can_take_it(executor, whole):
    assert toy_games(lambda: None, games=9, executor=executor).rows == whole[:9]


class TestBatches:
    def test_quick_games_go_many_at_a_time_and_the_last_go_singly(self, monkeypatch):
        monkeypatch.setattr(schedule, "BATCH_SECONDS", 1000)
        executor = Inline()
        tw.simulate("toy", games=400, executor=executor)

        assert sum(executor.sizes) == 400
        assert max(executor.sizes) > 20
        assert executor.sizes[0] == executor.sizes[-1] == 1

    def test_slow_games_go_singly_with_none_queued(self, monkeypatch):
        monkeypatch.setattr(schedule.Schedule, "batch_seconds", 1e-9)
        executor, waits = Inline(held=range(5, 400)), iter(range(20))
        monkeypatch.setattr(schedule, "wait", lambda *_: next(waits, None) is None and bots.interrupt())

        assert len(tw.simulate("toy", games=400, executor=executor).rows) == 5
        assert executor.sizes == [1] * (5 + executor._max_workers)


class TestInterrupts:
    @on("serial", "fork", "threads", "spawn")
    def test_the_finished_games_are_kept(self, executor, whole, capsys):
        result = toy_games(bots.interrupt, executor=executor)
        notice = f"Interrupted: {len(result.rows)} of 400 games finished."

        assert result.interrupted
        assert 0 < len(result.rows) < 400
        assert all(row in whole for row in result.rows)
        assert notice in repr(result) and notice in result._repr_html_() and notice in capsys.readouterr().err
        assert_replays(result, -1)

    def test_games_match_their_rows_across_a_gap_and_nothing_stays_queued(self, whole):
        executor = Inline(held=[1], stop=6)
        result = toy_games(bots.nothing, executor=executor)

        assert result.rows == [whole[0], *whole[2 : sum(executor.sizes)]]
        assert executor.futures[1].cancelled()
        for i in range(len(result.rows)):
            assert_replays(result, i)

    @on("serial", "threads")
    def test_before_any_game_has_finished(self, executor):
        result = toy_games(bots.interrupt, odds=1, executor=executor)

        assert result.rows == []
        assert "Interrupted: 0 of 400" in repr(result) and "Interrupted: 0 of 400" in result._repr_html_()
        assert all(map(isnan, result.win_rates + result.win_rates_by_seat))
        assert (result.summary["seats"][0]["win_low"], result.summary["seats"][0]["win_high"]) == (0, 1)
        assert result.to_pandas().shape == (0, 10)
        with pytest.raises(tw.TableError, match="before any game had finished"):
            result.game(0)

    @pytest.mark.skipif(sys.platform == "win32", reason="It needs process groups.")
    def test_a_real_signal_to_the_caller_and_its_workers(self):
        script = """
import signal
from concurrent.futures import ProcessPoolExecutor
import tablewidgets as tw
from tests.analysis import bots, checks
signal.signal(signal.SIGINT, signal.default_int_handler)  # a background job inherits it ignored
players = [bots.Fragile(bots.interrupt_the_process_group, 0.0003), "random"]
with ProcessPoolExecutor(1) as pool:
    result = tw.simulate("abyss", players, games=10**6, executor=pool)
checks.assert_replays(result, -1)
print(result)
"""
        root = Path(__file__).parents[2]
        done = subprocess.run(
            [sys.executable, "-c", script], cwd=root, start_new_session=True, capture_output=True, text=True
        )

        assert done.returncode == 0, done.stderr
        assert "Interrupted" in done.stdout


class TestFailures:
    @on("serial", *EXECUTORS)
    def test_an_error_arrives_intact_with_its_game_and_all_those_before(self, executor, whole):
        with pytest.raises(tw.IllegalMove) as expected:
            bots.play_illegally()
        before = len(toy_games(bots.interrupt).rows)

        with pytest.raises(tw.IllegalMove, match=f"in game {before} of the simulation") as caught:
            toy_games(bots.play_illegally, executor=executor)

        error = caught.value
        assert (str(error), error.rule) == (str(expected.value), "A24")
        assert error.simulation.rows[:before] == whole[:before] != []
        assert "Stopped by an error" in repr(error.simulation)
        assert error.game.to_move == whole[before]["seating"].index(0)
        assert toy_games(bots.nothing, games=3, executor=executor).rows == whole[:3]

    @on("spawn", "dask")
    def test_an_error_that_cannot_travel_is_described_with_its_traceback(self, executor):
        with pytest.raises(tw.TableError, match=r"(?s)^StubbornError: no luck.*in raise_stubbornly"):
            toy_games(bots.raise_stubbornly, executor=executor)

    @on("fork", "spawn", "dask")
    def test_a_bot_that_cannot_be_pickled_is_named(self, executor):
        with pytest.raises(tw.TableError, match=r"Random bot \(players\[0\]\) cannot be pickled.*lock"):
            toy_games(threading.Lock(), executor=executor)

    def test_a_bot_that_a_worker_cannot_load_leaves_the_pool_whole(self, spawn):
        with pytest.raises(tw.TableError, match=r"cannot load the bots.*my_bot.*top level of a module"):
            tw.simulate("toy", [bots.Unloadable(), "random"], executor=spawn)

        assert spawn.submit(abs, -1).result() == 1

    def test_a_worker_that_dies_costs_only_unfinished_games(self, whole):
        with process_pool("spawn", 1) as pool, pytest.raises(tw.TableError, match="BrokenProcessPool") as caught:
            toy_games(bots.die, executor=pool)

        rows = caught.value.simulation.rows
        assert rows == whole[: len(rows)] != []

    def test_nothing_stays_queued_after_an_error(self):
        executor = Inline(held=[1], stop=6, last=bots.raise_stubbornly)
        with pytest.raises(tw.TableError, match=r"executor failed.*no luck"):
            toy_games(bots.nothing, executor=executor)

        assert executor.futures[1].cancelled()

    def test_an_executor_that_is_shut_down_is_refused(self):
        with ThreadPoolExecutor() as pool:
            pass
        with pytest.raises(tw.TableError, match=r"after shutdown.*make a new one"):
            tw.simulate("toy", executor=pool)
