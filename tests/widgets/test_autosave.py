"""`autosave=`. Forgetting which tables hold files stands for a new kernel."""

import errno
import os

import pytest

import tablewidgets as tw
from tablewidgets.presenter.keeping import autosave
from tablewidgets.presenter.keeping.saving import SAVING


@pytest.fixture
def path(tmp_path):
    return tmp_path / "ours.tw"


@pytest.fixture
def restart(monkeypatch):
    return lambda: monkeypatch.setattr(autosave, "_holders", {})


def send(table, kind, **fields):
    reply = table._presenter.handle({"type": kind, "at": table._view["at"], **fields})
    assert reply.keys() == {"id", "serial"}, reply
    SAVING.flush()


def click(table, *moves):
    for move in moves:
        send(table, "play", move=move)


def hot_seat(path, game="abyss", **more):
    return tw.play(game, ["Ann", "Bo"], viewpoint="all", autosave=path, **more)


def seated(table):
    return [(player["name"], player["bot"]) for player in table._view["players"]]


@pytest.mark.parametrize("seed", [None, 1])
def test_the_game_survives_with_its_variations_comments_and_cursor(path, restart, seed):
    table = hot_seat(path, seed=seed)
    click(table, "explore")
    table.game.back()
    click(table, "plot" if "plot" in table.game.moves() else "explore")
    table.game.comment("Åsa’s idea")
    table.game.back()
    restart()

    again = hot_seat(path, seed=seed)

    assert again.game.record() == table.game.record() == path.read_text("utf-8")
    assert (again.ply, again.last_ply) == (0, 1)


def test_a_given_game_is_brought_up_to_date_in_place(path, restart):
    def run_all():
        game = tw.position("abyss", {"court": ["Jailer"], "next": ["crab-3"]})
        game.play("explore")
        return game, hot_seat(path, game)

    click(run_all()[1], "pass", "take")
    restart()

    game, table = run_all()

    assert (table.game is game, game.ply, game.view(0)["players"][0]["hand"]) == (True, 3, ["crab-3"])


def test_running_the_cell_again_takes_the_file_over(path):
    old = hot_seat(path, seed=1)
    click(old, "explore")

    new = hot_seat(path, seed=1)
    click(old, "buy")
    assert (new.ply, tw.load(path).ply) == (1, 1)
    click(new, "pass")

    assert tw.load(path).record() == new.game.record()
    assert "newer table" in old._view["unsaved"] and "unsaved" not in new._view


def test_a_refused_call_takes_nothing_over(path):
    table = hot_seat(path, seed=1)
    with pytest.raises(tw.TableError, match="viewpoint"):
        tw.play("abyss", seed=1, viewpoint=7, autosave=path)

    click(table, "explore")

    assert tw.load(path).ply == 1


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "damaged"),
        (b"Shopping list\n", "damaged, or is no record"),
        (b"\xff\x00\xfe", "damaged"),
        (b"tablewidgets record 1\ngame: abyss\nseed: 1\n\n1. explo", "Line 5"),
        (b"tablewidgets record 9\n", "Upgrade"),
        (tw.new("karnag", seed=1).record().encode(), "another game: its title is Karnag, not Abyss"),
        (tw.new("abyss", 3, seed=1).record().encode(), "another game: its number of players is 3, not 2"),
        (tw.new("abyss", seed=2).record().encode(), "another game: its seed is 2, not 1"),
        (tw.new("abyss", seed=1, keys="published").record().encode(), "another game: .*keys = published"),
        (tw.position("abyss", {}, seed=1).record().encode(), "another game: .*another position"),
    ],
    ids=range(10),
)
def test_a_damaged_file_or_another_games_is_never_overwritten(path, content, fault):
    path.write_bytes(content)

    with pytest.raises(tw.TableError, match=f"(?s)'ours.tw' .*{fault}.*It was not overwritten"):
        hot_seat(path, seed=1)

    assert path.read_bytes() == content


def test_a_given_games_own_moves_are_not_lost_to_the_file(path):
    tw.new("abyss", seed=1).save(path)
    game = tw.new("abyss", ["Cy", "Di"], seed=1)
    game.play("explore")
    before = game.record()

    with pytest.raises(tw.TableError, match="lacks moves"):
        hot_seat(path, game)

    assert (game.record(), tw.load(path).ply) == (before, 0)


def test_a_file_that_another_kernel_has_changed_is_left_alone(path, restart):
    ours = hot_seat(path, seed=1)
    restart()
    theirs = hot_seat(path, seed=1)
    click(theirs, "explore", "buy")

    click(ours, "explore", "pass")

    assert path.read_text("utf-8") == theirs.game.record()
    assert ours.ply == 2 and "Another program has changed ours.tw" in ours._view["unsaved"]
    assert hot_seat(path, seed=1).game.record() == theirs.game.record()


