"""The nine worked examples of the rulebook, in its order."""

import pytest

from tests.games.abyss.helpers import (
    SIX_LORDS,
    ample_payment,
    board,
    council,
    dead,
    hire,
    lords,
    moves,
    pearls,
    player,
    quiet_turn,
    recruit,
    stage,
    turn_of,
    under,
)


def test_1_buying():
    game = stage({}, {}, {"pearls": 2}, next=["crab-4", "squid-5", "crab-1"])

    game.play("explore", "buy")
    assert (game.to_move, board(game)["track"]) == (2, ["squid-5"])
    game.play("buy")
    assert (game.to_move, board(game)["track"]) == (0, ["crab-1"])
    game.play("take")

    assert pearls(game) == [4, 0, 0]
    assert [player(game, seat)["hand"] for seat in range(3)] == [["crab-1"], ["crab-4"], ["squid-5"]]
    assert council(game) == {}


def fifth_slot(own=(), rival=()):
    cards = ["crab-1", "monster", "crab-2", "squid-1", "monster"]
    game = stage({"pearls": 0, "lords": own}, {"pearls": 0, "lords": rival}, threat=2, next=cards)
    game.play("explore", *["continue"] * 4)
    return game


@pytest.mark.parametrize(("own", "gained"), [([], 1), (["Ship Master"], 3)])
def test_2_fifth_slot(own, gained):
    game = fifth_slot(own)
    assert (board(game)["threat"], moves(game)) == (3, {"fight key"})

    game.play("fight key")

    assert (player(game)["keys"], player(game)["pearls"], board(game)["threat"]) == (1, gained, 1)
    assert council(game) == {"crab": ["crab-1", "crab-2"], "squid": ["squid-1"]}
    assert board(game)["discard"] == ["monster", "monster"]


def test_2_fifth_slot_under_a_tamer():
    assert moves(fifth_slot(rival=["Tamer"])) == {"fight pearl pearl", "fight pearl token", "fight token token"}


@pytest.mark.parametrize(
    ("own", "rival", "due"),
    [([], [], 3), (["Treasurer"], [], 1), ([], ["Recruiter"], 5), (["Treasurer"], ["Recruiter"], 3)],
)
def test_3_paying(own, rival, due):
    ann = {"pearls": 9, "hand": ["jellyfish-4", "jellyfish-3", "crab-5"], "lords": own}
    game = stage(ann, {"lords": rival}, court=["Illusionist", *SIX_LORDS[:3]])

    game.play("recruit Illusionist", "pay jellyfish-4", "pay jellyfish-3")
    assert game.why_not("pay crab-5").rule == "A26"
    game.play("confirm")

    assert (player(game)["pearls"], player(game)["affiliated"]) == (9 - due, ["jellyfish-3"])


def keeper_at_court(*own):
    ann = {"pearls": 50, "hand": ["seahorse-5", "crab-4", "squid-2", "crab-1"], "lords": own}
    return stage(ann, court=["Keeper", *SIX_LORDS[:3]])


@pytest.mark.parametrize(("spare", "affiliated"), [([], "squid-2"), (["crab-1"], "crab-1")])
def test_4_overpaying(spare, affiliated):
    game = keeper_at_court()

    recruit(game, "Keeper", "seahorse-5", "crab-4", "squid-2", *spare)

    assert (player(game)["pearls"], player(game)["affiliated"]) == (50, [affiliated])


def test_4_overpaying_with_the_master_of_magic():
    game = keeper_at_court("Master of Magic")

    recruit(game, "Keeper", "seahorse-5", "crab-4", "squid-2", "crab-1")
    game.play("affiliate seahorse-5")

    assert player(game)["affiliated"] == ["seahorse-5"]


def test_4_no_pearls_make_up_for_a_race():
    game = keeper_at_court()

    game.play("recruit Keeper", "pay seahorse-5", "pay crab-4")

    assert game.why_not("confirm").rule == "A26"


