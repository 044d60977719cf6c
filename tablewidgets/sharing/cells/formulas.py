"""Finds formulas where JupyterLab does: first in Markdown, to keep them whole, and then in the text of HTML."""

import html
import re
from collections.abc import Callable, Iterator
from typing import Final, NamedTuple

from turbohtml import Element, Text

from ...text.errors import quote
from .mathml import Typesetter, UnknownLatex

_CODE: Final = (
    r"^[ \t>]*(?P<fence>`{3,}|~{3,})[^`\n]*\n(?s:.*?)(?:^[ \t>]*(?P=fence)[`~]*[ \t]*$|\Z)"
    r"|(?<![\\`])(?P<ticks>`+)(?!`)[^\n]*?[^`\n](?P=ticks)(?!`)"
)
_COMMON: Final = r"\$\$?|\\(?:begin|end) ?\{[A-Za-z]+\*?\}|[{}]"
# Markdown eats one backslash, so there \( is written \\(. And there no formula goes past a blank line.
_IN_MARKDOWN: Final = re.compile(rf"{_CODE}|{_COMMON}|\\\\[()[\]$]|\\[\\{{}}$]|\n\s*\n", re.MULTILINE)
_IN_TEXT: Final = re.compile(rf"{_COMMON}|\\[()[\]\\{{}}$]")
_CLOSERS: Final = {"$": "$", "$$": "$$", r"\(": r"\)", r"\[": r"\]"}
_MARKDOWN_CLOSERS: Final = {"$": "$", "$$": "$$", r"\\(": r"\\)", r"\\[": r"\\]"}
_LEFT_ALONE: Final = (
    "script, noscript, style, textarea, select, pre, code, math, svg, iframe, .tex2jax_ignore, .mathjax_ignore"
)


class _Found(NamedTuple):
    """A formula, or a dollar sign behind a backslash, which has no `closer`."""

    start: int
    end: int
    opener: str
    closer: str


def hold_formulas(markdown: str, hold: Callable[[str], str]) -> str:
    """Swap each formula for what `hold` gives, so that Markdown takes no `_` or `\\\\` in it for its own."""

    def held(found: _Found) -> str:
        if not found.closer:
            return hold(r"\$")
        body = markdown[found.start + len(found.opener) : found.end - len(found.closer)]
        return hold(found.opener.replace("\\\\", "\\") + body + found.closer.replace("\\\\", "\\"))

    return _replaced(markdown, _scan(markdown, _IN_MARKDOWN, _MARKDOWN_CLOSERS), held, str)


def typeset(root: Element, typesetter: Typesetter, note: Callable[[str], None]) -> None:
    """Turn the formulas in the text under `root` into MathML."""
    for node in list(root.descendants):
        if isinstance(node, Text) and re.search(r"[$\\]", node.data):
            parent = node.parent
            if isinstance(parent, Element) and not parent.closest(_LEFT_ALONE):
                holder = Element("span")
                holder.set_inner_html(_typeset_text(node.data, typesetter, note))
                node.replace_with(*holder.children)


def _typeset_text(text: str, typesetter: Typesetter, note: Callable[[str], None]) -> str:
    def markup(found: _Found) -> str:
        if not found.closer:
            return "$"
        whole = text[found.start : found.end]
        latex = whole[len(found.opener) : -len(found.closer)] if found.opener in _CLOSERS else whole
        try:
            return typesetter.mathml(latex, block=found.opener not in ("$", r"\("))
        except UnknownLatex as error:
            note(f"the formula {quote(whole)}, which shows as its LaTeX: {error}")
            return f'<code class="nb-latex">{html.escape(whole)}</code>'

    return _replaced(text, _scan(text, _IN_TEXT, _CLOSERS), markup, html.escape)


def _replaced(text: str, all_found: Iterator[_Found], new: Callable[[_Found], str], old: Callable[[str], str]) -> str:
    parts, done = [], 0
    for found in all_found:
        parts += [old(text[done : found.start]), new(found)]
        done = found.end
    return "".join([*parts, old(text[done:])])


def _scan(text: str, tokens: re.Pattern[str], closers: dict[str, str]) -> Iterator[_Found]:
    at = 0
    while token := tokens.search(text, at):
        opener, at = token[0], token.end()
        closer = opener.replace("begin", "end", 1) if opener.startswith(r"\begin") else closers.get(opener)
        if closer and (end := _find_end(text, at, tokens, closer)):
            yield _Found(token.start(), end, opener, closer)
            at = end
        elif opener in (r"\$", r"\\$"):
            yield _Found(token.start(), at, opener, "")


def _find_end(text: str, start: int, tokens: re.Pattern[str], closer: str) -> int | None:
    """A closer inside braces counts only if they never close."""
    depth, inside = 0, None
    for token in tokens.finditer(text, start):
        if token[0] == closer or (closer, token[0]) == ("$", "$$"):  # as in $a$$b$
            if not depth:
                return token.start() + len(closer)
            inside = inside or token.start() + len(closer)
        elif token[0].isspace():
            break
        depth = max(0, depth + (token[0] == "{") - (token[0] == "}"))
    return inside
