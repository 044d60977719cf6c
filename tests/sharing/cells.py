"""Notebooks written in code, and what their pages hold."""

import io
import lzma
import struct
import warnings
import zlib
from pathlib import Path

import nbformat
from bs4 import BeautifulSoup
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook, new_output

import tablewidgets as tw
from tablewidgets.sharing.notebook_page import write_prose
from tests.sharing.reader import blocks


def png(width=3, height=2):
    file = io.BytesIO()
    file.write(b"\x89PNG\r\n\x1a\n")
    rows = zlib.compress((b"\0" + b"\x80" * width) * height)
    for name, data in [(b"IHDR", struct.pack(">IIB4x", width, height, 8)), (b"IDAT", rows), (b"IEND", b"")]:
        file.write(struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data)))
    return file.getvalue()


def text(source, *tags, **metadata):
    return new_markdown_cell(source, metadata={"tags": list(tags), **metadata})


def code(source, *tags, outputs=(), **metadata):
    return new_code_cell(source, outputs=list(outputs), metadata={"tags": list(tags), **metadata})


def printed(words, name="stdout"):
    return new_output("stream", name=name, text=words)


def displaying(data, **metadata):
    return code("", outputs=[new_output("display_data", data, metadata=metadata)])


def prose(*cells, folder=Path("nowhere"), **options):
    """For cells that have their outputs already."""
    return write_prose(new_notebook(cells=list(cells)), {}, folder / "a.ipynb", **options)


def body(*cells, **options):
    written = prose(*cells, **options)
    return BeautifulSoup(written.body, "html.parser"), written.notes


def export(folder, cells, **options):
    """Run the cells, and return the file and the notes."""
    nbformat.write(new_notebook(cells=cells), folder / "a.ipynb")
    with warnings.catch_warnings(record=True) as caught:
        warnings.simplefilter("always", UserWarning)
        path = tw.export(folder / "a.ipynb", **{"light": True} | options)
    return path, [str(each.message) for each in caught if issubclass(each.category, UserWarning)]


def in_sight(page):
    """The words that show before anything is opened."""

    def is_folded(node):
        return any(
            around.name == "details" and not around.has_attr("open") and inner.name != "summary"
            for inner, around in zip([node, *node.parents], node.parents, strict=False)
        )

    return " ".join(" ".join(node for node in page.strings if not is_folded(node)).split())


def all_that_is_in(path):
    """The file's text, with that of its compressed blocks."""
    unpacked = [lzma.decompress(data) if name == "package" else data for name, data in blocks(path).items()]
    return "\n".join([path.read_text("utf-8"), *(each.decode() for each in unpacked)])
