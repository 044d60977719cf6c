"""Every game that a person has played is kept, once."""

import os
import stat
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.presenter.keeping.keeper import EXPORTING
from tablewidgets.presenter.keeping.saving import SAVING
from tablewidgets.widgets import keeping
from tests.widgets.playing import NEW_GAME, TURN, click, on_a_page, records, replace_by_editor, restart, send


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


def test_a_cell_holds_the_game_whatever_its_comments_say(kernel):
    table = click(on_a_page())
    table.game.comment('""" \\n \\\n%time !ls ?\n>>> "" "')

    kernel.run(send(table, "export", what="cell")["data"]["text"])

    assert [*kernel["Out"].values()][-1].game.record() == table.game.record()


def test_a_lessons_whole_game_is_kept_and_its_exercises_are_not():
    exercise = tw.lesson("abyss", 1)
    click(exercise, 1)
    assert records() == []

    lesson = tw.lesson("abyss", 7)
    while not lesson._presenter.course.step.guided:
        lesson.next()
    click(lesson, 1)
    assert records() == [lesson.game.record()]
