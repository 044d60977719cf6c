"""The place of a live table in a page, and what shows when no script runs, as in Jupyter's file browser."""

from contextlib import suppress
from html import escape

from ..formats.records.writing import write_record
from ..presenter import Presenter
from ..text.errors import TableError
from ..text.messages import msg, sentence, sentence_in


def table_slot(index: int, table: Presenter) -> str:
    return f'<div class="tw-live" data-tw-live="{index}"><noscript>{table.picture()}{_record(table)}</noscript></div>'


def no_script_note(lang: str) -> str:
    note = msg(
        "This viewer runs no scripts, so each game is a still. Download this file and open it in a browser."
        " In Jupyter’s file browser, right-click it and choose Download."
    )
    return f'<noscript><p class="tw-no-script" dir="auto">{escape(sentence_in(lang, note))}</p></noscript>'


def _record(table: Presenter) -> str:
    """Folded, since it tells of every hand. A lesson or a rulebook has none."""
    with table.speaking(), suppress(TableError):  # a game that is too large for a record
        if type(table) is Presenter:
            label = escape(sentence(msg("The record, to copy. It tells of every hand.")))
            text = f'<pre dir="ltr">{escape(write_record(table.cursor))}</pre>'
            return f'<details class="tw-record-text" dir="auto"><summary>{label}</summary>{text}</details>'
    return ""
