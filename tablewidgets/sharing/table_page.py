"""One table as a page."""

from __future__ import annotations

from ..presenter import Presenter
from .cargo import load_cargo
from .packing_lessons import fresh_lesson
from .page import write_page
from .runtime import Files
from .slots import table_slot


def table_page(table: Presenter, pyodide: Files | str, *, lang: str | None) -> tuple[str, list[str]]:
    """The page, and a sentence on each thing that stays behind."""
    table = fresh_lesson(table)
    cargo, notes = load_cargo([table])
    return write_page(table.title(), table_slot(0, table), cargo, pyodide, lang=lang or table.lang), notes
