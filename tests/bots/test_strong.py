import os
import subprocess
import sys
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets import bots
from tablewidgets.bots.search import Search

pytestmark = pytest.mark.usefixtures("toy")
GAMES = [*tw.game_ids(), "toy"]


def strong_game(game_id, seats=2, seed=0, options=None, **settings):
    return tw.new(
        game_id, [tw.bot("strong", **settings), *[tw.bot("random")] * (seats - 1)], seed=seed, options=options
    )


def play(game, plies=None):
    while not game.is_over and game.ply != plies:
        game.step()
    return [row["move"] for row in game.history()]


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_it_plays_legal_steps_to_the_end_and_beats_random_players(game_id):
    game = strong_game(game_id, seats=3, iterations=1)
    play(game)  # a Game refuses an illegal step

    assert game.winners() == [0]


def test_it_needs_no_weights_to_beat_a_random_player():
    result = tw.simulate("toy", [tw.bot("strong", iterations=4), "random"], games=40, progress=False)

    assert result.win_rates[0] > 0.7


@pytest.mark.parametrize("game_id", GAMES)
def test_its_whole_runs_replay_as_a_legal_game(game_id):
    result = tw.simulate(game_id, [tw.bot("strong", iterations=1)] * 2, games=1, progress=False)

    assert [score["total"] for score in tw.loads(result.game(0).record()).scores()] == result.rows[0]["scores"]


def test_the_seed_decides_the_game():
    first, again, other = (play(strong_game("abyss", iterations=2, seed=seed), 30) for seed in (1, 1, 2))

    assert first == again != other


