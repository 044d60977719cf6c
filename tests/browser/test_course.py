"""An exported course: its contents, its ticks and its one language."""

import shutil

import nbformat
import pytest
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.sharing.sources import our_notebooks
from tests.browser.files import STARTUP_MS, OpenFile, reading

NO_ENGINE = "Worker.prototype.postMessage = () => {}"
LATE_ENGINE = """
    const post = Worker.prototype.postMessage, gate = new Promise((open) => { window.release = open });
    Worker.prototype.postMessage = function (message) { gate.then(() => post.call(this, message)) };
"""
PUZZLES, GAME, BOOK = 8, 9, 10


@pytest.fixture(scope="module")
def course(tmp_path_factory):
    return tw.export(shutil.copy(our_notebooks() / "05-learn-abyss.ipynb", tmp_path_factory.mktemp("course")))


def expect_tables_in(page, lang, count=11):
    expect(page.locator(f".tw-live > .tw-table[lang={lang}]")).to_have_count(count, timeout=STARTUP_MS)


def entry(page, name):
    return page.get_by_role("navigation").first.get_by_role("link", name=name, exact=True)


def solve(table, lesson):
    for number, stage in enumerate(lesson._presenter.course.stages):
        if number:
            table.act("next")
        for run in stage.solved.runs if stage.solved else ():
            table.play(*run)
        if stage.task.step.question:
            table.answer(str(stage.solved.worked_out()))


def reset(table):
    table.act("reset")
    table("[data-action='confirm-reset']").click()


def test_the_contents_lead_to_their_headings_with_no_script(browser, course):
    with reading(browser, java_script_enabled=False) as reader:
        page = reader.page
        page.goto(course.as_uri())
        expect(page.get_by_role("button", name="Svenska")).to_be_hidden()

        entry(page, "5. Fight monsters").click()
        expect(page.get_by_role("heading", name="5. Fight monsters")).to_be_in_viewport()
        page.get_by_role("link", name="Contents").nth(4).click()
        expect(entry(page, "Go straight to a game")).to_be_in_viewport()


@pytest.mark.parametrize(
    ("window", "size"), [((1920, 1080), (1000, 563)), ((360, 640), (360, 640)), ((640, 360), (640, 360))]
)
def test_a_lesson_is_sized_by_its_cell_and_has_a_phones_whole_width(browser, course, window, size):
    with reading(browser, viewport={"width": window[0], "height": window[1]}) as reader:
        reader.page.add_init_script(NO_ENGINE)
        box = reader.open(course).root.bounding_box()

        assert (box["width"], box["height"]) == pytest.approx(size, abs=0.1)
        assert reader.page.evaluate("document.documentElement.scrollWidth") == window[0]


def test_a_language_shows_before_the_engine_starts_and_links_hold_in_each(browser, course):
    with reading(browser, viewport={"width": 360, "height": 740}) as reader:
        page = reader.page
        page.add_init_script(NO_ENGINE)
        reader.open(course)
        for name, lang, title, link, heading in [
            ("Français", "fr", "Apprendre Abyss", "Passer directement à une partie", "Une partie entière"),
            ("Svenska", "sv", "Lär dig Abyss", "Problem", "Problem"),
            ("English", "en", "Learn Abyss", "Go straight to a game", "A whole game"),
            ("فارسی", "fa", "آموزش ابیس", "معماها", "معماها"),
        ]:
            page.get_by_role("button", name=name).click()
            expect_tables_in(page, lang)
            expect(page.get_by_role("button", name=name)).to_have_attribute("aria-pressed", "true")
            assert page.title() == page.locator("h1").inner_text() == title
            assert page.evaluate("[document.documentElement.lang, document.dir]") == [
                lang,
                "rtl" * (lang == "fa") or "ltr",
            ]
            assert page.evaluate("document.documentElement.scrollWidth") <= 360
            entry(page, link).click()
            expect(page.get_by_role("heading", name=heading, exact=True)).to_be_in_viewport()

        page.goto("about:blank")
        page.goto(f"{course.as_uri()}#A-whole-game")
        expect_tables_in(page, "fa")
        expect(page.get_by_role("heading", name="یک بازی کامل")).to_be_in_viewport()


