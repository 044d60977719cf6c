"""The lasting and asking powers of merchants and mages (A58-A63)."""

import pytest

from tests.games.abyss.helpers import (
    SEVEN_CARDS,
    SIX_LORDS,
    WHILE_ACTIVE,
    at_step_5,
    board,
    council,
    hire,
    holding,
    lords,
    moves,
    pearls,
    player,
    quiet_turn,
    ready,
    recruit,
    stage,
    turn_of,
    under,
)

PILES = {"crab": ["crab-1", "crab-2"], "seahorse": ["seahorse-1"], "shellfish": ["shellfish-3"]}


@WHILE_ACTIVE
def test_the_ship_master_counts_distinct_races_sent_to_the_council_a58(state, works):
    ann = {**holding("Ship Master", state), "pearls": 0}
    game = stage(ann, track=["crab-1", "crab-2", "squid-1", "monster"])

    game.play("fight token")

    assert player(game)["pearls"] == (2 if works else 0)


def test_the_ship_master_counts_no_monster_sold_card_or_card_taken_a58():
    game = stage({"pearls": 0, "lords": ["Ship Master"]}, next=["crab-1", "monster", "squid-1"])

    game.play("explore", "buy", "continue", "take")

    assert player(game)["pearls"] == 1  # the sale


def test_the_ship_master_counts_only_its_owners_exploration_a58():
    game = stage({}, {"lords": ["Ship Master"]}, track=["crab-1", "squid-1"])

    game.play("take")

    assert pearls(game) == [1, 1]


def test_the_landlord_pays_on_arrival_and_as_each_later_own_turn_begins_a58():
    game = hire("Landlord", {"pearls": 0}, {"pearls": 0}, next=SEVEN_CARDS)

    held = [pearls(game)]
    for _ in range(3):
        quiet_turn(game)
        held.append(pearls(game))

    assert held == [[1, 0], [2, 0], [2, 0], [3, 0]]


@WHILE_ACTIVE
def test_the_landlord_pays_while_active_a47(state, works):
    assert pearls(at_step_5({}, holding("Landlord", state))) == [1, 2 if works else 1]


def test_the_landlord_pays_before_it_is_covered_a69():
    game = hire("Landlord", {"pearls": 0, "keys": 2}, locations=["Jail"])

    game.play("claim Jail")

    assert (player(game)["pearls"], lords(game)) == (1, {"Landlord": "Jail"})


def test_the_slaver_sells_a_hand_card_for_2_pearls_a59():
    game = stage({"hand": ["crab-1", "squid-5"], "lords": ["Slaver"]})

    game.play("sell squid-5")

    assert (player(game)["hand"], pearls(game), board(game)["discard"]) == (["crab-1"], [3, 1], ["squid-5"])
    assert turn_of(game) == 0


def test_the_oracle_discards_a_pile_a59():
    game = stage({"lords": ["Oracle"]}, council=PILES)
    assert moves(game, "clear") == {"clear crab", "clear seahorse", "clear shellfish"}

    game.play("clear crab")

    assert (list(council(game)), board(game)["discard"]) == (["seahorse", "shellfish"], ["crab-1", "crab-2"])
    assert (turn_of(game), moves(game, "clear")) == (0, set())


@WHILE_ACTIVE
@pytest.mark.parametrize(("lord", "verb"), [("Slaver", "sell"), ("Oracle", "clear"), ("Opportunist", "replace")])
def test_turn_powers_work_while_active_a44(lord, verb, state, works):
    game = stage({**holding(lord, state), "hand": ["squid-1"]}, council=PILES, court=["Miller"])

    assert bool(moves(game, verb)) == works


def test_turn_powers_need_a_target_a59():
    ann = {"pearls": 0, "lords": ["Slaver", "Oracle", "Opportunist"], "affiliated": ["crab-1"]}

    assert moves(stage(ann)) == {"explore"}
    assert moves(stage(ann, court=["Miller"], lord_deck=[])) == {"explore"}


def test_the_invoker_gives_one_more_turn_a60():
    game = hire("Invoker")
    assert turn_of(game) == 0

    quiet_turn(game)

    assert turn_of(game) == 1


def test_the_invokers_turn_waits_for_steps_4_to_7_and_is_complete_a60():
    ann = {"pearls": 0, "hand": [*SEVEN_CARDS, "crab-1"], "lords": ["Slaver", "Landlord"]}
    game = hire("Invoker", ann, {"lords": ["Commander"]})

    game.play("sell crab-1", "discard squid-1")

    assert (turn_of(game), player(game)["pearls"]) == (0, 2 + 1)
    assert "sell squid-1" in game.moves()


