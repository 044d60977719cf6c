"""What the editor does for every game."""

import json
import re
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of, game_of
from tablewidgets.plugins.registry import find_game_type
from tests.presenter.editor.editing import Editing
from tests.presenter.page import Page

every_game = pytest.mark.parametrize("game_id", tw.game_ids())
TURN_FAULT = "The turn under way does not fit this position. Start it afresh, or undo."


def moments(game_id, seats, seed, every):
    """A random game at some of its plies, and at its end."""
    rng, game = Random(seed), tw.new(game_id, ["Ann", tw.bot("easy"), "Cy", "Di", "Ed"][:seats], seed=seed)
    while not game.is_over:
        if game.ply % every == 0:
            yield game.copy()
        game.play(rng.choice(game.moves()))
    yield game


def random_click(page, palettes, rng):
    """An intent that the page could send now."""
    seat = rng.randrange(len(page.view["players"]))
    if rng.random() < 0.1:
        what = rng.choice(["undo", "undo", "restart", "add-seat", "remove-seat", "rename", "clear", "reset"])
        return {"do": what, "seat": seat, "name": rng.choice(["", "easy", "Zoë"])}
    kind = rng.choice(sorted({part["kind"] for part in page.editor["parts"].values()}) + ["pile"] * 3)
    name, part = rng.choice([each for each in page.editor["parts"].items() if each[1]["kind"] == kind])
    if kind == "counter":
        click = {"do": "count", "by": rng.choice([-1, 1, 5])}
    elif kind == "phase":
        click = {"do": "phase", "phase": rng.choice(part["choices"])[0]}
    elif kind == "seat":
        click = {"do": "seat", "seat": rng.choice([seat, None]) if part["nobody"] else seat}
    elif kind == "seats":
        click = {"do": "tick", "seat": seat, "on": seat not in part["value"]}
    elif kind == "choices" and part["chosen"] and rng.random() < 0.5:
        click = {"do": "unchoose", "index": 0, "key": part["chosen"][0][0]}
    elif kind in ("choice", "choices"):
        click = {"do": "choose", "key": rng.choice(part["offered"] or [[""]])[0]}
    elif kind == "order":
        click = {"do": "swap", "index": rng.randrange(1, len(part["pieces"]))}
    elif kind == "map":
        cell, to = (f"{rng.choice('abcdefghijk')}{rng.randint(1, 11)}" for _ in range(2))
        what, piece = rng.choice(["paint", "paint", "erase", "move", "turn"]), rng.choice(part["brushes"])[0]
        click = {"do": what, "piece": piece, "cell": rng.choice([cell, rng.choice([cell, *part["cells"]])]), "to": to}
    elif part["pieces"] and rng.random() < 0.6:
        index = rng.randrange(len(part["pieces"]))
        click = {"do": "remove", "index": index, "piece": part["pieces"][index]}
        if rng.random() < 0.3:
            click |= {"do": "flip", "to": rng.choice(rng.choice(palettes[part["palette"]])[1])}
        elif part.get("marks") and rng.random() < 0.5:
            click |= {"do": "mark", "mark": rng.randrange(len(part["marks"]))}
    else:
        groups = [group for _, group in palettes[part["palette"]]] + [part.get("backs")] * ("backs" in part)
        click = {"do": "add", "piece": rng.choice(rng.choice(groups))}
    return click | {"part": name}


@every_game
def test_any_moment_of_a_game_passes_through_unedited(game_id):
    for seed, seats in enumerate(find_game_type(game_id).seat_counts[::2]):
        for game in moments(game_id, seats, seed, every=17):
            page = Editing(game)

            assert (page.faults, page.editor["edited"]) == ([], False)
            assert len(json.dumps(page.view)) < 20_000
            assert page.played().position() == game.position()
            assert page.presenter.cursor.match.players[1].bot.level == "easy"


@every_game
def test_starting_any_turn_afresh_leaves_a_possible_position(game_id):
    for game in moments(game_id, 3, 5, every=13):
        page = Editing(game)

        page.edit("restart")

        assert (page.faults, page.editor["under_way"]) == ([], False)


@every_game
def test_random_clicks_never_raise_and_no_fault_speaks_of_a_hidden_key(game_id):
    rng, possible, impossible = Random(1), 0, 0
    for game in moments(game_id, find_game_type(game_id).seat_counts[-1] - 1, 2, every=43):
        before, page = game.record(), Editing(game)
        palettes = page.presenter.static()["editor"]["palettes"]
        for _ in range(14):
            reply = page.send("edit", **random_click(page, palettes, rng))

            assert "error" not in reply
            assert (page.editor["call"] is None) == bool(page.faults)
            assert [text for text in page.faults if re.search(r"\bknown|\[|slot|eat ", text)] == []
            assert TURN_FAULT not in page.faults or page.editor["under_way"]
            possible, impossible = possible + (not page.faults), impossible + bool(page.faults)
        while page.faults:
            page.edit("undo")
        page.played()
        assert game.record() == before
    assert min(possible, impossible) > 10


