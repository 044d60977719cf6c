"""A notebook's pictures go into its export, and no other file does."""

import base64
import os
import unicodedata

import pytest
from bs4 import BeautifulSoup
from nbformat.v4 import new_markdown_cell

from tests.sharing.cells import body, code, displaying, export, png, text

PNG = base64.b64encode(png()).decode()
INSIDE = f"data:image/png;base64,{PNG}"
SVG = '<?xml version="1.0"?>\n<!-- drawn -->\n<svg xmlns="http://www.w3.org/2000/svg"/>'


@pytest.fixture
def folder(tmp_path):
    for name in ["class/sea floor.png", "class/récif.png", "class/100%.png", "class/bare", "img/map.jpg"]:
        path = tmp_path / unicodedata.normalize("NFD", name)
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(png())
    return tmp_path / "class"


@pytest.mark.parametrize(
    "source",
    [
        "![](sea%20floor.png)",
        "![](<sea floor.png> 'A title')",
        "![][floor]\n\n[floor]: ./sea%20floor.png?raw=true#top",
        '<div><img src="sea floor.png" width="24"></div>',
        "![](récif.png)",
        "![](100%.png)",
        "![](bare)",
        "![](../img/map.jpg)",
        r'<IMG SRC="..\img\map.jpg">',
        f"![]({INSIDE})",
    ],
)
def test_a_file(folder, source):
    page, notes = body(text(source), folder=folder)

    assert (page.img["src"], notes) == (INSIDE, [])


@pytest.mark.parametrize("source", ["![](attachment:mon%20r%C3%A9cif.png)", '<img src="attachment:mon récif.png">'])
def test_an_attachment_belongs_to_its_cell(source):
    attached = {"mon récif.png": {"image/png": PNG}, "unused.png": {"image/png": base64.b64encode(png(9)).decode()}}

    page, notes = body(new_markdown_cell(source, attachments=attached), text("![](attachment:unused.png)"))

    assert [each["src"] for each in page.select("img")] == [INSIDE, "attachment:unused.png"]
    assert notes == ["Cell 2 has the picture 'attachment:unused.png', which is not attached to it."]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_svg(folder, encoding):
    (folder / "a.svg").write_text(SVG, encoding)

    assert body(text("![](a.svg)"), folder=folder)[0].img["src"].startswith("data:image/svg+xml;base64,")


@pytest.mark.parametrize("name", ["../.keys/key", "marks.png", "marks.svg"])
@pytest.mark.parametrize("content", ["BM: 17 of 20", "GIF89a is a format", "<html><svg/></html>", "", "\0PK"])
def test_what_is_no_picture_is_never_taken_in(folder, name, content):
    (folder.parent / ".keys").mkdir()
    (folder / name).write_text(content)
    attached = {"a.png": {"image/png": base64.b64encode(content.encode()).decode()}}

    page, notes = body(new_markdown_cell(f"![]({name}) ![](attachment:a.png)", attachments=attached), folder=folder)

    assert "data:" not in str(page)
    assert [note.partition("which ")[2] for note in notes] == [
        "is left out, since it is no picture that browsers draw."
    ] * 2


@pytest.mark.parametrize("address", ["gone.png", "../img", "pipe", "a%00.png", "x" * 300, "https://example.org/a.png"])
def test_a_picture_that_cannot_be_had_is_named(folder, address):
    os.mkfifo(folder / "pipe")

    page, (note,) = body(text(f"![]({address})"), folder=folder)

    assert page.img["src"] == address
    assert note.startswith(f"Cell 1 has the picture '{address[:20]}")


def test_an_html_output(folder):
    markup = """<img src="bare" srcset="big.png 2x"><p style="background: url('sea floor.png')"></p>
        <style>a { background: url(bare) }</style><svg><image xlink:href="bare"/></svg><video src="film.mp4"></video>"""

    page, notes = body(displaying({"text/html": markup}), folder=folder)

    assert str(page).count(INSIDE) == 4 and "big.png" not in str(page)
    assert [note.split(",")[0] for note in notes] == ["Cell 1 has 'film.mp4'"]


@pytest.mark.parametrize("kind", ["image/png", "image/gif", "image/webp"])
def test_a_picture_output_keeps_its_size(kind):
    page, _ = body(displaying({kind: f"{PNG}\n", "text/plain": "no"}, **{kind: {"width": 30, "alt": '"A"'}}))

    assert page.img.attrs == {"src": f"data:{kind};base64,{PNG}", "width": "30", "alt": '"A"'}


def test_what_code_shows(folder):
    source = """
import ipywidgets as w
from IPython.display import Image
display(Image(filename="sea floor.png"), Image(url="sea floor.png"), w.Image.from_file("sea floor.png", width=30))
display(w.Image.from_url("bare"), w.HTML("<img src='bare'> $a$ <script>alert(1)</script>"))
display(w.HTMLMath("<b>$b$</b>"), w.Label("<i>$c$"))
len?"""
    path, notes = export(folder, [code(source, "remove-input")])

    page = BeautifulSoup(path.read_text("utf-8"), "html.parser").main
    assert ([each["src"] for each in page.select("img")], notes) == ([INSIDE] * 5, [])
    assert [each.get_text() for each in page.select("math, script, i")] == ["b", "c"]
    assert "Return the number of items" in page.get_text()
