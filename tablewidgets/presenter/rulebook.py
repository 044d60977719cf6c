"""One rule's wording, for the page."""

from __future__ import annotations

import re

from ..core.display import Display
from ..core.errors import TableError, quote


def rule_text(display: Display, rule: str) -> str:
    """The rule as plain lines, without Markdown or origin tags."""
    item = re.search(rf"^- \*\*{re.escape(rule)}\*\*(.*(?:\n+  .*)*)", display.rulebook(), re.MULTILINE)
    if item is None:
        raise TableError(f"There is no rule {quote(rule)}.")
    text = re.sub(r"\[[SPH][^\]]*\] ?|[*`]", "", item[1])
    lines = (line.strip(" |").replace(" | ", ": ") for line in text.split("\n"))
    return "\n".join(line for line in lines if line.strip("-|"))
