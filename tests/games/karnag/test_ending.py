"""The last round, the final score and ties (K28, K29)."""

import pytest

from tests.games.karnag.helpers import ON_THE_PATH, after_a_pass, ended, herd, phase, stage

ANN, BO = ON_THE_PATH
LOOP = ["d4", "h4", "h8", "d8"]


def part(game, name):
    return [score[name] for score in game.scores()]


def test_the_game_ends_after_the_last_council_and_no_creature_moves_again():
    game = after_a_pass({"tracks": {"mana": 3}}, BO, round=6, creatures=["ghoul j2 S"])
    assert phase(game) == "council"

    game.play("learn mana")

    assert (game.is_over, game.to_move, game.moves(), herd(game)) == (True, None, [], ["ghoul j2 S"])
    assert part(game, "total") == [3 + 3, 0]
    assert game.log()[-2:] == ["The gate is not encircled, so captured creatures score.", "Ann wins with 6 points."]


def test_the_last_rounds_menhirs_close_the_loop_k27():
    game = after_a_pass({**ANN, "gems": LOOP[:2]}, {**BO, "menhirs": LOOP[2:]}, round=6)

    assert part(game, "total") == [14 + 8, 8]
    assert game.log()[-2].startswith("The gate is encircled by ")


def test_an_earlier_loop_has_no_effect_on_play_k27():
    game = after_a_pass({**ANN, "menhirs": LOOP}, BO, round=5, creatures=["ghoul f7 N"])

    assert (phase(game), herd(game)[0], part(game, "play")) == ("cubes", "ghoul f8 N", [0, 0])


def test_gems_and_cards_score_2_each_k28():
    game = ended({"gems": ["b2", "c4", "j8"]}, {"cards": ["wind", "wind", "pierce", "lure"]})

    assert (part(game, "gems"), part(game, "cards"), part(game, "total")) == ([6, 0], [0, 8], [6, 8])


@pytest.mark.parametrize("closing", [[], ["d4", "d8"]])
def test_warding_counts_each_pair_of_a_menhir_and_an_adjacent_creature_k28(closing):
    creatures = ["ghoul h9", "raja g8", "golem h7", "ghoul g7", "ghoul j4"]

    game = ended({"menhirs": ["h8", "g9"], "gems": ["j5"]}, {"menhirs": ["h6", "h4", *closing]}, creatures=creatures)

    assert part(game, "warding") == [2 * (3 + 2), 2]
    assert bool(part(game, "menhirs")[0]) == bool(closing)


@pytest.mark.parametrize(("seats", "bonus"), [(2, 4), (3, 4), (4, 3), (5, 3)])
def test_an_encircled_gate_rewards_every_menhir_and_no_capture_k28(seats, bonus):
    game = ended({"menhirs": LOOP, "captured": ["golem"]}, {"menhirs": ["b10"]}, *[{}] * (seats - 2))

    assert (part(game, "menhirs")[:2], part(game, "creatures")[0]) == ([4 * bonus, bonus], 0)


def test_an_open_gate_rewards_every_capture_alike_and_no_menhir_k28():
    game = ended({"menhirs": LOOP[:3], "captured": ["golem", "raja", "raja"]}, {"captured": ["shadow"]})

    assert (part(game, "menhirs"), part(game, "creatures")) == ([0, 0], [9, 3])


def test_scores_in_mid_game_are_as_if_it_ended_now():
    game = stage({"vp": 1, "menhirs": LOOP}, {"vp": 9, "gems": ["b2", "j2"]}, round=2)

    assert (part(game, "total"), game.winners()) == ([17, 13], [0])


@pytest.mark.parametrize(
    ("ann", "bo", "winners", "line"),
    [
        ({"vp": 5, "energy": 0}, {"vp": 4, "energy": 15}, [0], "Ann wins with 5 points."),
        ({"vp": -3}, {"vp": -1}, [1], "Bo wins with -1 points."),
        ({"vp": 5, "energy": 3}, {"vp": 5, "energy": 4}, [1], "Bo wins the tie at 5 points by having the most energy."),
        ({"vp": 5}, {"vp": 3, "cards": ["wind"]}, [0, 1], "Ann and Bo share the win with 5 points."),
    ],
)
def test_most_points_win_then_most_energy_and_then_the_win_is_shared_k29(ann, bo, winners, line):
    game = after_a_pass({**ANN, **ann}, {**BO, **bo}, round=6)

    assert (game.winners(), game.log()[-1]) == (winners, line)


def test_energy_breaks_a_tie_only_among_the_leaders_k29():
    game = ended({"vp": 7, "energy": 2}, {"vp": 6, "energy": 15}, {"vp": 7, "energy": 2}, {"vp": 7, "energy": 1})

    assert game.winners() == [0, 2]
