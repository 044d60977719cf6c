"""Only a hand and the coming draws are hidden (K24)."""

import json
from random import Random

import pytest

import tablewidgets as tw
from tests.games.karnag.helpers import DECK, after_a_pass, moves, phase, resolving, stage
from tests.presenter.page import Page

RIVALS = pytest.mark.parametrize("viewpoint", [1, "spectator"])


def seen(game, viewpoint):
    page = Page(game, viewpoint)
    return game.view(viewpoint), game.log(viewpoint), game.scores(viewpoint), repr(game), page.view


def test_a_hand_shows_to_its_owner_and_is_a_count_to_the_others_k24():
    game = stage({"cards": ["wind", "lure"]}, {"cards": ["spring"]})

    hands = {eyes: [each["cards"] for each in game.view(eyes)["players"]] for eyes in (0, 1, "spectator", "all")}

    assert hands == {
        0: [["lure", "wind"], 1],
        1: [2, ["spring"]],
        "spectator": [2, 1],
        "all": [["lure", "wind"], ["spring"]],
    }


def test_coming_draws_are_hidden_from_everyone_k24():
    row = ["T1", "T2", "T3", "T4", "T5", "T6"]
    one = stage(tiles=row, next=["wind", "raja", "new-2", "T3"])
    other = stage(tiles=row, next=["lure", "golem", "new-4", "T5"], seed=1)

    assert seen(one, "all") == seen(other, "all")


@RIVALS
@pytest.mark.parametrize(("half", "play"), [("card", []), ("T6 minor", ["capture d1"])])
def test_a_drawn_card_is_named_only_to_the_one_who_draws_it_k24(viewpoint, half, play):
    games = [resolving(half, {"druids": ["d1"]}, creatures=["shadow d2"], next=[card]) for card in ("wind", "lure")]
    for game in games:
        game.play(*play)

    assert seen(games[0], viewpoint) == seen(games[1], viewpoint)
    assert "Ann draws a card." in games[0].log(viewpoint)
    assert "Ann draws Wind." in games[0].log(0)


@RIVALS
def test_the_steps_after_a_draw_do_not_name_the_card_k24(viewpoint):
    games = [after_a_pass(cubes={"T1": {"minor": [0]}}, next=[card]) for card in ("wind", "lure")]

    one, other = (Page(game, viewpoint).view["events"] for game in games)

    assert "draw" in [event["kind"] for event in one]
    assert any("step" in event for event in one)
    assert one == other


@RIVALS
def test_a_hand_that_cannot_be_played_is_asked_like_any_other_k24(viewpoint):
    useless, useful = (resolving("study", {"cards": [card]}) for card in ("pierce", "spring"))
    assert (phase(useless), moves(useless)) == ("card", {"pass"})

    assert seen(useless, viewpoint) == seen(useful, viewpoint)
    useless.play("pass")
    useful.play("pass")
    assert seen(useless, viewpoint) == seen(useful, viewpoint)


@RIVALS
def test_a_rival_who_tries_cards_learns_nothing_from_the_refusals_k24(viewpoint):
    pages = [Page(resolving("study", {"cards": [card]}), viewpoint) for card in ("pierce", "spring")]

    answers = [[page.refusal("play", move=f"play {card}") for card in DECK] for page in pages]

    assert answers[0] == answers[1]


def test_a_refusal_depends_on_no_hand_but_the_movers_k24():
    games = [resolving("study", {"cards": ["wind"]}, {"cards": [card]}) for card in ("pierce", "spring")]

    answers = [[repr(game.why_not(f"play {card}")) for card in DECK] for game in games]

    assert answers[0] == answers[1]


def test_a_played_card_is_public_k24():
    game = resolving("study", {"cards": ["spring", "wind"]})

    game.play("play spring")

    assert (game.view(1)["played"], game.view(1)["players"][0]["cards"]) == (["spring"], 1)
    assert game.log(1)[-1] == "Ann plays Spring and gains 5 energy."


@pytest.mark.parametrize("seed", range(3))
def test_a_game_in_which_no_card_is_played_names_none_to_a_spectator_k24(seed):
    game, rng = tw.new("karnag", players=3, seed=seed, rounds=3), Random(seed)
    page = Page(game, "spectator")
    while not game.is_over:
        game.play(
            "cube T1 minor"
            if "cube T1 minor" in game.moves()
            else rng.choice([m for m in game.moves() if m.verb != "play"])
        )

    shown = json.dumps([page.views, game.view(), game.log(), repr(game)]).lower()

    assert game.view()["deck"] <= 14
    assert [card for card in DECK if card in shown] == []
