"""The seven soldiers, and the Shaman who ignores them (A52-A57)."""

import pytest

from tests.games.abyss.helpers import (
    SEVEN_CARDS,
    WHILE_ACTIVE,
    at_step_5,
    board,
    dead,
    hire,
    holding,
    lords,
    moves,
    paid_for_the_shepherd,
    pearls,
    player,
    quiet_turn,
    recruit,
    stage,
    turn_of,
    under,
)


def fights(ann, bo, threat):
    game = stage(ann, bo, threat=threat, next=["monster"])
    game.play("explore")
    return moves(game, "fight")


@WHILE_ACTIVE
def test_the_recruiter_adds_2_to_a_rivals_price_a47_a53(state, works):
    assert paid_for_the_shepherd({}, holding("Recruiter", state)) == (10 if works else 8)


def test_the_jailer_makes_each_rival_discard_a_card_in_seat_order_a50_a54():
    rivals = [{"hand": ["squid-1", "squid-2"]}, {}, {"hand": ["crab-1"]}, {"hand": ["squid-3"]}]
    game = hire("Jailer", *rivals, to_move=2)

    assert (game.to_move, moves(game)) == (3, {"discard squid-3"})
    game.play("discard squid-3")
    assert (game.to_move, moves(game)) == (0, {"discard squid-1", "discard squid-2"})
    game.play("discard squid-2")

    assert [player(game, seat)["hand"] for seat in range(4)] == [["squid-1"], [], ["crab-1"], []]
    assert {"squid-2", "squid-3"} <= set(board(game)["discard"])
    assert turn_of(game) == 3


def test_the_seeker_sends_up_to_2_pearls_of_each_rival_to_the_bank_a54():
    game = hire("Seeker", {"pearls": 4}, {"pearls": 5}, {"pearls": 1}, {"pearls": 0})

    assert pearls(game) == [4, 3, 0, 0]


def test_the_hunter_takes_one_token_of_a_chosen_rival_a54():
    game = hire(
        "Hunter", {"monster_tokens": [3]}, {"monster_tokens": [2, 4]}, {}, {"monster_tokens": [3]}, next=["token-4"]
    )
    assert moves(game) == {"hunt 1", "hunt 3"}

    game.play("hunt 1")

    assert [player(game, seat)["monster_tokens"] for seat in range(4)] == [[3, 4], [2], [], [3]]
    assert turn_of(game) == 1


def test_the_hunters_token_is_random_a54():
    stolen = set()
    for seed in range(12):
        game = hire("Hunter", {}, {"monster_tokens": [2, 4]}, seed=seed)
        game.play("hunt 1")
        stolen.update(player(game)["monster_tokens"])

    assert stolen == {2, 4}


def test_the_assassins_owner_picks_one_free_lord_of_each_rival_a37_a55():
    bo = {"lords": ["Keeper", "Jailer", under("Reaper", "Jail")], "locations": ["Jail"]}
    cy = {"lords": [under("Sage", "Chasm")], "locations": ["Chasm"]}
    game = hire("Assassin", {"lords": ["Tamer"]}, bo, cy, {"lords": ["Oracle"]})

    assert (game.to_move, moves(game)) == (0, {"assassinate Keeper", "assassinate Jailer"})
    game.play("assassinate Keeper")
    assert (game.to_move, moves(game)) == (0, {"assassinate Oracle"})
    game.play("assassinate Oracle")

    assert lords(game, 1) == {"Keeper": "assassinated", "Jailer": "active", "Reaper": "Jail"}
    assert (lords(game, 3), turn_of(game)) == ({"Oracle": "assassinated"}, 1)


def test_an_assassinated_lord_loses_power_and_key_but_not_points_a55():
    game = hire("Assassin", {}, {"keys": 2, "pearls": 0, "lords": ["Landlord"]}, next=["squid-1"])

    game.play("assassinate Landlord")
    quiet_turn(game)

    assert (turn_of(game), player(game, 1)["pearls"], game.scores()[1]["lords"]) == (0, 0, 5)


