"""A notebook with several lessons as a course, and the one language of a file."""

import json
import re
import shutil

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import tablewidgets as tw
from tablewidgets.__main__ import main
from tablewidgets.sharing import engine
from tablewidgets.sharing.sources import our_notebooks
from tablewidgets.text.languages import LANGUAGES, catalogue
from tests.sharing.reader import payload

COURSES = {"abyss": "05-learn-abyss", "karnag": "06-learn-karnag", "abyss-phases": "07-learn-five-phases"}
OWN_LESSON = "tw.lesson({'game': 'abyss', 'title': %r, 'step': [{'say': 'Look.'}]})"


def ours(game_id):
    return our_notebooks() / f"{COURSES[game_id]}.ipynb"


def shown(path, *, stills=False):
    """The page as a reader with no script finds it."""
    page = BeautifulSoup(path.read_text("utf-8"), "html.parser")
    for element in page.select("[hidden]" if stills else "[hidden], noscript"):
        element.extract()
    return page


def export(folder, *cells, **options):
    """A cell that starts with # is Markdown."""
    made = [(new_markdown_cell if each.startswith("#") else new_code_cell)(each) for each in cells]
    start = new_code_cell("import ipywidgets, tablewidgets as tw", metadata={"tags": ["remove-cell"]})
    nbformat.write(new_notebook(cells=[start, *made]), folder / "own.ipynb")
    return tw.export(folder / "own.ipynb", light=True, **options)


def languages(path):
    found = payload(path)
    return [found["statics"][table["fixed"]]["lang"] for group in found["groups"] for table in group["tables"]]


def contents(page):
    """Each entry's depth, words and number of lessons."""
    return [
        (len(link.find_parents("ul")), link.get_text().strip(), len(json.loads(link.get("data-tw-lessons", "[]"))))
        for link in page.select("nav li > a")
    ]


def target(page, link):
    (found,) = page.find_all(id=link["href"].removeprefix("#"))
    return found


@pytest.mark.parametrize(("game_id", "lang"), [("abyss", None), ("karnag", "fr"), ("abyss-phases", "fa")])
def test_our_notebook_reads_as_a_course(tmp_path, game_id, lang):
    path = tmp_path / "course.html"
    assert main(["export", str(ours(game_id)), "-o", str(path), "--light", *(["--lang", lang] if lang else [])]) == 0
    page, lang = shown(path), lang or "en"
    lessons = [(1, f"{row['number']}. {row['title']}", 1) for row in tw.lessons(game_id, lang=lang)]

    assert page.select("main :is(pre, code)") == []
    assert not re.search(r"Jupyter|Python|Shift|\bcell|seed|teachers", page.main.get_text())
    assert contents(page)[: len(lessons)] == lessons
    assert [count for _, _, count in contents(page)[len(lessons) :]] == [len(tw.puzzles(game_id)), 0, 0]
    assert [target(page, link) for link in page.select("nav li > a")] == page.select(".text_cell h2")
    assert target(page, page.select_one(".course-to-game"))["id"] == "A-whole-game"
    assert languages(path) == [lang] * (len(lessons) + 3)
    assert (page.html["lang"], page.html["dir"]) == (lang, "rtl" if lang == "fa" else "ltr")
    assert page.title.string == page.h1.get_text() == payload(path)["titles"][lang]
    blocks = page.select(".text_cell :is(h1, h2, p)")
    assert [[span["lang"] for span in block.select("[data-tw-lang]")] for block in blocks] == [[lang]] * len(blocks)
    assert (
        tw.lessons(game_id, lang=lang)[0]["title"]
        in shown(path, stills=True).select_one(".tw-live noscript").get_text()
    )


@pytest.mark.parametrize("lang", [lang for lang in LANGUAGES if lang != "en"])
@pytest.mark.parametrize("game_id", COURSES)
def test_a_translated_heading_is_its_lessons_title(game_id, lang):
    entries = catalogue("tablewidgets", lang, "notebooks")

    for english, row in zip(tw.lessons(game_id), tw.lessons(game_id, lang=lang), strict=True):
        assert entries[f"## {row['number']}. {english['title']}"].forms == (f"## {row['number']}. {row['title']}",)


