"""Each refusal names its rule, and the obstacle or the numbers."""

from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.games.karnag import GAME_TYPE
from tests.games.karnag.helpers import ended, refusal, resolving, stage
from tests.presenter.page import Page


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("post d1", "K3: A post holds one druid, and Bo has one on d1."),
        ("post a1", "K3: A druid cannot stand on a1, which is a corner."),
        ("post d4", "K3: A druid stands on the path, and d4 is not on it."),
        ("pass", "K7: First Ann must put a druid on a post."),
    ],
)
def test_posting(move, why):
    assert refusal(stage({}, {"druids": ["d1"]}, phase="post"), move) == why


@pytest.mark.parametrize(
    ("move", "why"),
    [
        ("cube T3 major", "K15: Gem (T3 major) is full: it has 2 slots."),
        ("cube T1 minor", "K15: Card (T1 minor) is full: it has 1 slot."),
        ("pass", "K15: First Bo must place a cube."),
        ("post d1", "K7: Druids are posted at set-up, and now Bo is to place a cube."),
        ("move council", "K17: Druids walk in a Move action, and now Bo is to place a cube."),
        ("gem d1 a4", "K18: A gem is placed in a Gem action, and now Bo is to place a cube."),
        ("capture d1", "K19: A creature is caught in a Capture action, and now Bo is to place a cube."),
        ("potion d1", "K20: A potion is brewed in a Potion action, and now Bo is to place a cube."),
        ("learn mana", "K21: A track rises only by a knowledge step, and now Bo is to place a cube."),
        ("shift d4", "K22: A gem is moved in a Shift action, and now Bo is to place a cube."),
        ("control d4", "K22: A creature is moved in a Control action, and now Bo is to place a cube."),
        ("to d4", "K16: A destination comes after picking a piece to move, and now Bo is to place a cube."),
        (
            "play wind",
            "K23: A card from your hand is played just before your cube’s action, and now Bo is to place a cube.",
        ),
    ],
)
def test_placing_cubes(move, why):
    assert refusal(stage(cubes={"T3": {"major": [0, 1]}, "T1": {"minor": [0]}}), move) == why


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], "move e1", "K17: You have no druid on e1."),
        (["move d1", "to f1"], "move f1", "K17: The druid on f1 has already moved in this action."),
        (["move d1", "to i1"], "move council", "K17: The nearest vacant post is 2 steps away, and you have 1 left."),
        (["move council", "to b1"], "move council", "K17: You have no druid in the council."),
        (["move d1"], "to a5", "K17: The way to a5 takes 7 steps, and you have 6."),
        (["move d1"], "to e1", "K3: A post holds one druid, and Bo has one on e1."),
        (["move d1"], "to a1", "K3: A druid cannot stand on a1, which is a corner."),
        (["move d1"], "to d2", "K3: A druid stands on the path, and d2 is not on it."),
        (["move d1"], "to d1", "K17: The piece must end on another cell than d1."),
        (["move d1"], "to council", "K17: Nothing may be moved into the council."),
        (["move d1"], "pass", "K17: First Ann must say where the piece on d1 goes."),
        (["move council"], "move d1", "K17: First Ann must say where the druid from the council goes."),
        ([], "cube T1 major", "K15: Cubes are placed before any resolves, and now Ann is to move druids."),
    ],
)
def test_moving(before, move, why):
    game = resolving("move", {"druids": ["d1", "k6"]}, {"druids": ["e1"]})
    game.play(*before)

    assert refusal(game, move) == why


@pytest.mark.parametrize(
    ("druids", "why"),
    [
        ("d1 d11", "K18: The rays from d1 and d11 do not cross at right angles."),
        ("d1 e1", "K18: The rays from d1 and e1 do not cross at right angles."),
        ("d1 a5", "K4: The wall on c5 stops the ray from a5."),
        ("f1 a8", "K4: The gate on f6 stops the ray from f1."),
        ("h1 k8", "K4: The menhir on h3 stops the ray from h1."),
        ("k4 e1", "K4: The Raja on i4 stops the ray from k4."),
        ("c1 a3", "K18: The rays cross on c3, but the swamp is there."),
        ("c1 a5", "K18: The rays cross on c5, but the wall is there."),
        ("d11 a8", "K18: The rays cross on d8, but the gem is there."),
        ("f1 a6", "K18: The rays cross on f6, but the gate is there."),
        ("e1 a7", "K18: The rays cross on e7, but no gem may stand on the rim."),
        ("d1 a7", "K18: A gem on d7 costs 9 energy, and you have 7: 2 too little."),
    ],
)
def test_placing_a_gem(druids, why):
    # The third druid makes some gem possible, or the action would be skipped.
    third = {"k4 e1": "j1", "h1 k8": "j11", "f1 a8": "b11", "d11 a8": "b11"}.get(druids, "a2")
    ann = {"druids": [*druids.split(), third], "energy": 7}
    game = resolving("gem", ann, {"menhirs": ["h3"], "gems": ["d8"]}, creatures=["raja i4"], swamps=["c3"])

    assert refusal(game, f"gem {druids}") == why


