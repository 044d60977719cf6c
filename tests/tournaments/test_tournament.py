"""A tournament: fair pairings, ratings, and entrants that go wrong."""

import json
import linecache
import os
import pickle
import signal
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets import bots
from tablewidgets.__main__ import main
from tablewidgets.tournaments import child, remote
from tablewidgets.tournaments.ratings import ratings
from tests.core.helpers import refused

GAME = "abyss-phases"
FIRST = "def bot(view, moves):\n    return moves[0]\n"
DICE = "import random\ndef bot(view, moves):\n    return random.choice(moves)\n"
THINKER = "def bot(view, moves, context):\n    context.sample()\n    return context.rng.choice(context.choices)\n"


def folder_of(path, **sources):
    for name, source in sources.items():
        (path / f"{name}.py").write_text(source, "utf-8")
    return path


def run(entrants, **more):
    return tw.tournament(GAME, entrants, **{"games": 2, "workers": 1, "seconds": 20} | more)


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return folder_of(tmp_path_factory.mktemp("bots"), first=FIRST, random=DICE, thinker=THINKER, _shared="1 / 0")


@pytest.fixture(scope="module")
def whole(folder):
    return run(folder, games=4)


def test_every_pair_plays_the_same_deals_from_each_seat(whole):
    deals = [whole.game(index).record().split("seed: ")[1].split("\n1. ")[0] for index in range(12)]

    assert [game["players"] for game in whole.results[:4]] == [["first", "random"], ["random", "first"]] * 2
    assert len({frozenset(game["players"]) for game in whole.results}) == 3
    assert deals == [deals[0], deals[0], deals[2], deals[2]] * 3 and deals[0] != deals[2]


def test_the_rows_follow_from_the_games(whole):
    for index, result in enumerate(whole.results):
        game = whole.game(index)
        assert ([score["total"] for score in game.scores()], game.winners()) == (result["scores"], result["winners"])
    assert [*whole.to_pandas()] == ["name", "rating", "rating_low", "rating_high", "games", "wins", "faults"]
    assert [(row["games"], row["faults"]) for row in whole.rows] == [(8, 0)] * 3
    assert sum(row["wins"] for row in whole.rows) == 12
    assert whole.rows == sorted(whole.rows, key=lambda row: -row["wins"])


def test_with_more_seats_a_pair_sits_alternately_and_an_odd_count_is_rounded_up():
    result = run({"a": "easy", "b": tw.bot("random")}, seats=3, games=1)

    assert [game["players"] for game in result.results] == [["a", "b", "a"], ["b", "a", "b"]]
    assert [(row["name"], row["games"], row["wins"]) for row in result.rows] == [("a", 2, 2), ("b", 2, 0)]


def test_an_entrant_has_a_process_of_its_own_and_gets_its_view(tmp_path):
    def noting(view, moves):
        with (tmp_path / str(os.getpid())).open("a") as file:
            print(json.dumps([view, moves]), file=file)
        return moves[-1].verb and moves[-1]

    result = run({"one": noting, "two": noting})
    notes = {path.name: json.loads(path.read_text().splitlines()[0]) for path in tmp_path.iterdir()}
    (game := result.game(0)).goto(0)

    assert len(notes) == 2 and str(os.getpid()) not in notes
    assert [game.view(0), game.moves()] in notes.values()
    for pid in notes:
        with pytest.raises(ProcessLookupError):
            os.kill(int(pid), 0)


def test_our_bots_have_processes_too_and_never_run_out_of_time(monkeypatch):
    for kind in (bots.EasyBot, bots.StrongBot):
        monkeypatch.setattr(kind, "_decide", lambda *_: pytest.fail("It was asked in the referee's process."))

    result = run({"Easy": "easy", "Strong": "strong"}, seconds=0.01)

    assert not result.faults and all(game["scores"] for game in result.results)


def test_a_seed_of_our_bots_own_changes_its_games():
    games = [run({"A": tw.bot("random", seed=seed), "B": "easy"}).game(0).history() for seed in (1, 1, 2)]

    assert games[0] == games[1] != games[2]


