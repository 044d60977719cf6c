"""Every game that a person has played is kept, and its cell offers to go on with it."""

import errno
import os
import stat
import threading
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.presenter.keeping import saving
from tablewidgets.presenter.keeping.keeper import EXPORTING
from tablewidgets.presenter.keeping.saving import SAVING
from tablewidgets.widgets import keeping

CELL = "table = tw.play('abyss', ['Ann', 'Bo'], viewpoint='all')"
TURN = ("explore", "pass", "take")
NEW_GAME = {"players": [{"name": "Cy"}, {"name": "Di"}], "options": {}, "seed": "", "lots": False}


def send(table, kind, **fields):
    reply = table._presenter.handle({"type": kind, "at": table._view["at"], **fields})
    assert not reply.keys() & {"error", "refusal", "stale"}, reply
    return reply


def click(table, count=3):
    for _ in range(count):
        send(table, "play", move=table._view["moves"][-1])
    return table


def on_a_page(game="abyss", **more):
    table = tw.play(
        game, **{"viewpoint": "all"} | ({"players": ["Ann", "Bo"], "seed": 2} if game == "abyss" else {}) | more
    )
    send(table, "ping")
    return table


def run(kernel, source=CELL, cell="one"):
    kernel.run(source, cell)
    send(kernel["table"], "ping")
    return kernel["table"]


def restart():
    SAVING.flush()
    keeping.store_in.cache_clear()


def records():
    return [Path(row["path"]).read_text("utf-8") for row in tw.saved_games()]


@pytest.mark.parametrize("between", [restart, lambda: None], ids=["restart", "run again"])
def test_the_same_cell_offers_its_game_and_shows_a_fresh_deal_until_the_click(kernel, between):
    first = run(kernel, CELL.replace("'all'", "'all', seed=2"))
    for move in TURN:
        send(first, "play", move=move)
    record = first.game.record()
    between()

    table = run(kernel)
    assert (table._view["offer"], table.game.ply) == ("Continue your game (turn 2)", 0)
    send(table, "resume")

    assert (table.game.record(), table.viewpoint, "offer" in table._view) == (record, "all", False)
    click(table)
    assert records() == [table.game.record()]


def test_another_cell_notebook_or_table_of_the_cell_has_no_such_offer(kernel, monkeypatch):
    two = f"other = tw.play('abyss'); {CELL}"
    click(run(kernel, two))

    assert "offer" not in run(kernel, two, "two")._view
    assert "offer" in run(kernel, two)._view
    send(kernel["other"], "ping")
    assert "offer" not in kernel["other"]._view
    monkeypatch.setenv("JPY_SESSION_NAME", "/elsewhere/another.ipynb")
    assert "offer" not in run(kernel, two)._view


def test_where_no_cell_is_named_the_same_game_of_the_notebook_is_offered():
    click(on_a_page())
    restart()

    assert "offer" in on_a_page()._view
    assert "offer" not in on_a_page("karnag")._view


def test_visitors_to_an_app_know_only_of_their_own_games(monkeypatch):
    def visit(visitor):
        table = tw.play("abyss", 2, viewpoint="all")
        send(table, "ping", visitor=visitor)
        return table, [row["name"] for row in send(table, "games", page=0)["data"]["rows"]]

    click(on_a_page())
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    click(visit("Ann's browser")[0])

    (anns, [name]), (bos, listed) = visit("Ann's browser"), visit("Bo's browser")

    assert ("offer" in anns._view, "offer" in bos._view, listed) == (True, False, [])
    assert "refusal" in bos._presenter.handle({"type": "download-game", "name": name})
    assert len(tw.saved_games()) == 2


def test_the_offer_outlasts_a_bots_move_and_a_person_who_plays_instead_loses_nothing():
    first = click(on_a_page()).game.record()
    table = on_a_page(players=[tw.bot("easy"), "Bo"])

    send(table, "bot")
    assert "offer" in table._view
    click(table, 1)

    assert "offer" not in table._view
    assert records() == [table.game.record(), first]


