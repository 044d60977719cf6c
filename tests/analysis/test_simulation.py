import json
import sys

import pytest

import tablewidgets as tw
from tests.analysis.checks import assert_replays

THREE = ["easy", "random", "random"]
STAGED = {
    "players": [{"hand": ["crab-3"], "pearls": 4}, {"hand": ["squid-1", "squid-2"], "monster_tokens": [2]}],
    "court": ["Jailer", "Trader", "Oracle"],
    "locations": ["Chasm"],
}


@pytest.fixture(scope="module")
def simulation():
    return tw.simulate("abyss", THREE, games=6, seed=1)


def test_there_is_one_plain_row_for_each_game(simulation):
    assert len(simulation.rows) == 6
    assert json.loads(json.dumps(simulation.rows)) == simulation.rows
    for row in simulation.rows:
        assert set(row) == {"scores", "winners", "seating", "decisions"}
        assert len(row["scores"]) == 3
        assert {row["scores"][seat] for seat in row["winners"]} == {max(row["scores"])}


def test_seats_rotate(simulation):
    assert [row["seating"] for row in simulation.rows] == [[0, 1, 2], [1, 2, 0], [2, 0, 1]] * 2


def test_seating_says_which_bot_played_each_seat(simulation):
    for i, row in enumerate(simulation.rows[:3]):
        game, seat = simulation.game(i), row["seating"].index(0)
        assert game.view()["players"][seat]["name"] == "Easy bot"
        for step in game.history():
            if step["seat"] == seat:
                game.goto(step["ply"] - 1)
                assert tw.bot("easy").choose(game) == step["move"]


def test_win_rates_go_by_place_and_by_seat_and_split_shared_wins():
    simulation = tw.simulate("abyss", THREE, games=2)
    simulation.rows[0]["winners"], simulation.rows[1]["winners"] = [0], [0, 2]
    assert simulation.win_rates_by_seat == [0.75, 0, 0.25]
    assert simulation.win_rates == [0.75, 0.25, 0]


def test_rates_add_up_to_one_when_games_are_really_tied(toy):
    simulation = tw.simulate("toy", ["random", "random"], games=100)
    assert any(len(row["winners"]) > 1 for row in simulation.rows)
    assert sum(simulation.win_rates) == pytest.approx(1)
    assert sum(simulation.win_rates_by_seat) == pytest.approx(1)


@pytest.mark.parametrize("i", [0, 1, 5, -1, -6])
def test_game_reproduces_its_row(simulation, i):
    assert_replays(simulation, i)


def test_game_is_a_fresh_game_that_saves_and_loads(simulation):
    record = simulation.game(2).record()
    simulation.game(2).goto(0)
    assert simulation.game(2).record() == record == tw.loads(record).record()


@pytest.mark.parametrize("i", [6, -7, "0", 1.0, None])
def test_game_refuses_an_index_that_has_no_row(simulation, i):
    with pytest.raises(tw.TableError, match="from -6 to 5"):
        simulation.game(i)


def test_the_seed_decides_the_rows(simulation):
    assert tw.simulate("abyss", THREE, games=6, seed=1).rows == simulation.rows
    assert tw.simulate("abyss", THREE, games=6, seed=2).rows != simulation.rows


def test_a_shorter_run_is_the_start_of_a_longer_one(simulation):
    assert tw.simulate("abyss", THREE, games=2, seed=1).rows == simulation.rows[:2]


def test_without_a_seed_runs_differ_and_still_replay():
    first, second = (tw.simulate("abyss", games=3, seed=None) for _ in range(2))
    assert first.rows != second.rows
    assert_replays(first, 2)


def test_bots_and_levels_are_interchangeable(simulation):
    assert tw.simulate("abyss", [tw.bot("easy"), "Random", "random"], games=6, seed=1).rows == simulation.rows


def test_a_bots_own_seed_changes_its_play_but_not_the_deal():
    runs = [tw.simulate("abyss", [tw.bot("random", seed=seed)] * 2, games=2) for seed in (1, 2)]
    assert runs[0].rows != runs[1].rows
    games = [run.game(0) for run in runs]
    for game in games:
        game.goto(0)
    assert games[0].position() == games[1].position()


@pytest.mark.parametrize("given", [{"options": {"end": "published"}}, {"end": "published"}])
def test_options_reach_the_games(given):
    assert tw.simulate("abyss", games=1, **given).game(0).view()["options"]["end"] == "published"


