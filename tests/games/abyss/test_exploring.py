"""Exploring and monsters (A11-A16, A21-A23)."""

import pytest

from tests.games.abyss.helpers import ALLIES, board, council, moves, pearls, player, quiet_turn, stage, turn_of

FOUR = ["crab-1", "crab-2", "squid-1", "jellyfish-3"]


def explore(*cards, ann=None, **position):
    """Ann has gone on to the last of these cards. Bo cannot buy."""
    game = stage(ann or {"pearls": 0}, {"pearls": 0}, next=cards, **position)
    game.play("explore", *["continue"] * (len(cards) - 1))
    return game


def test_only_the_newest_card_is_in_reach_a11():
    game = explore("crab-5", "monster", "squid-1")
    assert (board(game)["track"], moves(game)) == (["crab-5", "monster", "squid-1"], {"take", "continue"})

    game.play("take")

    assert player(game)["hand"] == ["squid-1"]


def test_taking_is_free_and_ends_the_exploration_a12():
    game = explore("crab-3", ann={"pearls": 2})

    game.play("take")

    assert (player(game)["hand"], pearls(game), board(game)["track"], turn_of(game)) == (["crab-3"], [2, 0], [], 1)


def test_a_monster_is_never_offered_a13():
    game = stage({}, {"pearls": 5}, next=["monster"])

    game.play("explore")

    assert (game.to_move, moves(game)) == (0, {"fight pearl", "fight token", "continue"})


@pytest.mark.parametrize(
    ("card", "forced", "held"), [("squid-5", {"take"}, 1), ("monster", {"fight pearl", "fight token"}, 2)]
)
def test_slot_5_ends_it_and_pays_a_pearl_a14(card, forced, held):
    game = explore(*FOUR, card)
    assert moves(game) == forced

    game.play(min(forced))

    assert pearls(game) == [held, 0]


def test_slot_4_pays_nothing_a14():
    game = explore(*FOUR)

    game.play("take")

    assert pearls(game) == [0, 0]


def test_an_ally_sold_from_slot_5_is_replaced_before_the_pearl_is_due_a14():
    game = stage({"pearls": 0}, next=[*FOUR, "squid-5", "squid-4"])

    game.play("explore", *["pass", "continue"] * 4, "buy")
    assert (board(game)["track"], pearls(game), moves(game)) == ([*FOUR, "squid-4"], [1, 0], {"take"})
    game.play("take")

    assert pearls(game) == [2, 0]


def test_the_track_is_cleared_to_the_council_and_the_discard_pile_a15():
    game = explore("crab-2", "monster", "squid-1", "seahorse-1", council={"crab": ["crab-5"]})

    game.play("take")

    assert council(game) == {"crab": ["crab-2", "crab-5"], "squid": ["squid-1"]}
    assert (board(game)["discard"], board(game)["track"]) == (["monster"], [])


def test_the_discard_pile_becomes_the_deck_only_when_a_card_is_needed_a16():
    hand = [card for card in ALLIES if card not in ("crab-5", "squid-5", "seahorse-5")]
    discard = ["monster"] * 6 + ["squid-5"]
    game = stage({"hand": hand}, {"pearls": 0}, discard=discard, council={"seahorse": ["seahorse-5"]})

    game.play("explore")
    assert (board(game)["track"], board(game)["deck"], board(game)["discard"]) == (["crab-5"], 0, discard)
    game.play("continue")

    view = board(game)
    assert (view["deck"], view["discard"], view["track"][0]) == (6, [], "crab-5")
    assert view["track"][1] in discard
    assert council(game) == {"seahorse": ["seahorse-5"]}


def test_exploring_is_legal_with_every_ally_in_hand_a82():
    game = stage({"hand": ALLIES})

    for _ in range(4):
        quiet_turn(game)

    assert (turn_of(game), board(game)["turn_number"]) == (0, 5)


def test_leaving_a_monster_raises_the_threat_at_that_moment_a21():
    game = stage({}, {"pearls": 0}, threat=4, next=["monster", "monster", "monster", "crab-1", "crab-2"])

    threats = []
    for move in ("explore", "continue", "continue", "continue", "continue", "take"):
        game.play(move)
        threats.append(board(game)["threat"])

    assert threats == [4, 5, 6, 6, 6, 6]
    assert turn_of(game) == 1


def test_allies_never_change_the_threat_a21():
    game = stage(threat=3, next=FOUR)

    game.play("explore", "pass", "continue", "buy", "take")

    assert board(game)["threat"] == 3


REWARDS = {
    1: ["pearl", "token"],
    2: ["pearl pearl", "pearl token", "token token"],
    3: ["key"],
    4: ["key pearl", "key token"],
    5: ["key pearl pearl", "key pearl token", "key token token"],
    6: ["key key"],
}


@pytest.mark.parametrize(("threat", "reward"), [(threat, reward) for threat, row in REWARDS.items() for reward in row])
def test_a_fight_gives_one_option_of_its_row_a22(threat, reward):
    game = explore("monster", threat=threat)
    assert moves(game, "fight") == {f"fight {option}" for option in REWARDS[threat]}

    game.play(f"fight {reward}")

    ann = player(game)
    assert [ann["keys"], ann["pearls"], len(ann["monster_tokens"])] == [
        reward.count(word) for word in ("key", "pearl", "token")
    ]
    assert (board(game)["threat"], board(game)["discard"], turn_of(game)) == (1, ["monster"], 1)


def test_tokens_are_drawn_after_the_choice_a23():
    game = stage(threat=2, next=["monster", "token-4", "token-2"])

    game.play("explore")
    assert board(game)["token_supply"] == 20
    game.play("fight token token")

    assert (player(game)["monster_tokens"], board(game)["token_supply"]) == ([2, 4], 18)


@pytest.mark.parametrize(
    ("fours", "offered"), [([4], {"fight pearl pearl", "fight pearl token"}), ([4, 4], {"fight pearl pearl"})]
)
def test_no_option_asks_for_more_tokens_than_are_left_a23(fours, offered):
    game = explore("monster", ann={"monster_tokens": [2, 3] * 9 + fours}, threat=2)

    assert moves(game, "fight") == offered