def test_the_mark_stays_when_the_assassin_leaves_a55():
    game = hire("Traitor", {"lords": ["Assassin"]}, {"lords": [dead("Keeper")]}, court=["Miller"])

    game.play("dismiss Assassin", "summon Miller")

    assert lords(game, 1) == {"Keeper": "assassinated"}


@pytest.mark.parametrize(("lord", "then"), [("Traitor", ["summon Reaper"]), ("Schemer", [])])
def test_an_assassinated_lord_can_be_given_up_for_an_unharmed_one_a55_a65(lord, then):
    where = {"court": ["Reaper"]} if then else {"next": ["Reaper"]}
    game = hire(lord, {"lords": [dead("Keeper")]}, **where)

    game.play("dismiss Keeper", *then)

    assert lords(game) == {lord: "active", "Reaper": "active"}


def test_an_assassinated_lord_never_goes_beneath_a_location_a55():
    game = at_step_5({"keys": 3, "lords": [dead("Keeper")]}, locations=["Jail"])

    game.play("claim Jail")

    assert (lords(game), player(game)["keys"]) == ({"Keeper": "assassinated"}, 0)


@pytest.mark.parametrize(
    ("location", "points"), [("Sargasso Silos", 7), ("Throne Room", 6), ("Closed Tower", 3), ("Lost Tower", 0)]
)
def test_an_assassinated_lord_counts_for_locations_as_printed_a55(location, points):
    assert stage({"lords": [dead("Keeper")], "locations": [location]}).scores()[0]["locations"] == points


def test_the_commander_cuts_rival_hands_to_6_on_arrival_a50_a56():
    eight = [*SEVEN_CARDS, "squid-4"]
    six, seven, own = (
        [card.replace("squid", race) for card in SEVEN_CARDS] for race in ("seahorse", "jellyfish", "crab")
    )
    game = hire("Commander", {"hand": own}, {"hand": eight}, {"hand": six[:6]}, {"hand": seven})

    for seat, card in ((1, "squid-4"), (1, "squid-1"), (3, "jellyfish-3")):
        assert game.to_move == seat
        game.play(f"discard {card}")

    assert [len(player(game, seat)["hand"]) for seat in range(4)] == [7, 6, 6, 6]
    assert {"squid-4", "squid-1", "jellyfish-3"} <= set(board(game)["discard"])
    assert turn_of(game) == 1


@WHILE_ACTIVE
def test_the_commander_cuts_a_rivals_hand_at_the_end_of_their_turn_a47_a56(state, works):
    game = at_step_5({"hand": SEVEN_CARDS[:6]}, holding("Commander", state))

    if works:
        assert moves(game) == {"discard crab-1", "discard squid-1", "discard squid-2", "discard squid-3"}
        game.play("discard squid-1")

    assert (turn_of(game), len(player(game)["hand"])) == (1, 6 if works else 7)


def test_a_card_bought_as_a_seventh_is_kept_and_can_be_spent_a56_d7():
    bo = {"hand": SEVEN_CARDS[:6]}
    game = stage({"lords": ["Commander"]}, bo, court=["Diplomat"], next=["squid-5", "crab-1"])

    game.play("explore", "buy", "take")
    assert (turn_of(game), len(player(game, 1)["hand"])) == (1, 7)
    recruit(game, "Diplomat", "squid-5", "squid-3")

    assert (turn_of(game), len(player(game, 1)["hand"])) == (0, 5)


@pytest.mark.parametrize("threat", range(1, 7))
def test_the_tamer_lowers_a_rivals_reward_one_row_a57(threat):
    assert fights({}, {"lords": ["Tamer"]}, threat) == fights({}, {}, max(1, threat - 1))


@WHILE_ACTIVE
def test_the_tamer_works_while_active_a47(state, works):
    assert fights({}, holding("Tamer", state), 4) == (
        {"fight key"} if works else {"fight key pearl", "fight key token"}
    )


