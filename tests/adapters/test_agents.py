"""OpenSpiel's learning agents, and its players that are tied to a seat."""

from types import SimpleNamespace

import numpy as np
import pyspiel
import pytest
from open_spiel.python import rl_agent_policy, rl_environment
from open_spiel.python.algorithms import mcts_agent, random_agent
from open_spiel.python.algorithms.boltzmann_tabular_qlearner import BoltzmannQLearner
from open_spiel.python.algorithms.tabular_qlearner import QLearner
from open_spiel.python.bots.policy import PolicyBot
from open_spiel.python.bots.uniform_random import UniformRandomBot
from open_spiel.python.policy import UniformRandomPolicy

import tablewidgets as tw
from tests.adapters.games import play, searcher

pytestmark = pytest.mark.usefixtures("toy")


def actions(game):
    return game.num_distinct_actions()


LEARNERS = {
    "Q": lambda game, seat: QLearner(seat, actions(game)),
    "Boltzmann": lambda game, seat: BoltzmannQLearner(seat, actions(game)),
    "random agent": lambda game, seat: random_agent.RandomAgent(seat, actions(game)),
    "searching agent": lambda game, seat: mcts_agent.MCTSAgent(seat, actions(game), searcher(game)),
}
TIED = LEARNERS | {
    "compiled": lambda game, seat: pyspiel.make_uniform_random_bot(seat, 1),
    "loaded": lambda game, seat: pyspiel.load_bot("uniform_random", game, seat),
    "Python": lambda game, seat: UniformRandomBot(seat, np.random.RandomState(0)),
    "policy bot": lambda game, seat: PolicyBot(seat, np.random.RandomState(0), UniformRandomPolicy(game)),
    "policy": lambda game, seat: rl_agent_policy.JointRLAgentPolicy(game, {seat: LEARNERS["Q"](game, seat)}, False),
}
IN_SEAT_1 = {
    "new": lambda bot: tw.new("toy", ["Ann", bot]),
    "position": lambda bot: tw.position("toy", {}, players=["Ann", bot]),
    "play": lambda bot: tw.play("toy", ["Ann", bot]),
    "reseat": lambda bot: tw.play(tw.new("toy"), ["Ann", bot]),
    "edit": lambda bot: tw.edit("toy", ["Ann", bot]),
    "set_player": lambda bot: tw.new("toy").set_player(1, bot),
    "step": lambda bot: tw.position("toy", {"to_move": 1}).step(bot),
    "choose": lambda bot: bot.choose(tw.position("toy", {"to_move": 1})),
    "simulate": lambda bot: tw.simulate("toy", ["random", bot], games=1),
}


def for_seat(kind, seat):
    return tw.openspiel_bot(TIED[kind](tw.openspiel_game("toy"), seat))


@pytest.mark.parametrize("kind", TIED)
@pytest.mark.parametrize("way", IN_SEAT_1)
def test_a_tied_bot_takes_its_own_seat_and_no_other(kind, way):
    IN_SEAT_1[way](for_seat(kind, 1))

    with pytest.raises(tw.TableError, match=r"is tied to (seat 0|another seat), so it cannot play seat 1"):
        IN_SEAT_1[way](for_seat(kind, 0))


def test_a_simulation_refuses_a_tied_bot_before_its_seats_rotate():
    bot, asked = tw.openspiel_bot(pyspiel.make_uniform_random_bot(0, 1)), []

    with pytest.raises(tw.TableError, match=r"cannot play seat 1.*a function of \(game, player_id\)"):
        tw.simulate("abyss", [bot, "random"])
    with pytest.raises(tw.TableError, match="cannot play seat 2"):
        tw.simulate("abyss", [bot, "random", lambda view, moves: asked.append(moves) or moves[0]], games=2)

    assert asked == []


@pytest.mark.parametrize("kind", TIED)
def test_a_function_plays_every_seat_unless_it_ignores_which(kind):
    assert len(tw.simulate("toy", [tw.openspiel_bot(TIED[kind]), "random"], games=2).rows) == 2

    with pytest.raises(tw.TableError, match="must give one for the player_id"):
        tw.simulate("toy", [tw.openspiel_bot(lambda game, seat: TIED[kind](game, 0)), "random"], games=2)


@pytest.mark.parametrize("wanted", ["draw", "sell"])
def test_a_learner_plays_what_it_learnt_and_neither_explores_nor_learns(wanted):
    game = tw.openspiel_game("toy")
    state = play(game.new_initial_state(), "sun-3", "moon-1", "sun-2", "moon-2", "roll", "2")
    agent, environment = QLearner(state.current_player(), actions(game)), rl_environment.Environment(game)
    environment.set_state(state)
    seen = environment.get_time_step()
    for _ in range(400):  # episodes of one move
        won = agent.step(seen).action == state.string_to_action(wanted)
        agent.step(seen._replace(rewards=[1 if won else -1] * 2, step_type=rl_environment.StepType.LAST))
    loss = agent.loss

    assert {tw.openspiel_bot(agent, seed=n).choose(tw.from_openspiel(state)) for n in range(40)} == {wanted}
    assert agent.loss == loss


def test_a_learner_is_shown_the_same_whatever_its_rival_holds():
    class Spy:
        def step(self, time_step, is_evaluation=False):
            shown.append(time_step)
            return random_agent.RandomAgent(0, 99).step(time_step)

    shown = []
    for card in ("sun-3", "moon-1"):
        tw.openspiel_bot(Spy()).choose(tw.position("toy", {"players": [{"hand": ["sun-2"]}, {"hand": [card]}]}))

    assert shown[0] == shown[1]


@pytest.mark.parametrize(
    ("make", "words"),
    [
        (lambda: QLearner, "QLearner is a class"),
        (lambda: SimpleNamespace(step=lambda time_step, actions, is_evaluation: 0), "all players move at once"),
        (lambda: pyspiel.make_roshambo_bot(0, "rockbot"), "gives no policy"),
        (lambda: mcts_agent.MCTSAgent(0, 9, pyspiel.ISMCTSBot(0, None, 1.4, 9)), "crashes"),
    ],
)
def test_what_could_never_play_is_refused_at_once(make, words):
    with pytest.raises(tw.TableError, match=words):
        tw.openspiel_bot(make())
