"""An exported lesson starts untried, and its reader's progress is the lesson's."""

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_notebook

import tablewidgets as tw
from tests.sharing.reader import Reader, payload
from tests.teaching.test_course import TWO_PILES, lesson
from tests.widgets.playing import restart, send
from tests.widgets.test_progress import OWN, shown, solve


@pytest.fixture
def exported(tmp_path):
    return lambda source: tw.export(source, tmp_path / "lesson.html", light=True)


@pytest.mark.parametrize("source", [("abyss", 1), (OWN,)], ids=["ours", "own"])
def test_the_file_is_the_same_whatever_the_teacher_has_tried(exported, source):
    untried = exported(tw.lesson(*source)).read_bytes()
    table = solve(shown(*source))
    send(table, "lesson", do="help")
    if source[0] == "abyss":
        send(table, "lesson", do="following")
    before = dict(table.progress)

    assert exported(table).read_bytes() == exported(shown(*source)).read_bytes() == untried
    assert table.progress == before != tw.lesson(*source).progress


def test_a_notebooks_lessons_start_untried(tmp_path, kept_games):
    solve(shown("abyss", 1), 1)
    restart()
    kept = {path: path.read_bytes() for path in kept_games.iterdir()}
    cells = ["import tablewidgets as tw\nlesson = tw.lesson('abyss', 1)\nlesson", "lesson.next()\nlesson"]
    nbformat.write(new_notebook(cells=list(map(new_code_cell, cells))), tmp_path / "course.ipynb")

    path = tw.export(tmp_path / "course.ipynb", light=True)

    [group] = payload(path)["groups"]
    shows, page = group["tables"][0]["view"]["lesson"], path.read_text("utf-8")
    assert (shows["step"], any(shows["passed"])) == (0, False)
    assert ("Step 1 of 6" in page, "Step 2 of 6" in page) == (True, False)
    assert {path: path.read_bytes() for path in kept_games.iterdir()} == kept


def test_a_reload_keeps_the_lesson_that_the_table_went_on_to(exported):
    reader = Reader(exported(tw.lesson("abyss", 1)))
    reader.send("lesson", do="pick", lesson="abyss/lesson/exploring")
    reader.send("play", move="explore")

    [view] = reader.reload()

    assert (view["lesson"]["id"], view["lesson"]["home"]) == ("abyss/lesson/exploring", "abyss/lesson/recruiting")
    assert (view["ply"], "offer" in view) == (1, False)


def test_a_new_export_has_the_readers_progress_unless_the_lesson_was_edited(exported):
    reader = Reader(exported(tw.lesson(OWN)))
    for kind, fields in [("play", {"move": "council crab"}), ("bot", {}), ("play", {"move": "council squid"})]:
        reader.send(kind, **fields)
    reader.reload()
    reader.send("lesson", do="open", step=1)

    same = Reader(exported(tw.lesson(OWN, lang="fr")))
    edited = Reader(exported(tw.lesson(lesson(TWO_PILES | {"say": "New."}, TWO_PILES))))

    assert (same.view["lesson"]["passed"], same.view["offer"]) == ([True, False], "Reprendre à l’étape 2")
    assert (edited.view["lesson"]["passed"], "offer" in edited.view) == ([False, False], False)
    assert same.send("resume") and same.view["lesson"]["step"] == 1