def test_under_the_tamer_the_threat_and_the_slot_5_pearl_are_as_usual_a57():
    game = stage({"pearls": 0}, {"lords": ["Tamer"]}, threat=4, track=[*SEVEN_CARDS[:4], "monster"])

    game.play("fight key")

    assert (board(game)["threat"], player(game)["pearls"]) == (1, 1)


def test_ongoing_soldiers_never_harm_their_owner_a52():
    assert paid_for_the_shepherd({"lords": ["Recruiter"]}, {}) == 8
    assert fights({"lords": ["Tamer"]}, {}, 3) == {"fight key"}
    assert turn_of(at_step_5({"lords": ["Commander"], "hand": SEVEN_CARDS})) == 1


@WHILE_ACTIVE
def test_the_shaman_ignores_ongoing_soldiers_while_active_a52(state, works):
    ann = holding("Shaman", state)

    assert paid_for_the_shepherd(ann, {"lords": ["Recruiter"]}) == (8 if works else 10)
    assert ("fight key" in fights(ann, {"lords": ["Tamer"]}, 3)) == works
    assert at_step_5({**ann, "hand": SEVEN_CARDS}, {"lords": ["Commander"]}).to_move == (1 if works else 0)


@pytest.mark.parametrize("soldier", ["Jailer", "Seeker", "Assassin", "Commander", "Hunter"])
@pytest.mark.parametrize(("shaman", "works"), [("Shaman", True), (under("Shaman", "Jail"), False)])
def test_the_shaman_ignores_arriving_soldiers_while_active_a52(soldier, shaman, works):
    bo = {"pearls": 3, "hand": SEVEN_CARDS, "monster_tokens": [2], "lords": [shaman, "Keeper"], "locations": ["Jail"]}

    game = hire(soldier, {}, bo)

    assert (turn_of(game) == 1 and player(game, 1) == player(stage({}, bo), 1)) == works


def test_the_shaman_protects_only_its_owner_a52():
    game = hire("Seeker", {"pearls": 3}, {"pearls": 3, "lords": ["Shaman"]}, {"pearls": 3})

    assert pearls(game) == [3, 3, 1]


def test_the_shaman_undoes_nothing_a52():
    assert lords(hire("Shaman", {"lords": [dead("Keeper")]})) == {"Keeper": "assassinated", "Shaman": "active"}


def test_once_the_shaman_is_covered_the_commander_applies_that_turn_but_past_powers_do_not_a52():
    ann = {"keys": 2, "pearls": 3, "hand": SEVEN_CARDS[:6], "lords": ["Shaman"]}
    game = at_step_5(ann, {"lords": ["Commander", "Seeker", "Jailer"]}, locations=["Jail"])

    game.play("claim Jail", "discard crab-1")

    assert (turn_of(game), len(player(game)["hand"]), player(game)["pearls"]) == (1, 6, 3)


def test_once_the_shaman_is_given_up_the_commander_applies_that_turn_a52():
    game = hire("Traitor", {"hand": SEVEN_CARDS, "lords": ["Shaman"]}, {"lords": ["Commander"]}, court=["Miller"])

    game.play("dismiss Shaman", "summon Miller")

    assert (game.to_move, board(game)["phase"]) == (0, "commander")


def test_an_ongoing_soldier_stops_when_given_up_a47():
    bo = {"hand": ["seahorse-4", "seahorse-4"], "pearls": 0}
    game = hire("Traitor", {"lords": ["Recruiter"]}, bo, court=["Miller", "Shepherd"])

    game.play("dismiss Recruiter", "summon Miller")

    assert "recruit Shepherd" in game.moves()


def test_a_soldier_strikes_before_it_is_covered_a69():
    game = hire("Commander", {"keys": 2}, {"hand": SEVEN_CARDS}, locations=["Jail"])

    game.play("discard squid-1", "claim Jail")

    assert (len(player(game, 1)["hand"]), lords(game)) == (6, {"Commander": "Jail"})
