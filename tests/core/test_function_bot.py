"""A plain function `(view, moves) -> move` is a bot wherever one is taken."""

import pytest

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tests.core.helpers import played, refused
from tests.presenter.page import Page

pytestmark = pytest.mark.usefixtures("toy")


def roller(view, moves):
    return " Roll "


def test_it_is_taken_wherever_a_bot_is():
    game = tw.new("toy", [roller, "Bo"], seed=1)
    game.step()
    game.step(roller)
    game.set_player(1, roller)
    page = Page(game)
    page.do("bot")
    page.do("bot")

    assert played(game) == ["roll"] * 4
    assert tw.bot(roller).choose(game) == tw.position("toy", {}, players=[roller, roller]).step() == "roll"
    assert set(played(tw.simulate("toy", [roller, roller], games=1).game(0))) == {"roll"}
    assert [player["name"] for player in game.view()["players"]] == ["roller", "Bo"]


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_it_gets_its_own_seats_view_and_cannot_harm_the_game(game_id):
    def vandal(view, moves):
        assert (view, moves) == (game.view(game.to_move), game.moves())
        move = moves.pop()
        view["players"].clear()
        moves.clear()
        return move

    game, twin = tw.new(game_id, [vandal, vandal], seed=1), tw.new(game_id, ["vandal 1", "vandal 2"], seed=1)
    for _ in range(30):
        twin.play(game.step())

    assert game.position() == twin.position()


@pytest.mark.parametrize(
    ("function", "words"),
    [
        (lambda view, moves: 1 / 0, "raised ZeroDivisionError: division by zero"),
        (lambda view, moves: None, "returned None. It must return one of the moves"),
        (lambda view, moves: "rol", "Did you mean 'roll'?"),
        (lambda view, moves: "confirm", "not legal. Own bot must choose an action. (rule T2)"),
    ],
)
def test_a_failure_is_explained_and_the_game_is_kept(function, words):
    game = tw.new("toy", [function, "Bo"], seed=1)

    with refused("The bot 'Own bot'", words, keeping=game):
        game.step()
    assert words in Page(game).refusal("bot")[1]
    assert game.ply == 0


def test_the_traceback_reaches_into_the_function():
    with pytest.raises(tw.TableError) as caught:
        tw.new("toy").step(lambda view, moves: view["no such key"])

    assert isinstance(caught.value.__cause__, KeyError)


def test_a_rivals_table_is_not_told_which_card_the_bot_lacks():
    game = tw.position("toy", {"players": [{"hand": ["sun-1"]}, {}]}, players=[lambda view, moves: "hide sun-3", "Bo"])
    game.play("bury")

    assert "sun-3" not in Page(game, 1).refusal("bot")[1]
    assert "holds no sun-3" in Page(game, "all").refusal("bot")[1]


def test_a_function_of_another_shape_is_refused_at_once():
    with refused("takes (view, moves)"):
        tw.new("toy", [lambda game: "roll", "Bo"])
    with refused("go with a level", "tw.bot(roller)"):
        tw.bot(roller, seed=1)


def test_a_record_cannot_hold_it_so_its_seat_opens_as_a_persons():
    with pytest.warns(UserWarning, match="'roller' is Python code"):
        twin = tw.loads(tw.new("toy", [roller, "Bo"]).record())

    with refused("roller is not a bot"):
        twin.step()


def test_a_new_game_from_the_menu_keeps_it():
    page = Page(tw.new("toy", [roller, "Bo"]))
    seats = [{"name": "", "bot": "function"}, {"name": "Bo", "bot": None}]

    page.do("new", players=seats, options={}, seed="", lots=False)

    assert game_of(page.presenter.cursor).step() == "roll"
    assert "'function'" in page.refusal("new", players=seats[::-1], options={}, seed="", lots=False)[1]