def test_ticks_and_the_language_go_through_play_a_reload_another_tab_and_a_reset(browser, course):
    with reading(browser) as reader:
        page = reader.page
        page.add_init_script(LATE_ENGINE)
        first, game = reader.open(course), reader.table(GAME)
        reader.table(BOOK)("select[name='lang']").select_option("sv")
        expect_tables_in(page, "sv")
        page.evaluate("release()")
        expect(reader.table(BOOK)(".tw-volume")).to_contain_text("Välkommen till djupet", timeout=STARTUP_MS)
        game.play("explore")
        assert page.locator("[data-action='reset']").count() == 1

        solve(first, tw.lesson("abyss", 1))
        expect(entry(page, "1. Rekrytera en härskare klar")).to_have_attribute("data-done", "true")
        puzzles, ninth = reader.table(PUZZLES), tw.puzzles("abyss")[8]["id"]
        puzzles.act("lessons").click(f"[data-open-lesson='abyss/puzzle/{ninth}']")
        solve(puzzles, tw.puzzle("abyss", ninth))
        expect(entry(page, "Problem 1 av 9 klara")).to_have_attribute("data-done", "false")

        puzzles.evaluate("table => table.parentElement.hidden = true")  # so that a puzzle opens on the lesson's table
        first.act("lessons").click(f"[data-open-lesson='abyss/puzzle/{tw.puzzles('abyss')[4]['id']}']")
        puzzles.evaluate("table => table.parentElement.hidden = false")
        expect(first.root).to_have_attribute("data-done", "false")
        entry(page, "1. Rekrytera en härskare klar").click()
        expect(first.root).to_have_attribute("data-lesson-id", "abyss/lesson/recruiting")

        other = OpenFile(page.context.new_page())
        other.page.add_init_script(NO_ENGINE)
        other.open(course)
        expect_tables_in(other.page, "sv")
        ply = game.ply
        game.act("menu")("select[name='lang']").select_option("fr")
        for each in (page, other.page):
            expect_tables_in(each, "fr")
            expect(entry(each, "1. Recruter un seigneur terminé")).to_be_visible()
        expect(game("select[name='lang']")).to_be_in_viewport()
        assert (game.ply, first.root.get_attribute("data-done")) == (ply, "true")
        assert page.locator("[data-action='reset']").count() == 3
        assert page.evaluate("Object.values(localStorage).some((text) => text.includes('messages'))") is False

        page.reload()
        expect_tables_in(page, "fr")
        expect(page.locator("nav a[data-done=true]")).to_have_count(1)
        expect(entry(page, "Problèmes réussis : 1 sur 9")).to_be_visible()
        page.evaluate("release()")
        reset(first)
        expect(entry(page, "1. Recruter un seigneur")).to_have_attribute("data-done", "false")
        reset(game)
        game.rest().play("explore")
        expect_tables_in(page, "fr")
        assert other.errors == []


def test_a_teachers_course_keeps_its_prose_and_tells_lessons_apart_without_storage(browser, tmp_path):
    step = {"position": {"players": [{}, {}]}, "task": "Explore.", "solution": ["explore"]}
    lessons = [{"game": "abyss", "title": "Try", "step": [step | {"say": say}]} for say in ("One.", "Two.")]
    cells = [new_code_cell("import tablewidgets as tw")]
    for heading, lesson in zip(["Puzzles", "Tuesday"], lessons, strict=True):
        cells += [new_markdown_cell(f"## {heading}"), new_code_cell(f"tw.lesson({lesson})")]
    nbformat.write(new_notebook(cells=cells), tmp_path / "own.ipynb")
    with reading(browser) as reader:
        page = reader.page
        page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
        reader.open(tw.export(tmp_path / "own.ipynb"))

        reader.table(1).play("explore")
        page.get_by_role("button", name="فارسی").click()

        expect_tables_in(page, "fa", 2)
        expect(page.locator("nav li")).to_have_text(["Puzzles", "Tuesday انجام‌شده"], use_inner_text=True)
        assert page.evaluate("[document.documentElement.lang, document.dir]") == ["en", "ltr"]


def test_one_tables_page_follows_it_and_a_damaged_one_says_so_in_its_language(browser, tmp_path):
    path = tw.export(tw.rules("karnag"), tmp_path / "rules.html", lang="fr")
    with reading(browser) as reader:
        page = reader.page
        page.add_init_script(NO_ENGINE)
        book = reader.open(path)
        assert page.title() == "Karnag\xa0: les règles"

        book("select[name='lang']").select_option("fa")

        expect(page.locator("html")).to_have_attribute("dir", "rtl")
        assert "کارناگ" in page.title()
        path.write_text(path.read_text("utf-8").replace('block="payload">', 'block="payload">AAAA'), "utf-8")
        page.reload()
        expect(page.locator(".tw-stuck")).to_contain_text("Cette table ne peut pas démarrer.")
