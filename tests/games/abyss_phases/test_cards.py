"""Every effect, trigger and criterion (P15-P17), and the text that is made from them."""

import csv
from dataclasses import replace
from importlib.resources import files

import pytest

from tablewidgets.games.abyss_phases import cards
from tablewidgets.games.abyss_phases.components import SHIPPED
from tests.games.abyss_phases.helpers import CARDS, ids, moment, played_with, player, purse, stage


def recruited(ally, rival=None, **table):
    game = stage({"gold": 5, "hand": [ally]}, rival or {"hand": ["A319"]}, phase="recruit", **table)
    game.play(f"recruit {ally}")
    return game


@pytest.mark.parametrize(
    ("ally", "after", "hand", "locations"),
    [
        ("A203", (5, 3), [], []),
        ("A205", (8, 3), [], []),
        ("A204", (4, 9), [], []),
        ("A214", (5, 3), ["A220"], []),
        ("A310", (5, 1), ["A301"], []),
        ("A210", (5, 2), [], ["L112"]),
        ("A305", (5, 1), ["A220"], ["L202"]),
    ],
    ids=["none", "influence", "gold", "ally 2", "ally 3", "location 1", "location 2 and its own effect"],
)
def test_p15_each_effect(ally, after, hand, locations):
    game = recruited(ally, next=["A220", "A301", "L112", "L202"])

    assert (purse(game), player(game)["hand"], player(game)["locations"]) == (after, hand, locations)


def test_p15_a_draw_from_an_empty_deck_does_nothing():
    game = recruited("A310", {"hand": ids("A3", without=["A310"])[1:]}, rows={"allies-3": ["A301"]})

    assert (player(game)["hand"], game.view()["rows"]["allies-3"]) == ([], ["A301"])
    assert game.log()[1] == "Player 1 cannot draw a level III ally for Humpback Cantor: the deck is empty."


def test_p15_a_drawn_location_is_no_pick_of_exploration():
    game = recruited("A210")

    game.play("pass")

    assert moment(game) == (1, "exploration", 0)


def test_p16_rest():
    resting, taking = (stage({"lords": ["D05"]}, rows={"allies-1": ["A101"]}) for _ in range(2))

    resting.play("pass")
    taking.play("take A101", "pass")

    assert (purse(resting), purse(taking)) == ((7, 3), (5, 0))


def test_p16_take_is_for_each_paid_card():
    game = stage({"lords": ["D06"]}, rows={"allies-1": ["A101"], "allies-2": ["A201"], "allies-3": ["A301"]})

    for ally, gold in (("A101", 0), ("A201", 2), ("A301", 4)):
        game.play(f"take {ally}")
        assert purse(game)[1] == gold


def test_p16_recruit_comes_after_the_payment_and_before_the_cards_effect():
    game = stage({"gold": 1, "lords": ["D01"], "hand": ["A102", "A108"]}, {"gold": 27}, phase="recruit")
    assert "recruit A102" not in game.moves()

    game.play("recruit A108")

    assert game.log()[1:] == [
        "Player 1 gains 1 gold from Queen Madrepora.",
        "Player 1 gains 1 gold (3 more would pass the limit) from Snail Drover.",
    ]


@pytest.mark.parametrize(
    ("phase", "move", "picks"),
    [("exploration", "explore L101", []), ("recruit", "recruit A210", []), ("reward", "reward location", ["gold"] * 4)],
)
def test_p16_location_is_by_any_means(phase, move, picks):
    me = {"gold": 3, "lords": ["D07"], "hand": ["A210"], "allies": ["A101", "A102", "A106", "A111", "A116"]}
    game = stage(me, phase=phase, picks=picks, rows={"locations-1": ["L101"]})

    game.play(move)

    assert purse(game)[0] == 6


def test_p16_reward_needs_no_crown_and_serves_only_its_owner():
    game = stage({"lords": ["D03"]}, phase="claim", to_move=1)

    game.play("pass")

    assert (purse(game, 0), purse(game, 1), moment(game)[0]) == ((5, 2), (5, 0), 2)


def test_p16_a_power_may_be_any_effect():
    lord = SHIPPED.lords["D02"]._replace(effect=cards.Effect("location", 2))
    with played_with(replace(SHIPPED, lords={**SHIPPED.lords, "D02": lord})):
        game = stage({"lords": ["D02"]}, next=["L202", "A220"])

    game.play("pass")

    assert (player(game)["locations"], player(game)["hand"], moment(game)) == (["L202"], ["A220"], (1, "adventure", 1))


# Coral 5, kelp 4, pearl 2, ink 3; allies of levels 1 to 3: 4, 3 and 2; 5 crowns; 2 level-2 locations.
COLLECTION = {
    "allies": ["A101", "A102", "A106", "A118", "A201", "A207", "A213", "A301", "A306"],
    "locations": ["L101", "L107", "L110", "L204", "L210"],
    "hand": ["A302", "A312"],
    "gold": 7,
}
POINTS = {
    "coral": ("D01", 3 + 5),
    "kelp": ("D02", 4 + 4),
    "pearl": ("D03", 3 + 2),
    "ink": ("D04", 3 + 3),
    "crowns": ("D05", 5 + 5),
    "level1": ("D06", 2 + 4),
    "level2": ("D07", 4 + 3),
    "level3": ("D08", 4 + 2 * 2),
    "location2": ("D09", 3 + 2 * 2),
    "sets": ("D10", 3 + 2 * 2),
    "gold": ("D11", 5 + 7 // 2),
    "allies": ("D12", 3 + 9 // 2),
}


@pytest.mark.parametrize("criterion", cards.COUNTS)
def test_p17_each_criterion(criterion):
    lord, points = POINTS[criterion]

    assert CARDS[lord]["count"] == criterion
    assert stage(COLLECTION | {"lords": [lord]}).scores()[0]["lords"] == points


def test_p17_a_missing_colour_means_no_set():
    assert stage({"allies": ["A101", "A106", "A111"], "lords": ["D10"]}).scores()[0]["lords"] == 3


@pytest.mark.parametrize(
    ("card", "text"),
    [
        ("A107", "Level I kelp ally, 0 points and 1 crown. Recruit it for 2 influence to gain 1 gold."),
        ("A301", "Level III coral ally, 7 points. Recruit it for 5 gold."),
        ("A305", "Level III coral ally, 3 points. Recruit it for 4 gold to draw a level II location."),
        ("L101", "Level I coral location, 1 point."),
        ("L205", "Level II kelp location, 2 points. When you gain it, draw a level II ally."),
        (
            "D04",
            "When you pay to take an ally, gain 1 influence. Scores 3, and 1 more for each ink card you own.",
        ),
        ("D12", "When you recruit an ally, gain 1 gold. Scores 3, and 1 more for every 2 allies you own."),
    ],
)
def test_a_cards_text_follows_its_data(card, text):
    assert CARDS[card]["text"] == text


@pytest.mark.parametrize("name", ["allies", "locations", "lords"])
def test_the_cards_are_listed_as_their_files_have_them(name):
    lines = list(csv.DictReader((files(cards.__package__) / "data" / f"{name}.csv").read_text("utf-8").splitlines()))

    assert [{column: str(CARDS[line["id"]][column]) for column in line} for line in lines] == lines != []
