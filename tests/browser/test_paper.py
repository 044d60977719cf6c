"""Tables, rulebooks and puzzles as a browser prints them, read back from the PDF."""

import random
from itertools import pairwise

import nbformat
import pytest
from nbconvert import HTMLExporter
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook
from PIL import ImageChops
from playwright.sync_api import expect

import tablewidgets as tw
from tablewidgets.teaching.markdown import plain
from tablewidgets.teaching.shelf import shelf
from tests.browser.files import STARTUP_MS, reading, without_engine
from tests.browser.fitting import NAMES
from tests.browser.printing import Printout
from tests.browser.stage import staging
from tests.plugins.games import low_tide_source

CONTROLS = ["Type a move", "Download the game", "Spectator", "Inspect", "Hint", "Licences", "Print the puzzles"]
COUNT_PRINTS = "() => { window.prints = 0; window.print = () => { window.prints++ } }"
HEIGHTS = "all => all.map((each) => each.offsetHeight)"
OWN_PUZZLE = """
format = 2
game = "karnag"
kind = "puzzle"
title = "{title}"
[[step]]
say = "The story of {title}."
task = "The task of {title}."
solution = ["shift j2", "to {goal}"]
done = "The secret of {title}."
[step.position]
players = [{{ druids = ["b11", "a3", "k10"], gems = ["d4", "h8", "j2"] }}, {{ druids = ["e11", "a5", "k7"] }}]
round = 2
phase = "resolution"
tiles = ["T5", "T1", "T4", "T3", "T6", "T2"]
cubes = {{ T2 = {{ minor = [0] }} }}
"""


@pytest.fixture
def reader(browser):
    """In the dark theme, on a laptop."""
    with reading(browser, color_scheme="dark", viewport={"width": 1366, "height": 700}) as reader:
        without_engine(reader.page)
        yield reader


def open_file(reader, source, folder):
    return reader.open(tw.export(source, folder / "file.html", light=True))


def played(game_id, seats, plies):
    game, rng = tw.new(game_id, players=seats, seed=3), random.Random(1)
    while game.ply < plies and not game.is_over:
        eager = [move for move in game.moves() if move.startswith(("recruit", "confirm", "gem", "pay"))]
        game.play(rng.choice(eager or game.moves()))
    return game


def explanations(game_id):
    """How each of our puzzles' answers begins."""
    solved = (tw.puzzle(game_id, row["id"])._presenter.course.stages[-1] for row in tw.puzzles(game_id))
    return [plain(each.solved.remark(each.task.step.done).say)[:40] for each in solved]


