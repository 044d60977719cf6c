"""One turn in each of the five phases."""

import pytest

from tests.games.abyss_phases.helpers import CROWNED, ids, moment, player, purse, refusal, stage

ALLY_ROWS = {"allies-1": ["A101", "A102"], "allies-2": ["A201", "A202"], "allies-3": ["A301", "A302"]}
LOCATION_ROWS = {"locations-1": ["L101"], "locations-2": ["L201"]}


@pytest.mark.parametrize(("ally", "left"), [("A101", 5), ("A201", 3), ("A301", 2)])
def test_p8_an_ally_costs_its_rows_price_and_goes_to_the_hand(ally, left):
    game = stage(rows=ALLY_ROWS)

    game.play(f"take {ally}", "pass")

    assert (purse(game), player(game)["hand"], game.scores()[0]["total"]) == ((left, 0), [ally], 0)


def test_p8_one_from_each_row_in_any_order():
    game = stage(rows=ALLY_ROWS)

    game.play("take A301")

    assert game.moves() == ["take A101", "take A102", "take A201", "take A202", "pass"]
    assert refusal(game, "take A302") == (
        "P8: You may take one ally from each row, and you have taken Swordfish Marshal from this one."
    )
    assert refusal(game, "take A220") == "P8: Hagfish Alchemist is not face up in its row."


def test_p9_passing_without_a_card_rests():
    game = stage()

    game.play("pass")

    assert (purse(game), game.log()) == ((7, 0), ["Player 1 rests and gains 2 influence."])


def test_p9_whoever_can_take_nothing_rests_unasked():
    game = stage({}, {"influence": 1}, rows={"allies-1": ["A101"]})

    game.play("take A101", "pass")

    assert (purse(game, 1), moment(game)) == ((3, 0), (1, "recruit", 0))
    assert "Player 2 can afford no ally, so rests and gains 2 influence." in game.log()


def test_p22_adventure_ends_when_nothing_more_is_affordable_and_is_no_rest():
    game = stage({"influence": 1}, rows=ALLY_ROWS)

    game.play("take A101")

    assert (purse(game), moment(game)) == ((1, 0), (1, "adventure", 1))


def test_p10_each_card_names_one_currency():
    game = stage({"influence": 10, "gold": 1, "hand": ["A101", "A102"], "allies": ["A103"]}, phase="recruit")

    assert game.moves() == ["recruit A101", "pass"]
    assert refusal(game, "recruit A102") == "P10: Shrimp Courier costs 2 gold to recruit, and you have 1."
    assert refusal(game, "recruit A103") == "P10: You have already recruited Clownfish Scout."
    assert refusal(game, "recruit A104") == "P10: You recruit from your hand, and Hermit Tinker is not in it."


def test_p10_a_drawn_ally_can_be_recruited_in_the_same_turn():
    game = stage({"hand": ["A105"]}, phase="recruit", next=["A204"])

    game.play("recruit A105", "recruit A204")

    assert (player(game)["allies"], purse(game), moment(game)) == (["A105", "A204"], (3, 4), (1, "recruit", 1))


def test_p22_recruit_offers_pass_alone_rather_than_show_a_hand_is_too_dear():
    assert stage({"hand": ["A301"]}, phase="recruit").moves() == ["pass"]


@pytest.mark.parametrize(("move", "after"), [("explore L101", (5, 0)), ("explore L201", (2, 4)), ("pass", (5, 0))])
def test_p11_one_location_or_none(move, after):
    game = stage(phase="exploration", rows=LOCATION_ROWS)

    game.play(move)

    assert (purse(game), player(game)["locations"]) == (after, move.split()[1:])
    assert moment(game) == (1, "exploration", 1)


def test_p11_level_2_needs_3_influence_before_its_effect():
    game = stage({"influence": 2}, phase="exploration", rows={"locations-2": ["L203"]})

    assert refusal(game, "explore L203") == "P11: Taking a level II location costs 3 influence, and you have 2."


def test_p12_a_lord_costs_5_and_its_power_works_at_once():
    game = stage(phase="claim", rows={"lords": ["D03", "D01"]})

    game.play("claim D03")
    assert (purse(game), player(game)["lords"], game.moves()) == ((0, 0), ["D03"], ["claim D01", "pass"])

    game.play("pass")
    assert purse(game) == (0, 2)


@pytest.mark.parametrize("me", [{"influence": 4}, {"influence": 10, "lords": ["D01"]}])
def test_p12_whoever_cannot_claim_is_not_asked(me):
    assert moment(stage(me, phase="claim")) == (1, "claim", 1)


def test_p12_a_second_lord_is_refused_at_any_time():
    assert (
        refusal(stage({"lords": ["D01"]}), "claim D02") == "P12: A player may own 1 lord, and you have Queen Madrepora."
    )


def test_p13_the_table_is_gone_down_one_crown_at_a_time():
    game = stage({"allies": CROWNED[:6], "hand": CROWNED[6:]}, phase="reward")
    offers = []

    while game.view()["phase"] == "reward":
        before, moves = purse(game)[1], game.moves()
        game.play("reward gold")
        offers.append((purse(game)[1] - before, "reward location" in moves))

    assert offers == [(2, False), (2, False), (2, False), (1, False), (1, True), (1, True)]


def test_p13_every_line_offers_1_influence():
    game = stage({"influence": 0, "allies": CROWNED[:6]}, phase="reward")

    game.play(*["reward influence"] * 6)

    assert purse(game) == (6, 0)


def test_p13_picks_are_compulsory_and_a_location_is_for_the_fifth_crown():
    game = stage({"allies": CROWNED[:5]}, phase="reward", picks=["gold"])

    assert refusal(game, "pass") == "P13: Every crown’s reward must be picked, and you have picked 1 of 5."
    assert (
        refusal(game, "reward location") == "P13: A location is a reward from crown 5 on, and this pick is for crown 2."
    )


def test_p13_no_location_is_offered_from_an_empty_deck():
    rival = {"locations": ids("L1")[1:]}
    game = stage({"allies": CROWNED[:5]}, rival, phase="reward", picks=["gold"] * 4, rows={"locations-1": ["L101"]})

    assert game.moves() == ["reward influence", "reward gold"]
    assert refusal(game, "reward location") == "P13: The deck of level I locations is empty."


def test_p13_a_crown_recruited_this_round_counts():
    game = stage({"influence": 1, "hand": ["A101"]}, {"influence": 0}, phase="recruit", rows={"locations-1": []})

    game.play("recruit A101")

    assert moment(game) == (1, "reward", 0)


@pytest.mark.parametrize("token", ["influence", "gold"])
def test_p4_a_pick_that_the_supply_cuts_to_nothing_is_still_legal(token):
    game = stage({"influence": 10, "allies": CROWNED[:2]}, {"gold": 30}, phase="reward")

    game.play(f"reward {token}")

    assert purse(game) == (10, 0)
    assert game.log()[0].startswith(f"Player 1’s crown pays 0 {token} (")
    assert game.log()[0].endswith(" more would pass the limit).")


def test_p4_a_cost_returns_to_the_supply_before_the_gain():
    game = stage({"influence": 10, "hand": ["A305"], "gold": 4}, {"gold": 26}, phase="recruit", next=["L201"])

    game.play("recruit A305")

    assert purse(game) == (10, 4)
