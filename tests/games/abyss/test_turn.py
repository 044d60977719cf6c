"""The steps of a turn, plotting and the council (A8-A10, A24, A48)."""

import pytest

from tests.games.abyss.helpers import (
    ALLIES,
    SEVEN_CARDS,
    SIX_LORDS,
    at_step_5,
    board,
    council,
    hire,
    lords,
    moves,
    pearls,
    player,
    quiet_turn,
    stage,
    turn_of,
)


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_play_goes_clockwise_one_action_each_a7_a8(seats):
    game, order = stage(*[{}] * seats), []

    for _ in range(2 * seats):
        order.append(turn_of(game))
        quiet_turn(game)

    assert order == [*range(seats)] * 2


def test_the_steps_come_in_order_a8():
    """Powers, then the location, then the hand limit, then the end check."""
    ann = {"keys": 3, "hand": SEVEN_CARDS, "lords": ["Slaver", *SIX_LORDS]}
    game = at_step_5(ann, {"lords": ["Commander"]}, locations=["Jail"])

    for phase, move in (("powers", "pass"), ("location", "claim Jail"), *[("commander", "discard squid-1")] * 2):
        assert (board(game)["phase"], game.to_move, board(game)["closer"]) == (phase, 0, None)
        game.play(move)

    assert (turn_of(game), board(game)["closer"]) == (1, 0)


def test_the_action_is_compulsory_a9():
    assert moves(stage({"pearls": 0})) == {"explore"}


def test_hands_and_pearls_have_no_limit_a9():
    game = at_step_5({"hand": ALLIES[13:], "pearls": 500})

    assert (turn_of(game), len(player(game)["hand"]), player(game)["pearls"]) == (1, 53, 500)


def test_plotting_adds_the_top_lord_for_a_pearl_and_can_be_repeated_a10():
    game = stage({"pearls": 3}, court=SIX_LORDS[:4], next=["Keeper", "Jailer"])

    game.play("plot")
    assert (board(game)["court"][4:], pearls(game), turn_of(game)) == (["Keeper"], [2, 1], 0)
    game.play("plot")

    assert (board(game)["court"][4:], pearls(game), turn_of(game)) == (["Keeper", "Jailer"], [1, 1], 0)
    assert "plot" not in game.moves()


@pytest.mark.parametrize(("held", "deck"), [(0, None), (5, [])])
def test_plotting_needs_a_pearl_and_a_lord_a10(held, deck):
    assert "plot" not in stage({"pearls": held}, lord_deck=deck).moves()


def test_no_plotting_once_the_action_has_begun_a10():
    exploring, done = stage(next=["monster"]), at_step_5({"lords": ["Slaver"]})
    exploring.play("explore")

    for game in (exploring, done):
        assert game.to_move == 0
        assert "plot" not in game.moves()


def test_a_lord_just_plotted_can_be_recruited_a10():
    game = stage({"hand": ["seahorse-4", "seahorse-4"]}, next=["Shepherd"])

    game.play("plot")

    assert moves(game, "recruit") == {"recruit Shepherd"}


def test_the_council_gives_one_whole_pile_a24():
    game = stage(council={"crab": ["crab-1", "crab-5"], "squid": ["squid-2"]})
    assert moves(game, "council") == {"council crab", "council squid"}

    game.play("council crab")

    assert (player(game)["hand"], council(game), turn_of(game)) == (["crab-1", "crab-5"], {"squid": ["squid-2"]}, 1)


def test_plotting_and_turn_powers_come_in_any_order_a8():
    game = stage({"pearls": 1, "hand": ["crab-1"], "lords": ["Slaver"]})

    game.play("plot", "sell crab-1", "plot")

    assert (len(board(game)["court"]), player(game)["pearls"], turn_of(game)) == (2, 1, 0)


def test_a_turn_power_works_once_in_each_own_turn_a48():
    game = stage({"hand": ["crab-1", "crab-2"], "lords": ["Slaver"]})

    game.play("sell crab-1")
    assert not moves(game, "sell")
    quiet_turn(game)
    assert turn_of(game) == 1
    assert not moves(game, "sell")
    quiet_turn(game)

    assert "sell crab-2" in game.moves()


def test_a_turn_power_is_never_used_inside_an_action_a48():
    game = stage({"hand": ["crab-1"], "lords": ["Slaver"]}, next=["monster"])

    game.play("explore")
    assert not moves(game, "sell")
    game.play("fight pearl")

    assert moves(game) == {"sell crab-1", "pass"}


def test_step_4_offers_each_unused_power_until_none_is_left_a48_r2():
    game = at_step_5({"lords": ["Slaver", "Opportunist"]}, court=["Miller"])

    game.play("sell crab-1")
    assert moves(game) == {"replace Miller", "pass"}
    game.play("replace Miller")

    assert turn_of(game) == 1


def test_step_4_includes_a_new_lord_about_to_be_covered_a48_d2():
    game = hire("Slaver", {"keys": 2, "hand": ["crab-1"]}, locations=["Jail"])

    game.play("sell crab-1", "claim Jail")

    assert (player(game)["pearls"], lords(game)) == (3, {"Slaver": "Jail"})