def test_an_entrant_that_thinks_is_not_sent_the_true_cards(monkeypatch):
    sent, ask = [], remote.RemoteBot._ask
    monkeypatch.setattr(remote.RemoteBot, "_ask", lambda self, *given: sent.append(given) or ask(self, *given))

    result = run({"thinker": lambda view, moves, context: moves[0], "easy": "easy"})
    (game := result.game(0)).goto(0)
    world = next(given[2] for given in sent if given[0] == "world")

    assert [
        list(player.hand) == data["hand"]
        for player, data in zip(world.players, game.view("all")["players"], strict=True)
    ] == [True, False]


@pytest.mark.parametrize("where", ["workers", "threads", "dask"])
def test_it_is_the_same_anywhere(folder, whole, where):
    if where == "dask":
        distributed = pytest.importorskip("distributed")
        local = {
            "host": "127.0.0.1",
            "dashboard_address": None,
            "scheduler_kwargs": {"dashboard_address": "127.0.0.1:0"},
        }
        with (
            distributed.LocalCluster(n_workers=2, threads_per_worker=1, **local) as cluster,
            cluster.get_client() as client,
        ):
            result = run(folder, games=4, workers=None, executor=client)
    elif where == "threads":
        with ThreadPoolExecutor(2) as pool:
            result = run(folder, games=4, workers=None, executor=pool)
    else:
        result = run(folder, games=4, workers=2)

    assert (result.results, result.rows) == (whole.results, whole.rows)


class TestFaults:
    ONCE = """import os, sys, time
def bot(view, moves):
    if view["round"] == 2 and view["to_move"] == 0:
        {}
    return moves[0]
"""

    @pytest.mark.parametrize(
        ("mishap", "kind", "words", "traced"),
        [
            ("view['<nothing>']", "raised", "KeyError: '<nothing>'", True),
            ("input()", "raised", "EOFError", True),
            ("sys.exit(3)", "exited", "SystemExit: 3", True),
            ("os._exit(4)", "exited", "exited with code 4", False),
            ("while True: print('x' * 1000)", "flooded", "more than 1 MB", True),
            ("os.write(2, b'x' * 3_000_000)", "flooded", "more than 1 MB", True),
            ("return 'claim D01'", "illegal", "not legal", False),
            ("return None", "illegal", "returned None", False),
            ("time.sleep(1000)", "hung", "no answer within 1 s", True),
            ("9 ** 9 ** 9", "hung", "no answer within 1 s", False),
        ],
    )
    def test_it_forfeits_that_game_and_the_rest_goes_on(self, tmp_path, mishap, kind, words, traced):
        bad = folder_of(tmp_path, bad=self.ONCE.format(mishap)) / "bad.py"

        result = run({"bad": bad, "easy": "easy"}, seconds=1 if kind == "hung" else 20)
        (fault,) = result.faults

        assert [(game["forfeits"], game["scores"] is None) for game in result.results] == [(["bad"], True), ([], False)]
        assert result.results[0]["winners"] == [1] and [row["faults"] for row in result.rows] == [0, 1]
        assert (fault["name"], fault["game"], fault["kind"]) == ("bad", 0, kind) and words in fault["message"]
        assert tw.position(GAME, fault["position"]).view(0) == result.game(0).view(0)
        assert (result.game(0).view()["round"], result.game(0).ply) == (2, fault["ply"])
        assert (f'bad.py", line 4, in bot\n    {mishap}' in fault["traceback"]) == traced
        assert "child.py" not in fault["traceback"]
        assert words in repr(result) and "<nothing>" not in result._repr_html_()

    def test_the_traceback_of_a_bot_that_thinks_is_its_own(self, tmp_path):
        folder_of(tmp_path, bad="def bot(view, moves, context):\n    context.sample().play('nonsense')", ok=FIRST)

        fault = run(tmp_path).faults[0]

        assert fault["traceback"].splitlines()[1].endswith('bad.py", line 2, in bot')
        assert "Unknown move 'nonsense'" in fault["message"]

    def test_a_function_from_a_cell_shows_its_line(self, monkeypatch):
        source, names = "def bot(view, moves):\n    return [moves[n] for n in [99]]\n", {}
        monkeypatch.setitem(linecache.cache, "/gone/7.py", (0, None, source.splitlines(keepends=True), "/gone/7.py"))
        exec(compile(source, "/gone/7.py", "exec"), names)

        fault = run({"cell": names["bot"], "easy": "easy"}).faults[0]

        assert '"<cell 7>", line 2, in bot\n    return [moves[n] for n in [99]]' in fault["traceback"]

    def test_one_that_cannot_be_loaded_forfeits_every_game(self, tmp_path):
        folder_of(tmp_path, typo="def bot(view moves): pass", nameless="x = 1", number="bot = 3", ok=FIRST)

        result = run(tmp_path)
        told = {fault["name"]: fault["message"] for fault in result.faults}

        assert [(row["wins"], row["faults"]) for row in result.rows] == [(6, 0), *[(0, 6)] * 3]
        assert "SyntaxError" in told["typo"] and "no function called bot" in told["nameless"] and "3" in told["number"]

    def test_some_printing_does_no_harm(self, tmp_path):
        talker = (
            f'def bot(view, moves):\n    print(\'["answer", "x"]\' * {child.MOST_OUTPUT // 4000})\n    return moves[0]'
        )

        assert run(folder_of(tmp_path, talker=talker, quiet=FIRST), games=6).faults == []


