"""Set-up, the order of play, and the refill."""

from collections import Counter

import pytest

import tablewidgets as tw
from tests.games.abyss_phases.helpers import CARDS, CROWNED, GAME, finish_round, ids, moment, player, refusal, stage


def test_p1_the_box():
    assert Counter((card["kind"], card.get("level")) for card in CARDS.values()) == {
        **{("ally", level): 20 for level in (1, 2, 3)},
        **{("location", level): 12 for level in (1, 2)},
        ("lord", None): 12,
    }
    assert {card["crowns"] for card in CARDS.values() if card["kind"] == "ally"} == {0, 1}
    assert all(card["points"] == card["level"] for card in CARDS.values() if card["kind"] == "location")


@pytest.mark.parametrize(("seats", "free"), [(2, 1), (3, 2), (4, 2)])
def test_p2_p3_the_set_up(seats, free):
    view = tw.new(GAME, seats, seed=1).view("all")

    assert [(each["influence"], each["gold"], each["hand_levels"]) for each in view["players"]] == [
        (5, 0, [3, 0, 0])
    ] * seats
    assert [len(row) for row in view["rows"].values()] == [5, 5, 5, free, 3, 6]
    assert list(view["decks"].values()) == [15 - 3 * seats, 15, 15, 12 - free, 9, 6]
    assert (view["round"], view["phase"], view["to_move"]) == (1, "adventure", 0)


def test_p6_everyone_plays_a_phase_clockwise_before_the_next():
    game = stage(*({"hand": [f"A30{n + 1}"], "allies": [CROWNED[n]]} for n in range(3)), starter=2)
    turns = []

    while game.view()["round"] == 1:
        turns.append(moment(game)[1:])
        game.play("pass" if "pass" in game.moves() else "reward gold")

    phases = ("adventure", "recruit", "exploration", "claim", "reward")
    assert turns == [(phase, seat) for phase in phases for seat in (2, 0, 1)]


def test_p6_a_move_of_another_phase_is_refused():
    assert refusal(stage(), "claim D01") == "P6: Lords are claimed in phase 4, Claim, and this is phase 1, Adventure."


@pytest.mark.parametrize(
    ("counts", "starter", "then"),
    [((0, 0, 0), 0, 1), ((0, 0, 0), 2, 0), ((0, 1, 1), 0, 0), ((1, 2, 0), 0, 2), ((1, 2, 1), 2, 0)],
)
def test_p7_the_fewest_locations_start_and_the_last_starter_counts_last(counts, starter, then):
    locations = iter(ids("L1"))
    game = stage(*({"locations": [next(locations) for _ in range(n)]} for n in counts), starter=starter)

    assert moment(finish_round(game)) == (2, "adventure", then)


def test_p14_gaps_stay_until_after_the_rewards_and_are_filled_in_place():
    row = ["A201", "A202", "A203", "A204", "A205"]
    game = stage({"allies": ["A101"]}, {}, rows={"allies-2": row}, next=["A219", "A220"])
    game.play("take A202", "pass", "take A204", "pass")
    while game.view()["phase"] != "reward":
        game.play("pass")
    assert game.view()["rows"]["allies-2"] == ["A201", "A203", "A205"]

    game.play("reward gold")

    assert game.view()["rows"]["allies-2"] == ["A201", "A219", "A203", "A220", "A205"]
    assert game.log()[-2:] == ["The rows get 2 new cards.", "Round 2: Player 2 starts."]


def test_p14_all_six_rows_are_refilled_and_an_empty_deck_leaves_its_row_short():
    names = list(stage().view()["rows"])
    game = stage({}, {"allies": ids("A3")[2:]}, rows={name: [] for name in names}, phase="claim")

    finish_round(game)

    assert [len(row) for row in game.view()["rows"].values()] == [5, 5, 2, 1, 3, 6]


def test_p22_a_turn_with_no_pick_ends_by_itself_and_the_log_says_why():
    game = stage({"influence": 0}, {"influence": 0, "hand": ["A301"]}, phase="recruit", rows={"locations-1": []})

    game.play("pass")

    assert game.log()[0] == "Player 1 has no ally in hand."
    assert game.log()[2:11:3] == ["Phase 3: Exploration.", "Phase 4: Claim.", "Phase 5: Reward."]
    assert game.log()[3:11:3] == [
        "Player 1 can afford no location.",
        "Player 1 can afford no lord.",
        "Player 1 has no crown.",
    ]
    assert moment(game) == (2, "adventure", 1)


def test_p22_the_log_does_not_blame_the_price_for_an_empty_row():
    game = stage({}, {"hand": ["A301"]}, phase="recruit", rows={"locations-1": [], "locations-2": [], "lords": []})

    game.play("pass")

    assert game.log()[3] == "No location is left for Player 1."
    assert game.log()[6] == "No lord is left for Player 1."


def test_a_name_can_be_typed_for_an_id():
    game = stage(rows={"allies-1": ["snail  DROVER"]})

    game.play("Take snail drover")

    assert (game.history()[0]["move"], player(game)["hand"]) == ("take A108", ["A108"])


@pytest.mark.parametrize(
    ("typed", "advice"),
    [
        ("take Snail Driver", r"'take A108' \(Snail Drover\)"),
        ("take Otter Cove", r"'explore L106' \(Otter Cove\)"),
        ("recruit Reef Paige", r"'recruit A101' \(Reef Page\)"),
        ("reward glod", "'reward gold'"),
        ("A108", "'take A108'"),
    ],
)
def test_a_slip_in_a_move_points_to_the_card(typed, advice):
    with pytest.raises(tw.TableError, match=advice):
        stage(rows={"allies-1": ["A108"]}).play(typed)


def test_one_word_of_a_name_points_to_the_card_on_offer():
    with pytest.raises(tw.TableError, match=r"Did you mean 'take A119' \(Krill Herder\)"):
        stage(rows={"allies-1": ["A119"]}).play("take Krill")
