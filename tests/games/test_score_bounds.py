"""A mat shows the true score, or with a plus a score that the true one is not below."""

from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.core.layout import Mat
from tests.games.abyss.helpers import ALLIES, LOCATIONS, stage

HARMED_BY_A_HAND = ["Coral Barrier", "Chamber of Allies", "City of Mirrors"]


def shown(game, viewpoint):
    """Each seat's total, and whether it has a plus."""
    mats = [part for part in game._cursor.rules.display.layout(game.view(viewpoint)) if isinstance(part, Mat)]
    return [(game.scores(viewpoint)[mat.seat]["total"], mat.hides_points) for mat in sorted(mats, key=lambda m: m.seat)]


def assert_true_from_every_viewpoint(game):
    truth = [score["total"] for score in game.scores("all")]
    for viewpoint in ("all", "spectator", *range(len(truth))):
        for true, (points, plus) in zip(truth, shown(game, viewpoint), strict=True):
            assert points <= true if plus else points == true, (viewpoint, game.position())


def test_a_game_between_easy_bots_shows_no_more_than_the_true_49():
    game = tw.new("abyss", [tw.bot("easy")] * 2, seed=5)
    while game.ply < 127:
        game.step()
    seat = [score["total"] for score in game.scores()].index(49)

    assert shown(game, "spectator")[seat] == (46, True)  # four hidden cards could leave the Chamber of Allies at 7
    assert ">46+<" in game.to_svg()


@pytest.mark.parametrize("game_id", tw.game_ids())
@pytest.mark.parametrize(("seats", "seed"), [(2, 5), (3, 1), (4, 2)])
def test_every_moment_of_a_game(game_id, seats, seed):
    game, rng = tw.new(game_id, seats, seed=seed), Random(seed)
    while not game.is_over:
        game.step(tw.bot(rng.choice(["easy", "easy", "random"])))
        if game_id == "abyss" or not game.ply % 5:
            assert_true_from_every_viewpoint(game)
    assert_true_from_every_viewpoint(game)


def test_any_hand_with_any_locations():
    rng = Random(0)
    for _ in range(300):
        allies, tiles = rng.sample(ALLIES, 16), [*dict.fromkeys(HARMED_BY_A_HAND + rng.sample(LOCATIONS, 4))]
        rng.shuffle(tiles)
        players = [{"hand": own[: rng.randrange(7)], "affiliated": own[6:]} for own in (allies[:8], allies[8:])]
        assert_true_from_every_viewpoint(
            stage(*({**player, "locations": tiles[seat::2]} for seat, player in enumerate(players)))
        )


@pytest.mark.parametrize(
    ("mine", "theirs", "cards", "least"),
    [
        ("Coral Barrier", "Jail", 2, 20 - 2 - 2),
        ("Coral Barrier", "Jail", 7, 20 - 2 - 5),
        ("Chamber of Allies", "Jail", 1, 3 + 1 + 3),
        ("Chamber of Allies", "Jail", 3, 3 + 1 + 1),
        ("City of Mirrors", "Coral Barrier", 1, 20 - 2 - 1),
        ("Chasm", "Jail", 3, 5 + 3),
    ],
)
def test_a_location_counts_the_least_that_a_hidden_hand_can_leave_it(mine, theirs, cards, least):
    me = {"locations": [mine], "affiliated": ["crab-5", "squid-3"], "hand": ALLIES[13 : 13 + cards]}
    game = stage(me, {"locations": [theirs]})

    assert game.scores(1)[0]["locations"] == least
    assert game._cursor.rules.display.board(game.view(1))["players"][0]["worth"][mine] == least


def test_the_plus_stays_while_the_last_cards_of_a_hand_are_being_paid():
    game = stage({"hand": ["crab-4", "crab-3"]}, court=["Commander"])
    game.play("recruit Commander", "pay crab-4", "pay crab-3")

    assert (shown(game, 0)[0], shown(game, 1)[0]) == ((3, False), (0, True))