def test_no_offer_is_made_of_the_game_on_show_or_of_one_that_is_over():
    table = click(on_a_page())
    assert "offer" not in on_a_page(table.game)._view
    restart()
    assert "offer" not in on_a_page(tw.load(tw.saved_games()[0]["path"]))._view

    game = table.game
    while not game.is_over:
        game.step(tw.bot("random"))
    game.goto(5)
    assert "offer" not in on_a_page()._view
    assert tw.saved_games()[0]["over"]


def test_one_table_for_each_person_goes_on_with_one_game(kernel):
    cell = "game = tw.new('abyss', 2, seed=2); other, table = tw.play(game, viewpoint=1), tw.play(game, viewpoint=0)"
    click(run(kernel, cell), 1)
    restart()

    send(run(kernel, cell), "resume")

    other = kernel["other"]
    assert (other.game is kernel["table"].game, other.ply, other.viewpoint) == (True, 1, 1)


def test_a_game_that_was_played_in_two_cells_is_offered_in_both(kernel):
    second = "table = tw.play(table.game, viewpoint='all')"
    click(run(kernel), 1)
    click(run(kernel, second, "two"), 1)
    restart()

    assert "offer" in run(kernel)._view and "offer" in run(kernel, second, "two")._view


@pytest.mark.parametrize("copy", [tw.Game.copy, lambda game: tw.load(tw.saved_games()[0]["path"])])
def test_changes_to_a_copy_leave_the_kept_game_alone(copy):
    game = click(on_a_page()).game
    SAVING.flush()
    table = on_a_page(copy(game))

    send(table, "delete")

    assert records() == [table.game.record(), game.record()]


def test_a_game_that_goes_on_from_its_autosave_stays_one_game(tmp_path):
    click(on_a_page(autosave=tmp_path / "ours.tw"))
    restart()

    table = click(on_a_page(autosave=tmp_path / "ours.tw"))

    assert (table.ply, records()) == (6, [table.game.record()])


def test_a_set_up_that_was_left_open_does_not_take_the_games_place():
    table = click(on_a_page())
    send(table, "edit", do="open")
    send(table, "edit", do="clear")
    restart()

    send(again := on_a_page(), "resume")

    assert (again.game.record(), len(records())) == (table.game.record(), 2)


def test_all_cards_of_an_analysis_do_not_pass_to_the_game_that_is_reopened():
    table = on_a_page(viewpoint="turn")
    table.game.play(*TURN)
    replace_by_editor(table)

    send(table, "reopen", name=send(table, "games", page=0)["data"]["rows"][1]["name"])

    assert (table.ply, table.viewpoint) == (3, "turn")


def test_one_file_that_cannot_be_written_holds_up_no_other_game():
    table = click(on_a_page())
    Path(tw.saved_games()[0]["path"]).chmod(0o400)
    click(table, 1)

    other = click(on_a_page("karnag", players=2), 1)

    assert records()[0] == other.game.record()
    assert "read-only" in table._view["unsaved"] and "unsaved" not in other._view


def test_a_function_gets_its_seat_back():
    def first(view, moves):
        return moves[0]

    click(on_a_page(players=["Ann", first]), 1)
    restart()
    table = on_a_page(players=["Ann", first])

    assert "note" not in send(table, "resume")
    assert table._view["bot_due"]
    restart()
    assert "is Python code" in send(on_a_page(), "resume")["note"][0]


def test_rows_say_what_each_file_holds_and_only_the_user_can_read_them(kept_games):
    click(on_a_page())
    SAVING.flush()
    (kept_games / "damaged.tw").write_text("Shopping list")
    os.utime(kept_games / "damaged.tw", (0, 86400 * 400))

    row, damaged = tw.saved_games()

    assert list(row) == ["path", "game", "players", "ply", "over", "saved"]
    assert list(row.values())[1:5] == ["abyss", ["Ann", "Bo"], 3, False]
    assert (damaged["game"], damaged["saved"][:7]) == (None, "1971-02")
    assert [stat.S_IMODE(Path(each).stat().st_mode) for each in (kept_games, row["path"])] == [0o700, 0o600]


