"""The face of each lord, and the powers that only pay pearls or do nothing (A44-A47)."""

import pytest

from tests.games.abyss.helpers import LORDS, RACES, at_step_5, hire, lords, pearls, quiet_turn, recruit, stage, turn_of

# cost, races, points, keys
GUILDS = {
    ("soldier", "crab"): {
        "Recruiter": (10, 2, 4, 1), "Jailer": (6, 3, 7, 0), "Seeker": (7, 2, 7, 0), "Assassin": (10, 1, 6, 0),
        "Commander": (8, 1, 4, 1), "Tamer": (6, 3, 4, 1), "Hunter": (8, 2, 6, 0),
    },
    ("merchant", "shellfish"): {
        "Ship Master": (6, 3, 5, 1), "Trader": (10, 3, 9, 0), "Peddler": (8, 1, 9, 0), "Landlord": (10, 2, 5, 1),
        "Slaver": (8, 1, 5, 1), "Shopkeeper": (6, 3, 9, 0),
    },
    ("mage", "jellyfish"): {
        "Shaman": (6, 3, 5, 1), "Invoker": (8, 1, 8, 0), "Apprentice": (6, 3, 9, 0), "Oracle": (8, 2, 5, 1),
        "Alchemist": (7, 1, 5, 1), "Illusionist": (10, 1, 9, 0), "Master of Magic": (10, 3, 6, 1),
    },
    ("politician", "squid"): {
        "Opportunist": (6, 3, 5, 1), "Corruptor": (10, 1, 6, 0), "Traitor": (12, 3, 6, 0), "Diplomat": (8, 1, 5, 1),
        "Treasurer": (10, 2, 5, 1), "Schemer": (8, 3, 6, 0),
    },
    ("farmer", "seahorse"): {
        "Keeper": (6, 3, 6, 1), "Reaper": (7, 2, 6, 1), "Shepherd": (8, 1, 6, 1), "Miller": (8, 2, 10, 0),
        "Aquaculturalist": (9, 3, 11, 0), "Landowner": (10, 1, 12, 0),
    },
    ("ambassador", None): {"Sage": (10, 5, 4, 0), "Hermit": (10, 5, 5, 0), "Elder": (10, 5, 3, 0)},
}  # fmt: skip
FACES = {lord: (*guild, *face) for guild, members in GUILDS.items() for lord, face in members.items()}
ON_ARRIVAL = {"Trader": 3, "Peddler": 2, "Shopkeeper": 1, "Landlord": 1}


@pytest.mark.parametrize("lord", FACES)
def test_cost_races_and_points_a25_a26_a27_a76(lord):
    guild, own, cost, count, points, _ = FACES[lord]
    others = [race for race in RACES if race != own]
    hand = [f"{race}-1" for race in ([own, *others] if own else others)[:count]]
    court = [lord, *[other for other in FACES if other != lord][:3]]

    def refused(cards, held):
        return stage({"hand": cards, "pearls": held}, court=court).why_not(f"recruit {lord}").rule

    assert LORDS[lord]["guild"] == guild
    assert refused(hand, cost - count - 1) == "A28"
    assert refused([f"{race}-5" for race in others[:4]], 20) == ("A27" if own else "A26")

    game = stage({"hand": hand, "pearls": cost - count}, court=court)
    recruit(game, lord, *hand)
    if count > 1:
        game.play(f"affiliate {hand[0]}")
    assert pearls(game)[0] == ON_ARRIVAL.get(lord, 0)
    assert game.scores()[0]["lords"] == points


@pytest.mark.parametrize("lord", FACES)
def test_keys_a35_d6(lord):
    game = at_step_5({"keys": 2, "lords": [lord]})
    if "pass" in game.moves():
        game.play("pass")

    assert ("draw 1" in game.moves()) == bool(FACES[lord][-1])


@pytest.mark.parametrize("lord", ["Trader", "Peddler", "Shopkeeper"])
def test_a_merchant_pays_once_from_the_bank_a46(lord):
    game = hire(lord, {"pearls": 0}, next=["crab-1", "crab-2"])
    assert pearls(game) == [ON_ARRIVAL[lord], 1]

    quiet_turn(game)

    assert (turn_of(game), pearls(game)) == (0, [ON_ARRIVAL[lord], 1])


@pytest.mark.parametrize("lord", GUILDS["farmer", "seahorse"])
def test_a_farmer_has_no_power_a44(lord):
    game = hire(lord, council={"crab": ["crab-1"]})

    assert (turn_of(game), pearls(game), lords(game)) == (1, [1, 1], {lord: "active"})


@pytest.mark.parametrize("lord", [lord for lord in FACES if lord not in (*ON_ARRIVAL, "Invoker", "Opportunist")])
def test_a_power_without_a_target_asks_nothing_a49(lord):
    game = hire(lord, {"pearls": 0}, {"pearls": 0}, stack=[])

    assert (turn_of(game), pearls(game), lords(game)) == (1, [0, 0], {lord: "active"})
