import pickle

import pytest

import tablewidgets as tw
from tablewidgets.text.errors import quote, whole_number
from tests.core.helpers import endless, refused, shape

ODD = [None, True, -1, 1.5, float("nan"), 10**5000, "", "?", "\ud800", b"x", [], [[]], [10**5000], {1: 2}, {3}, int]

CALLS = {
    "new": lambda game, odd: tw.new(odd),
    "players": lambda game, odd: tw.new("toy", odd),
    "player": lambda game, odd: tw.new("toy", ["Ann", odd]),
    "seed": lambda game, odd: tw.new("toy", seed=odd),
    "options": lambda game, odd: tw.new("toy", options=odd),
    "option": lambda game, odd: tw.new("toy", die=odd, options={"die": odd}),
    "position": lambda game, odd: tw.position("toy", odd),
    "position's players": lambda game, odd: tw.position("toy", {}, players=odd),
    "loads": lambda game, odd: tw.loads(odd),
    "load": lambda game, odd: tw.load(odd),
    "cards": lambda game, odd: tw.cards(odd),
    "bot": lambda game, odd: tw.bot(odd),
    "bot's seed": lambda game, odd: tw.bot("easy", seed=odd),
    "choose": lambda game, odd: tw.bot("easy").choose(odd),
    "simulate": lambda game, odd: tw.simulate("toy", odd),
    "simulate's games": lambda game, odd: tw.simulate(game, games=odd),
    **{
        name: lambda game, odd, name=name: getattr(game, name)(odd)
        for name in ("play", "step", "why_not", "view", "scores", "log", "back", "forward", "goto", "comment", "save")
    },
}


@pytest.mark.parametrize("name", CALLS)
def test_an_odd_argument_works_or_gets_a_short_table_error(name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    refusals = 0
    for odd in ODD:
        game = endless()
        before = shape(game)
        try:
            CALLS[name](game, odd)
        except tw.TableError as error:
            refusals += 1
            assert 10 < len(str(error).encode()) < 300
            assert shape(game) == before

    assert refusals >= len(ODD) - 3


def test_errors_are_value_errors():
    assert issubclass(tw.IllegalMove, tw.TableError)
    assert issubclass(tw.TableError, ValueError)


@pytest.mark.parametrize("fail", [lambda: endless().play("sell"), lambda: endless(phase="x", to_move=9)])
def test_errors_cross_between_processes_whole(fail):
    with refused() as caught:
        fail()

    twin = pickle.loads(pickle.dumps(caught.value))

    assert (type(twin), str(twin), vars(twin)) == (caught.type, str(caught.value), vars(caught.value))


def test_long_input_is_quoted_short():
    assert quote("roll") == "'roll'"
    assert len(quote("x" * 10_000)) <= 80
    assert quote([10**5000]) == "[a huge number]"


def test_other_libraries_integers_count_but_their_arrays_do_not():
    class Integer:
        def __index__(self):
            return 2

    class Array:
        def __index__(self):
            raise TypeError("only scalar arrays can be converted")

    assert whole_number(Integer(), "The ply", 0, 5) == 2
    with refused("The ply must be a whole number from 0 to 5"):
        whole_number(Array(), "The ply", 0, 5)
