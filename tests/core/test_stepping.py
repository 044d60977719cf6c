from random import Random

import pytest

import tablewidgets as tw
from tests.core.helpers import endless, play_randomly, played, refused


def test_every_ply_can_be_visited_again(game_id):
    game, rng = tw.new(game_id, seed=3), Random(3)
    seen = [(game.position(), game.log("all"))]
    while not game.is_over and game.ply < 50:
        game.play(rng.choice(game.moves()))
        seen.append((game.position(), game.log("all")))

    for ply in rng.sample(range(len(seen)), len(seen)):
        game.goto(ply)
        assert (game.ply, game.position(), game.log("all")) == (ply, *seen[ply])


def test_back_and_forward_move_by_one_or_more():
    game = endless()
    game.play(*["roll"] * 5)

    plies = []
    for step in (game.back, lambda: game.back(3), game.forward, lambda: game.forward(2), lambda: game.back(0)):
        step()
        plies.append(game.ply)

    assert plies == [4, 1, 2, 4, 4]


@pytest.mark.parametrize("method", ["back", "forward", "goto"])
@pytest.mark.parametrize("given", [-1, 4, 1.0, "1", True, None])
def test_steps_stay_on_the_line(method, given):
    game = endless()
    game.play("roll", "roll", "roll")
    game.back()

    with refused("whole number from 0 to", repr(given), keeping=game):
        getattr(game, method)(given)


@pytest.mark.parametrize("way", ["back", "forward"])
def test_stepping_off_either_end_says_so(way):
    with refused(f"At ply 0 of 0, there is no move to step {way} over."):
        getattr(endless(), way)()


def test_the_same_move_again_opens_no_variation():
    game = endless()
    game.play("roll", "draw", "roll")
    record = game.record()
    game.goto(0)

    game.play("roll")
    game.forward(2)

    assert game.record() == record


def test_another_move_opens_a_variation_and_nothing_is_lost():
    game = endless()
    game.play("roll", "roll", "roll", "roll")
    main = game.history()
    game.goto(1)

    game.play("draw", "draw")
    game.goto(0)
    game.forward(3)
    assert played(game) == ["roll", "draw", "draw"]

    game.goto(1)
    game.play("roll")
    game.forward(2)
    assert game.history() == main


def test_one_play_can_run_from_old_moves_into_new_ones():
    game = endless()
    game.play("roll", "roll", "roll")
    game.goto(0)

    game.play("roll", "roll", "draw", "roll")

    assert played(game) == ["roll", "roll", "draw", "roll"]
    assert game._cursor.match.size == 5


@pytest.mark.parametrize("seed", range(5))
def test_stepping_back_and_trying_another_way_turns_up_the_same_card(seed):
    game = tw.new("toy", seed=seed)
    game.play("draw")
    card = game.history()[-1]["outcomes"]
    game.back()

    game.play("roll", "roll", "draw")

    assert game.history()[-1]["outcomes"] == card


def test_stepping_has_no_effect_on_later_draws(game_id):
    straight = play_randomly(tw.new(game_id, seed=4), 40, Random(4))
    restless = tw.new(game_id, seed=4)

    for move in played(straight):
        restless.play(restless.moves()[-1])
        restless.back()
        restless.play(move)

    assert restless.history() == straight.history()


def test_a_comment_belongs_to_its_move():
    game = endless()
    game.comment("Before all.")
    game.play("roll")
    game.comment("First thoughts.")
    game.comment("  Second thoughts.  \r\n\r\n  Indented.\n")
    game.play("roll")

    assert [node.comment for node in game._cursor.line] == ["Before all.", "Second thoughts.\n\n  Indented.", ""]


@pytest.mark.parametrize(
    ("given", "words"),
    [(None, "is text"), ("x" * 2001, "at most 2,000"), ("a\0b", "cannot be saved"), ("\ud800", "cannot be saved")],
    ids=["none", "long", "null", "surrogate"],
)
def test_a_comment_that_could_not_be_saved_is_refused(given, words):
    game = endless()
    game.comment("Kept.")

    with refused(words, keeping=game):
        game.comment(given)