class TestATable:
    @pytest.mark.parametrize(
        ("game_id", "seats"),
        [(each, n) for each in tw.game_ids() for n in tw.new(each)._cursor.rules.game_type.seat_counts],
    )
    def test_it_takes_one_light_sheet_with_every_seat_and_no_control(self, reader, tmp_path, game_id, seats):
        table = open_file(reader, tw.play(played(game_id, seats, 40 * seats), viewpoint=0), tmp_path)
        before = table.root.evaluate("table => table.parentElement.innerHTML")

        for paper, landscape in ("A4", False), ("Letter", False), ("A4", True):
            sheets = Printout(reader.page, paper, landscape=landscape)

            assert len(sheets) == 1
            assert all(f"Player {seat + 1}" in sheets for seat in range(seats))
            assert [words for words in CONTROLS if words in sheets] == []
            assert 0.015 < sheets.ink(0) < 0.1
        assert table.root.evaluate("table => table.parentElement.innerHTML") == before

    @pytest.mark.parametrize("game_id", tw.game_ids())
    def test_a_phone_prints_as_a_laptop_does_and_shortens_no_name(self, browser, game_id):
        game, printed = played(game_id, NAMES[:4], 60), []
        for screen in "phone", "laptop":
            with staging(browser, screen, painted=True) as stage:
                stage.show(tw.play(game, viewpoint=0))
                printed.append(Printout(stage.page))
        phone, laptop = printed

        assert phone.texts == laptop.texts
        assert all(name in phone for name in NAMES[:4]) and "…" not in phone

    def test_the_tallest_one_shrinks_to_fit_and_keeps_its_board_with_the_final_score(self, reader, tmp_path):
        game = played("karnag", 5, 10_000)
        game.comment("A long comment.\n" * 20 + "Its last line.")
        open_file(reader, tw.play(game, viewpoint="all"), tmp_path)

        sheets = Printout(reader.page, "Letter")

        assert len(sheets) == 1
        assert "Its last line." in sheets and "Knowledge" in sheets
        assert sheets.texts[0].count("Warding") == 5

    def test_karnag_has_its_squares_and_a_mark_is_on_its_own(self, reader, tmp_path):
        def printed(game):
            open_file(reader, tw.play(game, viewpoint="spectator"), tmp_path)
            return Printout(reader.page)

        game = tw.new("karnag", seed=3)
        bare = printed(game)
        game.mark("i4")
        marked = printed(game)

        (file_b, files), (file_k, _), (_, rank_11) = map(bare.middle_of, ("b", "k", "11"))
        cell = (file_k - file_b) / 9
        across = bare.grey(0, 4).crop([4 * round(n) for n in (file_b, rank_11 + 7 * cell, file_k, files)])
        dark = [across.getpixel((x, 0)) < 190 for x in range(across.width - 4 * round(cell * 0.8))]
        assert sum(now and not last for last, now in pairwise(dark)) == 8
        left, top, right, bottom = ImageChops.difference(bare.grey(0, 1), marked.grey(0, 1)).getbbox()
        assert ((left + right) / 2, (top + bottom) / 2) == pytest.approx((file_b + 7 * cell, rank_11 + 7 * cell), abs=3)

    def test_it_has_the_viewpoints_hand_and_no_other(self, reader, tmp_path):
        hands = [{"hand": ["A104"]}, {"hand": ["A108"]}]
        found = {}
        for viewpoint in 0, 1, "spectator", "turn":
            open_file(reader, tw.play(tw.position("abyss-phases", {"players": hands}), viewpoint=viewpoint), tmp_path)
            sheets = Printout(reader.page)
            found[viewpoint] = [name for name in ("Hermit Tinker", "Snail Drover") if name in sheets]

        assert found == {0: ["Hermit Tinker"], 1: ["Snail Drover"], "spectator": [], "turn": []}

    def test_a_lesson_has_its_story_and_its_task(self, reader, tmp_path):
        lesson = tw.lesson("abyss-phases", 2)
        open_file(reader, lesson, tmp_path)

        sheets, step = Printout(reader.page), lesson._presenter.course.step

        assert len(sheets) == 1
        assert plain(step.say) in sheets and plain(step.task) in sheets
        assert [words for words in CONTROLS if words in sheets] == []


class TestTheRulebook:
    @pytest.mark.parametrize(("game_id", "lang"), [("abyss", "fr"), ("karnag", "en"), ("abyss-phases", "sv")])
    def test_it_prints_whole_from_its_first_page(self, reader, tmp_path, game_id, lang):
        book = tw.rules(game_id, lang=lang)
        open_file(reader, book, tmp_path)

        sheets = Printout(reader.page)

        assert [words for words in all_of(book) if words not in sheets] == []
        assert all(0.002 < sheets.ink(sheet) < 0.12 for sheet in range(len(sheets)))
        assert "Show me" not in sheets

    @pytest.mark.parametrize("game_id", tw.game_ids())
    def test_every_picture_is_drawn(self, browser, game_id):
        book = tw.rules(game_id)
        with staging(browser, "phone") as stage:
            stage.show(book)

            stage.page.evaluate("dispatchEvent(new Event('beforeprint'))")

            heights = stage.page.locator(".tw-paper .tw-picture > div").evaluate_all(HEIGHTS)
        assert len(heights) == sum(rule.picture is not None for rule in book._presenter.book.rules)
        assert min(heights) > 30

    def test_one_rule_prints_alone(self, reader, tmp_path):
        open_file(reader, tw.rules("karnag", rule="K4"), tmp_path)

        sheets = Printout(reader.page)

        assert (len(sheets), "A wall stops the ray from a5" in sheets, "Welcome" in sheets) == (1, True, False)


def all_of(book):
    """Every title, caption and card."""
    text, own = book._presenter.handle({"type": "book"})["data"], book._presenter.book
    with book._presenter.speaking():
        captions = [own.words(rule.picture.say) for rule in own.rules if rule.picture]
    titles = [each["title"] for chapter in text["chapters"] for each in (chapter, *chapter["rules"])]
    cards = [card["name"] for group in text["cards"] for card in group["cards"]]
    assert len(captions) > 5 and len(cards) > 10
    return [*titles, *captions, *cards]