@every_game
def test_secrets_come_with_the_click_and_go_with_cancel(game_id):
    game = next(game for game in moments(game_id, 2, 3, every=40) if game.ply)
    page = Page(game, "spectator")
    before, record = page.view, game.record()
    assert "editor" not in before

    page.do("edit", do="open", sure=True)
    page.do("edit", do="clear")
    assert page.question("edit", do="cancel") == "Leaving the editor drops what you have set up."
    assert "editor" in page.view
    page.do("edit", do="cancel", sure=True)

    assert page.view == before | {"serial": page.view["serial"]}
    assert (game_of(page.presenter.cursor), game.record()) == (game, record)


@every_game
def test_analysing_seats_people_and_shows_all_cards(game_id):
    page = Editing(tw.new(game_id, ["Ann", tw.bot("easy")], seed=1), 0)
    position = page.called.position()

    page.edit("analyse")

    assert [player["bot"] for player in page.view["players"]] == [None, None]
    assert (page.view["viewpoint"], game_of(page.presenter.cursor).position()) == ("all", position)
    assert "editor" not in page.view


@every_game
def test_undo_goes_back_through_clear_deal_and_reset(game_id):
    page = Editing(tw.new(game_id, seed=1))
    calls = [page.editor["call"]]
    for what in ("clear", "deal", "add-seat", "reset"):
        page.edit(what)
        calls.append(page.editor["call"])
    assert calls[-1] == calls[0] and len(set(calls)) >= 3 and None not in calls

    for call in calls[-2::-1]:
        page.edit("undo")
        assert page.editor["call"] == call
    assert not page.editor["may_undo"]


@every_game
def test_seats_come_and_go_within_the_games_range(game_id):
    page, most = (
        Editing(tw.new(game_id, ["Ann", tw.bot("easy", seed=4)], seed=1)),
        find_game_type(game_id).seat_counts[-1],
    )
    assert page.refused("remove-seat", seat=0) == f"{game_id} is for 2 to {most} players, not 1."

    for _ in range(most - 2):
        page.edit("add-seat")
    assert page.refused("add-seat") == f"{game_id} is for 2 to {most} players, not {most + 1}."
    page.edit("remove-seat", seat=0)
    page.edit("rename", seat=1, name=" Cy ")

    first, second, third = page.played()._cursor.match.players[:3]
    assert (repr(first.bot), second.name, third.name) == ("tw.bot('easy', seed=4)", "Cy", "Player 3")


@every_game
@pytest.mark.parametrize("name", ['"); import os #', "back\\slash {x} 'q'", "easy", "\u202eنوشین"])
@pytest.mark.parametrize("rival", ["Bo", tw.bot("random")])
def test_a_name_stays_text_in_the_call(game_id, name, rival):
    page = Editing(tw.new(game_id, ["Ann", rival], seed=1))

    page.edit("rename", seat=0, name=name)

    assert page.played().view()["players"][0]["name"] == name


def test_bots_and_late_clicks_leave_the_game_alone_meanwhile():
    page = Editing(game := tw.new("abyss", [tw.bot("easy"), "Bo"], seed=1))

    assert not page.view["bot_due"]
    assert page.send("bot")["stale"] and game.ply == 0
    page.edit("cancel")
    assert page.view["bot_due"]


def test_another_game_on_the_table_closes_the_editor():
    page = Editing(tw.new("abyss", seed=1))

    page.presenter.set_game(cursor_of(tw.new("karnag", seed=1)))

    assert "editor" not in page.view
    assert page.refused("clear") == "The editor is not open."


@pytest.mark.parametrize(
    "fields",
    [
        {},
        {"do": "explode"},
        {"do": "add", "part": "court"},
        {"do": "add", "part": "court", "piece": "crab-1"},
        {"do": "add", "part": "threat", "piece": "Keeper"},
        {"do": "add", "part": ["court"], "piece": "Keeper"},
        {"do": "remove", "part": "court", "piece": "Keeper", "index": -1},
        {"do": "remove", "part": "court", "piece": "Elder", "index": 0},
        {"do": "mark", "part": "court", "piece": "Keeper", "index": 0, "mark": 0},
        {"do": "count", "part": "threat", "to": 7},
        {"do": "count", "part": "threat", "by": True},
        {"do": "phase", "part": "phase", "phase": "lunch"},
        {"do": "choose", "part": "turn.extra", "key": "maybe"},
        {"do": "choose", "part": "court", "key": "Keeper"},
        {"do": "unchoose", "part": "turn.used", "key": "Oracle", "index": 0},
        {"do": "tick", "part": "to_move", "seat": 1, "on": True},
        {"do": "seat", "part": "to_move", "seat": None},
        {"do": "seat", "part": "to_move", "seat": 2},
        {"do": "rename", "seat": 0, "name": "x" * 41},
        {"do": "paint", "part": "map", "piece": "wall", "cell": "d4"},
    ],
)
def test_a_malformed_message_is_refused_and_changes_nothing(fields):
    page = Editing.staged("abyss", {"court": ["Keeper"]})
    before = page.view

    assert "refusal" in page.send("edit", **fields)
    assert json.loads(json.dumps(page.presenter.view())) == before


def test_a_game_that_describes_nothing_passes_through(toy):
    game = tw.new("toy", seed=1)
    game.play("draw")
    page = Editing(game)

    assert page.editor["parts"] == {}
    assert page.played().position() == game.position()
