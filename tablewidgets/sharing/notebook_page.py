"""A notebook as a page. It needs the `export` extra."""

from __future__ import annotations

from pathlib import Path

from .page import write_page
from .prose import write_prose
from .running import read_notebook, run_notebook
from .runtime import Files


def notebook_page(path: Path, pyodide: Files | str, *, code: bool, lang: str | None) -> tuple[str, list[str]]:
    """The page, and a sentence on each thing that stays behind."""
    notebook = read_notebook(path)
    found = run_notebook(notebook, path.parent, code=code)
    prose = write_prose(notebook, found["outputs"], path, code=code, lang=lang)
    page = write_page(prose.title, prose.body, found["cargo"], pyodide, css=prose.css, lang=lang or "en")
    return page, [*found["notes"], *prose.notes]
