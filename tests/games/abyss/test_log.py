"""The log tells each thing that happens, in order, in a plain sentence."""

import pytest

from tests.games.abyss.helpers import SEVEN_CARDS, SIX_LORDS, at_step_5, hire, recruit, stage, under


def told(game, *moves):
    before = len(game.log())
    game.play(*moves)
    return game.log()[before:]


def test_an_exploration():
    ann = {"lords": ["Ship Master"]}
    game = stage(ann, next=["crab-1", "crab-2", "monster", "squid-1", "squid-2", "monster"])

    assert told(game, "explore", "pass", "continue", "buy", *["continue"] * 3, "fight pearl token") == [
        "Ann reveals crab 1.",
        "Bo passes.",
        "Ann reveals crab 2.",
        "Bo buys crab 2 for 1 pearl.",
        "Ann reveals a monster.",
        "Ann leaves the monster, and the threat is now 2.",
        "Ann reveals squid 1.",
        "Ann reveals squid 2.",
        "Ann reveals a monster.",
        "Ann fights the monster for 1 pearl and 1 token.",
        "Ann gains 1 pearl for the last slot.",
        "3 allies go to the council.",
        "Ann gains 2 pearls from the Ship Master.",
        "Ann draws a monster token.",
        "Turn 2: Bo.",
    ]


def test_plotting_turn_powers_and_the_council():
    ann = {"hand": ["crab-1"], "lords": ["Slaver", "Oracle"]}
    game = stage(ann, council={"crab": ["crab-2"], "squid": SEVEN_CARDS}, next=["Miller"])

    assert told(game, "plot", "sell crab-1", "clear crab", "council squid") == [
        "Ann plots for 1 pearl.",
        "The Miller comes to court.",
        "Ann’s Slaver sells crab 1 for 2 pearls.",
        "Ann’s Oracle discards the crab pile (1 card).",
        "Ann takes the squid pile (7 cards).",
        "Turn 2: Bo.",
    ]


def test_a_recruitment_with_a_chain():
    ann = {"hand": ["squid-5", "squid-3"], "pearls": 7}
    rivals = ({"pearls": 1}, {"lords": ["Shaman"]})
    game = stage(ann, *rivals, court=["Corruptor", "Traitor", "Seeker"], lord_deck=["Miller"])
    recruit(game, "Corruptor", "squid-5", "squid-3")

    game.play("bribe Traitor", "dismiss Corruptor", "summon Seeker")

    assert game.log() == [
        "Ann recruits the Corruptor for squid 3, squid 5 and 2 pearls.",
        "Ann affiliates squid 3.",
        "Ann’s Corruptor buys the Traitor for 5 pearls.",
        "Ann’s Traitor gives up the Corruptor.",
        "Ann takes the Seeker from court.",
        "The Shaman protects Cy from the Seeker.",
        "Bo loses 1 pearl to the Seeker.",
        "Ann gains 2 pearls for leaving the court with 2 lords or fewer.",
        "The Miller comes to court.",
        "The lord deck is empty: everyone but Ann has one last turn.",
        "Turn 2: Bo’s last.",
    ]


def test_taking_a_location():
    game = at_step_5({"keys": 1, "lords": ["Keeper", "Reaper"]}, next=["Jail", "Black Smokers"])

    assert told(game, "draw 2", "claim Black Smokers", "swap Chasm") == [
        "Ann draws Jail.",
        "Ann draws Black Smokers.",
        "Now face up: Jail.",
        "Ann takes control of Black Smokers.",
        "Ann puts the Keeper and Reaper beneath Black Smokers and spends 1 key token.",
        "Ann swaps Black Smokers for Chasm.",
        "Turn 2: Bo.",
    ]


def test_arrival_powers():
    jailed = {"locations": ["Jail"], "lords": [under("Keeper", "Jail")]}

    assert "Turn 2: Ann again, by the Invoker." in hire("Invoker").log()
    assert "Ann assassinates Bo’s Keeper." in told(hire("Assassin", {}, {"lords": ["Keeper"]}), "assassinate Keeper")
    assert "Ann declines the Corruptor’s power." in told(hire("Corruptor", {"pearls": 5}), "pass")
    assert "Ann gains the Reaper from the deck." in told(
        hire("Schemer", {"lords": ["Keeper"]}, next=["Reaper"]), "dismiss Keeper"
    )
    assert "Ann’s Illusionist trades Jail for Chasm." in told(
        hire("Illusionist", jailed, locations=["Chasm"]), "trade Jail", "claim Chasm"
    )


def test_what_sets_off_the_end():
    last = ": everyone but Ann has one last turn."

    assert f"A seventh lord sets off the end{last}" in hire("Keeper", {"lords": SIX_LORDS}).log()
    assert f"Nobody has recruited for 20 rounds{last}" in at_step_5(idle_turns=39).log()
    assert (
        f"The court cannot be filled{last}"
        in hire("Keeper", court=[], lord_deck=[], options={"end": "published"}).log()
    )


@pytest.mark.parametrize(
    ("ann", "bo", "result"),
    [
        ({}, {}, "Ann wins with 1 point."),
        ({}, {"hand": ["squid-1"], "pearls": 2}, "Bo wins the tie at 1 point by having the most pearls."),
        ({"lords": ["Sage"]}, {"lords": ["Hermit"]}, "Bo wins the tie at 5 points by having the best lord."),
        ({"monster_tokens": [2]}, {"monster_tokens": [3]}, "Ann and Bo share the win with 3 points."),
    ],
)
def test_the_result(ann, bo, result):
    log = at_step_5(ann, bo, closer=1).log()

    assert (log[1], log[-1]) == ("Ann affiliates crab 1 from hand.", result)
