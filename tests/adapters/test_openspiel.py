import copy
import json
import pickle
from random import Random

import pyspiel
import pytest
from open_spiel.python import rl_environment
from open_spiel.python.observation import make_observation

import tablewidgets as tw
from tablewidgets.adapters.openspiel.game import SpielState, StateData
from tests.adapters.games import GAMES, TABLES, play, play_randomly, twins

pytestmark = pytest.mark.usefixtures("toy")
DEAL = ("sun-3", "moon-1", "sun-2", "moon-2")


def dealt(*texts, **options):
    """A toy game in which seat 0 holds sun-2 and sun-3."""
    return play(tw.openspiel_game("toy", **options).new_initial_state(), *DEAL, *texts)


def shown(state, seat):
    """All that OpenSpiel tells the seat, and a redeal's secrets and history too."""
    world = state.resample_from_infostate(seat, Random(0).random)
    return [
        *(state.information_state_string(seat), state.observation_string(seat)),
        *(state.information_state_tensor(seat), state.observation_tensor(seat)),
        *(state.legal_actions(seat), str(world), world.history(), tw.from_openspiel(world).record()),
    ]


@pytest.mark.parametrize(("game", "seats"), TABLES)
def test_openspiels_own_check_passes_with_serialisation(game, seats):
    loaded = tw.openspiel_game(game, seats)
    # It looks at every state through every seat's eyes, so a long game is joined near its end.
    length = len(play_randomly(loaded.new_initial_state()).history())
    late = {"specific_initial_state": play_randomly(loaded.new_initial_state(), max(0, length - 30))}

    pyspiel.random_sim_test(loaded, num_sims=1, serialize=True, verbose=False, **(late if seats > 2 else {}))


def test_chance_is_explicit_with_exact_weights():
    state = dealt("draw")

    chances = {state.action_to_string(action): chance for action, chance in state.chance_outcomes()}

    assert chances == {"moon-3": 3 / 14, "sun-1": 3 / 14} | dict.fromkeys(DEAL, 2 / 14)


def test_the_winner_gets_one_and_the_loser_pays_it():
    state = dealt("roll", "3", *["roll", "1"] * 6, "roll")
    assert state.returns() == [0, 0]

    assert play(state, "1").returns() == [1, -1]


@pytest.mark.parametrize("game", GAMES)
def test_nothing_shown_to_a_seat_holds_a_rivals_secret(game):
    loaded, (_, pairs) = tw.openspiel_game(game), twins(game)

    def alike(seat, *states):
        one, other = (shown(SpielState(loaded, StateData(state)), seat) for state in states)
        return one == other

    assert all(alike(*pair) for pair in pairs)
    assert not all(alike(1 - seat, one, other) for seat, one, other in pairs)


def test_a_rivals_deal_draw_and_secret_move_leave_no_trace():
    start = tw.openspiel_game("toy").new_initial_state()
    one = play(start.clone(), "sun-3", "moon-1", "sun-2", "moon-2", "bury", "hide sun-3", "roll", "1", "draw", "sun-1")
    other = play(start, "sun-1", "moon-1", "moon-3", "moon-2", "bury", "hide sun-1", "roll", "1", "draw", "sun-2")

    assert shown(one, 1) == shown(other, 1)
    assert one.information_state_string(0) != other.information_state_string(0)


def test_a_redeal_keeps_the_information_state_and_follows_the_sampler():
    state = dealt()

    worlds = [state.resample_from_infostate(0, Random(seed).random) for seed in range(8)]

    assert {world.information_state_string() for world in worlds} == {state.information_state_string()}
    assert len({world.information_state_string(1) for world in worlds}) > 1


@pytest.mark.parametrize(
    ("private", "hands"),
    [
        ("NONE", [2, 2]),
        ("SINGLE_PLAYER", [2, ["moon-1", "moon-2"]]),
        ("ALL_PLAYERS", [["sun-2", "sun-3"], ["moon-1", "moon-2"]]),
    ],
)
def test_an_observer_sees_the_hands_that_it_is_made_for(private, hands):
    state = dealt()
    kind = pyspiel.IIGObservationType(perfect_recall=False, private_info=getattr(pyspiel.PrivateInfoType, private))

    view = json.loads(make_observation(state.get_game(), kind).string_from(state, 1))["view"]

    assert [player["hand"] for player in view["players"]] == hands


def test_a_tensor_follows_the_state():
    state = dealt()
    state.observation_tensor(1)

    play(state, "roll", "2")

    assert state.observation_tensor(1) == [
        0,
        1,
        *state.get_game().rules.encode(tw.from_openspiel(state).view(1)),
    ]


