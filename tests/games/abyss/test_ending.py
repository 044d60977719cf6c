"""The end of the game, and who wins it (A70-A77, A83, D1)."""

import json
from pathlib import Path

import pytest

import tablewidgets as tw
from tests.games.abyss.helpers import (
    LORDS,
    SIX_LORDS,
    ample_payment,
    at_step_5,
    board,
    dead,
    hire,
    lords,
    moves,
    player,
    quiet_turn,
    recruit,
    stage,
    turn_of,
    under,
)

SAMPLES = Path(__file__).parents[2] / "samples"
PUBLISHED = {"end": "published"}


def remaining_turns(game):
    turns = []
    while not game.is_over and len(turns) < 10:
        turns.append(game.to_move)
        quiet_turn(game)
    return turns


@pytest.mark.parametrize(("seats", "closer", "last"), [(2, 0, [1]), (2, 1, [0]), (3, 1, [2, 0]), (4, 3, [0, 1, 2])])
def test_a_seventh_lord_gives_every_rival_one_last_turn_a70_a71(seats, closer, last):
    players = [{"lords": SIX_LORDS} if seat == closer else {} for seat in range(seats)]

    game = hire("Keeper", *players, to_move=closer)

    assert remaining_turns(game) == last
    assert (game.to_move, game.moves(), board(game)["closer"]) == (None, [], closer)


def test_a_sixth_lord_does_not_a70():
    assert board(hire("Keeper", {"lords": SIX_LORDS[:5]}))["closer"] is None


def test_covered_and_assassinated_lords_count_towards_seven_a55_a70():
    ann = {"lords": [under("Miller", "Jail"), dead("Landowner"), *SIX_LORDS[2:]], "locations": ["Jail"]}

    assert board(hire("Keeper", ann))["closer"] == 0


def test_the_count_is_taken_in_step_7_a70():
    """The Traitor is a seventh lord, and one swap later there are still seven."""
    game = hire("Traitor", {"lords": SIX_LORDS}, court=["Keeper"])
    assert board(game)["closer"] is None

    game.play("dismiss Miller", "summon Keeper")

    assert board(game)["closer"] == 0


@pytest.mark.parametrize(
    ("deck", "closer"),
    [(["Jailer", "Seeker", "Hunter", "Tamer"], 0), (["Jailer", "Seeker", "Hunter", "Tamer", "Sage"], None)],
)
def test_a_refill_that_empties_the_deck_ends_it_a70(deck, closer):
    assert board(hire("Keeper", court=SIX_LORDS[:2], lord_deck=deck))["closer"] == closer


@pytest.mark.parametrize("move", ["plot", "replace Miller"])
@pytest.mark.parametrize(("options", "closer"), [({}, 0), (PUBLISHED, None)])
def test_plotting_or_the_opportunist_can_empty_the_deck_a59_a70_d1(move, options, closer):
    game = stage({"lords": ["Opportunist"]}, court=["Miller"], lord_deck=["Jailer"], options=options)

    game.play(move)
    assert board(game)["closer"] is None
    quiet_turn(game)

    assert (turn_of(game), board(game)["closer"]) == (1, closer)


def test_the_schemer_can_empty_the_deck_a70():
    game = hire("Schemer", {"lords": ["Keeper"]}, lord_deck=["Reaper"])

    game.play("dismiss Keeper")

    assert remaining_turns(game) == [1]


@pytest.mark.parametrize(
    ("left", "deck", "closer"),
    [
        (2, ["Jailer", "Seeker", "Hunter", "Tamer"], None),
        (2, ["Jailer", "Seeker", "Hunter"], 0),
        (3, [], None),
        (2, [], 0),
    ],
)
def test_as_published_only_a_refill_that_falls_short_ends_it_d1_r4(left, deck, closer):
    game = hire("Keeper", court=SIX_LORDS[:left], lord_deck=deck, options=PUBLISHED)

    assert (turn_of(game), board(game)["closer"]) == (1, closer)
    assert (remaining_turns(game) == [1]) == (closer == 0)


def test_as_published_a_seventh_lord_still_ends_it_r4():
    assert remaining_turns(hire("Keeper", {"lords": SIX_LORDS}, options=PUBLISHED)) == [1]


def test_the_closer_still_buys_and_is_hit_by_soldiers_a72():
    cy = {"hand": ample_payment("Seeker")}
    game = stage({"pearls": 5}, {}, cy, closer=0, to_move=1, court=["Seeker"], next=["squid-1", "squid-2"])

    game.play("explore", "pass", "buy", "take")
    assert player(game)["hand"] == ["squid-1"]
    recruit(game, "Seeker")

    assert (game.is_over, player(game)["pearls"]) == (True, 2)


def test_more_than_seven_lords_are_legal_and_extend_nothing_a70_a72():
    game = hire(
        "Corruptor", {}, {"pearls": 5, "lords": [*SIX_LORDS, "Jailer"]}, {}, closer=0, to_move=1, court=["Keeper"]
    )

    game.play("bribe Keeper")

    assert (len(lords(game, 1)), remaining_turns(game), board(game)["closer"]) == (9, [2], 0)


def test_an_empty_court_only_rules_out_recruiting_a72():
    game = hire("Keeper", {}, {"hand": ["crab-4"], "pearls": 9}, court=[], lord_deck=[])

    assert (board(game)["court"], moves(game)) == ([], {"explore"})


