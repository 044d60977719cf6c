from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.formats.records.syntax import DEEPEST
from tests.core.helpers import endless, play_randomly, shape, wander


def reopened(game):
    record = game.record()
    twin = tw.loads(record)
    assert twin.record() == record
    assert shape(twin) == shape(game)
    return twin


def depth(record):
    level = deepest = 0
    for line in record.split():
        level += (line == "(") - (line == ")")
        deepest = max(deepest, level)
    return deepest


def test_a_record_reads_as_documented():
    game = tw.position("toy", {"next": ["2", "sun-1", "3"]}, players=["Ann", tw.bot("easy", seed=4)], seed=7)
    game.comment("A test.")
    game.play("roll", "roll")
    game.back()
    game.play("draw")
    game.comment("Better?\n\nPerhaps.")
    game.back()

    lines = game.record().splitlines()

    assert lines.pop(7).startswith('position: {"players": [{"coins": 0, ')
    assert lines == [
        "tablewidgets record 1",
        "game: toy",
        "revision: 1",
        "option: die = small",
        "player: Ann",
        "bot: easy seed 4, Easy bot",
        "seed: 7",
        "cursor: 1",
        "",
        "# A test.",
        "1. roll -> 2",
        "2. roll -> 3",
        "(",
        "  2. draw -> sun-1 *",
        "  # Better?",
        "  #",
        "  # Perhaps.",
        ")",
    ]


@pytest.mark.parametrize("seed", range(8))
def test_variations_comments_and_the_cursor_come_back(game_id, seed):
    game = wander(tw.new(game_id, seed=seed), seed)

    twin = reopened(game)

    assert twin.log("all") == game.log("all")
    assert shape(play_randomly(twin, 20, Random(0))) == shape(play_randomly(game, 20, Random(0)))


@pytest.mark.parametrize("plies", [0, 1, 2, 3, 10, 10_000])
def test_a_start_position_comes_back(game_id, plies):
    position = play_randomly(tw.new(game_id, seed=plies), plies, Random(1)).position()

    game = wander(tw.position(game_id, position, seed=9), seed=1, rounds=4)

    twin = reopened(game)
    twin.goto(0)
    assert twin.position() == position


def test_a_start_at_a_draw_with_forced_draws_and_options_comes_back():
    game = endless(phase="draw", next=["sun-2", "6", "5"], options={"die": "large"})
    game.play("roll")

    assert reopened(game).position()["next"] == ["5"]


@pytest.mark.parametrize("seed", [0, -5, 2**128])
def test_bots_come_back_and_play_on_alike(seed):
    game = tw.new("toy", [tw.bot("random", seed=seed), tw.bot("random"), tw.bot("easy")], seed=seed)

    twin = reopened(game)

    assert [twin.step() for _ in range(12)] == [game.step() for _ in range(12)]


@pytest.mark.parametrize(
    "name", ["# Ann", "seed: 3", "a, b", "(", "-> x *", '"{q}"', "easy seed 1", "\ufeffÅsa", "علی", "🦀", "A\u2028B"]
)
def test_odd_names_come_back(name):
    assert reopened(tw.new("toy", [name, "Bo"]))._cursor.match.names[0] == " ".join(name.split())


@pytest.mark.parametrize(
    "comment",
    [
        "#",
        "## Title",
        "seed: 3",
        "(\n)",
        "1. roll *",
        "a\n\n\n   b",
        "a\u2028b\x0cc\x85d",
        "\ufeff",
        "a\n\tb",
        "x" * 2000,
    ],
    ids=lambda comment: ascii(comment[:12]),
)
def test_odd_comments_come_back(comment):
    game = endless()
    game.comment(comment)
    game.play("roll")
    game.comment(comment)

    assert [node.comment for node in reopened(game)._cursor.line] == [comment, comment]


def test_hundreds_of_take_backs_on_the_way_forward_still_load():
    game = endless()
    for _ in range(400):
        game.play("draw")
        game.back()
        game.play("roll")

    assert depth(reopened(game).record()) <= DEEPEST


def test_hundreds_of_take_backs_on_the_way_back_still_load():
    game = endless()
    game.play(*["roll"] * 400)
    for ply in reversed(range(400)):
        game.goto(ply)
        game.play("draw")

    assert depth(reopened(game).record()) == 1


def test_a_deep_tree_keeps_the_order_of_its_branches():
    game, rng = endless(players=[{"hand": ["sun-1"]}] * 2), Random(1)
    for _ in range(400):
        for move in rng.sample(["roll", "draw", "sell", "bury"], 4):
            game.play(move)
            game.back()
        game.play("roll")
    game.goto(350)
    game.play("bury")
    game.back(20)

    assert " ^" in reopened(game).record()
