"""Clicks on one thread and a cell on another, as with subshells."""

import base64
import json
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

import pytest

import tablewidgets as tw
from tablewidgets.text.messages import sentence
from tests.widgets.test_messages import Listener


@pytest.fixture(autouse=True)
def hasty_switches():
    usual = sys.getswitchinterval()
    sys.setswitchinterval(1e-5)
    yield
    sys.setswitchinterval(usual)


def together(*works, times=150):
    """Do each many times on a thread of its own. An error or a deadlock fails the test."""
    errors, start = [], threading.Barrier(len(works))

    def repeat(work, rng):
        start.wait()
        try:
            for _ in range(times):
                work(rng)
        except Exception as error:
            errors.append(error)

    threads = [
        threading.Thread(target=repeat, args=(work, random.Random(n)), daemon=True) for n, work in enumerate(works)
    ]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join(60)
    assert (errors, [thread for thread in threads if thread.is_alive()]) == ([], [])


def clicks(page):
    def click(rng):
        view = page.view
        kind = rng.choice(["play"] * 5 + ["step", "moves"]) if view["moves"] else "step"
        reply = page.send(kind, move=rng.choice(view["moves"] or [""]), to="back", at=view["at"])
        assert reply.keys() <= {"id", "serial", "stale", "data"}, reply

    return click


def plays(table):
    def play(rng):
        game = table.game
        with suppress(tw.TableError):  # a click may come between a look and a move
            match rng.randrange(8):
                case 0:
                    game.delete()
                case 1:
                    table.ply = rng.randint(0, table.last_ply)
                case 2:
                    game.comment("Here.")
                case _:
                    game.step(tw.bot("random"))

    return play


def check_sound(table, page):
    game = table.game
    replayed = tw.loads(game.record())
    assert (replayed.record(), replayed.position()) == (game.record(), game.position())
    assert (table.ply, table.last_ply) == (game.ply, game._cursor.last_ply)
    assert page.view == json.loads(json.dumps(table._presenter.view()))


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_clicks_moves_and_readers_leave_one_sound_game(game_id):
    table = tw.play(game_id, 2, seed=3, viewpoint="all")
    page, game = Listener(table), table.game
    title, odds = sentence(game._cursor.rules.display.title), []

    def read(rng):
        rows = game.history()
        assert [row["ply"] for row in rows] == list(range(1, len(rows) + 1))
        assert game.to_move in (0, 1, None)
        # Each call must see one whole moment, though the next call may see another.
        odds.append(game.odds())
        assert {sum(chances.values()) for chances in odds[-1].values()} <= {1}
        with game._cursor.match.lock:
            position, now = game.position(), game.odds()
        assert tw.position(game_id, position).odds() == now
        view = game.view()
        assert (view["to_move"] is None) == (view["phase"] == "over")  # draws are part of their move
        assert repr(game).startswith(title)

    together(clicks(page), plays(table), read)

    assert game._cursor.match.size > 0
    assert any(odds)
    check_sound(table, page)


def test_a_table_can_change_games_while_it_is_clicked_and_both_games_are_played(toy):
    games = [tw.new("toy", ["Ann", tw.bot("random")], seed=seed) for seed in (1, 2)]
    table = tw.play(games[0])
    page = Listener(table)

    def play_either(rng):
        with suppress(tw.TableError):
            game = rng.choice(games)
            game.goto(0) if game.is_over else game.step(tw.bot("random"))

    together(clicks(page), lambda rng: setattr(table, "game", rng.choice(games)), play_either)

    check_sound(table, page)


def test_tables_whose_observers_reach_into_each_others_games_do_not_deadlock(toy):
    one, other = (tw.play("toy", 2, seed=seed, viewpoint="all") for seed in (1, 2))
    one.observe(lambda _: other.game.record(), "ply")
    other.observe(lambda _: one.game.record(), "ply")
    page = Listener(one)

    together(clicks(page), plays(other))

    check_sound(one, page)


def test_a_lesson_can_be_restarted_while_it_is_clicked():
    lesson = tw.lesson("abyss", 1)
    page = Listener(lesson)

    def click(rng):
        view = page.view
        assert "error" not in page.send("play", move=rng.choice(view["moves"] or ["pass"]), at=view["at"])

    together(click, lambda _: lesson.retry(), times=40)

    assert page.view == json.loads(json.dumps(lesson._presenter.view()))
    assert lesson.progress == lesson._presenter.progress()


@pytest.mark.parametrize("on_a_thread", [True, False])
def test_a_click_during_a_cell_neither_ends_its_turn_nor_costs_it_its_still(kernel, on_a_thread):
    kernel.run("table = tw.play('toy', 2, seed=1, viewpoint='all')\ntable")
    table = kernel["table"]
    kernel.published.clear()

    with ThreadPoolExecutor(1) as subshell:
        run = (lambda *call: subshell.submit(*call).result()) if on_a_thread else (lambda work, *given: work(*given))
        kernel.shell.user_ns["click"] = lambda: run(kernel.click, table, "roll")
        kernel.run("click()\ntable.game.play('roll')\ntable.game.play('roll')")

    ((still, is_update),) = kernel.published
    assert table.ply == 3 and is_update
    assert base64.b64encode(table.game.to_svg("all").encode()).decode() in still["text/html"]