def test_a_heading_and_its_words_stay_on_the_sheet_of_their_table(reader, tmp_path):
    cells = [new_code_cell("import tablewidgets as tw", metadata={"tags": ["remove-cell"]})]
    for number, game_id in enumerate(["abyss", "karnag"]):
        table = new_code_cell(f"tw.play({game_id!r}, seed=1)", metadata={"tags": ["remove-input"]})
        cells += [new_markdown_cell(f"## Part {number}\n\nWords on part {number}.\n\nMore words."), table]
    nbformat.write(new_notebook(cells=cells), tmp_path / "parts.ipynb")
    open_file(reader, tmp_path / "parts.ipynb", tmp_path)

    sheets = Printout(reader.page)

    assert [sheets.sheets_with(words) for words in ("Threat", "Part 1", "Words on part 1.", "Knowledge")] == [
        [0],
        *[[1]] * 3,
    ]


class TestPuzzles:
    def test_a_teachers_notebook_prints_its_answers_last_and_never_shows_them(self, reader, tmp_path):
        titles = {"Oak": "h4", "Ash": "j4", "Yew": "h2"}
        cells = [new_code_cell("import tablewidgets as tw")]
        for title, goal in titles.items():
            (tmp_path / f"{title}.toml").write_text(OWN_PUZZLE.format(title=title, goal=goal))
            cells.append(new_code_cell(f"tw.puzzle('{title}.toml')"))
        nbformat.write(new_notebook(cells=[*cells, new_markdown_cell("Hand it in.")]), tmp_path / "sheet.ipynb")
        open_file(reader, tmp_path / "sheet.ipynb", tmp_path)
        last = reader.table(2)

        page = Printout(reader.page)
        reader.page.evaluate(COUNT_PRINTS)
        last("[data-action='print-puzzles']").click()
        handout = Printout(reader.page)

        for sheets in page, handout:
            answers = len(sheets) - 1
            for number, (title, goal) in enumerate(titles.items(), 1):
                assert sheets.sheets_with(f"The story of {title}.") == sheets.sheets_with(f"The task of {title}.")
                assert sheets.sheets_with(f"The task of {title}.")[0] < answers
                assert sheets.sheets_with(f"The secret of {title}.") == sheets.sheets_with(f"to {goal}") == [answers]
                assert len(sheets.sheets_with(f"{number}. {title}")) == 2
            assert sheets.texts[-1].startswith("Answers")
        assert ("Hand it in." in page, "Hand it in." in handout, reader.page.evaluate("prints")) == (True, False, 1)
        assert "Hand it in." in Printout(reader.page)
        assert "The secret" not in reader.page.locator("main").text_content()

    def test_a_files_engine_gives_all_of_a_games_puzzles(self, browser, tmp_path):
        with reading(browser) as reader:
            table = reader.open(tw.export(tw.puzzle("karnag", 1, lang="fr"), tmp_path / "file.html"))
            reader.page.evaluate(COUNT_PRINTS)
            table("[data-action='print-puzzles']").click()
            reader.page.wait_for_function("prints === 1", timeout=STARTUP_MS)

            sheets = Printout(reader.page)

        count = len(tw.puzzles("karnag"))
        assert sheets.sheets_with("Difficulté") == list(range(count))
        assert sheets.texts[count].startswith("Solutions")

    def test_the_answers_stay_off_the_screen_while_the_print_dialogue_is_open(self, reader, tmp_path):
        open_file(reader, tw.puzzle("karnag", 1), tmp_path)
        before = reader.page.screenshot(full_page=True)

        reader.page.evaluate("dispatchEvent(new Event('beforeprint'))")

        expect(reader.page.get_by_text("is the corner of two lines")).to_be_attached()
        assert reader.page.screenshot(full_page=True) == before


