"""Placing, turning over and naming face-down pieces."""

from dataclasses import replace
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.core.chance import write_position
from tablewidgets.presenter.editor.sketch import faults, sketched
from tests.presenter.editor.editing import Editing
from tests.presenter.editor.reaching import Teacher
from tests.presenter.editor.test_any_game import random_click
from tests.presenter.editor.test_every_moment import settled
from tests.presenter.page import Page
from tests.unknown.seeing import moments
from tests.unknown.tables import half_seen, staged

every_game = pytest.mark.parametrize("game_id", tw.game_ids())


def with_unknown(game_id):
    played = half_seen(game_id, 1)
    return [*staged(game_id), *(game.copy() for game in moments(played, every=played.ply // 2))]


@every_game
def test_they_stay_unknown_through_the_editor_and_its_call_and_can_all_be_placed(game_id):
    for game in with_unknown(game_id):
        position, page, teacher = game.position(), Editing(game), Teacher(game_id, 3)
        assert f'"format": {position["format"]}' in page.editor["call"]
        assert page.played().position() == position

        teacher.reach(goal := replace(teacher.sketch, position=sketched(replace(game._cursor.now, guessed=()))))

        assert settled(teacher.sketch) == settled(goal)
    assert eval(tw.edit(game).position_call, {"tw": tw}).position() == position


@every_game
def test_a_piece_that_is_turned_face_down_leaves_no_trace_and_can_be_named_again(game_id):
    game, rng = tw.new(game_id, 3, seed=2), Random(2)
    for _ in range({"karnag": 150}.get(game_id, 60)):
        game.step(tw.bot("easy"))
    teacher, turned = Teacher(game_id, 3), 0
    first = replace(teacher.sketch, position=sketched(game._cursor.now)).restarted()
    teacher.presenter.editor.change_to(first)
    vars(teacher).pop("parts", None)
    for name, part in teacher.parts.items():
        if "backs" in part and part["pieces"] and name != "removed":
            index = rng.randrange(len(part["pieces"]))
            piece, left = part["pieces"][index], first.left()

            teacher.edit("flip", name, piece=piece, index=index)

            assert faults(teacher.sketch) == []
            read = replace(first, position=write_position(teacher.sketch.moment()))
            assert read.left().get(piece, first.editing.pieces[piece].copies) == left[piece] + 1
            teacher.edit("flip", name, piece=teacher.parts[name]["pieces"][index], index=index, to=piece)
            assert (teacher.parts[name]["pieces"], faults(teacher.sketch)) == (part["pieces"], [])
            teacher.edit("undo")
            teacher.edit("undo")
            turned += 1
    assert turned > 1


@every_game
def test_random_clicks_among_them_never_raise(game_id):
    rng = Random(3)
    for game in staged(game_id)[:2]:
        page = Editing(game)
        palettes = page.presenter.static()["editor"]["palettes"]
        for _ in range(15):
            assert "error" not in page.send("edit", **random_click(page, palettes, rng))
            assert (page.editor["call"] is None) == bool(page.faults)


def test_any_card_that_is_left_can_be_named_and_too_many_backs_are_a_fault():
    page = Editing.staged("abyss", {"players": [{"monster_tokens": 19}, {}]})

    page.add("players[1].monster_tokens", "token-4")
    page.edit("flip", "players[0].monster_tokens", piece="?", index=0, to="token-4")
    assert (page.faults, page.editor["left"]["token-4"]) == ([], 0)

    page.add("players[1].monster_tokens", "?")
    assert len(page.faults) == 1 and "unknown" in page.faults[0]


def test_a_known_race_stays_with_its_card_and_lords_stay_under_a_location_that_is_turned():
    ann = {"hand": ["crab-1", "squid-3", "?"], "locations": ["Chasm"], "lords": [{"name": "Elder", "under": "Chasm"}]}
    page = Editing.staged("abyss", {"players": [ann, {}], "known": {"hands": [["crab-1", "squid"], []]}})

    page.edit("flip", "players[0].hand", piece="crab-1", index=0)
    page.remove("players[0].hand", "squid-3")
    page.edit("choose", "known.hands[0]", key="seahorse")
    page.edit("flip", "players[0].locations", piece="Chasm", index=0)

    position = page.played().position()
    assert (position["players"][0]["hand"], position["known"]["hands"][0]) == (["?", "?"], ["seahorse"])
    assert position["players"][0]["lords"][0]["under"] == "?"


def test_a_card_that_was_seen_going_into_the_deck_is_forgotten_once_it_is_placed():
    page = Editing.staged("abyss", {"players": [{"hand": 1}, {}]})

    for card in ("crab-5", "squid-5"):
        page.edit("choose", "known.deck", key=card)
    page.add("players[1].hand", "crab-5")

    assert page.played().position()["known"]["deck"] == ["squid-5"]


def test_a_face_down_ally_of_five_phases_has_a_level():
    page = Editing.staged("abyss-phases", {"players": [{"hand": ["A201"]}, {}]})

    page.add("players[0].hand", "?allies-3", "?allies-3")
    page.edit("flip", "players[0].hand", piece="A201", index=0)
    page.remove("players[0].hand", "?allies-3")

    ann = page.played().view("all")["players"][0]
    assert (ann["hand"], ann["hand_levels"]) == (["?", "?"], [0, 1, 1])


def test_what_everyone_must_see_takes_no_back():
    page = Editing.staged("abyss", {"players": [{"affiliated": ["crab-1"], "lords": 1}, {}]})

    assert page.refused("flip", "players[0].affiliated", piece="crab-1", index=0).endswith("face down there.")
    assert page.refused("add", "next", piece="?") == "There is no piece '?' here."
    assert page.refused("flip", "players[0].lords", piece="?", index=0, to="crab-1").startswith("There is no piece")
    assert page.refused("mark", "players[0].lords", piece="?", index=0, mark=1) == "That piece takes no marks."


def test_a_table_takes_and_takes_back_a_discard_that_names_no_card():
    position = {"players": [{"lords": ["Commander"]}, {"hand": 8}], "phase": "commander", "to_move": 1}
    page = Page(game := tw.position("abyss", position | {"turn": {"seat": 0}}), "all")

    page.play("discard ?")
    page.do("unpick", move="discard ?")
    page.play("discard crab-2", "discard ?")

    assert game.view()["discard"] == ["crab-2", "?"]