@pytest.mark.parametrize(
    "clone",
    [
        pyspiel.State.clone,
        copy.deepcopy,
        lambda state: pickle.loads(pickle.dumps(state)),
        lambda state: pyspiel.deserialize_game_and_state(pyspiel.serialize_game_and_state(state.get_game(), state))[1],
    ],
)
def test_a_copy_keeps_its_options_and_history_and_plays_on_alone(clone):
    state = dealt("roll", die="large")

    twin = play(clone(state), "6")

    assert state.is_chance_node()
    assert tw.from_openspiel(twin).record() == tw.from_openspiel(play(state, "6")).record()


def test_initial_states_are_independent():
    game = tw.openspiel_game("toy")
    waiting, before = game.new_initial_state(), str(game.new_initial_state())

    play(game.new_initial_state(), *DEAL)

    assert str(waiting) == str(game.new_initial_state()) == before


def test_openspiel_loads_a_game_from_its_name():
    options = {"ring_values": (4, 2, 1), "rounds": 2}

    loaded = pyspiel.load_game(str(tw.openspiel_game("karnag", 3, **options)))

    assert (loaded.num_players(), loaded.rules.changed_options) == (3, options)
    assert pyspiel.load_game("tablewidgets_karnag").num_players() == 2


def test_openspiels_learning_environment_plays_a_game():
    env = rl_environment.Environment(tw.openspiel_game("toy"))

    step = env.reset()
    while not step.last():
        step = env.step([step.observations["legal_actions"][step.current_player()][-1]])

    assert step.rewards == env.get_state.returns()
    assert tw.from_openspiel(env.get_state).is_over


@pytest.mark.parametrize("game", GAMES)
def test_a_game_comes_back_with_every_move_and_draw(game):
    state = play_randomly(tw.openspiel_game(game, 3).new_initial_state())
    texts = [state.action_to_string(step.player, step.action) for step in state.full_history()]

    back = tw.loads(tw.from_openspiel(state).record())

    played = [text for row in back.history() for text in (row["move"], *row["outcomes"])]
    assert [*back._cursor.match.root.outcomes, *played] == texts
    assert back._cursor.now.state == state._data.state
    assert back.winners() == [seat for seat, payoff in enumerate(state.returns()) if payoff > 0]


def test_it_opens_on_a_table_where_openspiel_stopped():
    table = tw.play(tw.from_openspiel(dealt("roll", "3", "bury")))

    assert (table.ply, table.game.moves()) == (2, ["hide moon-1", "hide moon-2"])


def test_the_seed_makes_a_draw_that_is_still_due():
    state = dealt("roll")

    rolls = {tw.from_openspiel(state, seed=seed).history()[0]["outcomes"][0] for seed in range(20)}

    assert rolls == {"1", "2", "3"}
    assert state.is_chance_node()


def test_a_redealt_state_comes_back_from_its_redeal():
    world = play(dealt("roll", "3").resample_from_infostate(0, Random(1).random).clone(), "roll", "2")

    back = tw.loads(tw.from_openspiel(world).record())

    assert back.history() == [{"ply": 1, "seat": 1, "move": "roll", "outcomes": ["2"]}]
    assert back._cursor.now.state == world._data.state


@pytest.mark.parametrize(
    ("before", "action", "words"),
    [
        ((), 4, "Cannot play 'confirm'. Player 1 must choose an action"),
        ((), 99, "0 to 16, not 99"),
        (("roll",), 0, "'moon-1', cannot come from the die"),
        (("roll",), 99, "0 to 11, not 99"),
        (("roll", "1") * 8, 0, "The game is over"),
    ],
)
def test_a_bad_action_changes_nothing(before, action, words):
    state = dealt(*before)
    saved = str(state), state.history()

    with pytest.raises(tw.TableError, match=words):
        state.apply_action(action)

    assert (str(state), state.history()) == saved


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: tw.openspiel_game("toy", 1), "from 2 to 3, not 1"),
        (lambda: tw.openspiel_game("toy", die="huge"), "Unknown die option 'huge'"),
        (lambda: tw.from_openspiel("toy"), "not 'toy'"),
        (lambda: tw.from_openspiel(pyspiel.load_game("kuhn_poker").new_initial_state()), "not one of kuhn_poker"),
        (lambda: dealt().chance_outcomes(), "Nothing is drawn"),
        (lambda: dealt().resample_from_infostate(2, Random(0).random), "from 0 to 1, not 2"),
        (lambda: make_observation(tw.openspiel_game("toy"), params={"a": 1}), "takes no parameters"),
    ],
)
def test_slips_are_explained(call, words):
    with pytest.raises(tw.TableError, match=words):
        call()
