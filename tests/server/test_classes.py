"""A class, as its learners and its teacher find it."""

import csv
import json
import sqlite3
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.presenter.intents import INTENTS
from tablewidgets.server import classes, games, hosting, limits, panels, rooms, store
from tests.presenter.payloads import well_typed
from tests.server.visitors import Visitor, free_port, until
from tests.teaching.samples import QUIZ

LEFT_OFF = "That control is left off this table."


@pytest.fixture
def course(monkeypatch):
    monkeypatch.setattr(games, "PACE", 0)
    return tw.classroom([QUIZ, tw.puzzle("abyss", 1)])


def learner(course, name, **more):
    return Visitor(course.link, name=name, **more)


def teacher(course, do="show", **more):
    course._panel.carry_out({"do": do, **more}, "en")
    return course._panel.state("en")["course"]


def results(course, name):
    return [(row["passed"], row["tries"], row["hints"]) for row in course.rows if row["learner"] == name][:4]


def answer(guest, step, text):
    guest.do("lesson", do="open", step=step)
    guest.do("lesson", do="answer", text=text)


def test_a_learner_is_asked_for_a_name_and_then_starts(course):
    ann = Visitor(course.link)
    assert ann.pushes == [{"ask_name": ""}]

    for name in ("", " ", "\u200b", "x" * 41):
        assert learner(course, name).latest("ask_name").startswith("A name has 1 to 40")

    assert learner(course, " Ann ").view["lesson"]["learner"] == "Ann"
    assert {row["learner"] for row in course.rows} == {"Ann"}


def test_steps_are_judged_on_the_server_and_counted(course):
    ann = learner(course, "Ann")
    ann.do("lesson", do="open", step=1)
    ann.play("explore")
    ann.do("lesson", do="retry")
    ann.do("lesson", do="help")
    ann.play("plot")
    ann.do("lesson", do="retry")
    ann.play("explore")
    answer(ann, 2, "1/2")

    assert results(course, "Ann") == [(True, 0, 0), (True, 2, 1), (False, 1, 0), (False, 0, 0)]
    assert course.rows[1] == {"learner": "Ann", "lesson": "quiz", "step": 2, "passed": True, "tries": 2, "hints": 1}
    assert course.to_pandas().shape == (5, 6)


def test_no_solution_leaves_the_server():
    def all_that_is_sent(name, solution, right):
        steps = [
            {**QUIZ["step"][1], "solution": [solution], "goal": None, "wrong": None},
            {"say": "It goes on from there."},
            {**QUIZ["step"][0], "ask": "number", "answer": right},
        ]
        guest = learner(tw.classroom([QUIZ | {"step": steps}], name=name), "Ann")
        for step in (0, 1, 2):
            for row in INTENTS.values():
                guest.post({"type": "lesson", "do": "open", "step": step})
                for _ in range(2):
                    guest.post(well_typed(row) | {"lang": "en"})
        return json.dumps(guest.pushes[1:]).replace(guest.view["lesson"]["name"], "")

    assert all_that_is_sent("A", "plot", 3) == all_that_is_sent("B", "explore", 4)


def test_a_step_that_shows_a_solution_waits_for_a_pass_or_for_the_teacher():
    lesson = QUIZ | {"step": [*QUIZ["step"][:2], {"say": "So."}, {"say": "And so."}, QUIZ["step"][0]]}
    course = tw.classroom([lesson])
    ann, bo = learner(course, "Ann"), learner(course, "Bo")
    assert ann.view["lesson"]["waiting"] == [False, False, True, True, False]

    refusal = ann.post({"type": "lesson", "do": "open", "step": 3})["refusal"]
    assert ann.words(refusal["text"]) == "Pass step 2 first. This one goes on from its solution."
    ann.do("lesson", do="open", step=4)
    ann.do("lesson", do="open", step=1)
    ann.play("plot")
    ann.do("lesson", do="open", step=3)
    assert bo.view["lesson"]["waiting"][3]

    for step in (2, 0):
        teacher(course, step=step)
        teacher(course, "bring")
    hosting.all_open()[0].stop("lost")
    assert not any(learner(tw.classroom([lesson]), "Cy").view["lesson"]["waiting"])


