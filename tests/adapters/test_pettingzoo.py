import copy
import pickle
from random import Random

import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import OrderEnforcingWrapper, TerminateIllegalWrapper

import tablewidgets as tw
from tablewidgets.adapters.pettingzoo import observation
from tests.adapters.games import GAMES, TABLES, first_legal, twins

pytestmark = pytest.mark.usefixtures("toy")


def run(env, policy=first_legal):
    """Play the episode out, and give each agent's last reward and info."""
    ends = {}
    for agent in env.agent_iter():
        seen, reward, terminated, _, info = env.last()
        ends[agent] = reward, info
        env.step(None if terminated else policy(seen))
    return ends


def seeded(game="toy", players=2, seed=7, **more):
    env = tw.pettingzoo_env(game, players, **more)
    env.reset(seed=seed)
    return env


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_pettingzoos_own_checks_pass_without_a_warning(game, seats):
    env = tw.pettingzoo_env(game, seats)
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)

    api_test(env, num_cycles=1000 if seats == 2 else 25)
    seed_test(lambda: tw.pettingzoo_env(game, seats), num_cycles=10)


@pytest.mark.parametrize("game", GAMES)
def test_an_episode_is_the_game_of_that_seed(game):
    env, same, rng = seeded(game), tw.new(game, 2, seed=7), Random(0)

    for _ in range(12):
        legal = [env.moves[action] for action in np.flatnonzero(env.last()[0]["action_mask"])]
        assert env.agent_selection == f"player_{same.to_move}"
        assert sorted(legal) == sorted(same.moves())
        same.play(move := rng.choice(legal))
        env.step(env.moves.index(move))

    assert env.game.record() == same.record()


@pytest.mark.parametrize("game", GAMES)
def test_an_observation_holds_no_rivals_secret(game):
    rules, pairs = twins(game)

    def alike(seat, one, other):
        first, second = (observation(rules, state, seat) for state in (one, other))
        return all(np.array_equal(first[key], second[key]) for key in first)

    assert all(alike(*pair) for pair in pairs)
    assert not all(alike(1 - seat, one, other) for seat, one, other in pairs)


def test_an_agent_observes_its_own_hand_and_has_no_moves_while_it_waits():
    env = seeded()
    env.game.play("bury")
    rules = env.game._cursor.rules

    assert list(env.observe("player_1")["observation"]) == [0, 1, *rules.encode(env.game.view(1))]
    assert not env.observe("player_1")["action_mask"].any()


def test_the_winner_is_paid_by_its_rivals_at_the_end():
    env = seeded(players=3)

    ends = run(env, lambda seen: np.flatnonzero(seen["action_mask"])[-1])

    (winner,) = env.game.winners()
    assert ends == {
        f"player_{seat}": (1 if seat == winner else -0.5, {"score": score["total"]})
        for seat, score in enumerate(env.game.scores())
    }


def test_a_shared_win_is_split():
    assert [reward for reward, _ in run(seeded()).values()] == [0, 0]  # both only draw cards


def test_episodes_after_a_seeded_one_are_new_but_repeatable():
    def deals(env):
        return [env.reset() or env.game.record() for _ in range(3)]

    assert deals(seeded()) == deals(seeded())
    assert len(set(deals(seeded()))) == 3


def test_options_reach_the_rules():
    assert seeded(die="large").game.position()["options"] == {"die": "large"}
    assert seeded(options={"die": "large"}).game.position()["options"] == {"die": "large"}


def test_a_finished_episode_opens_on_a_table_and_stays_finished():
    env = seeded()
    run(env)

    table = tw.play(env.game, ["Ann", "Bo"])

    assert table.ply == 8
    assert env.agents == []


def test_the_env_stands_where_its_game_does():
    env = seeded()
    env.game.play("roll")
    assert env.agent_selection == "player_1"

    run(env)
    env.game.goto(2)

    assert (env.agents, env.agent_selection) == (["player_0", "player_1"], "player_0")
    assert env.last(observe=False)[1:3] == (0, False)


def test_an_earlier_episodes_game_no_longer_moves_the_env():
    env = seeded()
    earlier = env.game
    env.reset()
    run(env)

    earlier.play("roll")

    assert env.agents == []
    assert earlier.ply == 1


@pytest.mark.parametrize("clone", [copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))])
def test_a_copy_plays_on_alone(clone):
    env = seeded()
    twin = clone(env)

    twin.step(twin.moves.index("roll"))

    assert (env.agent_selection, twin.agent_selection) == ("player_0", "player_1")


def test_pettingzoos_wrappers_fit():
    env = OrderEnforcingWrapper(TerminateIllegalWrapper(tw.pettingzoo_env("toy"), illegal_reward=-1))
    env.reset(seed=7)

    ends = run(env, lambda seen: env.moves.index("confirm"))

    assert ends["player_0"][0] == -1
    assert env.game.ply == 0


def test_rendering_is_the_spectators_board(capsys):
    assert seeded(render_mode="ansi").render() == repr(tw.new("toy", seed=7))

    env = seeded(render_mode="human")
    env.step(0)

    assert capsys.readouterr().out.endswith(f"{env.game!r}\n")


@pytest.mark.parametrize(
    ("action", "words"),
    [(4, "Cannot play 'confirm'"), (-1, "0 to 16, not -1"), (17, "not 17"), (None, "not None"), (1.0, "not 1.0")],
)
def test_a_bad_action_changes_nothing(action, words):
    env = seeded()

    with pytest.raises(tw.TableError, match=words):
        env.step(action)

    assert (env.game.ply, env.agent_selection) == (0, "player_0")


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: tw.pettingzoo_env("toi"), "Did you mean 'toy'"),
        (lambda: tw.pettingzoo_env("toy", 4), "from 2 to 3, not 4"),
        (lambda: tw.pettingzoo_env("toy", render_mode="rgb_array"), "not 'rgb_array'"),
        (lambda: tw.pettingzoo_env("toy", rendermode="ansi"), "Did you mean 'render_mode'"),
        (lambda: seeded(seed="seven"), "not 'seven'"),
        (lambda: seeded().observe("player_2"), "Unknown agent 'player_2'"),
        (lambda: (env := seeded(), run(env), env.step(0)), "The game is over"),
    ],
)
def test_slips_are_explained(call, words):
    with pytest.raises(tw.TableError, match=words):
        call()