@pytest.mark.parametrize(("call", "code"), [("fsync", errno.ENOSPC), ("replace", errno.EROFS)])
def test_a_full_disk_or_a_read_only_folder_shows_and_play_goes_on(path, monkeypatch, call, code):
    def fail(*_):
        raise OSError(code, os.strerror(code))

    table = hot_seat(path, seed=1)
    with monkeypatch.context() as broken:
        broken.setattr(os, call, fail)
        click(table, "explore")
        assert (table.ply, tw.load(path).ply) == (1, 0)
        assert os.strerror(code) in table._view["unsaved"]
        table = hot_seat(path, seed=1)
        assert table.ply == 1 and "unsaved" in table._view

    click(table, "pass")

    assert tw.load(path).ply == 2 and "unsaved" not in table._view
    assert os.listdir(path.parent) == ["ours.tw"]  # noqa: PTH208


def test_a_game_begun_on_the_table_is_the_cells_own(path, restart):
    table = hot_seat(path, seed=1)
    send(table, "new", players=[{"name": "Cy"}, {"bot": "easy"}, {"name": "Di"}], options={}, seed="5", lots=False)
    restart()

    assert hot_seat(path, seed=1).game.record() == table.game.record() == tw.load(path).record()
    with pytest.raises(tw.TableError, match="another game"):
        hot_seat(path, seed=2)


def test_seats_follow_the_table_until_the_cell_is_edited(path, restart):
    def greedy(view, moves):
        return moves[0]

    send(tw.play("abyss", ["Ann", greedy], autosave=path), "seat", seat=0, bot="easy")
    restart()
    assert seated(tw.play("abyss", ["Ann", greedy], autosave=path)) == [("Ann", "easy"), ("greedy", "function")]
    restart()
    assert seated(tw.play("abyss", ["Ann", tw.bot("strong")], autosave=path))[1] == ("Strong bot", "strong")


def test_a_file_saved_by_an_editor_reads_like_ours(path):
    game = tw.new("abyss", ["Ann", "Bo"], seed=1)
    game.play("explore")
    path.write_text(game.record(), "utf-8-sig", newline="\r\n")

    table = hot_seat(path)
    click(table, "pass")

    assert tw.load(path).ply == 2


def test_the_file_stays_where_it_was_named(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    table = hot_seat("ours.tw", seed=1)
    monkeypatch.chdir("/")
    path.unlink()

    click(table, "explore")

    assert tw.load(path).ply == 1


@pytest.mark.parametrize(("name", "error"), [("no/ours.tw", "folder does not exist"), (".", "not an ordinary file")])
def test_a_bad_path_is_refused(tmp_path, name, error):
    with pytest.raises(tw.TableError, match=error):
        hot_seat(tmp_path / name)


@pytest.mark.parametrize("players", [["Cy", tw.bot("easy")], ["Bo", "Ann"], ["Ann", tw.bot("easy")]])
def test_other_peoples_game_is_never_reseated(path, restart, players):
    game = tw.new("abyss", ["Ann", "Bo"], seed=1)
    for _ in range(80):
        game.step(tw.bot("easy"))
    game.save(path)

    with pytest.raises(tw.TableError, match="is the game of 'Ann', 'Bo', and this cell seats others"):
        tw.play("abyss", players, autosave=path)

    assert seated(tw.play("abyss", autosave=path)) == [("Ann", None), ("Bo", None)]
    assert (tw.load(path).ply, tw.load(path)._cursor.match.names) == (80, ["Ann", "Bo"])


def annotated(path, comment):
    game = tw.new("abyss", ["Ann", "Bo"], seed=1)
    game.play("explore")
    game.comment(comment)
    return hot_seat(path, game)


def test_a_comment_that_was_edited_in_the_cell_stands_and_the_moves_stay(path, restart):
    click(annotated(path, "First thought."), "pass")
    restart()

    table = annotated(path, "Second thought.")

    assert table.ply == 2
    assert "Second thought." in path.read_text("utf-8") and "First" not in table.game.record()


def test_a_comment_that_was_edited_on_the_table_stands_until_the_cells_is_edited_too(path, restart):
    table = annotated(path, "The cell's.")
    listing = table._presenter.handle({"type": "moves", "at": table._view["at"]})["data"]
    send(table, "comment", key=listing["cursor"], text="Mine.")
    for _ in range(2):
        restart()
        assert annotated(path, "The cell's.")._view["comment"] == "Mine."

    assert annotated(path, "The cell's new.")._view["comment"] == "The cell's new."
    assert any("# Mine." in tw.load(row["path"]).record() for row in tw.saved_games())


def test_the_file_keeps_its_game_while_that_can_be_kept_nowhere_else(path, kept_games):
    table = hot_seat(path, seed=1)
    kept_games.write_text("A file stands where the folder should be.")
    click(table, "explore")

    send(table, "new", players=[{"name": "Cy"}, {"name": "Di"}], options={}, seed="5", lots=False)
    assert tw.load(path).ply == 1 and "Cannot save to ours.tw" in table._view["unsaved"]

    kept_games.unlink()
    table.game.comment("Now.")
    assert tw.load(path)._cursor.match.names == ["Cy", "Di"]
    assert ["Ann", "Bo"] in [row["players"] for row in tw.saved_games()]


def test_a_bot_that_waits_after_a_what_if_still_waits_after_a_restart(path, restart):
    table = tw.play("abyss", seed=2, autosave=path)
    click(table, "explore")
    table.game.redraw("crab-3")
    restart()

    assert tw.play("abyss", seed=2, autosave=path)._view["bot_due"] is False
