"""A round's start, its tiles and cubes, the menhirs and the council (K8, K9, K14, K15, K25, K26)."""

import pytest

import tablewidgets as tw
from tests.games.karnag.helpers import (
    ON_THE_PATH,
    TILES,
    TRACKS,
    after_a_pass,
    each,
    idle_round,
    moves,
    phase,
    player,
    stage,
)

ANN, BO = ON_THE_PATH


def test_the_phases_come_in_order_k8():
    ann = {"gems": ["d4", "h4"], "tracks": {"mana": 1}}
    game = after_a_pass(
        ann, BO, creatures=["ghoul h8 N"], next=["new-2", "entry-3", "raja", "entry-7", "golem", *TILES]
    )

    game.play("learn hunting")

    assert game.log() == [
        "Bo declines the Move.",
        "Ann’s gems on d4 and h4 become menhirs and score 14: 4 for distance, 10 for rings.",
        "Ann scores 3 points for 3 druids in the council.",
        "Ann has the most influence, 3.",
        "Ann raises Hunting to 1.",
        "Round 2 of 6 begins.",
        "Ann gains 1 energy from Mana.",
        "The Ghoul on h8 advances to h9.",
        "The die brings 2 new creatures.",
        "A Raja enters on g6, heading east.",
        "The Raja on g6 advances to h6.",
        "A Golem enters on e6, heading west.",
        "The Golem on e6 advances to d6.",
        "The tiles are shuffled: Move, Move, Gem, Capture, Potion and Study.",
        "Lowest score places first: Bo and Ann.",
    ]


def test_mana_is_income_up_to_15_k9_k5():
    game = stage({"energy": 2, "tracks": {"mana": 3}}, {"energy": 13, "tracks": {"mana": 4}}, {}, phase="start")

    assert each(game, "energy") == [5, 15, 10]


def test_round_1_uses_seat_order_whatever_the_scores_k9():
    assert stage({"vp": 9}, {"vp": 5}, {"vp": -2}, phase="start").view()["order"] == [0, 1, 2]


@pytest.mark.parametrize(
    ("points", "last", "order"),
    [
        ([9, 5, 7], [0, 1, 2], [1, 2, 0]),
        ([0, 0, 0], [1, 2, 0], [0, 2, 1]),
        ([4, 4, 1], [0, 1, 2], [2, 1, 0]),
        ([4, 4, 1], [2, 1, 0], [2, 0, 1]),
    ],
)
def test_the_lowest_score_goes_first_and_tied_players_swap_k9(points, last, order):
    game = after_a_pass(*({"vp": vp} for vp in points), order=last)

    assert (game.view()["round"], game.view()["order"], game.to_move) == (2, order, order[0])


def test_this_rounds_escapes_count_for_the_turn_order_k9():
    game = stage({"vp": 2, "druids": ["h11"]}, {"vp": 0}, creatures=["ghoul h10 N"], round=2, phase="start")

    assert game.view()["order"] == [0, 1]


def test_the_tiles_are_shuffled_each_round_k14():
    game, rows = stage(), []

    while not game.is_over:
        rows.append(tuple(game.view()["tiles"]))
        assert game.view()["cubes"] == {}
        idle_round(game)

    assert [sorted(row) for row in rows] == [TILES] * 6
    assert len(set(rows)) > 3


def test_cubes_are_placed_in_turn_order_five_times_round_k15():
    game = stage({}, {}, {}, order=[2, 0, 1])

    while phase(game) == "cubes":
        assert {move.verb for move in game.moves()} == {"cube"}
        game.play(game.moves()[0])

    assert [row["seat"] for row in game.history()] == [2, 0, 1] * 5


@pytest.mark.parametrize(("seats", "major", "minor"), [(2, 2, 1), (3, 2, 2), (4, 3, 2), (5, 4, 2)])
def test_a_half_fills_from_the_left_until_it_is_full_k15(seats, major, minor):
    game = stage(*[{}] * seats)
    assert len(game.moves()) == 12

    for half in ("cube T4 major", "cube T4 minor"):
        while half in game.moves():
            game.play(half)

    placers = [turn % seats for turn in range(major + minor)]
    assert game.view()["cubes"] == {"T4": {"major": placers[:major], "minor": placers[major:]}}
    assert len(game.moves()) == 10


def test_a_colour_may_repeat_on_a_half_k15():
    game = stage()

    game.play("cube T1 major", "cube T2 major", "cube T1 major")

    assert game.view()["cubes"]["T1"] == {"major": [0, 0]}


