"""The menu lists the kept games, and reopens, downloads or deletes them."""

from pathlib import Path

import pytest

import tablewidgets as tw
from tests.widgets.playing import NEW_GAME, TURN, click, on_a_page, records, replace_by_editor, send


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


def test_all_cards_of_an_analysis_do_not_pass_to_the_game_that_is_reopened():
    table = on_a_page(viewpoint="turn")
    table.game.play(*TURN)
    replace_by_editor(table)

    send(table, "reopen", name=send(table, "games", page=0)["data"]["rows"][1]["name"])

    assert (table.ply, table.viewpoint) == (3, "turn")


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
