"""Clicks on one thread and a cell on another, as with subshells."""

import base64
import json
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

import pytest

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter.keeping.saving import SAVING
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


def test_games_whose_observers_play_in_each_other_are_played_from_two_threads(toy):
    one, other = (tw.play("toy", 2, seed=seed, viewpoint="all") for seed in (1, 2))
    both_are_observing, met = threading.Barrier(2), []

    def tie(table, game):
        def observer(change):
            if change.new == 1:
                met.append(both_are_observing.wait(30))  # with its own game locked, each would now wait for ever
                game.comment("From the other table.")

        table.observe(observer, "ply")

    tie(one, other.game)
    tie(other, one.game)

    together(lambda _: one.game.play("roll"), lambda _: other.game.play("roll"), times=1)

    assert sorted(met) == [0, 1]
    assert [table._view["comment"] for table in (one, other)] == ["From the other table."] * 2


def test_two_tables_can_swap_their_kept_games_from_two_threads(toy):
    games = [tw.new("toy", 2, seed=seed) for seed in (1, 2)]
    tables = [tw.play(game, viewpoint="all") for game in games]
    pages = [Listener(table) for table in tables]

    def swap(table, page):
        def work(rng):
            table.game = rng.choice(games)
            table.game.comment(str(rng.random()))
            assert "data" in page.send("games", page=0)

        return work

    together(*map(swap, tables, pages), times=60)

    for table, page in zip(tables, pages, strict=True):
        check_sound(table, page)


@contextmanager
def thinking(game):
    """A bot is in the middle of `game.step` on another thread. It gives the plies that the bot was asked at."""
    began, go_on, asked = threading.Event(), threading.Event(), []

    def bot(view, moves):
        asked.append(game.ply)
        began.set()
        assert go_on.wait(30)
        return moves[0]

    with ThreadPoolExecutor(1) as pool:
        step = pool.submit(game.step, bot)
        try:
            assert began.wait(30)
            yield asked
        finally:
            go_on.set()
        step.result()


def test_a_thinking_bot_holds_up_no_table_and_thinks_again_if_the_game_has_moved_on(toy):
    own, other = (Listener(tw.play("toy", 2, seed=seed, viewpoint="all")) for seed in (1, 2))

    with thinking(own.widget.game) as asked:
        other.send("play", move="roll")
        own.send("play", move="roll")
        assert (other.view["ply"], own.view["ply"], len(tw.saved_games())) == (1, 1, 2)

    assert (asked, own.widget.ply) == ([0, 1], 2)


def test_a_locked_game_holds_up_neither_another_table_nor_its_saving(toy, monkeypatch):
    busy, other = (Listener(tw.play("toy", 2, seed=seed, viewpoint="all")) for seed in (1, 2))
    monkeypatch.setattr(SAVING, "wake", None)
    busy.send("play", move="roll")

    def play_and_list(_):
        other.send("play", move="roll")
        assert len(other.send("games", page=0)["data"]["rows"]) >= 1

    with cursor_of(busy.widget.game).match.lock:
        together(play_and_list, times=1)

    assert [row["ply"] for row in tw.saved_games()] == [1, 1]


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
