"""The rules contract, checked on every game at every seat count and with every value of every option.

A game of ours needs only a `census.py` in its test folder, which lists its components wherever they lie.
"""

from importlib import import_module
from itertools import cycle

import pytest

import tablewidgets as tw
from tablewidgets.checking import CHECKS
from tablewidgets.checking.secrecy import edited_worlds
from tablewidgets.checking.walks import option_values, set_ups, take_walks
from tablewidgets.core.rules import CHANCE
from tablewidgets.formats.positions import read_position
from tablewidgets.plugins.registry import find_game_type
from tests.toy import TOY, Toy

GAMES = [TOY, *map(find_game_type, tw.game_ids())]


@pytest.fixture(
    scope="module",
    params=[
        pytest.param((rules, 100 * rules.seats + 10 * number), id=f"{game.id}-{rules.seats}-set-up-{number}")
        for game in GAMES
        for number, rules in enumerate(set_ups(game))
    ],
)
def walks(request):
    rules, seed = request.param
    if not isinstance(rules, Toy):
        rules.census = import_module(f"tests.games.{rules.id.replace('-', '_')}.census").census
    assert rules.census(rules.start())
    return list(take_walks(rules, seed))


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_contract(walks, check):
    for walk in walks:
        check(walk)


def test_any_view_is_a_position(walks):
    for walk in walks if walks[0].rules.game_type is not TOY else ():
        rules = walk.rules
        for state, eyes in zip(walk.samples, cycle([*range(rules.seats), "spectator", "all"])):
            if state.actor != CHANCE:
                view = rules.view(state, eyes)
                assert rules.view(read_position(rules.game_type, view, 0, {})[0].state, eyes) == view


def test_the_secrecy_checks_have_secrets_to_work_on(walks):
    def hides_something(walk):
        return any(walk.rules.view(state, 0) != walk.rules.view(state, "all") for state in walk.samples)

    assert any(any(edited_worlds(walk)) for walk in walks) == any(map(hides_something, walks))


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_the_set_ups_have_each_seat_count_and_each_value_of_each_option(game):
    tried = list(set_ups(game))

    assert {rules.seats for rules in tried} == set(game.seat_counts)
    for name, option in game.offered_options.items():
        places = {option_values(option, rules.seats).index(rules.options[name]) for rules in tried}
        assert places == set(range(len(option_values(option, game.seat_counts[0]))))