def test_a_teachers_copy_opens_in_its_tables_language_and_keeps_what_was_changed(tmp_path):
    notebook = nbformat.read(shutil.copy(ours("abyss"), tmp_path), 4)
    del notebook.cells[7:]
    notebook.cells[0].source += "\n\nBring a *pencil*."
    notebook.cells[2].source = notebook.cells[2].source.replace('"en"', '"sv"')
    notebook.cells[5].source = "## Day two"
    (tmp_path / "copy.ipynb").write_text(nbformat.writes(notebook).replace("\\n", "\\r\\n"), "utf-8-sig")

    page = shown(tw.export(tmp_path / "copy.ipynb", light=True))

    assert (page.html["lang"], page.title.string) == ("sv", "Lär dig Abyss")
    assert contents(page) == [(1, "1. Rekrytera en härskare", 1), (1, "Day two", 1)]
    assert [each.get_text()[:15] for each in page.select(".text_cell p")[:2]] == ["Samla allierade", "Bring a pencil."]
    assert page.select(".course-to-game") == []


def test_a_teachers_own_course_gets_contents_and_keeps_its_prose(tmp_path):
    path = export(
        tmp_path,
        "# Week 1\n\nWelcome.\n\n## Monday",
        "tw.position('abyss', {'players': [{}, {}]}, seed=1); tw.play(tw.position('abyss', {'players': [{}, {}]}))",
        '### "A" &lt;b&gt;',
        "tw.lesson('abyss', 2)",
        "#### An aside\n\n<details><summary>Answer</summary>\n\n## It is the Miller\n\n</details>",
        "## Puzzles",
        "tw.puzzle('abyss', 1)",
        "## Puzzles",
        f"ipywidgets.VBox([{OWN_LESSON % '<i>Mine'}, tw.lesson('abyss', 1)])",
        "tw.play('karnag', seed=1)",
        lang="fr",
    )
    page = shown(path)

    assert contents(page) == [
        (1, "Monday", 0),
        (2, '"A" <b>', 1),
        (1, "Puzzles", 1),
        (1, "Puzzles", 0),
        (2, "<i>Mine", 1),
        (2, "Recruter un seigneur", 1),
    ]
    assert len({id(target(page, link)) for link in page.select("nav li > a")}) == 6
    assert target(page, page.select_one(".course-to-game"))["data-tw-live"] == "5"
    assert [each.get_text() for each in page.select("h1, h2")[:3]] == ["Week 1", "Sommaire", "Monday"]
    assert (page.html["lang"], page.title.string, "titles" in payload(path)) == ("fr", "Week 1", False)
    assert languages(path) == ["fr"] * 6


def test_lessons_with_no_headings_go_by_their_titles(tmp_path):
    page = shown(export(tmp_path, "tw.lesson('abyss', 1)", OWN_LESSON % "Mine"))

    assert contents(page) == [(1, "Recruit a lord", 1), (1, "Mine", 1)]
    assert page.select_one("nav, .tw-live").name == "nav"


def test_an_ordinary_notebook_gets_nothing_added_and_its_tables_open_as_they_were_made(tmp_path):
    path = export(tmp_path, "# Learn Abyss", "## Puzzles", "tw.lesson('abyss', 1, lang='sv')", "tw.play('abyss')")

    assert BeautifulSoup(path.read_text("utf-8"), "html.parser").select("[class^=course-], [data-tw-lang]") == []
    assert languages(path) == ["sv", "en"]


@pytest.mark.parametrize(
    "make",
    [
        lambda **lang: tw.play("karnag", seed=1, **lang),
        lambda **lang: tw.lesson("karnag", 1, **lang),
        lambda **lang: tw.rules("karnag", **lang),
    ],
    ids=["table", "lesson", "rulebook"],
)
def test_lang_gives_the_file_of_a_table_made_in_it_and_leaves_the_table_alone(tmp_path, make):
    table, changes = make(lang="sv"), []
    before = table._presenter.view()
    table.observe(changes.append)

    path = tw.export(table, tmp_path / "a.html", light=True, lang="FA")

    assert path.read_bytes() == tw.export(make(lang="fa"), tmp_path / "b.html", light=True).read_bytes()
    assert (shown(path).html["dir"], languages(path)) == ("rtl", ["fa"])
    assert (table.lang, table._presenter.view(), changes) == ("sv", before, [])


def test_the_files_language_is_no_change_and_gives_the_view_that_the_file_holds(tmp_path):
    (group,) = payload(tw.export(tw.play("abyss", seed=1), tmp_path / "a.html", light=True))["groups"]

    def ask(**request):
        return json.loads(engine.answer(json.dumps({"group": -1, **request})))

    ask(packed=group["packed"])
    answer, again = ask(lang="fr"), ask(lang="fr")

    (told,), held = answer["views"], group["tables"][0]["others"]["fr"]
    assert (told["view"]["prompt"], told["key"]) == (held["view"]["prompt"], held["fixed"])
    assert told["view"]["prompt"] != group["tables"][0]["view"]["prompt"]
    assert (answer["reworded"], answer["changed"], again["reworded"], again["views"]) == (True, False, False, [])
