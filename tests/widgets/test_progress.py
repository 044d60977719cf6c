"""A learner's progress belongs to the lesson, and is kept like a game."""

import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.presenter.keeping.keeper import EXPORTING
from tablewidgets.presenter.keeping.progress import read_progress, write_progress
from tablewidgets.presenter.keeping.saving import SAVING
from tablewidgets.widgets import keeping
from tests.teaching.test_course import TWO_PILES, lesson
from tests.widgets import playing
from tests.widgets.playing import records, restart

SAMPLES = Path(__file__).parents[1] / "samples"
SAMPLE = (SAMPLES / "lesson-v1.progress").read_text("utf-8")
EXPLORING = "abyss.lesson.exploring.progress"
OWN = lesson(TWO_PILES, TWO_PILES | {"say": "Once more."})


def send(table, kind, **fields):
    """If the saving thread is publishing the table's traits, a click leaves its own to that thread. So wait for it."""
    reply = playing.send(table, kind, **fields)
    with table._publishing:
        if table._outdated:
            table._publish()
    return reply


def shown(*source, opener=tw.lesson, **greeting):
    table = opener(*source)
    send(table, "ping", **greeting)
    return table


def play(table, *runs):
    for run in runs:
        send(table, "run", steps=list(run))
        while table._view["bot_due"]:
            send(table, "bot")
    return table


def solve(table, *steps):
    """By clicks. Steps are counted from 1."""
    for step in steps or range(1, table.progress["steps"] + 1):
        send(table, "lesson", do="open", step=step - 1)
        while table._view["bot_due"]:
            send(table, "bot")
        play(table, *table._presenter.course.stage.solved.runs)
    return table


def ticks(table):
    return [step for step, passed in enumerate(table._view["lesson"]["passed"], 1) if passed]


def done(table):
    return [row["id"] for row in table._view["lesson"]["shelf"] if row["done"]]


def told(table, *keys):
    return [table.progress[key] for key in keys]


def put(games, text):
    games.mkdir(exist_ok=True)
    (games / EXPLORING).write_text(text, "utf-8", newline="")
    return games / EXPLORING


@pytest.mark.parametrize("between", [restart, lambda: None], ids=["restart", "run again"])
def test_a_second_run_gives_the_same_in_python_and_one_click_goes_on(between):
    first = shown(OWN)
    untried = dict(first.progress), repr(first)
    send(solve(first, 1), "lesson", do="open", step=1)
    send(first, "lesson", do="help")
    play(first, ["council crab"], ["council jellyfish"])
    between()

    table = shown(OWN)
    assert (table.progress, repr(table)) == untried
    assert (ticks(table), table._view["offer"]) == ([1], "Continue from step 2")
    send(table, "resume")

    assert told(table, "step", "state", "passed", "mistakes", "hints") == [2, "open", [1], 1, 1]
    assert [row["move"] for row in table.game.history()] == ["council crab", "council seahorse"]
    assert "offer" not in table._view
    assert told(play(table, ["council squid"]), "finished", "completed") == [True, ["piles"]]


def test_a_table_that_is_on_no_page_shows_nothing_kept():
    solve(shown(OWN), 1)

    table = tw.lesson(OWN)

    assert (ticks(table), "offer" in table._view) == ([], False)


def test_what_python_plays_is_not_the_learners():
    table = shown(OWN)
    table.play("council seahorse")
    table.retry()
    table.play("council crab", "council squid")
    table.next()
    table.game.play("council crab")
    send(table, "bot")
    assert not shown(OWN)._view["lesson"]["kept"]

    solve(table, 2)
    assert told(table, "passed", "mistakes") == [[1, 2], 1]

    later = solve(shown(OWN), 2)
    assert told(later, "passed", "mistakes") == [[2], 0]


def test_a_refused_click_leaves_the_offer_and_the_place():
    solve(shown("abyss", 1), 3)
    table = shown("abyss", 1)

    assert "refusal" in table._presenter.handle({"type": "play", "move": "pass", "at": table._view["at"]})

    assert table._view["offer"] == shown("abyss", 1)._view["offer"] == "Continue from step 3"


def test_a_step_that_is_only_read_counts_once_the_learner_goes_on():
    source = lesson({"say": "Hello."}, TWO_PILES)
    solve(shown(source), 2)

    assert ticks(shown(source)) == [1, 2]


def test_every_table_of_a_lesson_agrees():
    one, other, another_lesson = shown("abyss", 2), shown("abyss", 2), shown("abyss", 1, opener=tw.puzzle)

    solve(one, 1)
    assert (ticks(other), other.progress["passed"]) == ([1], [])
    solve(other, 2, 3)

    assert told(one, "passed", "finished") == told(other, "passed", "finished") == [[1, 2, 3], True]
    assert done(one) == done(another_lesson) == ["abyss/lesson/exploring"]