def test_the_folder_is_the_users_data_folder_unless_another_is_named(monkeypatch):
    monkeypatch.delenv(keeping.VARIABLE)

    assert keeping.games_folder().parts[-2:] == ("tablewidgets", "games")
    assert keeping.games_folder().is_relative_to(os.environ.get("XDG_DATA_HOME") or Path.home())


def replace_by_editor(table):
    send(table, "edit", do="open", sure=True)
    send(table, "edit", do="analyse")


@pytest.mark.parametrize("autosave", [False, True])
@pytest.mark.parametrize(
    "replace",
    [
        lambda table: send(table, "new", **NEW_GAME),
        lambda table: send(table, "open", text=tw.new("karnag").record()),
        lambda table: setattr(table, "game", tw.new("abyss")),
        replace_by_editor,
    ],
    ids=["menu", "paste", "trait", "editor"],
)
def test_a_game_that_is_replaced_is_kept_even_if_nobody_clicked_in_it(tmp_path, replace, autosave):
    game = tw.new("abyss", seed=2)
    game.play(*TURN)
    table = tw.play(game, autosave=tmp_path / "ours.tw" if autosave else None)

    replace(table)
    replace(table)

    assert records().count(game.record()) == 1


def test_a_comment_and_a_set_up_are_kept_and_a_bare_deal_is_not():
    table = on_a_page()
    send(table, "new", **NEW_GAME)
    assert records() == []

    send(table, "comment", key=send(table, "moves")["data"]["cursor"], text="A fine deal.")
    assert records() == [table.game.record()]

    send(table, "edit", do="open")
    send(table, "edit", do="clear")
    send(table, "edit", do="play")
    assert len(records()) == 2 and records()[0] == table.game.record()


def test_a_set_up_outlives_its_kernel_unless_it_was_dropped():
    table = tw.edit("abyss", seed=2)
    send(table, "edit", do="clear")
    call = table.position_call
    restart()

    again = tw.edit("abyss", seed=2)
    send(again, "ping")
    assert again._view["offer"] == "Continue your set-up"
    send(again, "resume")
    assert again.position_call == call and "editor" in again._view

    send(again, "edit", do="deal")
    assert len(records()) == 2
    send(again, "edit", do="cancel", sure=True)
    assert len(records()) == 1


def test_without_a_page_or_under_export_nothing_is_written_or_offered(kept_games, monkeypatch):
    tw.play("abyss", seed=2).game.play(*TURN)
    with monkeypatch.context() as exporting:
        exporting.setenv(EXPORTING, "1")
        click(on_a_page())
    SAVING.flush()
    assert not kept_games.exists()

    click(on_a_page())
    assert "offer" not in tw.play("abyss", seed=2)._view


def test_moves_from_python_on_a_live_table_are_kept_once_however_often_the_notebook_runs():
    for _ in range(3):
        table = on_a_page()
        for move in TURN:
            table.game.play(move)
            SAVING.flush()

    assert records() == [table.game.record()]


def test_two_kernels_that_go_on_with_one_game_each_keep_their_own():
    click(on_a_page())
    ours = on_a_page()
    send(ours, "resume")
    restart()
    theirs = on_a_page()
    send(theirs, "resume")

    click(theirs, 4)
    SAVING.flush()
    click(ours, 1)

    assert records() == [ours.game.record(), theirs.game.record()]


def test_the_menu_lists_reopens_downloads_and_deletes():
    table = click(on_a_page())
    first = table.game
    for _ in range(7):
        send(table, "new", **NEW_GAME)
        send(table, "viewpoint", viewpoint="all", sure=True)
        click(table, 1)
    newest, oldest = (send(table, "games", page=page)["data"]["rows"] for page in (0, 1))
    assert [row["name"] for row in newest + oldest] == [Path(row["path"]).name for row in tw.saved_games()]
    assert [row["current"] for row in newest] == [True] + [False] * 5
    assert [oldest[-1][key] for key in ("title", "players", "stage")] == ["Abyss", ["Ann", "Bo"], "Turn 1"]

    assert send(table, "download-game", name=oldest[-1]["name"])["data"]["text"] == first.record()
    send(table, "reopen", name=oldest[-1]["name"])
    assert table.game is first

    assert "question" in send(table, "delete-game", name=newest[1]["name"])
    assert len(records()) == 8
    send(table, "delete-game", name=newest[1]["name"], sure=True)
    assert len(records()) == 7


