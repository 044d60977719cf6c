"""Games that come and go in the registry, and extras that are not installed."""

import subprocess
import sys

import pyspiel
import pytest
from open_spiel.python.policy import UniformRandomPolicy
from pettingzoo.test import api_test, seed_test

import tablewidgets as tw
from tablewidgets.plugins import registry
from tests.adapters.games import first_legal, play, play_randomly, searcher
from tests.plugins.games import Moles, low_tide_source
from tests.toy import Toy, ToyType


def in_a_cell():
    """The tutorial's game, as a class that cannot be imported or pickled."""
    names = {"__name__": "__main__"}
    exec(low_tide_source(), names)
    return names["LowTide"]


class Loaded(Toy):
    def bag(self, state):
        return ("die", ["6"]) if state.phase == "roll" else super().bag(state)


@pytest.mark.parametrize("end", [0, -1], ids=["fewest seats", "most seats"])
@pytest.mark.parametrize("make", [lambda: Moles, in_a_cell], ids=["module", "cell"])
def test_a_plug_in_game_passes_the_libraries_checks_and_seats_their_players(make, end, monkeypatch):
    monkeypatch.setattr(registry, "_loaded", registry._loaded.copy())
    plugin = make()
    seats = plugin.seat_counts[end]
    tw.register(plugin)
    game = tw.openspiel_game(plugin.id, seats)
    guests = [tw.openspiel_bot(searcher), *[tw.pettingzoo_bot(first_legal)] * (seats - 1)]

    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)
    api_test(tw.pettingzoo_env(plugin.id, seats))
    seed_test(lambda: tw.pettingzoo_env(plugin.id, seats))
    state = play_randomly(game.new_initial_state())

    assert tw.loads(tw.from_openspiel(state).record())._cursor.now.state == state._data.state
    assert tw.simulate(plugin.id, guests, games=1, progress=False).game(0).is_over


def test_an_id_that_is_registered_again_gives_the_new_rules_and_leaves_old_games_alone(toy, monkeypatch):
    games = []
    bot = tw.openspiel_bot(lambda game, seat: games.append(game) or UniformRandomPolicy(game))
    bot.choose(tw.new("toy"))
    old, old_env = play_randomly(tw.openspiel_game("toy").new_initial_state(), 4), tw.pettingzoo_env("toy")

    monkeypatch.setitem(registry._loaded, "toy", ToyType(Loaded))
    bot.choose(tw.new("toy"))
    old_env.reset()

    for game in (tw.openspiel_game("toy"), pyspiel.load_game("tablewidgets_toy"), games[1]):
        assert len(play(play_randomly(game.new_initial_state(), 4), "roll").chance_outcomes()) == 1
    assert type(tw.pettingzoo_env("toy").game._cursor.rules) is Loaded
    assert type(old_env.game._cursor.rules) is Toy
    assert tw.from_openspiel(play(old, "roll", "2")).history()[0]["outcomes"] == ["2"]


def test_a_missing_extra_is_named_and_neither_needs_the_other():
    """It also shows that Python ends cleanly while OpenSpiel holds a game of ours."""
    script = """
import sys
sys.modules.update(dict.fromkeys(["numpy", "pettingzoo", "gymnasium", "pyspiel"]))
import tablewidgets as tw
game = tw.game_ids()[0]
for name in "pettingzoo_env pettingzoo_bot openspiel_game from_openspiel openspiel_bot".split():
    try:
        getattr(tw, name)(game)
    except tw.TableError as error:
        print(str(error).partition("pip install ")[2])
del sys.modules["numpy"], sys.modules["pyspiel"]
print(tw.openspiel_game(game).num_players())
"""
    output = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True).stdout

    assert output.split() == [*["pettingzoo"] * 2, *["open_spiel"] * 3, "2"]
