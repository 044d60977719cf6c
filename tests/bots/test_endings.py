"""Near the end every legal run is weighed: by hints, the review and the strong bot."""

import tomllib
from importlib import import_module
from pathlib import Path
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.bots import endings
from tablewidgets.bots.plans import after, plans_for
from tablewidgets.checking.walks import Walk
from tablewidgets.games.abyss.scoring import standing
from tablewidgets.games.abyss.strategy.plans import last_payment
from tablewidgets.plugins.registry import find_game_type
from tests.games.abyss.helpers import ALLIES, LOCATIONS, LORDS, stage
from tests.presenter.page import Page

GAMES = Path(tw.__file__).parent / "games"
PUZZLES = [("abyss", "exact-change"), ("karnag", "narrow-lead")]


def puzzle(game_id, name):
    (path,) = (GAMES / game_id / "puzzles").glob(f"*-{name}.toml")
    return tomllib.loads(path.read_text("utf-8"))["step"][0]["position"]


def wins_with(game, steps):
    (twin := game.copy()).play(*steps)
    return twin.is_over and twin.winners() == [game.to_move]


def runs(rules, state):
    return [run for run in endings.every_run(rules, state) if run]


@pytest.fixture(params=["plans", "no plans"])
def _with_and_without_help(request, monkeypatch):
    """The search must find the win by itself too, where a game's plans leave it out."""
    if request.param == "no plans":
        abyss, karnag = (import_module(f"tablewidgets.games.{game_id}.strategy.plans") for game_id, _ in PUZZLES)
        monkeypatch.setattr(abyss, "may_be_last_turn", lambda state: False)
        monkeypatch.setattr(karnag, "last_runs", lambda state: ())


@pytest.mark.usefixtures("_with_and_without_help")
@pytest.mark.parametrize(("game_id", "name"), PUZZLES)
class TestTheOneRunThatWins:
    def test_is_the_first_row_of_an_analysis(self, game_id, name):
        game = tw.position(game_id, puzzle(game_id, name))
        best = tw.analyse(game, iterations=30).rows[0]

        assert wins_with(game, best["steps"])
        assert best["win_chance"] == pytest.approx(1, abs=0.02)

    def test_is_the_first_hint(self, game_id, name):
        game = tw.position(game_id, puzzle(game_id, name))
        page = Page(game, 0)
        while not (rows := page.fetch("analyse")["rows"]):
            pass

        assert wins_with(game, rows[0]["steps"])
        assert rows[0]["win"] > 0.95

    @pytest.mark.parametrize("effort", [{"iterations": 1}, {"iterations": 30}, {"seconds": 1e-6}])
    def test_is_played_step_by_step(self, game_id, name, effort):
        game = tw.position(game_id, puzzle(game_id, name))
        while game.to_move == 0:
            game.step(tw.bot("strong", **effort))

        assert game.is_over
        assert game.winners() == [0]

    def test_is_what_a_review_says_was_missed(self, game_id, name):
        game = tw.position(game_id, puzzle(game_id, name))
        start = game.copy()
        while not game.is_over:
            game.step(tw.bot("easy"))
        row = tw.review(game, iterations=8, progress=False).rows[0]

        assert wins_with(start, row["better"].split(", "))
        assert row["cost"] > 0.9


def test_a_rivals_winning_payment_is_foreseen():
    position = puzzle("abyss", "exact-change") | {"to_move": 1, "council": {"squid": ["squid-1"]}}
    position["known"] = {"hands": [position["players"][0]["hand"], []]}
    game = tw.position("abyss", position)

    rows = {row["move"]: row for row in tw.analyse(game, iterations=60).rows}

    assert rows["council squid"]["win_chance"] < 0.2


def test_karnags_plans_have_the_control_that_ends_the_game_best():
    game = tw.position("karnag", puzzle("karnag", "narrow-lead"))

    assert ("control d3", "to f4") in plans_for(game._cursor.rules, game._cursor.now.state)


def test_no_payment_leaves_a_better_score_than_the_last_payment():
    rng, compared = Random(0), 0
    for _ in range(60):
        allies, tiles = rng.sample(ALLIES, 11), rng.sample(LOCATIONS, 8)
        lords = rng.sample(["Master of Magic", "Diplomat", "Treasurer"], rng.randrange(3))
        me = {"hand": allies[:7], "affiliated": allies[7:], "pearls": rng.randrange(5), "lords": lords}
        court = rng.sample([name for name in LORDS if LORDS[name]["guild"] == "farmer"], 4)
        game = stage(me | {"locations": tiles[:5]}, {"locations": tiles[5:]}, court=court, closer=1)
        rules, state = game._cursor.rules, game._cursor.now.state
        ends = {run: standing(after(rules, state, run).players, 0) for run in runs(rules, state) if run[1:]}
        for recruit in {run[0] for run in ends}:
            plan = (recruit, *last_payment(state.players, 0, recruit.args[0]))
            game.copy().play(*plan)
            best = max(end for run, end in ends.items() if run[0] == recruit)
            assert standing(after(rules, state, plan).players, 0) == best
            compared += 1
    assert compared > 80


def test_a_hand_with_more_payments_than_can_be_listed_still_gets_the_best(monkeypatch):
    monkeypatch.setattr(endings, "MOST_STEPS", 3)
    game = tw.position("abyss", puzzle("abyss", "exact-change"))

    assert wins_with(game, tw.analyse(game, iterations=5).rows[0]["steps"])


@pytest.mark.parametrize("game_id", tw.game_ids())
@pytest.mark.parametrize("seed", range(4))
def test_a_game_knows_that_its_end_is_near_before_the_last_move(game_id, seed):
    rules = find_game_type(game_id).rules(2 + seed % 2, {})
    walk = Walk(rules, seed=seed, sensible=0.7)

    assert rules.near_end(walk.decisions[-1]) is True
    assert rules.near_end(walk.decisions[0]) is False