@pytest.mark.parametrize(
    ("post", "why"),
    [
        ("b1", "K19: The ray from b1 crosses the clearing and meets no creature."),
        ("g1", "K4: The wall on g3 stops the ray from g1."),
        ("f1", "K4: The gate on f6 stops the ray from f1."),
        ("h1", "K19: Capturing the Golem on h8 costs 10 energy, and you have 9: 1 too little."),
    ],
)
def test_capturing(post, why):
    game = resolving("capture", {"druids": ["d1", post], "energy": 9}, creatures=["ghoul d2", "golem h8", "raja g4"])

    assert refusal(game, f"capture {post}") == why


def test_capturing_again_with_another_druid():
    game = resolving("capture", {"druids": ["d1", "h1"]}, creatures=["ghoul d2", "ghoul d3", "ghoul h2"])
    game.play("capture d1")

    assert refusal(game, "capture h1") == "K19: Only the druid on d1, which has just captured, may capture again."


@pytest.mark.parametrize(("move", "rule"), [("gem d1 k4", "K18"), ("capture k4", "K19"), ("potion k4", "K20")])
def test_using_a_rivals_druid(move, rule):
    game = resolving(move.split()[0], {"druids": ["d1", "a2"]}, {"druids": ["k4"]}, creatures=["ghoul d4"])

    assert refusal(game, move) == f"{rule}: You have no druid on k4."


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], "shift b4", "K22: The menhir on b4 never moves."),
        ([], "shift h8", "K22: You have no gem on h8."),
        ([], "shift b5", "K22: There is no free cell that the gem on b5 could step to."),
        (["shift d6"], "to e6", "K22: A gem stays off the rim and the path, so it cannot go to e6."),
        (["shift d6"], "to a6", "K22: A gem stays off the rim and the path, so it cannot go to a6."),
        (["shift d6"], "to b6", "K2: The cell b6 is not free: the swamp is there."),
        (["shift d6"], "to h6", "K22: The shortest free way from d6 to h6 takes 8 steps, and Shift allows 4."),
        (["shift d6"], "to j2", "K22: No way over free cells leads from d6 to j2."),
    ],
)
def test_shifting(before, move, why):
    game = resolving("shift", {"gems": ["d6", "b5"], "menhirs": ["b4", "i2", "j3"]}, {"gems": ["h8"]})
    game.play(*before)

    assert refusal(game, move) == why


@pytest.mark.parametrize(
    ("before", "move", "why"),
    [
        ([], "control d4", "K22: No creature stands on d4."),
        ([], "control b5", "K22: There is no free cell that the Raja on b5 could step to."),
        (["control h9"], "to h11", "K22: A creature cannot be made to escape, and h11 is on the path."),
        (["control h9"], "to h5", "K22: The shortest free way from h9 to h5 takes 4 steps, and Control allows 3."),
        (["control h9"], "to f6", "K2: The cell f6 is not free: the gate is there."),
        (["control h9"], "to h9", "K22: The piece must end on another cell than h9."),
    ],
)
def test_controlling(before, move, why):
    game = resolving("control", {"menhirs": ["b4"]}, creatures=["ghoul h9", "raja b5"])
    game.play(*before)

    assert refusal(game, move) == why


def test_learning():
    game = resolving("study", {"tracks": {"mana": 4}})

    assert refusal(game, "learn mana") == "K21: Your Mana is already at the top level, 4."
    assert refusal(game, "pass") == "K21: First Ann must take a knowledge step."
    assert stage(phase="council").why_not("pass") is None


def test_playing_a_card():
    game = resolving("study", {"cards": ["pierce"]})

    assert refusal(game, "play wind") == "K23: You hold no Wind card."
    assert (
        refusal(game, "play pierce") == "K23: Pierce is played only on a Gem or Capture cube, and this is a Study cube."
    )


def test_playing_on_after_the_end():
    assert refusal(ended(), "pass") == "K29: The game is over."


def test_notation_ignores_case_and_spaces_and_a_slip_gets_a_hint():
    game = stage()

    game.play("  CUBE   t3 Major ")

    assert game.history()[0]["move"] == "cube T3 major"
    with pytest.raises(tw.TableError, match="Did you mean 'cube T3 major'"):
        game.play("cube major T3")


def test_every_rule_that_a_refusal_cites_can_be_read_on_the_page():
    game, rng, cited = tw.new("karnag", seed=1), Random(1), set()
    tries = list(GAME_TYPE.moves)
    while not game.is_over:
        cited |= {why.rule for move in rng.sample(tries, 30) if (why := game.why_not(move))}
        game.play(rng.choice(game.moves()))
    entries = [entry for chapter in Page(game).fetch("book")["chapters"] for entry in chapter["rules"]]

    assert len(cited) > 8
    assert cited <= {rule for entry in entries if entry["text"] for rule in entry["ids"]}


@pytest.mark.parametrize(
    ("phase", "typed", "example"), [("gem", "gem d4", "gem d1 a4"), ("move", "move d1 e1", "move d1")]
)
def test_a_move_with_a_word_too_few_or_too_many_gets_a_legal_example(phase, typed, example):
    game = tw.position("karnag", {"players": [{"druids": ["d1", "a4"]}, {}], "phase": phase})

    with pytest.raises(tw.TableError, match=f"Such a move is written like '{example}'"):
        game.play(typed)