def test_a_class_folder_as_it_comes(tmp_path):
    """Run from inside it, with a file that hides a module, long names, a data file and NumPy's own luck."""
    lucky = "import numpy as np\nopen('weights.txt')\ndef bot(view, moves):\n    return np.random.choice(moves)\n"
    folder_of(tmp_path, random=DICE, **{f"{'assignment_3_' * 4}{name}": lucky for name in ("ann", "bo")})
    (tmp_path / "weights.txt").touch()
    line = [
        sys.executable,
        "-P",
        "-m",
        "tablewidgets",
        "tournament",
        GAME,
        ".",
        "--games",
        "2",
        "--seconds",
        "20",
        "--json",
    ]

    runs = [subprocess.run([*line, "--processes", n], cwd=tmp_path, capture_output=True, text=True) for n in "12"]

    assert (runs[0].stdout, runs[1].stderr) == (runs[1].stdout, "")
    assert sorted(row["name"][-3:] for row in json.loads(runs[0].stdout)["rows"] if not row["faults"]) == [
        "_bo",
        "ann",
        "dom",
    ]


def test_an_entrant_that_lets_no_thread_run_ends_itself_if_its_referee_is_gone():
    script = "from tablewidgets.tournaments import child; child.LOADING_SECONDS = -4; child.Child(-4).serve()"
    request = pickle.dumps(("load", 500, 0, (b"import time; time.sleep(0.3); 9 ** 9 ** 99", "stuck.py", [], b"")))

    assert subprocess.run([sys.executable, "-c", script], input=request, timeout=60).returncode == 1


def test_a_file_is_read_as_python_reads_it_and_may_import_its_neighbour(tmp_path):
    folder_of(tmp_path, _shared="def pick(moves): return moves[0]", other=FIRST)
    source = "from _shared import pick\r\ndef bot(view, moves):\r\n    return pick(moves)  # é\r\n"
    (tmp_path / "Åsa.PY").write_bytes(source.encode("utf-8-sig"))

    assert [(row["name"], row["wins"], row["faults"]) for row in run(tmp_path).rows] == [("other", 1, 0), ("Åsa", 1, 0)]


