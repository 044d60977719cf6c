"""An unfinished run is private to its table, and enters the game whole."""

import pytest

import tablewidgets as tw
from tests.presenter.page import Page

HAND = ["crab-1", "crab-2", "crab-5", "seahorse-1", "seahorse-4", "squid-1"]


@pytest.fixture
def game():
    return tw.position("abyss", {"players": [{"hand": HAND}, {}], "court": ["Reaper", "Keeper", "Sage", "Elder"]})


def test_a_draft_reaches_neither_the_game_nor_another_table(game):
    page, other = Page(game, 0), Page(game, "all")

    page.play("recruit Reaper", "pay crab-5")

    assert page.view["draft"] == ["recruit Reaper", "pay crab-5"]
    assert (game.ply, len(other.views)) == (0, 1)

    page.play("pay seahorse-4", "confirm")

    assert [view["ply"] for view in other.views] == [0, 4]
    assert page.view["draft"] == []


def test_the_payment_shows_its_price_the_pearls_due_and_the_card_to_affiliate(game):
    page = Page(game, 0)

    page.play("recruit Reaper", "pay crab-2", "pay seahorse-4")

    payment = page.view["board"]["payment"]
    assert (payment["price"], payment["races"], payment["pearls"], payment["affiliate"]) == (7, 2, 1, ["crab-2"])
    assert page.words(page.view["prompt"]["buttons"][0]["label"]) == "Recruit with 2 allies + 1 pearl"


def test_any_pick_can_be_taken_back(game):
    page = Page(game, 0)
    page.play("recruit Reaper", "pay crab-5", "pay seahorse-4", "pay crab-1")

    page.do("unpick", move="pay crab-5")
    assert page.view["draft"] == ["recruit Reaper", "pay seahorse-4", "pay crab-1"]

    page.do("unpick", move="recruit Reaper")
    assert page.view["draft"] == []


def test_cancelling_costs_nothing_even_at_the_choice_of_affiliation(game):
    page, before = Page(game, 0), game.record()
    page.play("recruit Keeper", "pay seahorse-4", "pay crab-1", "pay squid-1", "confirm")
    assert page.view["moves"] == ["affiliate crab-1", "affiliate squid-1"]

    page.do("cancel")

    assert game.record() == before
    assert page.view["board"] == page.views[0]["board"]


def test_the_suggestion_replaces_the_picks_with_the_cheapest_payment(game):
    page = Page(game, 0)
    page.play("recruit Reaper", "pay crab-5", "pay seahorse-4")

    page.do("suggest")

    assert sum(int(step[-1]) for step in page.view["draft"][1:]) == 7
    assert "confirm" in page.view["moves"]


def test_a_refused_pick_leaves_the_draft_as_it_was(game):
    page = Page(game, 0)
    page.play("recruit Reaper", "pay crab-5", "pay seahorse-4")

    assert page.refusal("play", move="pay squid-1")[0] == "A26"
    assert page.view["draft"] == ["recruit Reaper", "pay crab-5", "pay seahorse-4"]


def test_a_run_begun_in_python_can_be_unpicked_and_finished_on_the_table(game):
    page = Page(game, 0)
    game.play("recruit Reaper", "pay crab-1")

    page.do("unpick", move="pay crab-1")
    page.play("pay crab-5", "pay seahorse-4", "confirm")

    assert [row["move"] for row in game.history()] == ["recruit Reaper", "pay crab-5", "pay seahorse-4", "confirm"]


def test_a_change_to_the_game_or_the_viewpoint_drops_the_draft(game):
    page = Page(game, 0)
    page.play("recruit Reaper", "pay crab-5")
    page.do("viewpoint", viewpoint="spectator")
    assert (page.view["draft"], page.view["board"]["picked"]) == ([], [])

    page.do("viewpoint", viewpoint=0)
    page.play("recruit Reaper")
    game.play("explore")
    assert page.view["draft"] == []


def test_a_spectator_cannot_cancel_a_run_that_python_began(game):
    game.play("recruit Reaper")

    assert Page(game, "spectator").refusal("cancel") == (None, "Nothing is picked on this table.")
    assert game.ply == 1


def test_drafts_work_for_any_game(toy):
    game = tw.position("toy", {"players": [{"hand": ["sun-1", "moon-3"]}, {}]})
    page = Page(game, 0)

    page.play("sell")
    page.do("suggest")
    page.do("unpick", move="pick sun-1")
    page.play("confirm")

    assert game.view(0)["players"][0]["coins"] == 3


def test_another_piece_takes_the_place_of_the_first_and_of_all_picked_for_it(game):
    page = Page(game, 0)
    page.play("recruit Reaper", "pay crab-5")

    page.do("repick", move="recruit Keeper")

    assert (page.view["draft"], page.view["board"]["payment"]["lord"], game.ply) == (["recruit Keeper"], "Keeper", 0)


def test_a_run_begun_in_python_can_be_begun_again_with_another_piece(game):
    page = Page(game, 0)
    game.play("recruit Reaper", "pay crab-1")

    page.do("repick", move="recruit Keeper")

    assert (page.view["draft"], game.ply) == (["recruit Keeper"], 0)


@pytest.mark.parametrize(
    ("move", "why"), [("recruit Elder", "Elder"), ("explore", "'explore' cannot take the place of 'recruit Reaper'.")]
)
def test_a_piece_that_cannot_take_the_place_leaves_the_draft_as_it_was(game, move, why):
    page = Page(game, 0)
    assert page.refusal("repick", move=move)[1] == "Nothing is picked on this table."
    page.play("recruit Reaper", "pay crab-5")

    assert why in page.refusal("repick", move=move)[1]
    assert (page.view["draft"], game.ply) == (["recruit Reaper", "pay crab-5"], 0)
