"""A notebook through nbconvert to LaTeX. With no Markdown cell that needs neither pandoc nor TeX."""

import shutil

import nbformat
import pypdfium2
import pytest
from nbclient import NotebookClient
from nbconvert import LatexExporter, PDFExporter
from nbformat.v4 import new_code_cell, new_notebook

NAME = "A_\\b{%$#^~&}"
CELLS = [
    f"import tablewidgets as tw\ntable = tw.play('karnag', seed=3, players=[{NAME!r}, 'Bo'], viewpoint=0)\ntable",
    "for _ in range(60): table.game.play(table.game.moves()[0])",
    "tw.play(tw.position('abyss-phases', {'players': [{'hand': ['A104']}, {'hand': ['A108']}]}), viewpoint=1)",
    "tw.puzzle('abyss', 2, lang='fa')",
]


@pytest.fixture(scope="module")
def executed():
    notebook = new_notebook(cells=list(map(new_code_cell, CELLS)))
    NotebookClient(notebook, kernel_name="python3").execute()
    return nbformat.reads(nbformat.writes(notebook), 4)


@pytest.fixture(scope="module")
def tex(executed):
    return LatexExporter(exclude_input=True).from_notebook_node(executed)[0]


def test_a_table_gives_its_latest_position_once(tex):
    assert [line for line in tex.splitlines() if "Karnag." in line] == [
        r"\mbox{}Karnag. Round 2 of 6 · Resolution, ply 60.\par"
    ]


def test_a_name_stays_text(tex):
    assert r"A\_\textbackslash{}b\{\%\$\#\textasciicircum{}\textasciitilde{}\&\} (seat 0)" in tex


def test_only_the_viewpoints_hand_is_there(tex):
    assert ("Hermit Tinker" in tex, "Snail Drover" in tex) == (False, True)


def test_a_host_that_shows_plain_text_gets_one_board(executed):
    assert "".join(output.data["text/plain"] for output in executed.cells[0].outputs).count("Karnag.") == 1


@pytest.mark.skipif(not shutil.which("xelatex"), reason="XeLaTeX is not installed")
def test_it_compiles(executed):
    pdf = PDFExporter(exclude_input=True, latex_count=1).from_notebook_node(executed)[0]

    text = "".join(sheet.get_textpage().get_text_range() for sheet in pypdfium2.PdfDocument(pdf))

    assert (text.count("ply 60."), text.count("Karnag."), f"{NAME} (seat 0)" in text) == (1, 1, True)
    assert "crab-1" in text
