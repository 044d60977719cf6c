"""What a notebook hides stays hidden in its export, and what it removes is nowhere in the file."""

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_raw_cell

from tests.sharing.cells import all_that_is_in, body, code, export, in_sight, printed, prose, text
from tests.sharing.reader import payload

PLAIN, FOLDED, GONE = "plain", "folded", "gone"


def fate(page, word):
    return PLAIN if word in in_sight(page) else FOLDED if word in str(page) else GONE


@pytest.mark.parametrize("spell", [str, str.upper, lambda tag: tag.replace("-", "_"), lambda tag: f" {tag.title()} "])
@pytest.mark.parametrize(
    ("tag", "fates"),
    [
        ("remove-cell", [GONE, GONE]),
        ("remove-input", [GONE, PLAIN]),
        ("remove-output", [PLAIN, GONE]),
        ("remove-stdout", [PLAIN, GONE]),
        ("remove-stderr", [PLAIN, PLAIN]),
        ("hide-cell", [FOLDED, FOLDED]),
        ("hide-input", [FOLDED, PLAIN]),
        ("hide-output", [PLAIN, FOLDED]),
        ("never-remove-cell", [PLAIN, PLAIN]),
    ],
)
def test_a_tag(tag, fates, spell):
    page, _ = body(code("pearl", spell(tag), outputs=[printed("kraken")]))

    assert [fate(page, "pearl"), fate(page, "kraken")] == fates


@pytest.mark.parametrize(
    ("lines", "fates"),
    [
        ("#| echo: false", [GONE, PLAIN]),
        ("\n# | label: fig\r\n#|ECHO:False  # for the class\r\n", [GONE, PLAIN]),
        ("%%time\n#| echo: false", [GONE, PLAIN]),
        ("#| echo: true", [PLAIN, PLAIN]),
        ("#| output: false", [PLAIN, GONE]),
        ("#| include: false", [GONE, GONE]),
        ("#| code-fold: true", [FOLDED, PLAIN]),
        ("#| code-fold: show", [PLAIN, PLAIN]),
        ("#| tags: [hide-output, remove_input]", [GONE, FOLDED]),
    ],
)
def test_a_quarto_directive_is_obeyed_and_not_shown(lines, fates):
    page, _ = body(code(f"{lines}\npearl", outputs=[printed("kraken")]))

    assert [fate(page, "pearl"), fate(page, "kraken")] == fates
    assert "|" not in page.get_text()


@pytest.mark.parametrize("source", ["# | a | b |\npearl", "pearl\n#| echo: false", "%%writefile a.py\n#| echo: false"])
def test_what_only_looks_like_a_directive_stays(source):
    assert body(code(source))[0].get_text().strip() == source


@pytest.mark.parametrize(
    ("metadata", "fates"),
    [
        ({"jupyter": {"source_hidden": True}}, [FOLDED, PLAIN]),
        ({"jupyter": {"outputs_hidden": True}}, [PLAIN, FOLDED]),
        ({"collapsed": True}, [PLAIN, FOLDED]),
        ({"collapsed": False, "jupyter": {"source_hidden": False}}, [PLAIN, PLAIN]),
    ],
)
def test_what_jupyterlab_collapsed(metadata, fates):
    page, _ = body(code("pearl", outputs=[printed("kraken")], **metadata))

    assert [fate(page, "pearl"), fate(page, "kraken")] == fates


@pytest.mark.parametrize(
    "make", [text, lambda source, *tags, **more: new_raw_cell(source, metadata={"tags": [*tags], **more})]
)
def test_markdown_and_raw_cells_hide_too(make):
    cells = [make("pearl", "remove-cell"), make("key", "remove-input"), make("lord", "hide-cell")]
    page, _ = body(*cells, make("ally", jupyter={"source_hidden": True}), make("kraken", "remove-output"))

    assert [fate(page, word) for word in ("pearl", "key", "lord", "ally", "kraken")] == [
        GONE,
        GONE,
        FOLDED,
        FOLDED,
        PLAIN,
    ]
    assert len(page.select(".cell")) == 3


def test_a_fold_stands_under_its_title_and_never_under_the_answer():
    sources = ["# Solution <b>\nx = 42", "x = 42", '#| code-summary: "The sum"\nx = 42']
    cells = [
        *(code(source, "hide-input") for source in sources),
        code("# Secret\nx", "hide-cell", "remove-input", outputs=[printed("42")]),
    ]

    assert in_sight(body(*cells)[0]) == "Solution <b> Code The sum Output"
    assert in_sight(body(*cells, lang="sv")[0]) == "Solution <b> Kod The sum Utdata"


def test_a_collapsed_heading_folds_its_section():
    collapsed = {"jp-MarkdownHeadingCollapsed": True}
    cells = [text("## Answers", **collapsed), text("### First", **collapsed), code("pearl"), text("```\n# lord\n```")]
    page, _ = body(*cells, code("x", "remove-cell"), text("Next\n---"), text("plain", **collapsed), text("kraken"))

    assert in_sight(page) == "Answers 3 hidden cells Next plain kraken"
    assert page.select_one("details details").get_text(" ").split() == ["2", "hidden", "cells", "pearl", "#", "lord"]


