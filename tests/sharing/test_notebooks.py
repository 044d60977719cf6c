"""Exporting a notebook, from Python and from the command line."""

import json
import warnings

import nbformat
import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

import tablewidgets as tw
from tablewidgets.__main__ import main
from tests.sharing.reader import Reader, payload

DOT = b"GIF89a\x01\x00\x01\x00\x00\x00\x00;"
CELLS = [
    new_markdown_cell("# Pearls & <keys>\n\nSome *prose*. ![dot](dot.gif)"),
    new_code_cell("import ipywidgets, tablewidgets as tw\nprint('</script><b>out')"),
    new_code_cell("table = tw.play('abyss', 2, seed=1, viewpoint=0, autosave='ours.tw')\ntable"),
    new_code_cell("table.game.play('pass')\ntable.show()\ntw.play(table.game, viewpoint=1)"),
    new_code_cell(
        "def greedy(view, moves): return moves[0]\n"
        "own, slider = tw.play('karnag', [greedy, 'Bo']), ipywidgets.IntSlider(0, description='Ply')\n"
        "ipywidgets.link((slider, 'value'), (own, 'ply'))\n"
        "ipywidgets.VBox([slider, own])"
    ),
    new_code_cell("@ipywidgets.interact(n=2)\ndef rules(n):\n    return tw.rules('abyss', players=n)"),
    new_code_cell("tw.export('lesson.ipynb')\n1 / 0", metadata={"tags": ["raises-exception"]}),
    new_code_cell("display({'application/x-chart': '', 'text/plain': 'a chart'}, raw=True)"),
    new_markdown_cell(r"$\nosuch{x}$ ![far](https://example.org/far.png) [next](other.ipynb)"),
]


def write(path, cells):
    kernel = {"name": "elsewhere", "display_name": "A kernel of another machine", "language": "python"}
    text = nbformat.writes(new_notebook(cells=cells, metadata={"kernelspec": kernel}))
    path.write_text(text, "utf-8-sig", newline="\r\n")
    return path


@pytest.fixture(scope="module")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("class")
    (folder / "dot.gif").write_bytes(DOT)
    game = tw.new("abyss", 2, seed=1)
    game.play("explore")
    game.save(folder / "ours.tw")
    before = {path: path.read_bytes() for path in (write(folder / "lesson.ipynb", CELLS), folder / "ours.tw")}
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        path = tw.export(folder / "lesson.ipynb", light=True)
    notes = [str(each.message) for each in caught if issubclass(each.category, UserWarning)]
    return path, BeautifulSoup(path.read_text("utf-8"), "html.parser"), notes, before


def test_the_page_has_the_prose_the_code_and_the_outputs(exported):
    path, page, _, _ = exported
    text = page.main.get_text()

    assert (path.name, page.title.string) == ("lesson.html", "Pearls &")
    assert page.select_one("em").string == "prose"
    assert page.select_one("img[alt=dot]")["src"].startswith("data:image/gif")
    assert "table.game.play('pass')" in text and "ZeroDivisionError" in text
    assert page.select_one(".output_stdout").get_text().strip() == "</script><b>out"


def test_every_table_is_live_where_it_was_shown_and_nothing_twice(exported):
    _, page, _, _ = exported

    assert [slot["data-tw-live"] for slot in page.select(".tw-live")] == ["0", "0", "1", "2", "3"]
    assert page.select(".tw-still, .output_widget_view") == []


def test_tables_that_share_a_game_still_do(exported):
    reader = Reader(exported[0])
    assert [len(group["tables"]) for group in payload(exported[0])["groups"]] == [2, 1, 1]

    reader.send("play", move="take")

    assert [view["ply"] for view in reader.views] == [3, 3]


def test_exporting_reads_the_autosave_and_writes_only_the_page(exported):
    path, _, _, before = exported

    assert Reader(path).view["ply"] == 2
    assert {each: each.read_bytes() for each in before} == before
    assert {each.name for each in path.parent.iterdir()} == {"dot.gif", "ours.tw", "lesson.ipynb", "lesson.html"}


def test_all_that_stays_behind_is_named(exported):
    _, page, notes, _ = exported
    named = ["Cell 5: The widget IntSlider", "linked to a Table", "Cell 6: The widget IntSlider", "'greedy'"]
    named += ["application/x-chart", "far.png", "other.ipynb", "formula"]

    assert [[name for name in named if name in note] for note in notes] == [[name] for name in named]
    assert page.select_one(".tw-left-behind").get_text().startswith("Ply: 0")


def test_the_command_names_a_failing_cell_and_keeps_the_old_file(tmp_path, capsys):
    path = write(tmp_path / "a.ipynb", [new_markdown_cell("Hello"), new_code_cell("raise KeyError('pearl')")])
    (tmp_path / "a.html").write_text("old")

    assert main(["export", str(path), "--light", "--force"]) == 1

    assert "Cell 2 of the notebook failed, so nothing was exported. KeyError: 'pearl'" in capsys.readouterr().err
    assert (tmp_path / "a.html").read_text() == "old"


@pytest.mark.parametrize(
    "text",
    [
        "",
        "[]",
        "{}",
        '{"cells": 3, "nbformat": 4}',
        json.dumps({"nbformat": 99}),
        json.dumps({**new_notebook(), "nbformat": 4.0}),
    ],
)
def test_a_damaged_notebook_is_refused(tmp_path, text):
    (tmp_path / "a.ipynb").write_text(text)

    with pytest.raises(tw.TableError, match=r"is not a notebook, or is damaged"):
        tw.export(tmp_path / "a.ipynb", light=True)


def test_the_command_exports_a_record(tmp_path, capsys):
    tw.new("karnag", seed=1).save(tmp_path / "ours.tw")

    assert main(["export", str(tmp_path / "ours.tw"), "-o", str(tmp_path / "b.html"), "--light"]) == 0

    assert "b.html" in capsys.readouterr().out
    assert Reader(tmp_path / "b.html").view["moves"]
