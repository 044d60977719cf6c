"""`tw.export` of one table. The files are light, and their engine runs in CPython; tests/browser opens real ones."""

import io
import json
import subprocess
import sys
import tarfile
from pathlib import Path
from random import Random

import pytest

import tablewidgets as tw
from tablewidgets.sharing.packing import pack
from tests.sharing.reader import Reader, blocks, payload

ROOT = Path(__file__).parents[2]
NASTY = "</script><img src=x onerror=a()><!--"
every_game = pytest.mark.parametrize("game_id", tw.game_ids())


@pytest.fixture
def exported(tmp_path):
    return lambda source: tw.export(source, tmp_path / "game.html", light=True)


def comparable(view):
    """A reload forgets the motion, the editor's undo, and a hand that is up on a shared screen."""
    editor = view.get("editor") and {key: view["editor"][key] for key in view["editor"].keys() - {"may_undo"}}
    return view | {"animate": None, "covered": None, "taker": None, "editor": editor}


def assert_a_reload_changes_nothing(reader):
    assert list(map(comparable, reader.reload())) == list(map(comparable, reader.stored))


@every_game
def test_the_file_opens_on_what_the_table_shows(exported, game_id):
    game = tw.new(game_id, ["Ann", tw.bot("easy", seed=4)], seed=3)
    for _ in range(30):
        game.step(tw.bot("easy"))
    game.back(4)
    game.comment("Here.")
    table = tw.play(game, viewpoint=1, lang="fr", controls=["timeline", "log"])

    path = exported(table)

    reader = Reader(path)
    assert comparable(reader.view) == comparable(json.loads(json.dumps(table._view)))
    assert payload(path)["statics"][payload(path)["groups"][0]["tables"][0]["fixed"]]["lang"] == "fr"
    assert reader.send("download")["data"]["text"] == game.record()
    assert "refusal" in reader.send("analyse")


@every_game
def test_a_reload_at_any_moment_changes_nothing(exported, game_id):
    reader, rng = Reader(exported(tw.new(game_id, ["Ann", "Bo", tw.bot("random")], seed=1))), Random(1)
    drafts = curtains = 0
    for turn in range(90):
        view = reader.view
        drafts, curtains = drafts + bool(view["draft"]), curtains + view["curtain"]
        if view["curtain"] or view["bot_due"]:
            reader.send("reveal" if view["curtain"] else "bot")
        elif turn % 20 == 19 or not view["moves"]:
            reader.send("step", to="back" if view["moves"] else "forward")
        else:
            reader.send("play", move=rng.choice([m for m in view["moves"] if m != "pass"] or view["moves"]))
        if turn % 2 or not reader.view["may_hide"]:  # a reload lowers the curtain, and play must get past it
            assert_a_reload_changes_nothing(reader)
    assert drafts or curtains


def test_a_game_stays_one_through_reloads_and_outlives_an_editor_that_was_left(exported):
    reader = Reader(exported(tw.play("abyss", [NASTY, "Kept"], seed=2, viewpoint="all")))

    def kept():
        return [row["stage"] for row in reader.send("games", page=0)["data"]["rows"] if "Kept" in row["players"]]

    for move in ("explore", "pass", "take"):
        reader.send("play", move=move)
        reader.reload()
    assert kept() == ["Turn 2"]

    for do in ("open", "play", "open", "clear", "undo", "cancel"):
        reader.send("edit", do=do, sure=True)
    assert kept() == ["Turn 2", "Turn 2"]


def test_a_reload_keeps_the_language_a_new_game_and_an_impossible_sketch(exported):
    reader = Reader(exported(tw.play("abyss", seed=1)))
    reader.send("lang", lang="sv")
    reader.send("open", text=tw.new("karnag", 3, seed=2).record())
    assert_a_reload_changes_nothing(reader)

    table = tw.edit("abyss", seed=1)
    table._presenter.editor.sketch = sketch = table._presenter.editor.sketch.copy()
    sketch.position["players"][0]["hand"] = ["crab-5", "crab-5"]
    editing = Reader(exported(table))

    assert editing.view["editor"]["faults"]
    assert_a_reload_changes_nothing(editing)


@every_game
@pytest.mark.parametrize("opener", [tw.lesson, tw.puzzle])
def test_a_lesson_keeps_its_learners_progress(exported, game_id, opener):
    lesson = opener(game_id, 1, lang="sv")
    reader = Reader(exported(lesson))
    reader.send("lesson", do="help")
    for run in lesson._presenter.course.stage.solved.runs:
        while reader.view["bot_due"]:
            reader.send("bot")
        assert_a_reload_changes_nothing(reader)
        reader.send("run", steps=list(run))
    while reader.view["bot_due"]:
        reader.send("bot")

    assert reader.view["lesson"]["state"] == "right"
    assert_a_reload_changes_nothing(reader)


def test_a_teachers_lesson_travels_without_its_file(exported, tmp_path):
    (own := tmp_path / "own.toml").write_text((ROOT / "tests/samples/lesson-v1.toml").read_text("utf-8"), "utf-8")
    lesson = tw.lesson(own)
    own.unlink()

    assert Reader(exported(lesson)).view["lesson"] == json.loads(json.dumps(lesson._view["lesson"]))


def test_a_rulebook_keeps_its_options_and_its_rule(exported):
    reader = Reader(exported(tw.rules("abyss", "A41", keys="published", players=3)))

    assert (reader.view["reading"], len(reader.view["players"])) == ({"only": "A41"}, 3)
    assert reader.view["options"] == {"keys": "published"}
    assert reader.send("book")["data"]["chapters"]


