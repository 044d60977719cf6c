"""Politicians, and the chains of lords that they bring (A45, A53, A59, A64, A65)."""

import pytest

from tests.games.abyss.helpers import (
    SIX_LORDS,
    WHILE_ACTIVE,
    board,
    hire,
    holding,
    lords,
    moves,
    paid_for_the_shepherd,
    pearls,
    player,
    stage,
    turn_of,
    under,
)


@WHILE_ACTIVE
def test_the_treasurer_takes_2_off_its_owners_price_a53(state, works):
    assert paid_for_the_shepherd(holding("Treasurer", state), {}) == (6 if works else 8)


def test_the_treasurer_helps_no_rival_and_cancels_a_recruiter_a53():
    assert paid_for_the_shepherd({}, {"lords": ["Treasurer"]}) == 8
    assert paid_for_the_shepherd({"lords": ["Treasurer"]}, {"lords": ["Recruiter"]}) == 8


@WHILE_ACTIVE
def test_the_diplomat_lifts_the_required_race_a53(state, works):
    game = stage({**holding("Diplomat", state), "hand": ["crab-4", "crab-4"]}, court=["Shepherd"])

    assert ("recruit Shepherd" in game.moves()) == works


def test_the_diplomat_leaves_the_count_of_races_a53():
    game = stage({"lords": ["Diplomat"], "hand": ["crab-4", "crab-4", "squid-5"]}, court=["Shepherd", "Keeper"])
    assert game.why_not("recruit Keeper").rule == "A26"

    game.play("recruit Shepherd", "pay crab-4")

    assert game.why_not("pay squid-5").rule == "A26"


def test_the_opportunist_replaces_a_lord_without_a_court_check_a51_a59():
    game = stage({"lords": ["Opportunist"]}, court=["Miller", "Keeper"], next=["Jailer"])

    game.play("replace Miller")

    view = board(game)
    assert (set(view["court"]), view["removed"], view["lord_deck"]) == ({"Keeper", "Jailer"}, ["Miller"], 31)
    assert (pearls(game), turn_of(game), moves(game, "replace")) == ([1, 1], 0, set())


@pytest.mark.parametrize(("own", "rival"), [([], []), (["Treasurer"], []), ([], ["Recruiter"])])
def test_the_corruptor_buys_any_lord_for_5_and_affiliates_nothing_a64(own, rival):
    game = hire("Corruptor", {"pearls": 6, "lords": own}, {"lords": rival}, court=SIX_LORDS[:4])
    assert moves(game) == {"pass", *(f"bribe {lord}" for lord in SIX_LORDS[:4])}

    game.play("bribe Landowner")

    assert (pearls(game), player(game)["affiliated"], lords(game)["Landowner"]) == ([1, 1], ["squid-4"], "active")


def test_the_corruptor_may_decline_a46():
    game = hire("Corruptor", {"pearls": 5})

    game.play("pass")

    assert (pearls(game), list(lords(game)), turn_of(game)) == ([5, 1], ["Corruptor"], 1)


def test_the_refill_comes_too_late_to_fund_the_corruptor_a64():
    game = hire("Corruptor", {"pearls": 3}, court=["Miller"])

    assert (turn_of(game), player(game)["pearls"], list(lords(game))) == (1, 5, ["Corruptor"])


def test_the_corruptor_picks_from_the_court_before_the_refill_a64():
    assert moves(hire("Corruptor", {"pearls": 5}, court=["Miller"])) == {"bribe Miller", "pass"}


def test_the_traitor_swaps_another_free_lord_for_a_court_lord_a37_a51_a65():
    ann = {"pearls": 0, "lords": ["Keeper", under("Reaper", "Jail")], "locations": ["Jail"]}
    game = hire("Traitor", ann, court=SIX_LORDS[:4])

    assert moves(game) == {"dismiss Keeper", "pass"}
    game.play("dismiss Keeper")
    assert moves(game) == {f"summon {lord}" for lord in SIX_LORDS[:4]}
    game.play("summon Trader")

    assert lords(game) == {"Reaper": "Jail", "Traitor": "active", "Trader": "active"}
    assert (player(game)["pearls"], player(game)["affiliated"], board(game)["removed"]) == (3, ["squid-4"], ["Keeper"])


def test_the_schemer_sees_its_lord_only_after_giving_one_up_and_keeps_it_a65():
    ann = {"pearls": 0, "lords": ["Keeper", under("Reaper", "Jail")], "locations": ["Jail"]}
    game = hire("Schemer", ann, next=["Trader"])
    assert moves(game) == {"dismiss Keeper", "pass"}
    assert "Trader" not in str([game.view(0), game.log(0)])

    game.play("dismiss Keeper")

    assert lords(game) == {"Reaper": "Jail", "Schemer": "active", "Trader": "active"}
    assert (player(game)["pearls"], player(game)["affiliated"], turn_of(game)) == (3, ["squid-4"], 1)


@pytest.mark.parametrize(("lord", "lack"), [("Traitor", {"court": []}), ("Schemer", {"lord_deck": []})])
def test_the_traitor_needs_a_court_and_the_schemer_a_deck_a65(lord, lack):
    game = hire(lord, {"lords": ["Keeper"]}, **lack)

    assert (turn_of(game), list(lords(game))) == (1, ["Keeper", lord])


@pytest.mark.parametrize("lord", ["Traitor", "Schemer"])
def test_giving_up_a_lord_is_optional_a65(lord):
    game = hire(lord, {"lords": ["Keeper"]})

    game.play("pass")

    assert (turn_of(game), list(lords(game))) == (1, ["Keeper", lord])


def test_what_a_lost_lord_did_stays_done_a65():
    game = hire("Traitor", {"lords": ["Hermit"], "locations": ["Jail"], "pearls": 3}, court=SIX_LORDS[:4])

    game.play("dismiss Hermit", "summon Miller")

    assert (player(game)["locations"], player(game)["pearls"]) == (["Jail"], 3)


def test_a_chain_may_give_up_earlier_links_and_has_one_court_check_at_its_end_a33_a45_a65():
    game = hire("Corruptor", {"pearls": 5}, {"pearls": 3}, court=["Traitor", "Schemer"], next=["Seeker"])

    game.play("bribe Traitor", "dismiss Corruptor", "summon Schemer")
    assert (board(game)["court"], pearls(game)) == ([], [0, 3])
    game.play("dismiss Traitor")

    assert (list(lords(game)), pearls(game), len(board(game)["court"])) == (["Schemer", "Seeker"], [2, 1], 6)


def test_a_bribed_invoker_gives_its_turn_a45():
    game = hire("Corruptor", {"pearls": 5}, court=["Invoker"])

    game.play("bribe Invoker")

    assert turn_of(game) == 0


def test_keys_are_not_counted_in_the_middle_of_a_chain_a69():
    game = hire("Traitor", {"keys": 2, "lords": ["Keeper"]}, court=["Miller"], locations=["Jail"])

    game.play("dismiss Keeper", "summon Miller")

    assert (turn_of(game), player(game)["locations"]) == (1, [])