def test_a_teachers_lesson_is_known_by_what_it_holds(tmp_path):
    text = (SAMPLES / "lesson-v2.toml").read_text("utf-8")
    (tmp_path / "mine.toml").write_text(f"# Mine\n{text}", "utf-8-sig", newline="\r\n")
    solve(shown(text), 1)
    solve(shown(OWN), 1)
    solve(shown("abyss", "recruiting"), 1)

    assert ticks(shown(tmp_path / "mine.toml")) == ticks(shown(dict(reversed(OWN.items())))) == [1]
    assert ticks(shown(OWN | {"step": OWN["step"][::-1]})) == ticks(shown(OWN | {"id": "recruiting"})) == []
    assert shown(OWN)._view["lesson"]["shelf"] == []


@pytest.mark.parametrize("game_id", tw.game_ids())
def test_the_list_opens_any_puzzle_and_the_cell_offers_it_again(game_id):
    table, last = shown(game_id, 1), tw.puzzles(game_id)[-1]
    listed = [(row["kind"], row["title"]) for row in table._view["lesson"]["shelf"]]
    assert listed == [(f.__name__[:-1], row["title"]) for f in (tw.lessons, tw.puzzles) for row in f(game_id)]

    send(table, "lesson", do="pick", lesson=f"{game_id}/puzzle/{last['id']}")
    play(table, table._presenter.course.stage.solved.runs[0])
    restart()
    again = shown(game_id, 1)
    assert again._view["offer"] == f"Continue: {last['title']}"
    assert "offer" not in shown(game_id, 2)._view
    assert shown(game_id, last["id"], opener=tw.puzzle)._view["offer"] == "Continue your try"
    send(again, "resume")

    assert (again.progress["id"], again.game.position()) == (last["id"], table.game.position())


def test_the_list_opens_nothing_else():
    table = shown("abyss", 1)

    reply = table._presenter.handle({"type": "lesson", "do": "pick", "lesson": "karnag/lesson/rays", "at": 0})

    assert "not on this table's list" in str(reply["refusal"])


def test_a_guided_game_goes_on_in_its_one_record():
    table = shown("abyss", "ending")
    send(table, "lesson", do="open", step=3)
    runs = table._presenter.course.stage.solved.runs
    play(table, *runs[:2])
    restart()

    again = shown("abyss", "ending")
    send(again, "resume")
    play(again, runs[2])

    assert records() == [again.game.record()] and again.game.ply > table.game.ply


def test_forgetting_asks_first_and_clears_that_lesson_on_every_table(kept_games):
    one, other, puzzle = solve(shown("abyss", 2), 1), solve(shown("abyss", 2), 2), shown("abyss", 1, opener=tw.puzzle)
    solve(puzzle)

    assert "question" in send(one, "lesson", do="afresh") and ticks(one) == [1, 2]
    send(one, "lesson", do="afresh", sure=True)
    SAVING.flush()

    assert one.progress == other.progress == tw.lesson("abyss", 2).progress
    assert (ticks(other), done(other)) == ([], ["abyss/puzzle/last-audience"])
    assert [path.name for path in kept_games.iterdir()] == ["abyss.puzzle.last-audience.progress"]


def test_two_kernels_add_to_each_others_progress():
    one = shown(OWN)
    restart()
    other = shown(OWN)

    solve(play(one, ["council seahorse"]), 1)
    solve(play(other, ["council seahorse"]), 2)
    restart()

    assert told(solve(shown(OWN), 1), "passed", "mistakes") == [[1, 2], 2]


@pytest.mark.parametrize("seed", range(4))
def test_whatever_is_clicked_on_two_tables_each_hint_and_tick_counts_once(seed):
    rng, tables, hints, passed = Random(seed), [shown(OWN), shown(OWN)], 0, set()
    for _ in range(40):
        table = rng.choice(tables)
        match rng.randrange(8):
            case 0:
                send(table, "lesson", do="afresh", sure=True)
                hints, passed = 0, set()
            case 1:
                passed.add(solve(table, rng.randint(1, 2)).progress["step"])
            case 2:
                tables[tables.index(table)] = shown(OWN)
            case _:
                send(table, "lesson", do="help")
                hints += 1
                assert table.progress["hints"] == hints
        assert ticks(tables[0]) == ticks(tables[1]) == sorted(passed)
    restart()
    send(table := shown(OWN), "lesson", do="help")
    assert told(table, "hints", "passed") == [hints + 1, sorted(passed)]


