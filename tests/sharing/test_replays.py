"""What a replay holds. tests/browser/test_replays.py steps through them."""

import base64
import gzip
import json
import random
import re

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter import Presenter

SEED = 918273645546372819


def data_of(replay):
    (packed,) = re.findall(r'data-replay="([^"]+)"', replay._repr_html_())
    return json.loads(gzip.decompress(base64.b64decode(packed)))


def played(game_id, moves, seed=SEED):
    game, rng = tw.new(game_id, ["Ann", "Bo", "Cy"], seed=seed), random.Random(seed)
    while game.ply < moves and not game.is_over:
        game.play(rng.choice(game.moves()))
    return game


@pytest.mark.parametrize("viewpoint", ["spectator", 1, "all"])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_each_frame_shows_what_a_table_shows_that_viewpoint(game_id, viewpoint):
    game = played(game_id, 90)
    found = data_of(tw.replay(game, viewpoint))["frames"]
    table, log = Presenter(cursor_of(game), viewpoint), []

    assert len(found) > 30
    for frame in found:
        game.goto(frame["view"]["ply"])
        live = json.loads(json.dumps(table.view()))
        log += frame["view"]["log"]
        for part in ("board", "scores", "events", "stage", "to_move"):
            assert frame["view"][part] == live[part]
        assert log[-len(live["log"]) :] == live["log"] or not log
        assert frame["view"]["moves"] == []


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_seed_leaves_no_trace(game_id, tmp_path):
    game = played(game_id, 120)
    twin = tw.loads(game.record().replace(str(SEED), "5"))

    files = [tw.export(tw.replay(each, "all"), tmp_path / "game.html").read_text("utf-8") for each in (game, twin)]

    assert twin.record() != game.record()
    assert files[0] == files[1]


SECRETS = {
    "abyss": [{"hand": ["crab-5"], "monster_tokens": [2]}, {"hand": ["squid-5"], "monster_tokens": [4]}],
    "abyss-phases": [{"hand": ["A101"]}, {"hand": ["A102"]}],
    "karnag": [{"cards": ["wind"]}, {"cards": ["lure"]}],
}


@pytest.mark.parametrize("viewpoint", ["spectator", 1])
@pytest.mark.parametrize("game_id", tw.game_ids())
def test_a_hidden_card_leaves_no_trace(game_id, viewpoint):
    """Two games that differ only in what seat 0 holds give the same bytes, for as long as that stays hidden."""
    one, other = (tw.position(game_id, {"players": [held, {}]}, seed=1) for held in SECRETS[game_id])
    rng = random.Random(0)
    for _ in range(200):
        if one.is_over or not (both := [move for move in one.moves() if move in other.moves()]):
            break
        one.play(move := rng.choice(both))
        other.play(move)
        if one.view(viewpoint) != other.view(viewpoint):
            for game in (one, other):
                game.delete()

    assert one.ply > 10
    assert tw.replay(one, 0)._repr_html_() != tw.replay(other, 0)._repr_html_()
    assert tw.replay(one, viewpoint)._repr_html_() == tw.replay(other, viewpoint)._repr_html_()


def test_a_secret_draw_in_the_course_of_a_game_leaves_no_trace():
    def game_with(token):
        game = tw.position("abyss", {"players": [{"name": "Ann"}, {"name": "Bo"}]}, seed=1)
        game.play("explore")
        record = re.sub(r"explore -> .*", f"explore -> monster\nfight token -> {token}\nexplore", game.record())
        return tw.loads(record)

    games = [game_with("token-2"), game_with("token-4")]

    for viewpoint, different in [("spectator", 1), (1, 1), (0, 2), ("all", 2)]:
        assert len({tw.replay(game, viewpoint)._repr_html_() for game in games}) == different


def test_a_mark_on_a_hidden_card_or_a_secret_move_shows_only_to_its_owner():
    ann = {"name": "Ann", "hand": ["crab-5", "squid-1"]}
    game = tw.position("abyss", {"players": [ann, {"name": "Bo"}], "court": ["Jailer"]}, seed=1)
    game.mark("crab-5 0")
    game.mark("Jailer")

    marks = {eyes: data_of(tw.replay(game, eyes))["frames"][0]["view"]["marks"] for eyes in (0, 1, "spectator")}

    assert [len(each) for each in marks.values()] == [2, 1, 1]
    assert "crab" not in json.dumps([marks[1], marks["spectator"]])


def test_it_opens_at_the_cursor_unless_that_is_the_end_and_leaves_the_game_alone():
    game = played("karnag", 20)
    at_the_end = tw.replay(game)
    game.goto(5)
    record, within = game.record(), tw.replay(game)

    plies = [data["frames"][data["opening"]]["view"]["ply"] for data in map(data_of, (at_the_end, within))]

    assert plies == [0, 5]
    assert "ply 0" in repr(at_the_end) and "ply 5" in repr(within)
    assert (game.record(), game.ply) == (record, 5)


def test_later_moves_do_not_change_it():
    game = played("abyss", 10)
    first, second = tw.replay(game), tw.replay(game)
    shown = first._repr_html_()
    game.play(game.moves()[0])

    assert second._repr_html_() == shown


def test_a_line_that_ends_within_a_run_has_its_last_step():
    ann = {"hand": ["crab-5", "squid-1", "seahorse-1"]}
    game = tw.position("abyss", {"players": [ann, {}], "court": ["Jailer"]}, seed=1)
    game.play("recruit Jailer")
    game.comment("Which cards?")
    game.play("pay crab-5")

    last = data_of(tw.replay(game))["frames"][-1]["view"]

    assert (last["ply"], last["comment"]) == (2, "Which cards?")


def test_a_tables_replay_is_the_spectators_whatever_the_table_shows():
    table = tw.play("abyss", seed=1, viewpoint="all")

    assert tw.replay(table)._repr_html_() == tw.replay(table.game, "spectator")._repr_html_()


def test_export_can_change_its_language(tmp_path):
    game = played("abyss", 5)

    page = tw.export(tw.replay(game), tmp_path / "game.html", lang="sv").read_text("utf-8")

    assert '<html lang="sv"' in page and tw.replay(game, lang="sv")._repr_html_() in page
    assert "pyodide" not in page.lower().partition("<footer")[0] and "data-tw-block" not in page


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda game: tw.replay("game.tw"), "tw.load"),
        (lambda game: tw.replay(game, "turn"), "viewpoint"),
        (lambda game: tw.replay(game, 7), "viewpoint"),
        (lambda game: tw.replay(game, lang="xx"), "language"),
        (lambda game: tw.replay(game, autoplay="yes"), "True or False"),
    ],
)
def test_bad_arguments_are_named(call, words):
    with pytest.raises(tw.TableError, match=f"(?i){words}"):
        call(tw.new("abyss", seed=1))


def test_a_game_beyond_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr("tablewidgets.sharing.replays.replay.MOST_MOVES", 10)
    tw.replay(played("abyss", 10))

    with pytest.raises(tw.TableError, match=r"at most 10 moves.*has 11"):
        tw.replay(played("abyss", 11))