@pytest.mark.parametrize("workers", [1, 2])
def test_an_interrupt_keeps_the_finished_games_and_leaves_no_process(tmp_path, workers):
    slow = f"""import os, pathlib, time
games = 0
def bot(view, moves):
    global games
    games += view["round"] == 1 and view["phase"] == "adventure" and not view["picks"]
    if games == 4:
        pathlib.Path({str(tmp_path)!r}, f"{{os.getpid()}}.pid").touch()
        time.sleep(1000)
    return moves[-1]
"""
    folder_of(tmp_path, slow=slow, first=FIRST)
    script = f"""import tablewidgets as tw
result = tw.tournament({GAME!r}, {str(tmp_path)!r}, games=40, seconds=500, workers={workers})
print(result.interrupted, 0 < len(result.results) < 40, "Interrupted" in repr(result))
"""
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen([sys.executable, "-c", script], start_new_session=True, **pipes) as process:
        while not (stuck := [*tmp_path.glob("*.pid")]) and process.poll() is None:
            time.sleep(0.05)
        os.killpg(process.pid, signal.SIGINT)
        printed, told = process.communicate(timeout=60)

    assert printed.split() == ["True"] * 3 and told.startswith("Interrupted: "), told
    state = subprocess.run(["ps", "-o", "stat=", "-p", stuck[0].stem], capture_output=True, text=True).stdout
    assert state.strip()[:1] in ("", "Z")


@pytest.mark.parametrize(
    ("entrants", "more", "words"),
    [
        ("no such folder", {}, "is not a folder"),
        ({"a": "easy"}, {}, "2 to 200 entrants"),
        (["easy", "random"], {}, "or a dict"),
        ({"a": "easy", "A": "easy"}, {}, "Two entrants"),
        ({"a": "easy", "b": "esy"}, {}, "Did you mean 'easy'?"),
        ({"a": "easy", "b": "missing.py"}, {}, "Cannot read"),
        ({"a": "easy", "b": "easy"}, {"seconds": 0}, "seconds must be"),
        ({"a": "easy", "b": "easy"}, {"seats": 9}, "from 2 to 4"),
    ],
)
def test_a_wrong_call_is_refused(entrants, more, words):
    with refused(words):
        run(entrants, **more)


def test_the_command(folder, tmp_path, capsys):
    line = ["tournament", GAME, str(folder), "--bot", "easy", "--games", "2", "--seconds", "20", "--processes", "1"]

    assert main([*line, "--records", str(tmp_path / "games")]) == 0
    assert "4 entrants, 12 games" in (printed := capsys.readouterr().out) and "\n1. easy " in printed
    assert tw.load(tmp_path / "games" / "11.tw").is_over
    assert main([*line, "--records", str(tmp_path / "games")]) == 1


class TestRatings:
    def test_a_worked_example(self):
        # With the one drawn game, 29.5 to 9.5 is 30 to 10: odds of 3, or 191 points. The difference's error is 0.365.
        ahead, behind = ratings([[0, 29.5], [9.5, 0]])

        assert (ahead.value, behind.value) == pytest.approx((1595.4, 1404.6), abs=0.1)
        assert ahead.high - ahead.value == pytest.approx(1.96 * 0.3651 / 2 * 173.72, abs=0.1)

    def test_one_that_never_lost_or_never_played_has_a_finite_rating(self):
        unbeaten, beaten, idle = ratings([[0, 20, 0], [0, 0, 0], [0, 0, 0]])

        assert unbeaten.value > idle.value > beaten.value
        assert idle.high - idle.low > unbeaten.high - unbeaten.low > 0

    def test_the_intervals_hold_the_truth_about_19_times_in_20(self):
        rng, truth, inside = Random(0), [1300, 1450, 1500, 1550, 1700], []
        for _ in range(100):
            wins = [[0] * 5 for _ in truth]
            for a, b in [*combinations(range(5), 2)] * 20:
                winner, loser = (a, b) if rng.random() < 1 / (1 + 10 ** ((truth[b] - truth[a]) / 400)) else (b, a)
                wins[winner][loser] += 1
            inside += [low < true < high for true, (_, low, high) in zip(truth, ratings(wins), strict=True)]

        assert 0.92 < sum(inside) / len(inside) < 0.98
