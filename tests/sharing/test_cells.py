"""Markdown, raw cells and outputs look as in JupyterLab, and a fault names its cell."""

import json
import random

import pytest
from nbformat.v4 import new_notebook, new_raw_cell
from turbohtml import parse_fragment

import tablewidgets as tw
from tests.sharing.cells import body, code, displaying, export, printed, prose, text


@pytest.mark.parametrize(
    ("source", "markup"),
    [
        ('<span style="color: red">two</span><sub>1</sub>', '<p><span style="color: red">two</span><sub>1</sub></p>'),
        (
            '<div class="alert alert-info">\n\n*Tip*\n\n</div>',
            '<div class="alert alert-info"><p><em>Tip</em></p></div>',
        ),
        ("#hash <!-- for me --> <unknown>kept</unknown>", "<p>#hash kept</p>"),
        ("- [x] done", '<ul><li><input checked="" disabled="" type="checkbox"/> done</li></ul>'),
        ("www.example.org, setup.py", '<p><a href="http://www.example.org">www.example.org</a>, setup.py</p>'),
        (
            "a|b\n-|-\n1",
            "<table><thead><tr><th>a</th><th>b</th></tr></thead><tbody><tr><td>1</td><td></td></tr></tbody></table>",
        ),
        ("```nosuch\n<b>\n```", '<pre class="highlight"><code class="language-nosuch">&lt;b&gt;</code></pre>'),
    ],
)
def test_markdown(source, markup):
    page, _ = body(text(source))

    assert " ".join(page.select_one(".text_cell_render").decode_contents().replace("\n", "").split()) == markup


@pytest.mark.parametrize(
    "source",
    [
        "<script>run()</script>",
        "<img src=x onerror='run()'>",
        "[a](javascript:run())",
        "<a href=' DATA:text/html,run()'>a</a>",
        "<iframe srcdoc='run()'></iframe>",
        "<svg onload='run()'></svg>",
        "<style>p { content: 'run()' }</style>",
        "$<img src=x onerror='run()'>",
        "<div data-tw-live='run()'></div>",
    ],
)
def test_markdown_runs_nothing(source):
    page, _ = body(text(source), displaying({"text/markdown": source}))

    assert "run(" not in str(page)


def test_no_markup_reaches_into_another_cell():
    pieces = "<div> </div> </main> <details> <table> <td> <b> <a> <!-- <script> <style> <textarea> <plaintext> <svg> "
    pieces += "<math> <select> <xmp> <title> <template> <form> <noscript> <iframe> <li> <p <img/src=' x"
    choose = random.Random(1).choices

    for _ in range(300):
        markup = "".join(choose(pieces.split(), k=4))
        page = parse_fragment(prose(text(markup), displaying({"text/html": markup}), text("End")).body)

        assert page.select_one(":scope > .cell:last-child > div > p").text == "End", markup


def test_headings_have_jupyterlabs_ids_and_no_two_the_same():
    page, _ = body(text("# The *odds* & $p$?\n## Récif\n<h3 id='own'>Récif</h3>"), text("## Récif\n[up](#own)"))

    assert [each["id"] for each in page.select("[id]")] == ["The-odds-&-$p$?", "Récif", "Récif-2", "own", "Récif-3"]


@pytest.mark.parametrize("metadata", [{}, {"raw_mimetype": "text/html"}, {"format": "text/latex"}])
def test_a_raw_cell_stays_text(metadata):
    source = "if a<b and c>d: $x$\n    *recruit*"

    assert body(new_raw_cell(source, metadata=metadata))[0].select_one(".cell pre").get_text() == f"\n{source}"


@pytest.mark.parametrize(
    ("writes", "shown"),
    [
        (["\rround 1", "\rround 2", "\ndone"], "round 2\ndone"),
        (["abcdef\r", "XY"], "XYcdef"),
        (["a\r\nb\r\n"], "a\nb\n"),
        (["50%\b\b\b", "99%\n\b!"], "99%\n!"),
        (["100%\r"], "100%"),
        (["\x1b[2K<b>"], "<b>"),
        (["half \ud83d"], "half ?"),
    ],
)
def test_a_stream(writes, shown):
    page, _ = body(code("", outputs=map(printed, writes)))

    assert [each.get_text() for each in page.select("pre")] == [f"\n{shown}"]


def test_half_a_character_in_markdown_is_replaced():
    assert body(text("# a \ud83d $\ud83d$"))[0].get_text().split() == ["a", "?", "?"]


def test_colours_carry_on_from_one_write_to_the_next():
    page, _ = body(code("", outputs=[printed("\x1b[31m"), printed("red\x1b[0m"), printed("oh", "stderr")]))

    assert [each.get_text().strip() for each in page.select(".ansi-red-fg, .output_stderr")] == ["red", "oh"]


@pytest.mark.parametrize(
    ("cell", "shown", "note"),
    [
        (
            displaying({"application/pdf": "", "text/plain": "a"}),
            "a",
            "an output of type application/pdf, which shows as text",
        ),
        (displaying({"application/x-chart": ""}), "", "an output of type application/x-chart, which is left out"),
        (displaying({"application/javascript": "a", "text/plain": "a"}), "", "a script for Jupyter, which is left out"),
        (text("```mermaid\na\n```"), "a", "a Mermaid diagram, which shows as its source"),
        (text("[a](b.csv)"), "a", "a link to 'b.csv', which works only if that is sent along"),
    ],
)
def test_what_cannot_travel_is_named(cell, shown, note):
    page, notes = body(text("x", "remove-cell"), cell)

    assert (page.get_text().strip(), notes) == (shown, [f"Cell 2 has {note}."])


@pytest.mark.parametrize(
    ("source", "fault"),
    [
        (
            "import tablewidgets as tw\nt = tw.play('karnag')\ndisplay(t)\nt._presenter.panels = None",
            "Cell 2 has a widget",
        ),
        ("display({'image/png': 'a'}, metadata={'image/png': 3}, raw=True)", "Cell 2 cannot be shown"),
        (
            "import ipywidgets\nipywidgets.Image(value=b'\\xff', format='url')",
            "Cell 2 has a widget that cannot be read",
        ),
    ],
)
def test_a_fault_names_its_cell_and_leaves_the_earlier_export(tmp_path, source, fault):
    path = tw.export(tw.new("karnag"), tmp_path / "a.html", light=True)
    before = path.read_bytes()

    with pytest.raises(tw.TableError, match=fault):
        export(tmp_path, [text("Gone", "remove-cell"), code(source)])

    assert path.read_bytes() == before


@pytest.mark.parametrize(
    "damage", [{"source": 3}, {"cell_type": "poem"}, {"metadata": {"jupyter": 3}}, {"metadata": {"tags": None}}]
)
def test_a_damaged_cell_is_named(tmp_path, damage):
    (tmp_path / "a.ipynb").write_text(json.dumps({**new_notebook(), "cells": [text("Fine"), {**code("1"), **damage}]}))

    with pytest.raises(tw.TableError, match=r"Cell 2 of .* is damaged"):
        tw.export(tmp_path / "a.ipynb", light=True)


def test_a_kernel_that_does_not_start(tmp_path):
    (tmp_path / "ipykernel_launcher.py").write_text("raise SystemExit")

    with pytest.raises(tw.TableError, match="The kernel did not start"):
        export(tmp_path, [code("1")])
