"""One table as a page."""

from collections.abc import Iterator
from contextlib import contextmanager

from ..presenter import Presenter
from ..text.languages import LANGUAGES
from .packing_lessons import fresh_lesson
from .page import write_page
from .payload import make_payload
from .runtime import Files
from .slots import table_slot


def table_page(table: Presenter, pyodide: Files | str, *, lang: str | None) -> tuple[str, list[str]]:
    """The page, and a sentence on each thing that stays behind."""
    table, titles = fresh_lesson(table), {}
    for each in LANGUAGES:
        with _for_now_in(each, table):
            titles[each] = table.title()
    lang = lang or table.lang
    with _for_now_in(lang, table):
        payload, notes = make_payload([table])
        slot = table_slot(0, table)
    payload["titles"] = titles
    return write_page(titles[lang], slot, payload, pyodide, lang=lang, rtl=LANGUAGES[lang].right_to_left), notes


@contextmanager
def _for_now_in(lang: str, table: Presenter) -> Iterator[None]:
    """The table may be live in a notebook. Under its lock, nobody sees the other language."""
    with table.cursor.match.lock:
        own = table.lang
        table.reword(lang)
        try:
            yield
        finally:
            table.reword(own)
