"""Lines beside the main one: listed, followed, promoted, deleted and redrawn."""

from random import Random

import pytest

import tablewidgets as tw
from tests.core.helpers import play_randomly, played, refused, shape, wander


@pytest.fixture
def forked():
    """roll, draw, roll; and in place of that draw, a roll. The cursor is on the variation."""
    game = tw.new("toy", 2, seed=1)
    game.play("roll", "draw", "roll")
    game.goto(1)
    game.play("roll")
    game.comment("Safer")
    return game


def branches(game):
    return [row["move"] for row in game.variations()]


def test_both_lines_stay_and_either_can_be_followed(forked):
    forked.back()
    assert [(row["move"], row["comment"]) for row in forked.variations()] == [("draw", ""), ("roll", "Safer")]

    forked.follow(0)
    forked.forward()
    assert played(forked) == ["roll", "draw", "roll"]

    forked.goto(1)
    forked.follow(-1)
    assert played(forked) == ["roll", "roll"]


def test_following_what_was_never_played_is_refused(forked):
    with refused("No move has been played from ply 2", keeping=forked):
        forked.follow(0)
    forked.back()
    with refused("The variation", "2", keeping=forked):
        forked.follow(2)


def test_promoting_reaches_back_through_every_fork(forked):
    forked.play("roll")
    forked.back()
    forked.play("draw")

    forked.promote()

    assert played(forked) == ["roll", "roll", "draw"]
    forked.back()
    assert branches(forked) == ["draw", "roll"]
    forked.back()
    assert branches(forked) == ["roll", "draw"]


def test_deleting_the_main_line_leaves_the_variation_in_its_place(forked):
    forked.back()
    forked.follow(0)

    forked.delete()

    assert (forked.ply, branches(forked)) == (1, ["roll"])
    forked.forward()
    assert "Safer" in forked.record()
    assert "draw" not in forked.record()


def test_deleting_takes_a_whole_run_but_spares_another_that_began_alike():
    game = tw.position("toy", {"players": [{"hand": ["sun-1", "sun-2"]}, {}]})
    game.play("sell", "pick sun-1", "confirm")
    game.goto(0)
    game.play("sell", "pick sun-2", "confirm")

    game.delete()
    assert game.ply == 0
    game.forward(3)
    assert played(game) == ["sell", "pick sun-1", "confirm"]

    game.delete()
    assert (game.ply, game.variations()) == (0, [])


def test_the_start_can_be_neither_deleted_nor_redrawn():
    game = tw.new("toy", 2, seed=1)
    with refused("no move to delete", keeping=game):
        game.delete()
    with refused("The deal cannot be redrawn", keeping=game):
        game.redraw("sun-1")


def test_what_if_a_monster_had_come():
    game = tw.position("abyss", {"next": ["crab-5"]})
    game.play("explore")

    game.redraw("Monster")

    assert "fight pearl" in game.moves()
    game.back()
    assert [row["outcomes"] for row in game.variations()] == [["crab-5"], ["monster"]]


def test_the_same_other_outcome_twice_is_one_variation_and_the_old_one_leads_back():
    game = tw.position("toy", {"next": ["1"]})
    game.play("roll")

    for roll in ("2", "2", "1"):
        game.redraw(roll)
        assert game.scores()[0]["coins"] == int(roll)

    game.back()
    assert len(game.variations()) == 2


@pytest.mark.parametrize(
    ("outcomes", "words"),
    [((), "takes the outcomes"), (("6",), "6"), (("sun-1",), "sun-1"), (("1", "2"), "2"), (("sol",), "'sol'")],
)
def test_an_outcome_that_was_not_possible_is_refused(outcomes, words):
    game = tw.new("toy", 2, seed=1)
    game.play("roll")

    with refused(words, keeping=game):
        game.redraw(*outcomes)


def test_any_tree_that_these_make_survives_a_record(game_id):
    rng, redrawn = Random(5), 0
    game = wander(tw.new(game_id, seed=5), seed=5, rounds=6)
    for _ in range(40):
        play_randomly(game, rng.randint(1, 6), rng)
        if game.history()[-1]["outcomes"]:
            game.back()
            others = [outcome for pile in game.odds("all").values() for outcome in pile]
            game.forward()
            for outcome in rng.sample(others, len(others)):
                try:
                    game.redraw(outcome)
                except tw.TableError:
                    continue
                redrawn += 1
                break
        rng.choice([game.promote, game.promote, game.delete, game.back])()

    assert redrawn
    assert shape(tw.loads(game.record())) == shape(game)
    assert game._cursor.match.size == len(shape(game)[0]) - 1


def test_a_seat_goes_to_a_bot_and_back_with_its_name_and_the_record_follows():
    game = tw.new("toy", ["Ann", tw.bot("easy")], seed=1)

    game.set_player(0, tw.bot("random"))
    game.set_player(1)
    twin = tw.loads(game.record())

    assert twin.step() == game.step()
    assert [player["name"] for player in twin.view()["players"]] == ["Ann", "Player 2"]
    with refused("Player 2 is not a bot", keeping=twin):
        twin.step()


@pytest.mark.parametrize(("seat", "player", "words"), [(2, None, "The seat"), (0, 7, "not 7"), (0, "easy", "tw.bot")])
def test_an_impossible_change_of_player_is_refused(seat, player, words):
    game = tw.new("toy", 2)
    with refused(words, keeping=game):
        game.set_player(seat, player)
