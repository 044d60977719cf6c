"""The rules contract, checked on every game at every seat count and with every option.

A new game is picked up by itself. It needs only a `census.py` in its test folder, like the one in `toy/`.
"""

import pytest

import tablewidgets as tw
from tablewidgets.core.options import Choice
from tablewidgets.core.registry import find_rules
from tests.games.contract import keeping, playing, secrecy, showing
from tests.games.contract.walks import take_walks
from tests.toy import Toy

CHECKS = [*playing.CHECKS, *keeping.CHECKS, *showing.CHECKS, *secrecy.CHECKS]


def values(option, seats):
    """Every listed choice; for numbers, the default and one beside it."""
    if isinstance(option, Choice):
        return list(option.choices)

    def beside(number):
        return number + 1 if number < option.high else number - 1

    usual = option.default(seats)
    return [usual, tuple(map(beside, usual)) if isinstance(usual, tuple) else beside(usual)]


def set_ups(game):
    """At each seat count: the defaults, then all options at their second value, and so on."""
    for seats in game.seat_counts:
        choices = {name: values(option, seats) for name, option in game.offered_options.items()}
        for index in range(max(map(len, choices.values()), default=1)):
            options = {name: each[index % len(each)] for name, each in choices.items()}
            yield pytest.param((game(seats, options), 100 * seats + 10 * index), id=f"{game.id}-{seats}-options{index}")


@pytest.fixture(
    scope="module", params=[each for game in (Toy, *map(find_rules, tw.game_ids())) for each in set_ups(game)]
)
def walks(request):
    return take_walks(*request.param)


@pytest.mark.usefixtures("toy")
@pytest.mark.parametrize("check", CHECKS, ids=lambda check: check.__name__)
def test_contract(walks, check):
    for walk in walks:
        check(walk)


def test_the_secrecy_checks_have_secrets_to_work_on(walks):
    def hides_something(walk):
        return any(walk.rules.view(state, 0) != walk.rules.view(state, "all") for state in walk.samples)

    assert any(any(secrecy.edited_worlds(walk)) for walk in walks) == any(map(hides_something, walks))
