"""Rivals buying from the explorer (A17-A20)."""

import pytest

from tests.games.abyss.helpers import board, council, moves, pearls, player, stage

CARDS = ["crab-1", "crab-2", "crab-3", "crab-4", "crab-5", "squid-1", "squid-2", "squid-3"]


@pytest.mark.parametrize(
    ("seats", "explorer", "asked"), [(2, 0, [1]), (2, 1, [0]), (3, 1, [2, 0]), (4, 0, [1, 2, 3]), (4, 2, [3, 0, 1])]
)
def test_rivals_are_asked_in_seat_order_a17(seats, explorer, asked):
    game = stage(*[{}] * seats, to_move=explorer, next=CARDS)
    game.play("explore")

    for rival in asked:
        assert (game.to_move, moves(game)) == (rival, {"buy", "pass"})
        game.play("pass")

    assert (game.to_move, moves(game)) == (explorer, {"take", "continue"})


def test_the_first_to_accept_gets_the_card_a17():
    game = stage({}, {}, {}, {}, next=CARDS)

    game.play("explore", "pass", "buy")

    assert [player(game, seat)["hand"] for seat in range(4)] == [[], [], ["crab-1"], []]


def test_declining_does_not_bar_a_later_purchase_a17():
    game = stage(next=CARDS)

    game.play("explore", "pass", "continue", "buy")

    assert player(game, 1)["hand"] == ["crab-2"]


def test_sales_cost_1_2_and_3_whoever_buys_and_pay_the_explorer_a18():
    game = stage({"pearls": 0}, *[{"pearls": 5}] * 3, next=CARDS)

    game.play("explore", "pass", "pass", "buy")
    assert pearls(game) == [1, 5, 5, 4]
    game.play("buy")
    assert pearls(game) == [3, 3, 5, 4]
    game.play("buy")

    assert (pearls(game), game.to_move) == ([6, 3, 2, 4], 0)


def test_a_rival_buys_once_a_turn_a19():
    game = stage({}, {"pearls": 9}, next=CARDS)

    game.play("explore", "buy")

    assert (game.to_move, moves(game)) == (0, {"take", "continue"})


def test_a_rival_who_cannot_pay_is_skipped_a19():
    game = stage({}, {"pearls": 0}, {"pearls": 1}, {"pearls": 1}, next=CARDS)

    game.play("explore")
    assert game.to_move == 2
    game.play("buy")

    assert game.to_move == 0


def test_the_price_and_the_marks_are_reset_each_turn_a8():
    game = stage({"pearls": 0}, {"pearls": 0}, {"pearls": 2}, next=CARDS)

    game.play("explore", "buy", "take", "explore", "buy")

    assert (player(game, 2)["hand"], pearls(game)) == (["crab-1", "crab-3"], [1, 1, 0])


def test_sold_cards_never_count_towards_the_five_a20():
    game = stage({}, *[{"pearls": 3}] * 3, next=CARDS)

    game.play("explore", "buy", "buy", "buy", *["continue"] * 4)
    assert board(game)["track"] == CARDS[3:]
    game.play("take")

    assert council(game) == {"crab": ["crab-4", "crab-5"], "squid": ["squid-1", "squid-2"]}