def test_what_a_learner_may_not_send_is_refused(course):
    ann = learner(course, "Ann")
    for row in INTENTS.values():
        if "learner" not in row.roles or row.control not in (None, "rules"):
            assert ann.words(ann.post(well_typed(row))["refusal"]["text"]) == LEFT_OFF


def test_another_day_finds_their_place(course):
    ann = learner(course, "Ann")
    answer(ann, 3, "crab")
    link, rows = course.link, course.rows

    hosting.all_open()[0].stop("lost")
    again = tw.classroom([QUIZ, tw.puzzle("abyss", 1)])
    back = learner(again, "ann", secret=ann.latest("admitted")["secret"])

    assert (again.link, again.rows) == (link, rows)
    assert (back.view["lesson"]["step"], back.view["lesson"]["passed"]) == (3, [True, False, False, True])


def test_a_name_alone_takes_nobodys_place_until_the_teacher_lets_it(course):
    ann = learner(course, "Ann")
    answer(ann, 3, "crab")

    assert learner(course, "ANN").latest("ask_name").startswith("That name is taken.")
    assert teacher(course)["learners"][0]["knocking"]
    teacher(course, "release", name="Ann")

    assert ann.latest("end") == "replaced"
    assert learner(course, "ANN").view["lesson"]["passed"][3]
    assert learner(course, "Ann", secret=ann.latest("admitted")["secret"]).view is None


def test_the_teacher_deletes_a_learner(course):
    prankster, _ = learner(course, "Boo"), learner(course, "Ann")

    teacher(course, "remove", name="Boo")

    assert prankster.latest("end") == "replaced"
    hosting.all_open()[0].stop("lost")
    assert {row["learner"] for row in tw.classroom([QUIZ, tw.puzzle("abyss", 1)]).rows} == {"Ann"}


def test_a_store_of_format_1_opens(kept_games):
    kept_games.mkdir()
    with sqlite3.connect(kept_games / store.FILE) as db:
        db.executescript((Path(__file__).parents[1] / "samples" / "hosted-v1.sql").read_text("utf-8"))
        db.execute("UPDATE hosted SET port = ?", [free_port()])
    stored = hosting.store_in(kept_games)

    course = classes.resume(stored, stored.find("class named monday"))
    room = rooms.resume(stored, stored.find("room named monday"))

    assert [(row["passed"], row["tries"]) for row in course.rows()] == [(True, 0), (True, 1), (False, 1), (False, 0)]
    assert "lesson" not in Visitor(course.link(course.entrance), name="Ann", secret="a" * 22).view
    assert Visitor(room.link_of(1)).view["ply"] == 1


def test_a_full_class_says_so(course, monkeypatch):
    monkeypatch.setattr(limits, "LEARNERS", 1)
    learner(course, "Ann")

    assert learner(course, "Bo").latest("ask_name") == "The class is full."


def test_the_teacher_sees_who_is_stuck(course, monkeypatch):
    ann, bo = learner(course, "Ann"), learner(course, "Bo")
    for wrong in ("1/2", "1/3", "1/4"):
        answer(ann, 2, wrong)
    bo.do("lesson", do="open", step=1)

    def stuck():
        return [[cell["stuck"] for cell in row["cells"]] for row in teacher(course)["learners"]]

    assert stuck() == [[False, False, True, False], [False] * 4]
    monkeypatch.setattr(panels, "STUCK_AFTER_SECONDS", -1)
    assert stuck()[1] == [False, True, False, False]


def test_the_first_tries_are_counted_and_drawn_without_names(course):
    for name, move, chance in (("Ann", "explore", "50%"), ("Bob", "explore", "1/2"), ("Cyd", "plot", "0,085")):
        guest = learner(course, name)
        guest.do("lesson", do="open", step=1)
        guest.play(move)
        guest.do("lesson", do="retry")
        guest.play("plot")
        answer(guest, 2, chance)

    moves = teacher(course, tab="answers", step=1)["answers"]
    board = course._table["view"]
    chances = teacher(course, step=2)["answers"]

    assert [(row["count"], row["right"]) for row in moves["rows"]] == [(2, False), (1, True)]
    assert board["counts"] == [{"steps": ["explore"], "count": 2}, {"steps": ["plot"], "count": 1}]
    assert [(row["label"], row["count"]) for row in chances["rows"]] == [("1/2 (50%)", 2), ("6/71 (8.45%)", 1)]
    assert not [name for name in ("Ann", "Bob", "Cyd") if name in json.dumps([moves, board, chances])]