def test_it_outlives_a_kill():
    script = """
import os, signal, threading
from tests.widgets.test_progress import shown, solve
solve(shown("abyss", 1), 1, 2)
[thread.join() for thread in threading.enumerate() if thread.name == "tablewidgets saving"]
os.kill(os.getpid(), signal.SIGKILL)
"""
    killed = subprocess.run([sys.executable, "-c", script], cwd=SAMPLES.parents[1], check=False)

    assert (killed.returncode, ticks(shown("abyss", 1))) == (-signal.SIGKILL, [1, 2])


def test_each_visitor_to_an_app_has_only_their_own(monkeypatch):
    solve(shown("abyss", 1), 1)
    monkeypatch.setenv("SERVER_SOFTWARE", "voila/0.5")
    solve(shown("abyss", 1, visitor="Ann's browser"), 2)
    solve(tw.lesson("abyss", 1), 3)
    restart()

    assert [ticks(shown("abyss", 1, visitor=each)) for each in ("Ann's browser", "Bo's browser", "")] == [[2], [], []]
    monkeypatch.delenv("SERVER_SOFTWARE")
    assert ticks(shown("abyss", 1)) == [1]


def test_an_exports_kernel_neither_reads_nor_writes_it(monkeypatch, kept_games):
    path = put(kept_games, SAMPLE)
    monkeypatch.setenv(EXPORTING, "1")

    table = solve(shown("abyss", 2), 3)
    SAVING.flush()

    assert (ticks(table), list(kept_games.iterdir()), path.read_text("utf-8")) == ([3], [path], SAMPLE)


def test_format_2_opens_with_its_tries():
    text = (SAMPLES / "lesson-v2.progress").read_text("utf-8")

    assert [(entry.kind, entry.moves) for entry in read_progress(text).journal] == [("read", ()), ("try", ("plot",))]
    assert write_progress(read_progress(text)) == text


@pytest.mark.parametrize("text", [SAMPLE, "\ufeff" + json.dumps(json.loads(SAMPLE), indent=1).replace("\n", "\r\n")])
def test_format_1_opens(kept_games, text):
    put(kept_games, text)
    table = shown("abyss", 2)

    send(table, "resume")

    assert told(table, "step", "passed", "mistakes", "hints") == [1, [2], 2, 1]
    assert [row["move"] for row in table.game.history()] == ["explore"]
    assert tw.saved_games() == []


@pytest.mark.parametrize(
    ("changes", "expected"),
    [({"steps": 4}, []), ({"steps": 2, "passed": [1, 2]}, [1, 2, 3]), ({"step": 3, "moves": ["fly"]}, [2])],
)
def test_a_lesson_that_a_release_has_changed_keeps_what_still_fits(kept_games, changes, expected):
    put(kept_games, json.dumps(json.loads(SAMPLE) | changes))
    table = shown("abyss", 1)

    send(table, "lesson", do="pick", lesson="abyss/lesson/exploring")

    assert (ticks(table), table.game.history()) == (expected, [])


@pytest.mark.parametrize(
    "text",
    [
        *("", "[]", "null", SAMPLE[:40], "[" * 100_000),
        *(json.dumps(json.loads(SAMPLE) | bad) for bad in ({"format": 3}, {"passed": [4]}, {"moves": [1]})),
    ],
    ids=range(8),
)
def test_a_damaged_file_is_told_left_alone_and_costs_nothing_else(kept_games, text):
    solve(shown("abyss", 1), 1)
    restart()
    path = put(kept_games, text)

    table, other = shown("abyss", 2), shown("abyss", 1)
    assert f"{EXPLORING} is damaged" in table._view["unsaved"]
    solve(table, 1)
    solve(other, 2)
    SAVING.flush()
    assert (ticks(table), path.read_text("utf-8")) == ([1], text)
    assert (ticks(other), "unsaved" in other._view) == ([1, 2], False)

    send(table, "lesson", do="afresh", sure=True)
    solve(table, 2)
    restart()
    assert ("unsaved" in table._view, ticks(shown("abyss", 2))) == (False, [2])


def test_damage_during_a_lesson_leaves_the_learner_in_place(kept_games):
    table = solve(shown("abyss", 2), 2)
    SAVING.flush()
    put(kept_games, "{")

    send(table, "ping")

    assert told(table, "step", "passed") == [2, [2]] and "damaged" in table._view["unsaved"]


def test_a_full_disk_is_told_and_the_next_move_keeps_everything(monkeypatch):
    def refuse(*_, **__):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    table = shown(OWN)
    with monkeypatch.context() as patch:
        patch.setattr(keeping, "write_atomically", refuse)
        solve(play(table, ["council seahorse"]), 1)
        SAVING.flush()
        assert "cannot be kept for later (No space left on device)" in table._view["unsaved"]
        assert ticks(shown(OWN)) == [1]

    send(table, "lesson", do="help")
    restart()

    assert "unsaved" not in table._view
    assert told(solve(shown(OWN), 2), "passed", "mistakes", "hints") == [[1, 2], 1, 1]
