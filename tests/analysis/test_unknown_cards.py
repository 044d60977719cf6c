"""Hints and the review of a game that was followed from one seat."""

import pytest

import tablewidgets as tw
from tests.core.helpers import refused
from tests.presenter.page import Page
from tests.presenter.transcribing.scribe import dealt
from tests.unknown.seeing import blanked, whole_game


def some_moves(game_id, first, count):
    """Part of a game, as seat 0 saw it."""
    seen = tw.loads(blanked(whole_game(game_id, 2, 1), lambda due: 0 not in due.seen_by))
    lines = [line for line in seen.record().splitlines() if line][-seen.ply :]
    seen.goto(first)
    game = tw.position(game_id, seen.position())
    game.play(*lines[first : first + count])
    return game


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_seat_that_followed_the_game_gets_hints_and_a_review(game_id):
    game = some_moves(game_id, 50, 14)

    rows = tw.review(game, viewpoint=0, iterations=1).rows

    judged = [row for row in rows if row["cost"] is not None]
    assert {row["seat"] for row in judged} == {0}
    assert all(sum(row["win_chances"]) == pytest.approx(1) for row in rows)
    game.goto(judged[0]["ply"] - len(judged[0]["move"].split(", ")))
    assert [row["move"] for row in tw.analyse(game, iterations=3).rows if row["played"]] == [judged[0]["move"]]


def test_an_end_whose_winner_is_unknown_has_an_estimate_until_the_card_is_named():
    # Ann will have 3 points, and Bo's one monster token is worth 2, 3 or 4.
    position = {"players": [{}, {"monster_tokens": ["?"], "pearls": 0}], "closer": 1, "council": {"crab": ["crab-3"]}}
    game = tw.position("abyss", position | {"known": {"council": ["crab-3"]}})
    game.play("council crab")
    assert (game.is_over, game.winners()) == (True, [])

    review = tw.review(game, iterations=8)

    assert 0.6 < review.rows[-1]["win_chances"][0] < 0.99
    assert all(margin for _, margin in Page(game, 0).fetch("analyse")["chances"])
    table = review.table._presenter
    review.table.game.play(f"= {game._cursor.rules.face_down(game._cursor.now.state)[0].place}: token-4")
    assert table.view()["review"]["in_view"] is False
    assert tw.review(review.table.game, iterations=1).rows[-1]["win_chances"] == [0, 1]


def test_a_score_sheet_is_reviewed_for_the_seat_that_keeps_it():
    page = dealt()
    page.type("explore -> crab-5", "buy -> squid-1", "take")

    rows = tw.review(page.game, iterations=1).rows

    assert [(row["move"], row["cost"] is not None) for row in rows][1:] == [("buy", False), ("take", True)]


def test_all_cards_do_not_judge_a_rival_whose_hand_nobody_saw():
    game = tw.position("abyss", {"players": [{}, {"hand": 5}], "to_move": 1, "council": {"crab": ["crab-3"]}})
    page = Page(game, "all")

    assert "nobody has named" in page.words(page.fetch("analyse")["why"])
    game.play("council crab")
    assert tw.review(game, iterations=1).rows[0]["cost"] is None


def test_a_move_that_names_unknown_cards_is_weighed_if_they_are_likely_enough():
    game = tw.position("abyss", {"players": [{"hand": ["?"] * 4, "pearls": 9}, {}], "court": ["Sage", "Miller"]})
    page = Page(game, 0)
    while not (answer := page.fetch("analyse"))["rows"]:
        pass
    assert not any("pay" in " ".join(row["steps"]) for row in answer["rows"])

    unlikely = "recruit Miller, pay seahorse-5, pay crab-5, pay crab-4, pay crab-4, confirm"
    with refused("cannot be weighed until"):
        tw.analyse(game, moves=[unlikely])
    rows = tw.analyse(game, iterations=3, moves=["recruit Miller, pay seahorse-1"]).rows
    assert any(row["move"].startswith("recruit Miller, pay seahorse-1") for row in rows)

    game.play(*unlikely.split(", "))
    assert tw.review(game, viewpoint=0, iterations=1).rows[0]["cost"] is None
