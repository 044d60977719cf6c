"""The end, the score and ties."""

import pytest

import tablewidgets as tw
from tests.games.abyss_phases.helpers import CROWNED, GAME, finish_round, ids, moment, pass_until, refusal, stage


@pytest.mark.parametrize(("count", "over"), [(4, False), (5, True), (7, True)])
def test_p18_five_locations_or_more_end_the_game(count, over):
    assert finish_round(stage({}, {"locations": ids("L1")[:count]})).is_over == over


def test_p18_the_round_is_finished_first():
    me, rival = {"locations": ids("L1")[:4]}, {"allies": CROWNED[:1]}
    game = stage(me, rival, phase="exploration", rows={"locations-1": ["L112"], "lords": ["D01"]})

    game.play("explore L112", "pass", "pass", "claim D01")
    assert moment(game) == (1, "reward", 1)
    game.play("reward gold")

    assert refusal(game, "pass") == "P18: The game is over, after round 1."
    assert len(game.view()["rows"]["locations-1"]) == 1  # R3


def test_p18_the_last_round_is_announced_once():
    players = {"locations": ids("L1")[:4]}, {"locations": ids("L1")[4:8]}
    game = stage(*players, phase="exploration", rows={"locations-1": ["L112"], "locations-2": ["L201"]})

    game.play("explore L112", "explore L201")

    assert [line for line in game.log() if "last" in line] == [
        "Player 1 has five locations, so this round is the last."
    ]
    assert repr(game).startswith("Abyss: Five Phases. Round 1, the last")


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_p19_a_game_of_passes_ends_after_round_10(seats):
    game = pass_until(tw.new(GAME, seats, seed=1), lambda view: False)

    assert refusal(game, "pass") == "P19: The game is over, after round 10."
    assert game.winners() == list(range(seats))


def test_p20_hands_and_tokens_score_nothing():
    game = stage({"hand": ["A301"], "gold": 20, "influence": 10}, {"allies": ["A103"]})

    assert ([score["total"] for score in game.scores()], game.winners()) == ([0, 1], [1])


@pytest.mark.parametrize(
    ("rival", "winners", "line"),
    [
        ({"lords": ["D02"], "influence": 0}, [1], "Player 2 wins the tie at 4 points by having more lords."),
        (
            {"allies": ["A213"], "influence": 2, "gold": 4},
            [1],
            "Player 2 wins the tie at 4 points by having more influence and gold.",
        ),
        ({"allies": ["A213"], "influence": 2, "gold": 3}, [0, 1], "Player 1 and Player 2 share the win with 4 points."),
        ({"allies": ["A110"], "influence": 2, "gold": 9}, [0], "Player 1 wins with 4 points."),
    ],
)
def test_p21_ties(rival, winners, line):
    game = stage({"allies": ["A203"]}, rival, round=10, phase="claim")

    game.play("pass")

    assert (game.winners(), game.log()[-1]) == (winners, line)


@pytest.mark.parametrize("holdings", [{"locations": ids("L1")[:5]}, {"lords": ["D01", "D02", "D03"]}])
def test_p18_staged_holdings_that_end_the_game_give_no_further_round(holdings):
    assert stage({}, holdings, options={"max_lords": 3}, phase="refill", round=3).is_over

    game = stage({}, holdings, options={"max_lords": 3}, round=3)
    assert repr(game).startswith("Abyss: Five Phases. Round 3, the last")
    assert moment(finish_round(game)) == (3, "over", None)