def test_everyone_affiliates_one_lowest_card_of_each_race_a73():
    ann = {"hand": ["squid-2", "squid-2", "squid-5", "crab-4"], "affiliated": ["squid-1"]}

    game = at_step_5(ann, {"hand": ["seahorse-3", "seahorse-4"], "locations": ["Sargasso Fields"]}, closer=1)

    assert [player(game, seat)["affiliated"] for seat in (0, 1)] == [["crab-1", "squid-1", "squid-2"], ["seahorse-3"]]
    assert [player(game, seat)["hand"] for seat in (0, 1)] == [[], []]
    assert board(game)["discard"] == ["crab-4", "seahorse-4", "squid-2", "squid-5"]
    assert game.scores()[1]["locations"] == 3 + 3


def test_the_score_and_its_parts_a74_a76():
    ann = {
        "pearls": 9,
        "keys": 2,
        "lords": ["Miller", dead("Jailer"), under("Keeper", "Jail")],
        "locations": ["Jail"],
        "affiliated": ["crab-1", "crab-4", "crab-4", "squid-2"],
        "monster_tokens": [2, 3, 3],
    }

    assert stage(ann).scores()[0] == {"locations": 12, "lords": 23, "allies": 6, "monsters": 8, "total": 49}


def test_cards_picked_for_an_unfinished_payment_still_count_as_in_hand_a73():
    game = stage({"hand": ["seahorse-4", "seahorse-5"]}, court=["Shepherd"])

    game.play("recruit Shepherd", "pay seahorse-4")

    assert game.scores()[0]["allies"] == 4


@pytest.mark.parametrize(
    ("ann", "bo", "winners"),
    [
        ({"pearls": 9, "lords": ["Keeper"]}, {"lords": ["Jailer"]}, [1]),
        ({"pearls": 2, "monster_tokens": [3, 3]}, {"lords": ["Keeper"]}, [0]),
        ({"monster_tokens": [3, 3]}, {"lords": ["Keeper"]}, [1]),
        ({"lords": ["Keeper", "Reaper"]}, {"lords": [dead("Landowner")]}, [1]),
        ({"lords": ["Keeper"]}, {"lords": ["Reaper"]}, [0, 1]),
        ({}, {}, [0, 1]),
    ],
    ids=["points", "pearls", "no lord is 0", "assassinated best lord", "shared", "shared with nothing"],
)
def test_ties_go_to_pearls_then_the_best_lord_a55_a77(ann, bo, winners):
    assert stage(ann, bo).winners() == winners


@pytest.mark.parametrize("seats", [2, 3, 4])
@pytest.mark.parametrize("end", ["summary", "published"])
def test_20_rounds_without_a_recruit_end_the_game_a83(seats, end):
    game = tw.new("abyss", players=seats, seed=3, end=end)

    for _ in range(20 * seats - 1):
        quiet_turn(game)
        if game.view()["phase"] == "location":
            game.play("draw 1")
    assert board(game)["closer"] is None
    quiet_turn(game)

    assert board(game)["closer"] == seats - 1


def test_a_council_action_counts_as_idle_and_a_recruit_starts_the_count_again_a83():
    assert board(at_step_5(idle_turns=39))["closer"] == 0
    view = board(hire("Keeper", idle_turns=39))
    assert (view["closer"], view["idle_turns"]) == (None, 0)


SEVEN = {"lords": [*SIX_LORDS, "Keeper"]}
SEVEN_OTHERS = {"lords": [dead(name) for name in LORDS if name not in SEVEN["lords"]][:7]}


@pytest.mark.parametrize("none", [{}, {"closer": None}])
@pytest.mark.parametrize(
    ("players", "to_move", "closer", "last"),
    [
        ([{}, SEVEN], 0, 1, [0]),
        ([SEVEN, {}, {}], 1, 0, [1, 2]),
        ([SEVEN, {}, {}, {}], 3, 0, [3]),
        ([SEVEN_OTHERS, {}, {}, SEVEN], 1, 3, [1, 2]),
        ([SEVEN, SEVEN_OTHERS], 0, 1, [0]),
    ],
)
def test_a_staged_rival_with_seven_lords_has_set_off_the_end_a70(players, to_move, closer, last, none):
    game = stage(*players, to_move=to_move, **none)

    assert board(game)["closer"] == closer
    assert remaining_turns(game) == last
    assert tw.loads(game.record()).position() == game.position()


def test_a_staged_seventh_lord_in_the_middle_of_its_turn_sets_off_the_end_in_step_7_a70():
    game = stage(SEVEN, {}, phase="explore", track=["crab-1"])
    assert board(game)["closer"] is None

    game.play("take")

    assert (board(game)["closer"], remaining_turns(game)) == (0, [1])


def test_a_typed_record_with_seven_lords_gives_no_extra_turn():
    position = json.dumps({"players": [{}, SEVEN], "council": {"crab": ["crab-1"]}})

    assert tw.loads(f"tablewidgets record 1\ngame: abyss\nposition: {position}\n\ncouncil crab\n").is_over


@pytest.mark.filterwarnings("ignore:The record was made with revision")
def test_files_of_format_1_keep_the_turn_that_they_gave_to_seven_lords():
    recorded = tw.load(SAMPLES / "abyss-v1-seven-lords.tw")
    staged = tw.position("abyss", SAMPLES / "abyss-position-v1-seven-lords.json")
    staged.play("council crab", "council squid")

    for game in (recorded, staged, tw.loads(recorded.record()), tw.loads(staged.record())):
        assert [(row["seat"], row["move"]) for row in game.history()] == [(0, "council crab"), (1, "council squid")]
        assert game.is_over
        assert [score["allies"] for score in game.scores()] == [1, 2]
