"""Players from PettingZoo and OpenSpiel in our seats."""

import pickle
from random import Random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts
from open_spiel.python.bots.uniform_random import UniformRandomBot
from open_spiel.python.policy import UniformRandomPolicy

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter.bot_turn import whole_run
from tests.adapters.games import GAMES, first_legal, play, searcher, twins

pytestmark = pytest.mark.usefixtures("toy")


class Spy:
    def __init__(self):
        self.states = []

    def step(self, state):
        self.states.append(state.clone())
        action = state.legal_actions()[0]
        state.apply_action(action)  # which must not reach the real game
        return action


class Tabular:
    def __init__(self, table):
        self.table = table

    def action_probabilities(self, state):
        return self.table[state.information_state_string()]


GUESTS = {
    "function": lambda: tw.pettingzoo_bot(first_legal),
    "ISMCTS": lambda: tw.openspiel_bot(searcher(tw.openspiel_game("toy"))),
    "policy": lambda: tw.openspiel_bot(UniformRandomPolicy(tw.openspiel_game("toy"))),
    "made for a seat": lambda: tw.openspiel_bot(lambda game, seat: UniformRandomBot(seat, np.random.RandomState(0))),
    "compiled bot": lambda: tw.openspiel_bot(lambda game, seat: pyspiel.make_uniform_random_bot(seat, 0)),
    "compiled policy": lambda: tw.openspiel_bot(pyspiel.UniformPolicy()),
}


def on_a_table(game, eyes):
    """The bot's next run, as a table gets it."""
    with pytest.raises(StopIteration) as done:
        next(whole_run(cursor_of(game), eyes))
    return done.value.value


@pytest.mark.parametrize("kind", GUESTS)
def test_a_guest_steps_sits_at_a_table_and_is_simulated(kind):
    bot = GUESTS[kind]()
    game = tw.play("toy", [bot, bot], seed=3).game

    game.play(*on_a_table(game, "spectator"))
    while not game.is_over:
        game.step()
    results = tw.simulate("toy", [bot, "easy"], games=2, progress=False)

    with pytest.warns(UserWarning, match="is Python code"):
        assert tw.loads(game.record()).history() == game.history()
    assert [row["seating"] for row in results.rows] == [[0, 1], [1, 0]]


@pytest.mark.parametrize("game_id", GAMES)
def test_ismcts_searches_each_game(game_id):
    game, bot = tw.new(game_id, seed=1), searcher(tw.openspiel_game(game_id))
    while len(game.moves()) == 1:
        game.play(*game.moves())

    assert tw.openspiel_bot(bot).choose(game) in game.moves()
    assert len(bot._nodes) == 4


def test_ismcts_finds_the_one_winning_move():
    players = [{"coins": 5}, {"hand": ["sun-3"]}]
    game = tw.position("toy", {"players": players, "rounds_left": 1, "to_move": 1})

    assert tw.openspiel_bot(searcher(tw.openspiel_game("toy"), simulations=60)).choose(game) == "bury"


@pytest.mark.parametrize("game_id", GAMES)
def test_an_openspiel_bot_is_handed_the_same_world_whatever_the_secrets(game_id):
    (rules, pairs), spy = twins(game_id), Spy()
    bot = tw.openspiel_bot(spy)

    for seat, *states in (pair for pair in pairs if pair[0] == pair[1].actor):
        before = [state.copy() for state in states]
        for state in states:
            bot._decide(rules, state, Random(0), [])

        one, other = spy.states[-2:]
        assert one._data.state == other._data.state
        assert one._data.origin == other._data.origin
        assert rules.view(one._data.state, seat) == rules.view(states[0], seat)
        assert one.history() == []
        assert states == before


def test_a_policy_meets_the_information_states_that_it_learnt_in_openspiel():
    state = play(tw.openspiel_game("toy").new_initial_state(), "sun-3", "moon-1", "sun-2", "moon-2", "roll", "2")
    table = {state.information_state_string(): {state.string_to_action("draw"): 0, state.string_to_action("sell"): 1}}

    assert {tw.openspiel_bot(Tabular(table), seed=n).choose(tw.from_openspiel(state)) for n in range(9)} == {"sell"}


def test_a_policy_is_sampled_by_the_seed():
    def moves():
        policy = UniformRandomPolicy(tw.openspiel_game("toy"))
        return [tw.openspiel_bot(policy, seed=seed).choose(tw.new("toy")) for seed in range(20)]

    assert moves() == moves()
    assert len(set(moves())) == 4


def test_a_pettingzoo_policy_sees_what_the_env_shows():
    env, calls = tw.pettingzoo_env("toy"), []
    env.step(env.moves.index("roll"))

    move = tw.pettingzoo_bot(lambda seen, agent: calls.append((seen, agent)) or np.array([2])).choose(env.game)

    assert move == env.moves[2]
    np.testing.assert_equal(calls, [(env.observe("player_1"), "player_1")])


def test_a_bot_that_has_played_still_goes_to_another_process():
    bot, game = tw.openspiel_bot(searcher), tw.new("toy", seed=1)
    move = bot.choose(game)

    assert pickle.loads(pickle.dumps(bot)).choose(game) == move


def test_a_guest_is_named_after_its_function_or_class_unless_told():
    bots = [tw.pettingzoo_bot(first_legal), tw.openspiel_bot(Spy()), tw.pettingzoo_bot(first_legal, name="PPO")]

    assert [player["name"] for player in tw.new("toy", bots).view()["players"]] == ["first_legal", "Spy", "PPO"]


def test_a_tables_menu_lists_a_guest_as_the_users_own_bot():
    table = tw.play("toy", [tw.pettingzoo_bot(first_legal), tw.openspiel_bot(Spy()), lambda view, moves: moves[0]])

    assert table._view["bots"] == ["function"] * 3


def test_a_guests_error_does_not_show_its_hand_on_a_table():
    game = tw.position("toy", {"players": [{"hand": ["sun-3"]}, {}]}, players=[tw.openspiel_bot(Tabular({})), "Bo"])

    with pytest.raises(tw.TableError, match="'Tabular' raised KeyError") as caught:
        on_a_table(game, 1)

    assert "sun-3" not in str(caught.value)
    assert "sun-3" in str(caught.value.__cause__)


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: tw.pettingzoo_bot(lambda seen: 4), "action 4, 'confirm', which is not legal"),
        (lambda: tw.pettingzoo_bot(lambda seen: "roll"), "returned no action.*not 'roll'"),
        (lambda: tw.pettingzoo_bot(lambda: 0), "A policy is a function of"),
        (lambda: tw.pettingzoo_bot("easy"), "unlike 'easy'"),
        (lambda: tw.openspiel_bot("ismcts"), "not 'ismcts'"),
        (lambda: tw.openspiel_bot(ismcts.ISMCTSBot), "a function of \\(game, player_id\\)"),
        (lambda: tw.openspiel_bot(lambda game, seat: None), "must make an OpenSpiel bot or policy, not None"),
        (lambda: tw.openspiel_bot(Spy(), name=""), "A name has"),
        (lambda: tw.openspiel_bot(pyspiel.ISMCTSBot(0, pyspiel.RandomRolloutEvaluator(1, 0), 1.4, 9)), "crashes"),
        (lambda: tw.openspiel_bot(lambda game, seat: pyspiel.MCTSBot(game, None, 2, 9, 9, False, 0, False)), "crashes"),
    ],
)
def test_an_unfit_guest_is_explained_and_plays_nothing(make, words):
    game = tw.new("toy")

    with pytest.raises(tw.TableError, match=words):
        game.step(make())

    assert game.ply == 0