def test_iterations_give_the_same_figures_in_any_process():
    script = """
import tablewidgets as tw
for name in tw.game_ids():
    game = tw.new(name, [tw.bot("random")] * 2, seed=1)
    while game.ply < 60:
        game.step()
        if game.ply % 30 == 0:
            print(tw.analyse(game, iterations=4 if game.ply < 60 else 12).rows)
"""
    one, other = (
        subprocess.check_output([sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": order}, text=True)
        for order in "12"
    )

    assert one == other
    assert "win_chance" in one


EVIDENT_WINS = {
    # The last turn of the game: only the Landowner makes up the gap.
    "abyss": {
        "players": [
            {"hand": ["seahorse-5", "seahorse-3", "seahorse-2"], "pearls": 0},
            {"lords": ["Aquaculturalist"], "monster_tokens": [2]},
        ],
        "court": ["Shepherd", "Landowner", "Jailer"],
        "closer": 1,
    },
    # The last cubes of the game: the Move must set up a gem in line with the one on d4.
    "karnag": {
        "players": [
            {"druids": ["g1", "k3", "a10"], "gems": ["d4"], "energy": 6},
            {"druids": ["b11", "c11", "d11"], "vp": 11},
        ],
        "round": 6,
        "tiles": ["T1", "T2", "T3", "T4", "T5", "T6"],
        "cubes": {"T1": {"major": [0]}, "T3": {"major": [0]}},
        "phase": "move",
    },
    # The last round: the ally that scores must be paid for before the one that takes the influence.
    "abyss-phases": {
        "players": [
            {"hand": ["A101", "A108", "A110"], "influence": 1},
            {"allies": ["A103"], "influence": 0},
        ],
        "rows": {"locations-1": [], "lords": []},
        "round": 10,
        "phase": "recruit",
    },
    # The last turn: only selling both cards is enough.
    "toy": {"players": [{"coins": 5}, {"hand": ["sun-3", "moon-1", "moon-2"]}], "to_move": 1, "rounds_left": 1},
}


@pytest.mark.parametrize("game_id", EVIDENT_WINS)
def test_it_takes_an_evident_win(game_id):
    def wins(bot):
        game = tw.position(game_id, EVIDENT_WINS[game_id])
        seat = game.to_move
        while not game.is_over:
            game.step(bot if game.to_move == seat else tw.bot("easy"))
        return game.winners() == [seat]

    assert all(wins(tw.bot("strong", iterations=20, seed=seed)) for seed in range(3))
    assert sum(wins(tw.bot("random", seed=seed)) for seed in range(10)) < 5


class TestThinking:
    @pytest.fixture
    def iterations(self, monkeypatch):
        """A list that grows with each iteration, and a clock that gains 1/128 s with each."""
        done, iterate = [], Search.iterate
        monkeypatch.setattr(Search, "iterate", lambda search: done.append(iterate(search)))
        for module in (bots.pondering, bots):
            monkeypatch.setattr(module, "perf_counter", lambda: len(done) / 128)
        return done

    @pytest.mark.parametrize(("settings", "wanted"), [({"seconds": 0.25}, 32), ({"iterations": 20}, 20)])
    def test_it_spends_its_effort_in_short_slices(self, iterations, settings, wanted):
        game = tw.new("abyss-phases", seed=0)
        thought = tw.bot("strong", **settings)._think(game._cursor.rules, game._cursor.now.state, Random(0), [])
        pauses = [0, *(len(iterations) for _ in thought), len(iterations)]

        assert len(iterations) == wanted
        assert max(map(int.__sub__, pauses[1:], pauses)) <= bots.pondering.SLICE * 128 + 1

    def test_a_forced_move_takes_no_search(self, iterations):
        game = tw.position("toy", {"players": [{"hand": ["sun-1"]}, {}], "phase": "bury"})

        assert tw.bot("strong").choose(game) == "hide sun-1"
        assert not iterations


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_choosing_changes_nothing(game_id):
    game, bot = tw.new(game_id, seed=3), tw.bot("strong", iterations=5)
    before = game.position(), game.record()

    assert bot.choose(game) == bot.choose(game)
    assert (game.position(), game.record()) == before


@pytest.mark.parametrize(
    ("settings", "line"),
    [
        ({}, "bot: strong, Strong bot"),
        ({"seconds": 0.5, "seed": 3}, "bot: strong seconds 0.5 seed 3, Strong bot"),
        ({"seconds": 1e-5}, "bot: strong seconds 1e-05, Strong bot"),
        ({"iterations": 7}, "bot: strong iterations 7, Strong bot"),
    ],
)
def test_settings_survive_in_a_record(settings, line):
    bot = tw.bot("strong", **settings)
    record = tw.new("toy", [bot, "Ann"], seed=0).record()

    assert line in record.splitlines()
    assert repr(tw.loads(record)._cursor.match.players[0].bot) == repr(bot)


def test_a_loaded_game_goes_on_as_the_saved_one_would():
    game = tw.new("toy", [tw.bot("strong", iterations=3, seed=5), tw.bot("random")], seed=1)
    play(game, 2)

    assert play(tw.loads(game.record())) == play(game)


@pytest.mark.parametrize(
    ("settings", "complaint"),
    [
        *(({"seconds": bad}, "seconds must be") for bad in (0, -1, 61, float("nan"), float("inf"), "1", True)),
        *(({"iterations": bad}, "iterations") for bad in (0, -1, 50_001, 1.5, "9", True)),
        ({"seconds": 1, "iterations": 1}, "not both"),
    ],
)
def test_a_bad_effort_is_refused(settings, complaint):
    with pytest.raises(tw.TableError, match=complaint):
        tw.bot("strong", **settings)


@pytest.mark.parametrize("setting", ["seconds", "iterations"])
def test_only_strong_takes_an_effort(setting):
    with pytest.raises(tw.TableError, match=f"takes no {setting}"):
        tw.bot("easy", **{setting: 1})


@pytest.mark.parametrize(
    "settings", ["seconds 999", "iterations 0", "seconds soon", "seconds 1 iterations 1", "depth 3"]
)
def test_a_record_cannot_ask_for_a_bad_effort(settings):
    record = tw.new("toy", [tw.bot("strong"), "Ann"], seed=0).record()

    with pytest.raises(tw.TableError, match=r"Line \d+ of the record"):
        tw.loads(record.replace("bot: strong,", f"bot: strong {settings},"))


class TestAnEasyChoice:
    def iterations_for(self, monkeypatch, game, **settings):
        done, iterate = [], Search.iterate
        with monkeypatch.context() as patch:
            patch.setattr(Search, "iterate", lambda search: done.append(iterate(search)))
            for module in (bots.pondering, bots):
                patch.setattr(module, "perf_counter", lambda: len(done) / 128)
            tw.bot("strong", **settings).choose(game)
        return len(done)

    def test_is_answered_at_once_unless_a_time_is_set(self, monkeypatch):
        game = tw.position(
            "abyss", EVIDENT_WINS["abyss"] | {"players": [EVIDENT_WINS["abyss"]["players"][0], {"lords": ["Miller"]}]}
        )

        assert self.iterations_for(monkeypatch, game) < 40
        assert self.iterations_for(monkeypatch, game, seconds=1) == 128

    def test_a_close_one_takes_the_whole_second(self, monkeypatch):
        monkeypatch.setattr(bots.descent, "DOUBT", 100)

        assert self.iterations_for(monkeypatch, tw.new("abyss-phases", seed=0)) == 128

    def test_a_time_that_was_set_survives_in_a_record(self):
        record = tw.new("toy", [tw.bot("strong", seconds=1), "Ann"], seed=0).record()

        assert repr(tw.loads(record)._cursor.match.players[0].bot) == "tw.bot('strong', seconds=1.0)"
