"""History, log, views, scores and the text board."""

import pytest

import tablewidgets as tw
from tablewidgets.core.layout import Counter, Mat, Pile, Row
from tablewidgets.drawing.text_board import draw_text
from tablewidgets.text.messages import Seat, msg
from tests.core.helpers import refused, shape


@pytest.fixture
def game():
    game = tw.position("toy", {"next": ["sun-3", "2"]}, players=["Ann", "Bo"])
    game.play("draw", "roll", "bury", "hide sun-3")
    return game


def test_history_has_a_row_for_each_move_up_to_the_cursor(game):
    game.back()

    assert game.history() == [
        {"ply": 1, "seat": 0, "move": "draw", "outcomes": ["sun-3"]},
        {"ply": 2, "seat": 1, "move": "roll", "outcomes": ["2"]},
        {"ply": 3, "seat": 0, "move": "bury", "outcomes": []},
    ]


def test_the_log_tells_a_secret_only_to_those_who_saw_it(game):
    assert game.log(0) == game.log("all") == ["Ann draws sun-3.", "Bo rolls 2 coins.", "Ann hides sun-3."]
    assert game.log(1) == game.log("spectator") == game.log()
    assert game.log(1) == ["Ann draws a card.", "Bo rolls 2 coins.", "Ann hides a card."]


def test_the_log_starts_with_the_deal_and_stops_at_the_cursor():
    game = tw.new("toy", seed=1)
    game.play("roll")
    game.back()

    assert game.log() == ["Player 1 draws a card.", "Player 2 draws a card."] * 2


def test_a_view_has_names_and_counts_what_is_hidden(game):
    assert game.view(0)["players"][0] == {"name": "Ann", "coins": 0, "hand": [], "vault": ["sun-3"]}
    assert game.view(1)["players"][0] == {"name": "Ann", "coins": 0, "hand": 0, "vault": 1}
    assert game.view() == game.view(" Spectator ") != game.view("all")


def test_scores_leave_out_what_the_viewpoint_may_not_know(game):
    assert game.scores() == [{"coins": 0, "vault": 6, "total": 6}, {"coins": 2, "vault": 0, "total": 2}]
    assert game.scores(1)[0]["total"] == 0
    assert game.winners() == [0]


@pytest.mark.parametrize("method", ["view", "log", "scores"])
@pytest.mark.parametrize(
    ("given", "words"),
    [
        (2, "from 0 to 1, not 2"),
        (-1, "not -1"),
        (True, "not True"),
        (None, "not None"),
        ("0", "a seat from 0 to 1"),
        ("turn", "'spectator', 'all'"),
        ("spectater", "Did you mean 'spectator'?"),
    ],
)
def test_an_unknown_viewpoint_is_refused(game, method, given, words):
    with refused(words):
        getattr(game, method)(given)


def test_what_a_game_hands_out_is_the_callers_to_change(game):
    before = shape(game), game.history()

    game.history()[0]["outcomes"].clear()
    game.view("all")["players"][0]["vault"].clear()
    game.position()["players"][0]["vault"].clear()

    assert (shape(game), game.history()) == before


def test_a_displayed_game_is_the_spectators_text_board(game):
    assert repr(game).splitlines() == [
        "Toy. 3 rounds left, ply 4.",
        "Bo is to choose an action.",
        "",
        "Deck       cards [17]",
        "Discard    -",
        "Picked     -",
        "",
        "Ann (seat 0)",
        "  Purse    coins 0",
        "  Hand     cards [0]",
        "  Vault    cards [1]",
        "",
        "Bo (seat 1)",
        "  Purse    coins 2",
        "  Hand     cards [0]",
        "  Vault    cards [0]",
    ]


@pytest.mark.parametrize(
    ("coins", "headline"),
    [
        ((2, 5), "Bo wins with 5 points."),
        ((1, 0), "Ann wins with 1 point."),
        ((4, 4), "Ann and Bo share the win with 4 points."),
    ],
)
def test_the_board_of_a_finished_game_names_the_winners(coins, headline):
    game = tw.position("toy", {"phase": "over", "players": [{"coins": n} for n in coins]}, players=["Ann", "Bo"])

    assert repr(game).splitlines()[1] == headline


def test_a_long_row_wraps_and_loses_nothing():
    cards = [f"card-{number}" for number in range(60)]

    lines = list(draw_text([Row(msg("Pile"), cards)], []))

    assert max(map(len, lines)) <= 100
    assert " ".join(lines).replace(",", "").split() == ["Pile", *cards]


def test_any_label_may_name_a_player():
    row = Row(msg("From {who}", who=Seat(1)), [Counter(Seat(0), 2), Pile(Seat(1), 3)])

    assert list(draw_text([Mat(0, [row])], ["Ann", "Bo"])) == ["", "Ann (seat 0)", "  From Bo  Ann 2, Bo [3]"]