class TestInJupyterLab:
    def test_the_table_in_use_prints_alone_and_light_from_the_dark_theme(self, notebook):
        notebook.paint(True)
        notebook.theme("dark")
        try:
            notebook.show("tw.play('abyss', seed=1)")
            table = notebook.show("tw.play('karnag', seed=1)")
            both = Printout(notebook.page)
            table(".tw-title").click()
            notebook.page.evaluate("addEventListener('keydown', (key) => { window.lastKey = key }, true)")
            notebook.page.keyboard.press("Control+p")
            one = Printout(notebook.page)
        finally:
            notebook.theme("light")

        assert "Threat" in both and "Knowledge" in both
        assert not notebook.page.evaluate("lastKey.defaultPrevented")  # so the browser prints, not JupyterLab
        assert (len(one), "Knowledge" in one, "Threat" in one, "Kernel" in one) == (1, True, False, False)
        assert 0.015 < one.ink(0) < 0.1

    def test_a_cell_that_is_scrolled_away_prints_and_a_folded_one_does_not(self, notebook):
        notebook.paint(True)
        away = notebook.show("tw.play('abyss', seed=1)")
        notebook.show("tw.play('karnag', seed=1)")
        notebook.command("notebook:hide-cell-outputs")
        # As the windowing mode "full" does, which the tests' JupyterLab has off.
        away.root.evaluate("table => { table.closest('.jp-Cell').style.display = 'none' }")

        sheets = Printout(notebook.page)

        assert ("Threat" in sheets, "Knowledge" in sheets) == (True, False)

    def test_the_plain_board_prints(self, notebook):
        notebook.paint(True)
        notebook.python(low_tide_source())
        notebook.show("tw.play('low-tide', seed=3)")

        sheets = Printout(notebook.page)

        assert (len(sheets), "Low Tide" in sheets, "Type a move" in sheets) == (1, True, False)
        assert 0.003 < sheets.ink(0) < 0.1

    def test_the_rulebook_prints_whole_in_the_language_in_view(self, notebook):
        notebook.paint(True)
        book = notebook.show("book = tw.rules('karnag')\nbook").rest()
        notebook.python("book.lang = 'sv'")
        expect(book.root).to_have_attribute("lang", "sv")
        book.rest()

        sheets = Printout(notebook.page)

        assert [words for words in all_of(tw.rules("karnag", lang="sv")) if words not in sheets] == []

    @pytest.mark.parametrize("game_id", tw.game_ids())
    def test_the_button_prints_all_of_a_games_puzzles(self, notebook, game_id):
        notebook.paint(True)
        notebook.page.evaluate(COUNT_PRINTS)
        notebook.show(f"tw.puzzle({game_id!r}, 2)").act("print-puzzles")
        notebook.page.wait_for_function("prints === 1")

        sheets = Printout(notebook.page)

        [answers] = [number for number, text in enumerate(sheets.texts) if text.startswith("Answers")]
        for number, script in enumerate(shelf(tw.new(game_id)._cursor.rules.game_type, "puzzle"), 1):
            first, second = sheets.sheets_with(f"{number}. {script.title}")
            assert first < answers <= second
            assert first in sheets.sheets_with(plain(script.steps[0].task))
        assert all(sheets.sheets_with(why)[0] >= answers for why in explanations(game_id))

    def test_a_solved_puzzle_prints_as_it_began(self, notebook):
        notebook.paint(True)
        table = notebook.show("tw.puzzle('karnag', 1)").rest()
        before = Printout(notebook.page)
        table.play("shift j2", "to h4")
        expect(table.root).to_have_attribute("data-lesson", "right")

        after = Printout(notebook.page)

        assert ImageChops.difference(before.grey(0), after.grey(0)).getbbox() is None
        assert after.sheets_with("corner of two lines") == [1]

    def test_its_own_print_command_has_whole_stills_and_the_whole_rulebook(self, notebook, browser):
        """That command prints what nbconvert makes of the notebook."""
        notebook.show("tw.lesson('karnag', 1)")
        notebook.show("tw.rules('karnag')")
        saved = notebook.page.evaluate("JSON.stringify(jupyterapp.shell.currentWidget.model.toJSON())")
        with reading(browser) as reader:
            reader.page.route("**", lambda route: route.abort())
            reader.page.set_content(HTMLExporter().from_notebook_node(nbformat.reads(saved, 4))[0])

            sheets = Printout(reader.page)

            expect(reader.page.get_by_text("A wall stops the ray from a5")).to_be_hidden()
        assert [words for words in all_of(tw.rules("karnag")) if words not in sheets] == []
        assert sheets.sheets_with("Step 1 of") == [0] and sheets.ink(0) > 0.1
        assert "This is a still" not in sheets