@pytest.mark.parametrize("kind", ["reopen", "download-game", "delete-game"])
def test_a_name_that_is_not_listed_reaches_no_file(kept_games, kind):
    outside = kept_games.parent / f"{kept_games.name}.tw"
    tw.new("abyss").save(outside)
    table = click(on_a_page())

    reply = table._presenter.handle({"type": kind, "name": f"../{outside.name}", "sure": True})

    assert "data" not in reply and table.game.ply == 3 and outside.exists()


@pytest.mark.parametrize("kind", ["games", "reopen", "download-game", "delete-game"])
def test_junk_from_the_page_is_refused(kind):
    table = click(on_a_page())

    for junk in (None, -1, 1.5, "", "\0", "é" * 9999, [], {}):
        assert "refusal" in table._presenter.handle({"type": kind, "name": junk, "page": junk, "sure": True})

    assert records() == [table.game.record()]


def test_a_cell_holds_the_game_whatever_its_comments_say(kernel):
    table = click(on_a_page())
    table.game.comment('""" \\n \\\n%time !ls ?\n>>> "" "')

    kernel.run(send(table, "export", what="cell")["data"]["text"])

    assert [*kernel["Out"].values()][-1].game.record() == table.game.record()


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_disk_that_refuses_shows_on_the_table_and_no_game_is_lost_once_it_works(monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    table = on_a_page()
    with monkeypatch.context() as broken:
        broken.setattr(os, call, fail)
        first = click(table).game.record()
        send(table, "open", text=tw.new("karnag").record())
        assert len(tw.saved_games()) == 2
        assert os.strerror(code) in table._view["unsaved"]

    click(table, 1)

    assert records() == [table.game.record(), first]
    assert "unsaved" not in table._view


def test_a_failure_that_a_slow_thread_reports_after_a_later_write_is_not_shown(monkeypatch):
    def fail(*_):
        raise OSError(errno.ENOSPC, "Full")

    table, late = on_a_page(), []
    with monkeypatch.context() as broken:
        broken.setattr(os, "fsync", fail)
        broken.setattr(saving, "when_unlocked", late.append)
        click(table)
        SAVING.flush()
    click(table, 1)
    SAVING.flush()

    late[0]()

    assert "unsaved" not in table._view


def test_clicks_are_answered_while_the_disk_is_still_writing(tmp_path, monkeypatch):
    writing, go_on = threading.Event(), threading.Event()
    table = on_a_page(autosave=tmp_path / "ours.tw")
    monkeypatch.setattr(os, "fsync", lambda _: writing.set() or go_on.wait(60))

    try:
        click(table, 1)
        assert writing.wait(60)
        click(table, 2)
        send(table, "step", to="back")
        assert (table.ply, tw.load(tmp_path / "ours.tw").ply) == (2, 0)
    finally:
        go_on.set()

    assert records() == [table.game.record()] == [(tmp_path / "ours.tw").read_text("utf-8")]


def test_a_record_that_is_written_between_clicks_is_of_one_moment(kept_games):
    table = on_a_page()
    game, wake, SAVING.wake = table.game, SAVING.wake, None
    for _ in range(120):
        game.step(tw.bot("random"))
    pauses = iter(range(1000))

    SAVING.work(lambda _: next(pauses) == 2 and game.back(100))
    SAVING.wake = wake

    assert [path.read_text("utf-8") for path in kept_games.iterdir()] == [game.record()]


def test_a_lessons_whole_game_is_kept_and_its_exercises_are_not():
    exercise = tw.lesson("abyss", 1)
    click(exercise, 1)
    assert records() == []

    lesson = tw.lesson("abyss", 7)
    while not lesson._presenter.course.step.guided:
        lesson.next()
    click(lesson, 1)
    assert records() == [lesson.game.record()]