def test_the_title_and_the_notes_come_from_nothing_that_is_hidden():
    cells = [
        text("# Secret ![](secret.png)", "remove-cell"),
        text("<details>\n\n# Answer\n\n</details>"),
        text("# Odds"),
    ]

    written = prose(*cells)

    assert (written.title, written.notes) == ("Odds", [])


FAILS = "raises-exception"
RUN = [
    code("import ipywidgets as w, tablewidgets as tw, traceback, warnings"),
    code("tw.play('karnag', ['SECRET_seat', 'Bo'], seed=1)", "remove-cell"),
    code("display(w.IntSlider(), tw.play('karnag', ['SECRET'.lower() + '_out', 'Bo']))", "remove-output"),
    code("def fail():\n    SECRET_local = 1\n    return (SECRET_local + 1) / 0\n"
         "def warn():\n    warnings.warn('careful')  # SECRET_remark", "remove-input"),
    code("fail()", FAILS),
    code("warn()\ntry:\n    fail()\nexcept Exception:\n    traceback.print_exc()"),
    code("@w.interact(n=1)\ndef call(n):\n    fail()"),
    code("#| echo: false\n#| error: true\n%%time\nSECRET_timed = [][0]"),
    code("SECRET_syntax = = 1", "remove_input", "raises_exception"),
    code("%%script false\nSECRET_script", "remove-input", FAILS),
    code("visible = {}['key']", FAILS),
    code(
        "table = tw.play('abyss', 2, seed=1)\n"
        "hidden = w.VBox([w.HTML('SECRET_box'), tw.play('karnag', ['SECRET_boxed', 'Bo'])])\n"
        "hidden.layout.display = 'none'\n"
        "pages = lambda name: [w.Label(f'{name}-one'), w.HTML(f'{name}-two')]\n"
        "w.VBox([\n"
        "    hidden, w.Label('SECRET_label', layout={'visibility': 'hidden'}), w.Password('SECRET_word'),\n"
        "    w.Dropdown(options=[('Red', 'SECRET_value')]), w.RadioButtons(options=[('Yes', 'SECRET_1'), ('No', 0)]),\n"
        "    w.Accordion([*pages('accordion'), table], titles=['Hint', 'Answer <b>', 'Game']),\n"
        "    w.Tab(pages('tab'), titles=['First', 'Second'], selected_index=1),\n"
        "    w.Stack(pages('stack'), selected_index=0),\n"
        "])",
        "remove-input",
    ),
]  # fmt: skip


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    path, notes = export(tmp_path_factory.mktemp("hiding"), RUN)
    return path, BeautifulSoup(path.read_text("utf-8"), "html.parser").main, notes


def test_what_is_removed_is_nowhere_in_the_file_or_the_notes(exported):
    path, _, notes = exported
    everything = "\n".join([all_that_is_in(path), *notes])

    assert [line[:200] for line in everything.splitlines() if "SECRET_" in line or "secret_out" in line] == []
    assert [[table["index"] for table in group["tables"]] for group in payload(path)["groups"]] == [[0]]
    assert not any(note.startswith("Cell 3") for note in notes)


def test_errors_and_warnings_still_show(exported):
    errors = [each.get_text().strip() for each in exported[1].select(".output_error")]
    stderr = "".join(each.get_text() for each in exported[1].select(".output_stderr"))

    assert errors[:2] == ["ZeroDivisionError: division by zero"] * 2
    assert [error.split(":")[0] for error in errors[2:5]] == ["IndexError", "SyntaxError", "CalledProcessError"]
    assert "visible = {}['key']" in errors[5]
    assert "UserWarning: careful" in stderr and "    fail()\n" in stderr


def test_a_widgets_other_pages_are_folded_under_their_titles(exported):
    cell = exported[1].select(".cell")[-1]

    assert in_sight(cell).endswith("Hint Answer <b> Game First Second tab-two 1 stack-one 2")
    assert [fate(cell, word) for word in ("accordion-one", "tab-one", "stack-two")] == [FOLDED] * 3
    assert "•••" in in_sight(cell) and "Red" in in_sight(cell) and "◉ Yes ○ No" in in_sight(cell)
    assert cell.select_one("details:not([open]) > .tw-live")


def test_code_false_leaves_out_all_code(tmp_path):
    cells = [
        text("Type `help`."),
        code("#| echo: true\nimport warnings\nprint(6 * 7)\nwarnings.warn('careful')  # SECRET_remark", "hide-input"),
        code("SECRET_name = 1 / 0", FAILS),
    ]

    path, _ = export(tmp_path, cells, code=False)

    shown = in_sight(BeautifulSoup(path.read_text("utf-8"), "html.parser").main)
    assert "SECRET_" not in all_that_is_in(path)
    assert shown.startswith("Type help . 42 ") and shown.endswith("careful ZeroDivisionError : division by zero")
