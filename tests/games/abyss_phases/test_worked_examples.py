"""The seven examples at the end of the rulebook."""

from tests.games.abyss_phases.helpers import CROWNED, finish_round, moment, player, purse, refusal, stage


def test_1_adventure():
    rows = {
        "allies-1": ["A108", "A101", "A102", "A103", "A104"],
        "allies-2": ["A201", "A202", "A203", "A204", "A205"],
        "allies-3": ["A301", "A302", "A303", "A304", "A305"],
    }
    game = stage(rows=rows)

    game.play("take A108", "take A203", "take A305")

    assert (purse(game), player(game)["hand"]) == ((0, 0), ["A108", "A203", "A305"])
    assert moment(game) == (1, "adventure", 1)
    assert [len(game.view(1)["rows"][name]) for name in rows] == [4, 4, 4]


def test_2_a_power_meets_the_cap():
    for before, after in ((5, 9), (9, 10)):
        game = stage({"influence": before, "lords": ["D02"]})
        game.play("pass")
        assert purse(game) == (after, 0)


def test_2_a_power_comes_after_the_payment():
    game = stage({"influence": 2, "lords": ["D04"]}, rows={"allies-2": ["A201"], "allies-3": ["A301"]})

    assert refusal(game, "take A301") == "P8: Taking a level III ally costs 3 influence, and you have 2."
    game.play("take A201")
    assert purse(game) == (1, 0)


def test_3_a_recruit_chain():
    game = stage({"influence": 2, "hand": ["A101", "A108", "A201", "A205"]}, phase="recruit")

    for ally, after in (("A108", (1, 4)), ("A205", (4, 2)), ("A201", (4, 0))):
        game.play(f"recruit {ally}")
        assert purse(game) == after

    assert (player(game)["hand"], moment(game)) == (["A101"], (1, "recruit", 1))


def test_4_a_drawn_location():
    me = {"gold": 4, "lords": ["D09"], "hand": ["A305"], "locations": ["L101", "L102", "L103", "L104"]}
    game = stage(me, phase="recruit", next=["L201"], rows={"locations-1": ["L105"]})

    game.play("recruit A305")

    assert purse(game) == (5, 6)
    assert game.log()[:5] == [
        "Player 1 recruits Marlin Champion for 4 gold.",
        "Player 1 draws Barrier Citadel for Marlin Champion.",
        "Player 1 has five locations, so this round is the last.",
        "Player 1 gains 2 gold from Warden Fathom.",
        "Player 1 gains 4 gold from Barrier Citadel.",
    ]
    game.play("pass", "explore L105")
    assert len(player(game)["locations"]) == 6
    assert moment(finish_round(game)) == (1, "over", None)


def test_5_rewards():
    for rivals_gold, gold in ((0, 5), (27, 3)):
        me = {"influence": 2, "allies": CROWNED[:5], "lords": ["D10"]}
        game = stage(me, {"gold": rivals_gold}, phase="claim", to_move=1, next=["L107"])
        game.play("pass")
        assert purse(game) == (3, 0)

        game.play("reward influence", "reward gold", "reward gold", "reward gold", "reward location")

        assert (purse(game), player(game)["locations"]) == ((4, gold), ["L107"])


def test_6_the_start_player():
    holdings = [["L101"], ["L102"], ["L103", "L104"], ["L105", "L106"]]
    game = stage(*({"locations": locations} for locations in holdings), starter=1)

    assert moment(finish_round(game)) == (2, "adventure", 0)


def test_7_score_and_tie():
    me = {
        "allies": ["A101", "A110", "A203", "A211", "A216", "A313"],
        "locations": ["L104", "L110", "L201"],
        "lords": ["D10"],
        "hand": ["A301"],
    }
    game = stage(me, {"allies": ["A303", "A306", "A309", "A311"], "locations": ["L101"], "gold": 9})

    assert game.scores() == [
        {"allies": 16, "locations": 4, "lords": 7, "total": 27},
        {"allies": 26, "locations": 1, "lords": 0, "total": 27},
    ]
    assert game.winners() == [0]
