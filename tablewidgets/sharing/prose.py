"""A notebook that has run, as the body of a page. It needs the `export` extra."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, Final, NamedTuple

import nbformat
from bs4 import BeautifulSoup
from nbconvert import HTMLExporter
from nbconvert.filters.markdown_mistune import IPythonRenderer, MarkdownWithMath
from pygments.formatters import HtmlFormatter

from ..core.errors import quote
from .running import VIEW

_SCRIPT: Final = "application/javascript"
_DRAWN: Final = ("text/html", "text/markdown", "image/svg+xml", "image/png", "image/jpeg")
_COLOURS: Final = {"light": "default", "dark": "github-dark"}


class Prose(NamedTuple):
    title: str
    body: str
    css: str
    notes: list[str]
    """A sentence on each thing that stays behind."""


def write_prose(notebook: Any, widgets: Mapping[str, Sequence[Any]], path: Path) -> Prose:
    """`widgets` has, by model id, the outputs that stand for each."""
    notes: list[str] = []
    notebook.metadata.pop("widgets", None)
    for number, cell in enumerate(notebook.cells, 1):
        if cell.cell_type == "code":
            outputs = [each for output in cell.outputs for each in _standing_for(output, widgets)]
            cell.outputs = [each for each in outputs if "tablewidgets" not in each.get("metadata", {})]
        notes += [f"Cell {number} has {what}." for what in dict.fromkeys(_what_stays_behind(cell))]
    exporter = HTMLExporter(template_name="basic", embed_images=True, exclude_anchor_links=True)  # type: ignore[no-untyped-call]
    body, _ = exporter.from_notebook_node(notebook, {"metadata": {"name": path.stem, "path": str(path.parent)}})
    soup = BeautifulSoup(body, "html.parser")
    for element in soup.select("[src], link[href], object[data]"):
        address = str(element.get("src") or element.get("href") or element.get("data"))
        if not address.startswith("data:"):
            notes.append(f"{quote(address)} is not inside the file, so it shows only where it can be reached.")
    for link in soup.select("a[href]"):
        if not re.match(r"[a-z][a-z0-9+.-]*:|#|//", address := str(link["href"]), re.IGNORECASE):
            notes.append(f"The link to {quote(address)} works only if that is sent along.")
    heading = soup.select_one(".text_cell h1")
    return Prose(heading.get_text().strip() if heading else path.stem, str(soup), _code_colours(), notes)


def _standing_for(output: Any, widgets: Mapping[str, Sequence[Any]]) -> Sequence[Any]:
    shown = output.get("data", {}).get(VIEW)
    return [nbformat.from_dict(each) for each in widgets[shown["model_id"]]] if shown else [output]  # type: ignore[no-untyped-call]


def _what_stays_behind(cell: Any) -> Iterator[str]:
    if cell.cell_type == "markdown" and _has_formula(cell.source):
        yield "a formula, which shows as its LaTeX"
    for data in (output.get("data", {}) for output in cell.get("outputs", ())):
        if data.pop(_SCRIPT, None):
            yield "a script for Jupyter, which is left out"
        if not any(kind in data for kind in _DRAWN):
            yield from (f"an output of type {kind}, which shows as text" for kind in data if kind != "text/plain")


def _has_formula(markdown: str) -> bool:
    found: list[str] = []

    class Finder(IPythonRenderer):
        def inline_math(self, body: str) -> str:
            found.append(body)
            return ""

        block_math = inline_math

    MarkdownWithMath(renderer=Finder(escape=False)).render(markdown)
    return bool(found)


def _code_colours() -> str:
    sheets = {
        scheme: "\n".join(HtmlFormatter(style=style).get_token_style_defs(".cell .highlight"))  # type: ignore[no-untyped-call]
        for scheme, style in _COLOURS.items()
    }
    return "\n".join(f"@media (prefers-color-scheme: {scheme}) {{\n{sheet}\n}}" for scheme, sheet in sheets.items())
