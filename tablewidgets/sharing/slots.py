"""The place of a live table in a page, with what shows there when no script runs."""

from __future__ import annotations

from ..presenter import Presenter


def table_slot(index: int, table: Presenter) -> str:
    return f'<div class="tw-live" data-tw-live="{index}"><noscript>{table.picture()}</noscript></div>'
