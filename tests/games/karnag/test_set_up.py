"""The board, the components and the first posts (K1-K7)."""

from collections import Counter
from random import Random

import pytest

import tablewidgets as tw
from tests.games.karnag.helpers import BAG, DECK, POSTS, SWAMPS, TRACKS, WALLS, each, herd, moves, phase, play_out


def test_the_text_board_is_the_rulebooks_map_k1():
    game = tw.position("karnag", {})

    assert [" ".join(line.split()) for line in repr(game).splitlines()[3:15]] == [
        "11 + o o o o o o o o o +",
        "10 o . . . . ~ . . . . o",
        "9 o . ~ . # . . . ~ . o",
        "8 o . . . . . . . . . o",
        "7 o . . . : : : . # . o",
        "6 o ~ . . : G : . . ~ o",
        "5 o . # . : : : . . . o",
        "4 o . . . . . . . . . o",
        "3 o . ~ . . . # . ~ . o",
        "2 o . . . . ~ . . . . o",
        "1 + o o o o o o o o o +",
        "a b c d e f g h i j k",
    ]
    assert (game.view()["walls"], game.view()["swamps"]) == (WALLS, SWAMPS)


def test_a_druid_takes_any_vacant_post_and_no_corner_k3():
    game = tw.new("karnag")
    assert moves(game) == {f"post {post}" for post in POSTS}
    assert len(POSTS) == 36

    game.play("post d1")

    assert moves(game) == {f"post {post}" for post in POSTS if post != "d1"}


@pytest.mark.parametrize(
    ("seats", "rounds", "slots", "bonus"), [(2, 6, [2, 1], 4), (3, 6, [2, 2], 4), (4, 5, [3, 2], 3), (5, 5, [4, 2], 3)]
)
def test_the_set_up_table(seats, rounds, slots, bonus):
    game = play_out(tw.new("karnag", players=seats, seed=seats), Random(0))

    view = game.view()
    assert (view["round"], view["options"]["slots"], view["options"]["menhir_bonus"]) == (rounds, slots, bonus)
    assert Counter(row["seat"] for row in game.history() if row["move"].startswith("cube")) == dict.fromkeys(
        range(seats), 5 * rounds
    )


@pytest.mark.parametrize("seats", [1, 6])
def test_the_game_is_for_two_to_five(seats):
    with pytest.raises(tw.TableError, match=f"from 2 to 5, not {seats}"):
        tw.new("karnag", players=seats)


def test_each_player_starts_alike_k5():
    nothing = {key: [] for key in ("druids", "gems", "menhirs", "captured", "cards")}

    assert tw.new("karnag", players=["Ann", "Bo"]).view("all")["players"] == [
        {"name": name, "vp": 0, "energy": 10, **nothing, "tracks": dict.fromkeys(TRACKS, 0)} for name in ("Ann", "Bo")
    ]


def test_four_creatures_stand_on_the_rim_until_the_druids_are_posted_k6():
    game = tw.position("karnag", {"phase": "guards", "next": ["raja", "golem", "shadow", "ghoul"]})

    game.play("post b1", "post c1", "post d1", "post e1", "post f1")

    assert herd(game) == ["raja f7 N", "golem g6 E", "shadow f5 S", "ghoul e6 W"]
    assert (game.view()["bag"], game.view()["deck"]) == (24, 20)
    game.play("post g1")
    assert herd(game)[:4] == ["raja f8 N", "golem h6 E", "shadow f3 S", "ghoul d6 W"]


def test_the_seed_shuffles_the_bag_k6():
    deals = [tuple(herd(tw.new("karnag", seed=seed))) for seed in (*range(10), 0)]

    assert deals[0] == deals[-1]
    assert len(set(deals)) > 5


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_druids_are_posted_from_the_last_seat_down_three_times_k7(seats):
    game = tw.new("karnag", players=seats, seed=0)

    game.play(*(f"post {post}" for post in POSTS[: 3 * seats]))

    assert [row["seat"] for row in game.history()] == list(reversed(range(seats))) * 3
    assert each(game, "druids")[-1] == POSTS[: 3 * seats : seats]
    assert (phase(game), game.to_move) == ("cubes", 0)


def rows(kind):
    return {row["name"]: row for row in tw.cards("karnag") if row["kind"] == kind}


def test_the_bag_and_the_deck_k10_k23():
    assert {name: row["copies"] for name, row in rows("creature").items()} == BAG
    assert {name: row["copies"] for name, row in rows("card").items()} == DECK
    assert rows("creature")["shadow"]["text"] == "scores 3 points, advances 2 steps and gives a card"


def test_the_tiles_faces_k14():
    assert [(name, row["major"], row["minor"]) for name, row in rows("tile").items()] == [
        ("T1", "move", "card"),
        ("T2", "move", "shift"),
        ("T3", "gem", "move"),
        ("T4", "capture", "control"),
        ("T5", "potion", "gem"),
        ("T6", "study", "capture"),
    ]