@pytest.mark.parametrize(
    ("gems", "points"),
    [
        ("b5 d5", 2 + 1 + 5),  # past a wall
        ("d6 h6", 4 + 5 + 5),  # past the gate
        ("c2 c4", 2 + 1 + 3),  # past a swamp, on a file
        ("c4 c8", 4 + 3 + 3),
        ("b9 b10", 1 + 1 + 1),
        ("j4 b4 d4", 8 + 1 + 1 + 5),
    ],
)
def test_gems_align_whatever_lies_between_k25(gems, points):
    ann = player(after_a_pass({**ANN, "gems": gems.split()}, BO))

    assert (ann["vp"], ann["gems"], ann["menhirs"]) == (points, [], gems.split())


def test_all_players_align_at_once_and_past_each_others_pieces_k25():
    game = after_a_pass({**ANN, "gems": ["b4", "h4"]}, {**BO, "gems": ["d4", "j4"], "menhirs": ["e4"]})

    assert each(game, "vp") == [6 + 1 + 5, 6 + 5 + 1]
    assert each(game, "menhirs") == [["b4", "h4"], ["e4", "d4", "j4"]]


def test_a_gem_aligns_with_no_menhir_no_rival_and_no_diagonal_k25():
    game = after_a_pass({**ANN, "gems": ["d4", "h8"], "menhirs": ["h4"]}, {**BO, "gems": ["d8"]})

    assert (each(game, "vp"), each(game, "gems")) == ([0, 0], [["d4", "h8"], ["d8"]])


def test_aligned_gems_return_and_their_menhirs_stop_rays_k25():
    game = after_a_pass({"gems": ["d4", "h4", "d8"], "druids": ["b1", "a4", "e1"]}, BO, bag=[], next=TILES)
    game.play("cube T1 major", "cube T3 major")
    while phase(game) != "gem":
        game.play("pass" if "pass" in game.moves() else game.moves()[0])

    assert moves(game) == {"gem b1 a4", "gem a4 b1", "pass"}
    assert str(game.why_not("gem e1 a4")) == "The menhir on d4 stops the ray from a4."


def council(*seats, **board):
    """Each seat is its druids in the council, and its Influence level."""
    players = [
        {"druids": [f"{file}{rank}" for file in "bcd"[: 3 - druids]], "tracks": {"influence": level}}
        for (druids, level), rank in zip(seats, (1, 11), strict=False)
    ]
    third = [{"druids": ["k2", "k3", "k4"][: 3 - seats[2][0]]}] if len(seats) > 2 else []
    return after_a_pass(*players, *third, **board)


@pytest.mark.parametrize(
    ("seats", "winner"),
    [
        ([(2, 0), (1, 0)], 0),
        ([(2, 0), (1, 2)], 1),
        ([(2, 0), (1, 1)], None),
        ([(1, 0), (0, 4)], 0),
        ([(0, 0), (0, 4)], None),
        ([(2, 0), (2, 0), (1, 0)], None),
        ([(1, 0), (1, 0), (2, 0)], 2),
    ],
)
def test_the_council_scores_and_strictly_the_most_influence_takes_a_step_k26(seats, winner):
    game = council(*seats)

    assert each(game, "vp") == [druids for druids, _ in seats]
    assert (game.to_move if phase(game) == "council" else None) == winner


def test_the_councils_step_is_one_and_the_druids_stay_k26():
    game = council((1, 0), (2, 0))
    assert game.moves() == [*(f"learn {track}" for track in TRACKS), "pass"]

    game.play("learn mana")

    assert (phase(game), player(game, 1)["tracks"]["mana"], player(game, 1)["energy"]) == ("cubes", 1, 11)
    assert [druids.count("council") for druids in each(game, "druids")] == [1, 2]


def test_the_councils_step_may_be_declined_k26():
    game = council((1, 0), (2, 0))
    told = len(game.log())

    game.play("pass")

    assert game.log()[told : told + 2] == ["Bo declines the council’s knowledge step.", "Round 2 of 6 begins."]
    assert (phase(game), each(game, "vp"), sum(player(game, 1)["tracks"].values())) == ("cubes", [1, 2], 0)
    assert tw.loads(game.record()).position() == game.position()


def test_declining_the_last_councils_step_ends_the_game_k26():
    game = stage({"tracks": {"mana": 3}}, phase="council", round=6)

    game.play("pass")

    assert (game.is_over, each(game, "vp")) == (True, [0, 0])


def test_the_councils_step_is_lost_on_full_tracks_k21():
    game = after_a_pass({"tracks": dict.fromkeys(TRACKS, 4)}, BO)

    assert (phase(game), game.view()["round"]) == ("cubes", 2)
    assert "Ann has nothing left to learn." in game.log()
