"""Payments, affiliation and the court check (A25-A34)."""

from itertools import permutations

import pytest

from tests.games.abyss.helpers import (
    RACES,
    SIX_LORDS,
    at_step_5,
    board,
    hire,
    lords,
    moves,
    pearls,
    player,
    recruit,
    stage,
    turn_of,
)


def court_with(lord, *hand, **ann):
    return stage({"hand": hand, "pearls": 0, **ann}, court=[lord, *SIX_LORDS[3:]])


def test_a_payment_moves_the_cards_and_the_lord_a25_a30():
    game = court_with("Reaper", "seahorse-3", "seahorse-2", "crab-3", "squid-5")

    recruit(game, "Reaper", "seahorse-3", "seahorse-2", "crab-3")

    assert (player(game)["hand"], player(game)["affiliated"]) == (["squid-5"], ["seahorse-2"])
    assert (board(game)["discard"], board(game)["court"]) == (["crab-3", "seahorse-3"], SIX_LORDS[3:])
    assert (lords(game), turn_of(game)) == ({"Reaper": "active"}, 1)


def test_cards_are_paid_in_any_order_a25():
    hand = ["seahorse-1", "crab-2", "squid-3"]
    positions = []
    for order in permutations(hand):
        game = court_with("Keeper", *hand)
        recruit(game, "Keeper", *order)
        positions.append(game.position())

    assert positions == positions[:1] * 6


def test_affiliated_allies_cannot_pay_a25():
    game = court_with("Shepherd", affiliated=["seahorse-5", "seahorse-4"], pearls=9)

    assert not moves(game, "recruit")


def test_a_payment_shows_exactly_as_many_races_as_the_lord_a26():
    game = court_with("Reaper", "seahorse-5", "seahorse-4", "crab-1", "crab-2", "squid-1")

    game.play("recruit Reaper", "pay seahorse-5", "pay seahorse-4")
    assert moves(game) == {"pay crab-1", "pay crab-2", "pay squid-1"}
    game.play("pay crab-1")

    assert moves(game) == {"pay crab-2", "confirm"}


def test_one_race_is_the_lords_own_a27():
    game = court_with("Reaper", "seahorse-5", "crab-5", "squid-5")

    game.play("recruit Reaper", "pay crab-5")

    assert moves(game) == {"pay seahorse-5"}


@pytest.mark.parametrize("missing", RACES)
def test_an_ambassador_needs_all_five_races_a27(missing):
    hand = [f"{race}-5" for race in RACES if race != missing]

    assert court_with("Sage", *hand, pearls=9).why_not("recruit Sage").rule == "A26"
    assert "recruit Sage" in court_with("Sage", *hand, f"{missing}-1").moves()


def test_pearls_fill_the_gap_and_cards_may_be_kept_back_a28():
    game = court_with("Shepherd", "seahorse-1", "seahorse-5", "seahorse-4", pearls=8)

    recruit(game, "Shepherd", "seahorse-1")

    assert (pearls(game), player(game)["hand"]) == ([1, 1], ["seahorse-4", "seahorse-5"])


def test_pearls_never_stand_in_for_a_race_a28():
    game = court_with("Shepherd", "seahorse-1", pearls=20)

    game.play("recruit Shepherd")

    assert moves(game) == {"pay seahorse-1"}
    assert not moves(court_with("Shepherd", pearls=20), "recruit")


def test_there_is_no_change_and_a_spare_card_is_allowed_a29_d7():
    hand = ["seahorse-5", "seahorse-4", "seahorse-4", "seahorse-3"]
    game = court_with("Shepherd", *hand, pearls=2)

    recruit(game, "Shepherd", *hand)

    assert (player(game)["pearls"], player(game)["hand"]) == (2, [])


def test_the_player_picks_among_races_that_tie_for_lowest_a30():
    game = court_with("Keeper", "seahorse-4", "crab-1", "squid-1")

    recruit(game, "Keeper", "seahorse-4", "crab-1", "squid-1")
    assert moves(game) == {"affiliate crab-1", "affiliate squid-1"}
    game.play("affiliate squid-1")

    assert (player(game)["affiliated"], board(game)["discard"]) == (["squid-1"], ["crab-1", "seahorse-4"])


def test_equal_cards_are_no_choice_and_only_one_is_affiliated_a30():
    game = court_with("Shepherd", "seahorse-4", "seahorse-4")

    recruit(game, "Shepherd", "seahorse-4", "seahorse-4")

    assert (player(game)["affiliated"], board(game)["discard"], turn_of(game)) == (["seahorse-4"], ["seahorse-4"], 1)


@pytest.mark.parametrize(
    ("lord", "hand", "rule"),
    [
        ("Treasurer", ["squid-5", "crab-4"], "A28"),
        ("Diplomat", ["crab-5", "crab-4"], "A27"),
        ("Landlord", ["shellfish-5", "crab-4"], "A28"),
    ],
)
def test_a_power_never_helps_its_own_recruitment_a31(lord, hand, rule):
    assert court_with(lord, *hand).why_not(f"recruit {lord}").rule == rule


@pytest.mark.parametrize(("left", "gained", "court"), [(5, 0, 5), (3, 0, 3), (2, 2, 6), (1, 2, 6), (0, 2, 6)])
def test_the_court_check_a32(left, gained, court):
    game = hire("Keeper", {"pearls": 0}, court=SIX_LORDS[:left])

    assert (pearls(game), len(board(game)["court"])) == ([gained, 1], court)


@pytest.mark.parametrize("deck", [[], ["Jailer"]])
def test_the_pearls_are_paid_however_short_the_deck_a33(deck):
    game = hire("Keeper", {"pearls": 0}, court=["Miller"], lord_deck=deck)

    assert (player(game)["pearls"], board(game)["court"]) == (2, ["Miller", *deck])


def test_no_other_action_checks_the_court_a33():
    game = at_step_5(court=["Miller"])

    assert (pearls(game), board(game)["court"]) == ([1, 1], ["Miller"])


def test_only_lords_that_can_be_paid_for_are_offered_a34():
    hand = ["seahorse-4", "seahorse-3", "crab-1"]
    game = stage({"pearls": 1, "hand": hand}, court=["Shepherd", "Miller", "Landowner", "Keeper", "Seeker", "Slaver"])

    assert moves(game, "recruit") == {"recruit Shepherd", "recruit Miller", "recruit Seeker"}


def test_a_card_that_would_lead_to_a_dead_end_is_not_offered_a34():
    game = court_with("Miller", "seahorse-4", "crab-4", "squid-1")

    game.play("recruit Miller")

    assert moves(game) == {"pay seahorse-4", "pay crab-4"}