def test_a_review_brings_its_verdicts(exported):
    game = tw.new("abyss-phases", seed=2)
    for _ in range(6):
        game.step(tw.bot("random"))
    review = tw.review(game, iterations=2)

    def findings(ask):
        while (data := ask()["data"]).get("more"):
            pass
        return json.loads(json.dumps(data))

    reader, here = Reader(exported(review)), review.table._presenter
    assert json.loads(reader.packed)["tables"][0]["figures"]
    assert findings(lambda: reader.send("review")) == findings(lambda: here.handle({"type": "review", "at": here.at}))


def test_a_function_bot_is_named_and_replaced(exported):
    def greedy(view, moves):
        return moves[0]

    table = tw.play("abyss", [greedy, "Bo"], seed=1)
    with pytest.warns(UserWarning, match="'greedy' in seat 0 is Python code.*easy bot"):
        reader = Reader(exported(table))
    reader.send("bot")

    assert (reader.view["ply"], reader.view["players"][0]["bot"]) == (1, "easy")
    assert (table.game.ply, table._view["players"][0]["bot"]) == (0, "function")


@pytest.mark.filterwarnings("error::UserWarning")
def test_a_warning_made_an_error_leaves_no_file(exported, tmp_path):
    with pytest.raises(UserWarning):
        exported(tw.new("abyss", [lambda view, moves: moves[0], "Bo"]))

    assert list(tmp_path.iterdir()) == []


def test_users_text_is_nowhere_markup(exported):
    game = tw.new("abyss", [NASTY, "Bo"], seed=1)
    game.comment(NASTY)
    lesson = tw.lesson({"game": "abyss", "title": NASTY, "step": [{"say": NASTY}]})

    for source in (game, lesson):
        path = exported(source)
        assert "<img src=x" not in path.read_text("utf-8")
        assert "onerror=a()" in json.dumps(Reader(path).view)


def test_the_file_carries_the_licences(exported):
    page = " ".join(exported(tw.new("abyss")).read_text("utf-8").split())

    for notice in (
        "Permission is hereby granted",
        "Preact",
        "Mozilla Public License 2.0",
        "Python Software Foundation",
    ):
        assert notice in page
    for holder in ("Bruno Cathala", "ExecutableBookProject", "Vitaly Puzrin", "Taneli Hukkinen", "David Jean Louis"):
        assert holder in page


def test_the_packed_engine_stands_alone(exported, tmp_path):
    with tarfile.open(fileobj=io.BytesIO(blocks(exported(tw.new("abyss")))["package"])) as archive:
        archive.extractall(tmp_path, filter="data")
    tables = [table for name in tw.game_ids() for table in (tw.play(name), tw.lesson(name, 1, lang="fa"))]
    tables.append(tw.lesson(ROOT / "tests/samples/lesson-v1.toml"))
    requests = [json.dumps({"group": 0, "packed": json.dumps(pack([t._presenter])), "keep": True}) for t in tables]
    script = """
import sys
import tablewidgets as tw
from tablewidgets import check, lesson, play, simulate  # as a plug-in's module may
from tablewidgets.sharing.engine import answer
for name in tw.game_ids():
    tw.new(name).step(tw.bot("strong", iterations=1))
for request in sys.stdin:
    print(answer(request))
"""
    command = [sys.executable, "-ESc", script]  # with no site-packages
    done = subprocess.run(command, cwd=tmp_path, input="\n".join(requests), capture_output=True, text=True, check=False)

    assert done.returncode == 0, done.stderr
    lessons = [json.loads(line)["views"][0]["view"].get("lesson") for line in done.stdout.splitlines()]
    assert lessons == [json.loads(json.dumps(table._view.get("lesson"))) for table in tables]


def test_one_table_needs_no_extra(tmp_path):
    script = f"""
import sys
sys.modules.update(nbclient=None, nbconvert=None, nbformat=None, bs4=None)
import tablewidgets as tw
tw.export(tw.play("abyss"), {str(tmp_path / "a.html")!r}, light=True)
tw.export("a.ipynb", light=True)
"""
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)

    assert (tmp_path / "a.html").exists()
    assert "TableError: Exporting a notebook needs" in done.stderr and "export extra" in done.stderr


@pytest.mark.parametrize(
    ("source", "path", "more", "error"),
    [
        (3, "a.html", {}, "takes a table, a Game"),
        ("game.tw", "a.html", {}, "tw.load"),
        (None, None, {}, "name of the file"),
        (None, "lesson.ipynb", {}, "must end in .html"),
        (None, "no/a.html", {}, "folder does not exist"),
        (None, "a.html", {"light": "yes"}, "True or False"),
        (None, "a.html", {"light": True, "runtime": "folder"}, "address"),
        (None, "a.html", {"runtime": "https://example.org/"}, "light=True"),
        ("missing.ipynb", None, {"light": True}, "Cannot read 'missing.ipynb'"),
    ],
)
def test_a_bad_call_names_its_fault_and_writes_nothing(tmp_path, monkeypatch, source, path, more, error):
    monkeypatch.chdir(tmp_path)

    with pytest.raises(tw.TableError, match=error):
        tw.export(source or tw.new("abyss"), path, **more)

    assert list(tmp_path.iterdir()) == []