def test_5_corruptor():
    game = hire("Corruptor", {"pearls": 5}, court=["Trader", "Keeper", "Miller"])

    game.play("bribe Trader")

    assert (player(game)["pearls"], list(lords(game))) == (5, ["Corruptor", "Trader"])
    assert (len(player(game)["affiliated"]), len(board(game)["court"])) == (1, 6)


def test_5_corruptor_with_4_pearls():
    game = hire("Corruptor", {"pearls": 4}, court=["Trader", "Keeper", "Miller"])

    assert (turn_of(game), player(game)["pearls"], len(board(game)["court"])) == (1, 4, 3)


def four_keys(**options):
    bo = {"lords": ["Keeper", "Slaver", dead("Oracle")]}
    game = stage({}, bo, to_move=1, threat=6, locations=["Chasm"], next=["monster"], options=options)
    game.play("explore", "fight key key", "claim Chasm")
    return game


def test_6_four_keys():
    game = four_keys()

    assert lords(game, 1) == {"Keeper": "Chasm", "Slaver": "Chasm", "Oracle": "assassinated"}
    assert (player(game, 1)["keys"], turn_of(game)) == (1, 0)


def test_6_four_keys_as_published():
    game = four_keys(keys="published")
    assert moves(game) == {"cover Keeper", "cover Slaver", "spend key"}

    game.play("spend key", "spend key", "cover Keeper")

    assert lords(game, 1) == {"Keeper": "Chasm", "Slaver": "active", "Oracle": "assassinated"}
    assert (player(game, 1)["keys"], turn_of(game)) == (0, 0)


def test_7_last_round():
    cy = {
        "lords": ["Jailer", "Seeker", "Hunter", "Assassin", "Apprentice", "Schemer"],
        "hand": ample_payment("Shepherd"),
    }
    game = hire("Invoker", {}, {"lords": SIX_LORDS}, cy, {}, to_move=1, court=["Shepherd"])

    turns = []
    while not game.is_over:
        turns.append(game.to_move)
        if game.to_move == 2:
            recruit(game, "Shepherd")
        else:
            quiet_turn(game)

    assert turns == [1, 2, 3, 0]
    assert len(lords(game, 2)) == 7


def test_8_scoring():
    mirrored = [under(lord, "City of Mirrors") for lord in ("Keeper", "Slaver", "Shaman")]
    ann = {
        "lords": [under("Elder", "Chasm"), *mirrored, dead("Miller"), "Jailer", "Trader"],
        "locations": ["Chasm", "City of Mirrors"],
        "affiliated": ["crab-1", "crab-2", "seahorse-1", "seahorse-3", "shellfish-2", "shellfish-2", "jellyfish-1"],
        "hand": ["crab-3", "crab-5", "squid-4"],
        "monster_tokens": [2, 4],
    }
    game = stage(ann, {"locations": ["Lost Tower"]}, {"locations": ["Coral Barrier"]}, closer=0, to_move=2)
    expected = {"locations": 26, "lords": 45, "allies": 13, "monsters": 6, "total": 90}
    assert game.scores()[0] == expected

    quiet_turn(game)

    assert game.is_over
    assert game.scores()[0] == expected
    assert player(game)["affiliated"] == sorted([*ann["affiliated"], "crab-3", "squid-4"])


def test_9_tie():
    ann = ["Trader", "Peddler", "Shopkeeper", "Apprentice", "Illusionist", "Invoker", "Jailer"]  # 60
    bo = ["Miller", "Seeker", "Assassin", "Hunter", "Corruptor", "Traitor", "Schemer"]  # 47
    cy = ["Landowner", "Aquaculturalist", "Keeper", "Reaper", "Shepherd", "Hermit", "Oracle"]  # 51
    game = stage(
        {"pearls": 3, "lords": ann, "monster_tokens": [2, 4, 4]},
        {"pearls": 3, "lords": bo, "monster_tokens": [3] * 7 + [2]},
        {"pearls": 1, "lords": cy, "monster_tokens": [2] * 7, "affiliated": ["crab-5"]},
    )

    assert [score["total"] for score in game.scores()] == [70, 70, 70]
    assert game.winners() == [1]