def test_a_location_is_taken_before_the_invokers_turn_a60():
    game = hire("Invoker", {"keys": 3}, locations=["Jail"])

    game.play("claim Jail")

    assert turn_of(game) == 0


def test_the_invokers_turn_is_granted_in_the_last_round_a60():
    game = hire("Invoker", closer=1)
    assert turn_of(game) == 0

    quiet_turn(game)

    assert game.is_over


@pytest.mark.parametrize(
    "position", [{"lord_deck": []}, {"lord_deck": [], "court": [], "options": {"end": "published"}}]
)
def test_the_closers_invoker_turn_comes_before_the_last_round_a60_a71(position):
    game = hire("Invoker", **position)

    for seat in (0, 1):
        assert (turn_of(game), board(game)["closer"]) == (seat, 0)
        quiet_turn(game)

    assert game.is_over


def test_the_alchemist_takes_a_second_pile_and_must_a61():
    game = stage({"lords": ["Alchemist"]}, council=PILES)

    game.play("council crab")
    assert moves(game) == {"council seahorse", "council shellfish"}
    game.play("council seahorse")

    assert (player(game)["hand"], turn_of(game)) == (["crab-1", "crab-2", "seahorse-1"], 1)


@WHILE_ACTIVE
def test_the_alchemist_works_while_active_a47(state, works):
    game = stage(holding("Alchemist", state), council=PILES)

    game.play("council crab")

    assert game.to_move == (0 if works else 1)


def test_the_alchemist_makes_do_with_the_only_pile_a61():
    assert turn_of(at_step_5({"lords": ["Alchemist"]})) == 1


@pytest.mark.parametrize("owned", [[], ["Alchemist"]])
def test_the_apprentice_takes_one_pile_even_with_the_alchemist_a46_a61(owned):
    game = hire("Apprentice", {"lords": owned}, council=PILES)
    assert moves(game) == {"council crab", "council seahorse", "council shellfish"}

    game.play("council crab")

    assert (player(game)["hand"], turn_of(game)) == (["crab-1", "crab-2"], 1)


JAILED = {"keys": 2, "locations": ["Jail", "Abyss"], "lords": [under("Keeper", "Jail"), under("Sage", "Abyss")]}


def test_the_illusionist_trades_for_a_face_up_location_a62():
    game = hire("Illusionist", JAILED, locations=["Chasm", "Depths"])

    assert moves(game) == {"trade Jail", "trade Abyss", "pass"}
    game.play("trade Jail")
    assert moves(game) == {"claim Chasm", "claim Depths"}
    game.play("claim Chasm")

    assert (set(player(game)["locations"]), set(board(game)["locations"])) == ({"Abyss", "Chasm"}, {"Depths", "Jail"})
    assert lords(game) == {"Keeper": "Chasm", "Sage": "Abyss", "Illusionist": "active"}
    assert (player(game)["keys"], turn_of(game)) == (2, 1)


def test_the_illusionist_never_trades_with_the_stack_a49_a62():
    assert turn_of(hire("Illusionist", JAILED)) == 1


def test_a_declined_power_is_lost_a46():
    game = hire("Illusionist", JAILED, locations=["Chasm"])

    game.play("pass")
    quiet_turn(game)

    assert (turn_of(game), moves(game, "trade"), player(game)["locations"]) == (0, set(), ["Jail", "Abyss"])


def test_the_illusionist_sets_off_black_smokers_a62_a67():
    game = hire("Illusionist", JAILED, locations=["Black Smokers"])

    game.play("trade Jail", "claim Black Smokers", "swap Chasm")

    assert (lords(game)["Keeper"], board(game)["locations"]) == ("Chasm", ["Jail"])


@WHILE_ACTIVE
def test_the_master_of_magic_affiliates_any_card_paid_a63(state, works):
    game = ready("Reaper", holding("Master of Magic", state), court=SIX_LORDS[:3])

    recruit(game, "Reaper", "seahorse-4", "seahorse-5", "crab-5")

    assert moves(game, "affiliate") == (
        {"affiliate seahorse-4", "affiliate seahorse-5", "affiliate crab-5"} if works else set()
    )


def test_the_master_of_magic_does_not_help_its_own_recruitment_a31_a63():
    game = hire("Master of Magic")

    assert (player(game)["affiliated"], turn_of(game)) == (["jellyfish-4"], 1)


def test_the_master_of_magic_does_not_help_the_final_affiliation_a63():
    game = at_step_5({"hand": ["crab-5"], "lords": ["Master of Magic"]}, closer=1)

    assert (game.is_over, player(game)["affiliated"]) == (True, ["crab-1"])