class TestFromAGame:
    def test_it_keeps_what_the_seat_sees_and_redeals_the_rest(self):
        game = tw.position("abyss", STAGED, players=[tw.bot("easy")] * 2)
        simulation, hands = tw.simulate(game, ["easy", "easy"], games=4), set()
        for i in range(4):
            assert_replays(simulation, i)
            replay = simulation.game(i)
            replay.goto(0)
            assert replay.view(0) == game.view(0)
            hands.add(tuple(replay.view("all")["players"][1]["hand"]))
        assert len(hands) > 1

    def test_secrets_make_no_difference(self):
        other = {**STAGED, "players": [STAGED["players"][0], {"hand": ["crab-5", "crab-4"], "monster_tokens": [4]}]}
        first, second = tw.position("abyss", STAGED, seed=1), tw.position("abyss", other | {"next": ["crab-1"]}, seed=2)
        assert tw.simulate(first, games=3).rows == tw.simulate(second, games=3).rows

    def test_it_starts_at_the_cursor_and_leaves_the_game_alone(self):
        game = tw.simulate("abyss", games=1, keys="published").game(0)
        game.goto(40)
        record, view = game.record(), game.view(game.to_move)
        simulation = tw.simulate(game, games=1)
        assert game.record() == record
        game.goto(0)
        replay = simulation.game(0)
        replay.goto(0)
        assert replay.view(replay.to_move) == view

    def test_it_can_start_partway_through_a_run(self):
        game = tw.position("abyss", {"players": [{"hand": ["crab-5", "crab-4"]}, {}], "court": ["Commander"]})
        game.play("recruit Commander", "pay crab-4")
        simulation = tw.simulate(game, ["easy", "random"], games=2)
        assert_replays(simulation, 1)
        assert tw.loads(simulation.game(1).record()).scores() == simulation.game(1).scores()

    def test_it_shows_how_each_seat_stands_with_a_random_bot_in_each(self):
        ann = {"name": "Ann", "lords": ["Miller", "Keeper", "Trader", "Jailer", "Landowner"]}
        simulation = tw.simulate(tw.position("abyss", {"players": [{}, {}, ann], "closer": 2}), games=3)

        assert [line.split("%")[0].split() for line in repr(simulation).splitlines()[2:]] == [
            ["Seat", "0:", "Player", "1", "0.0"],
            ["Seat", "1:", "Player", "2", "0.0"],
            ["Seat", "2:", "Ann", "100.0"],
            *(["Random", "bot", number, "33.3"] for number in "123"),
        ]

    def test_a_finished_game_is_refused(self, simulation):
        with pytest.raises(tw.TableError, match="game is over"):
            tw.simulate(simulation.game(0), THREE)

    @pytest.mark.parametrize(
        ("given", "complaint"), [({"players": THREE}, "2 seats, but 3"), ({"end": "published"}, "for a new game")]
    )
    def test_its_seats_and_options_are_settled(self, given, complaint):
        with pytest.raises(tw.TableError, match=complaint):
            tw.simulate(tw.new("abyss", seed=0), **given)


@pytest.mark.parametrize(
    ("given", "complaint"),
    [
        ({"game": "abys"}, "Did you mean 'abyss'"),
        ({"game": None}, "Unknown game"),
        ({"players": "easy"}, "list of bots"),
        ({"players": 2}, "list of bots"),
        ({"players": []}, "2 to 4 players"),
        ({"players": ["easy"] * 5}, "2 to 4 players"),
        ({"players": ["eazy", "random"]}, "Did you mean 'easy'"),
        ({"players": ["Ann", "random"]}, "Unknown bot level 'Ann'"),
        ({"games": 0}, "games must be a whole number"),
        ({"games": 2.5}, "games must be a whole number"),
        ({"games": True}, "games must be a whole number"),
        ({"executor": 4}, "executor is a concurrent.futures.Executor.*not 4"),
        ({"progress": "no"}, "progress is True or False"),
        ({"seed": "x"}, "seed is a whole number"),
        ({"end": "publishd"}, "Did you mean 'published'"),
        ({"gmes": 3}, "Unknown argument 'gmes'. Did you mean 'games'"),
        ({"colour": "red"}, "Unknown option 'colour'"),
    ],
)
def test_bad_input_is_refused_with_its_cause(given, complaint):
    with pytest.raises(tw.TableError, match=complaint):
        tw.simulate(**{"game": "abyss", "games": 1, **given})


def test_to_pandas_has_the_rows(simulation):
    pytest.importorskip("pandas")
    assert simulation.to_pandas()[list(simulation.rows[0])].to_dict("records") == simulation.rows


def test_to_pandas_without_pandas_says_what_to_do(simulation, monkeypatch):
    monkeypatch.setitem(sys.modules, "pandas", None)
    with pytest.raises(tw.TableError, match=r"pip install pandas.*\.rows"):
        simulation.to_pandas()