def test_the_teacher_brings_everyone_to_one_step(course):
    ann, bo = learner(course, "Ann"), learner(course, "Bo")
    bo.do("lesson", do="pick", lesson=bo.view["lesson"]["shelf"][1]["id"])
    teacher(course, step=2)

    teacher(course, "bring")

    for guest in (ann, bo, learner(course, "Late")):
        assert (guest.view["lesson"]["title"], guest.view["lesson"]["step"]) == ("Quiz", 2)


def test_the_class_is_dealt_into_games_that_can_be_watched_and_outlast_the_kernel(course):
    guests = [learner(course, name) for name in ("Ann", "Bo", "Cy")]

    listed = teacher(course, "deal", game="abyss", seats=2)["games"]

    assert sorted(player["name"] for game in listed for player in game["players"]) == ["Ann", "Bo", "Cy", "Easy bot"]
    assert all(
        guest.view["players"][guest.view["eyes"]]["name"] == guest.latest("admitted")["name"] for guest in guests
    )
    first = next(guest for guest in guests if guest.view["moves"] and not guest.view["players"][1]["bot"])
    teacher(course, tab="games", game=listed[0]["id"])
    first.play("explore")
    assert (course._table["view"]["ply"], course._table["view"]["eyes"]) == (1, "spectator")
    with pytest.raises(tw.TableError, match="Nobody who is connected is without a game"):
        teacher(course, "deal", game="abyss", seats=2)

    hosting.all_open()[0].stop("lost")
    back = learner(tw.classroom([QUIZ, tw.puzzle("abyss", 1)]), **first.latest("admitted"))
    assert (back.view["ply"], back.view["eyes"]) == (1, 0)


def test_a_learner_goes_between_their_game_and_the_lessons(course):
    ann = learner(course, "Ann")
    game = teacher(course, "deal", game="abyss", seats=2)["games"][0]["id"]
    assert ann.refusal("switch") == LEFT_OFF

    teacher(course, "bring")
    assert ann.view["elsewhere"] == "Back to your game"
    ann.do("switch")
    assert "lesson" not in ann.view
    teacher(course, "bot", game=game, seat=0, level="easy")

    assert "lesson" in ann.view and "elsewhere" not in ann.view
    until(lambda: teacher(course)["games"][0]["over"])


def test_work_that_cannot_be_saved_is_saved_with_the_next_click(course, monkeypatch):
    ann = learner(course, "Ann")
    with monkeypatch.context() as full:
        full.setattr(store.Claim, "write_learner", lambda *_: (_ for _ in ()).throw(tw.TableError("The disk is full.")))
        answer(ann, 3, "crab")
        assert "cannot save your work" in ann.view["unsaved"]

    ann.do("lesson", do="open", step=0)

    assert results(course, "Ann")[3] == (True, 1, 0) and "unsaved" not in ann.view


def test_a_name_is_no_formula_in_the_csv(course, tmp_path):
    names = ["=1+1", "@SUM(A1)", "-2", "a;=1+1", 'Åsa, "the best"', "سارا"]
    for name in names:
        learner(course, name)

    for _ in range(2):
        course.to_csv(tmp_path / "results.csv")

    with (tmp_path / "results.csv").open(encoding="utf-8-sig", newline="") as file:
        found = {row["learner"] for row in csv.DictReader(file)}
    assert found == {"'=1+1", "'@SUM(A1)", "'-2", "a;'=1+1", *names[4:]}
    assert {row["learner"] for row in course.rows} == set(names)


@pytest.mark.parametrize(
    ("lessons", "said"), [([], "Give a list"), ("mine.toml", "Give a list"), ([QUIZ, QUIZ], "Two of the lessons")]
)
def test_bad_lessons_open_nothing(lessons, said):
    with pytest.raises(tw.TableError, match=said):
        tw.classroom(lessons)
