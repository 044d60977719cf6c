"""A cell offers to go on with the game that was played in it."""

import pytest

import tablewidgets as tw
from tests.widgets.playing import TURN, click, on_a_page, records, restart, send

CELL = "table = tw.play('abyss', ['Ann', 'Bo'], viewpoint='all')"


def run(kernel, source=CELL, cell="one"):
    kernel.run(source, cell)
    send(kernel["table"], "ping")
    return kernel["table"]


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


def test_a_set_up_that_was_left_open_does_not_take_the_games_place():
    table = click(on_a_page())
    send(table, "edit", do="open")
    send(table, "edit", do="clear")
    restart()

    send(again := on_a_page(), "resume")

    assert (again.game.record(), len(records())) == (table.game.record(), 2)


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
