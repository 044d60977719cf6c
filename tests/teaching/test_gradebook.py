"""Handing in from an exported lesson, and judging a folder of such files."""

import json
import shutil
from pathlib import Path

import pytest

import tablewidgets as tw
from tablewidgets.presenter.keeping.keeper import Keeper
from tablewidgets.presenter.keeping.saving import SAVING
from tablewidgets.presenter.keeping.store import Store
from tablewidgets.sharing.engine import _BrowsersGames
from tablewidgets.teaching.reading import read_script
from tests.teaching.learner import Learner
from tests.teaching.samples import QUIZ

SAMPLE = Path(__file__).parents[1] / "samples" / "lesson-v1.hand-in.json"
ANNS = [(True, 0, 0), (True, 2, 1), (False, 1, 0), (True, 1, 0)]


def in_a_file(storage):
    SAVING.flush()
    learner = Learner(read_script(QUIZ))
    learner.presenter.keeper, learner.presenter.in_a_file = Keeper(learner.presenter, Store(storage), None), True
    learner.do("ping")
    return learner


def figures(rows, name="Ann"):
    return [(row["passed"], row["tries"], row["hints"]) for row in rows if row["learner"] == name]


def edited(folder, name, change):
    data = json.loads(SAMPLE.read_text("utf-8"))
    change(data, next(iter(data["lessons"].values())))
    (folder / name).write_text(json.dumps(data), "utf-8")


def test_the_file_has_every_try_from_before_and_after_a_reload_and_no_verdict():
    learner = in_a_file(storage := _BrowsersGames())
    assert learner.refusal("hand-in", name="Ann")[1] == "There is nothing to hand in yet."
    learner.do("lesson", do="open", step=1)
    learner.run(["explore"])
    learner.do("lesson", do="retry")
    learner.do("lesson", do="help")
    learner.run(["plot"])
    learner = in_a_file(storage)
    for step, answer in ((2, "1/2"), (3, "Crab")):
        learner.do("lesson", do="open", step=step)
        learner.do("lesson", do="answer", text=answer)

    reply = learner.send("hand-in", name="Ann")

    assert reply["data"] == {"name": "Ann.hand-in.json", "text": SAMPLE.read_text("utf-8")}
    assert reply["note"] == ["Give this file to your teacher. It has 3 passed steps."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_format_1_is_judged_against_the_lesson_however_that_is_worded(tmp_path, encoding):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "Ann.txt").write_text(SAMPLE.read_text("utf-8"), encoding, newline="\r\n")
    tw.lesson(QUIZ | {"summary": "Reworded."}).save(tmp_path / "quiz.toml")

    book = tw.gradebook(tmp_path / "in", [tmp_path / "quiz.toml"])

    assert (figures(book), book.rows, book.faults) == (ANNS, list(book), [])
    assert list(book.to_pandas().columns) == ["learner", "lesson", "step", "passed", "tries", "hints"]


def test_no_stated_result_is_trusted(tmp_path):
    def cheat(data, entries):
        entries[:] = [{"step": 2, "kind": "try", "moves": ["explore"], "right": True}, {"step": 3, "kind": "read"}]

    edited(tmp_path, "Ann.json", cheat)

    assert figures(tw.gradebook(tmp_path, [QUIZ])) == [(False, 0, 0), (False, 1, 0), (False, 0, 0), (False, 0, 0)]


def test_each_bad_file_is_named_and_the_rest_are_judged(tmp_path):
    shutil.copy(SAMPLE, tmp_path / "a.json")
    shutil.copy(SAMPLE, tmp_path / "copy.json")
    (tmp_path / ".DS_Store").write_bytes(b"\0")
    (tmp_path / "cut.json").write_text(SAMPLE.read_text("utf-8")[:90])
    (tmp_path / "essay.docx").write_bytes(b"PK\x03\x04\xff\xfe")
    edited(tmp_path, "early.json", lambda data, entries: entries.pop())
    edited(tmp_path, "foreign.json", lambda data, entries: data.update(lessons={"karnag/lesson/rays/0": entries}))
    edited(tmp_path, "illegal.json", lambda data, entries: entries[1].update(moves=["explore -> crab-5"]))
    edited(tmp_path, "long.json", lambda data, entries: entries[1].update(moves=["plot"] * 20_000))
    edited(tmp_path, "namesake.json", lambda data, entries: entries.pop(0))
    edited(tmp_path, "newer.json", lambda data, entries: data.update({"tablewidgets hand-in": 2}))
    edited(tmp_path, "odd.json", lambda data, entries: entries.append(3))
    edited(tmp_path, "zoe.json", lambda data, entries: data.update(learner="Zoë"))

    with pytest.warns(UserWarning) as caught:
        book = tw.gradebook(tmp_path, [QUIZ])

    causes = {
        "copy.json": "is doubled",
        "cut.json": "cut short",
        "early.json": "is doubled",
        "essay.docx": "is left out",
        "foreign.json": "other lessons ('karnag/lesson/rays')",
        "illegal.json": "do not fit 'quiz'",
        "long.json": "more than 20,000 moves",
        "namesake.json": "two learners with one name",
        "newer.json": "Upgrade",
        "odd.json": "is damaged",
    }
    assert [str(each.message) for each in caught] == book.faults
    for fault, (name, cause) in zip(book.faults, causes.items(), strict=True):
        assert fault.startswith(repr(name)) and cause in fault
    assert figures(book) == figures(book, "Zoë") == ANNS


def test_a_folder_that_is_none_is_refused(tmp_path):
    with pytest.raises(tw.TableError, match="is not a folder"):
        tw.gradebook(tmp_path / "missing", [QUIZ])
