"""A notebook that has run, as the body of a page. It needs the `export` extra."""

import html
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple

from nbconvert.filters.highlight import Highlight2HTML
from pygments.formatters import HtmlFormatter
from turbohtml import parse_fragment

from ..text.errors import TableError
from ..text.languages import ENGLISH, speaking, voice
from ..text.messages import meaning, plural, sentence
from .cells.hiding import Hiding, Shown, read_hiding
from .cells.markup import HEADINGS, Markup, fold
from .cells.mathml import Typesetter
from .cells.outputs import Outputs
from .cells.terminal import RemovedCode

_COLOURS: Final = {
    "print, (prefers-color-scheme: light)": "default",
    "screen and (prefers-color-scheme: dark)": "github-dark",
}
_CLASSES: Final = {"code": "code_cell", "markdown": "text_cell", "raw": "raw_cell"}
_CODE: Final = meaning("notebook", "Code")
_TEXT: Final = meaning("notebook", "Text")
_OUTPUT: Final = meaning("notebook", "Output")
_NO_HEADING: Final = 7


class Prose(NamedTuple):
    title: str
    body: str
    css: str
    notes: list[str]
    """A sentence on each thing that stays behind."""


@dataclass
class _WrittenCell:
    html: str
    level: int
    """That of its highest heading."""
    folds_section: bool


def write_prose(
    notebook: Any, widgets: Mapping[str, Sequence[Any]], path: Path, *, code: bool = True, lang: str | None = None
) -> Prose:
    """`widgets` has, by model id, the outputs that stand for each. `lang` is for the few words that are ours."""
    hidings = [read_hiding(cell, code=code) for cell in notebook.cells]
    writer, cells = _Writer(path.parent, widgets), []
    for cell, hiding in zip(notebook.cells, hidings, strict=True):
        if cell.cell_type == "code" and hiding.input is Shown.REMOVED:
            writer.removed.add(hiding.source, cell.get("execution_count"))
    with speaking(voice(lang or ENGLISH)):
        for number, (cell, hiding) in enumerate(zip(notebook.cells, hidings, strict=True), 1):
            try:
                cells.append(writer.write(number, cell, hiding))
            except Exception as error:  # an output may hold anything, and several libraries read it
                fault = f"{type(error).__name__}: {str(error)[:200]}"
                raise TableError(f"Cell {number} cannot be shown, so nothing was exported. {fault}") from error
        # Half of a surrogate pair is valid in a notebook's JSON, and in no file.
        body = _sections(cells).encode(errors="replace").decode()
    heading = parse_fragment(body).select_one(".text_cell h1:not(details *)")
    return Prose((heading and heading.text.strip()) or path.stem, body, _code_colours(), writer.notes)


class _Writer:
    def __init__(self, folder: Path, widgets: Mapping[str, Sequence[Any]]) -> None:
        self.notes: list[str] = []
        self.removed = RemovedCode()
        self._folder, self._widgets = folder, widgets
        self._typesetter, self._ids = Typesetter(), set[str]()
        self._highlight = Highlight2HTML()

    def write(self, number: int, cell: Any, hiding: Hiding) -> _WrittenCell:
        # Even removed Markdown is read: it may define macros, or end a folded section.
        unseen = cell.cell_type != "code" and hiding.input is Shown.REMOVED
        markup = Markup(self._folder, cell.get("attachments") or {}, self._typesetter, set() if unseen else self._ids)
        source, outputs = self._source(cell, hiding.source, markup), self._outputs(cell, hiding, markup)
        title = hiding.title or sentence(_CODE if cell.cell_type == "code" else _TEXT)
        whole = _part(hiding.input, title, source) + _part(hiding.output, sentence(_OUTPUT), outputs)
        whole = _part(hiding.cell, sentence(_OUTPUT) if hiding.input is Shown.REMOVED else title, whole)
        if not unseen:
            self.notes += [f"Cell {number} has {what}." for what in dict.fromkeys(markup.notes)]
        level = min((int(each.tag[1]) for each in parse_fragment(source).select(HEADINGS)), default=_NO_HEADING)
        return _WrittenCell(
            whole and f'<div class="cell {_CLASSES[cell.cell_type]}">{whole}</div>\n',
            level,
            folds_section=level < _NO_HEADING and bool(cell.metadata.get("jp-MarkdownHeadingCollapsed")),
        )

    def _source(self, cell: Any, source: str, markup: Markup) -> str:
        if not source.strip():
            return ""
        if cell.cell_type == "markdown":
            return f'<div class="text_cell_render rendered_html">{markup.markdown(source)}</div>'
        if cell.cell_type == "raw":
            return f'<div class="input"><pre class="highlight">\n{html.escape(source)}</pre></div>'
        return f'<div class="input">{self._highlight(source)}</div>'

    def _outputs(self, cell: Any, hiding: Hiding, markup: Markup) -> str:
        inside = Outputs(markup, self._widgets, self.removed).html(hiding.kept(cell.get("outputs", [])))
        scrolls = cell.metadata.get("scrolled") is True and "tw-live" not in inside
        return inside and f'<div class="output{" nb-scrolled" * scrolls}">{inside}</div>'


def _part(shown: Shown, title: str, inside: str) -> str:
    if shown is Shown.REMOVED or not inside:
        return ""
    return fold(title, inside) if shown is Shown.FOLDED else inside


def _sections(cells: Sequence[_WrittenCell]) -> str:
    """A collapsed heading folds the cells up to the next heading that is as high."""
    parts, at = [], 0
    while at < len(cells):
        cell, at = cells[at], at + 1
        parts.append(cell.html)
        if cell.folds_section:
            end = next((index for index in range(at, len(cells)) if cells[index].level <= cell.level), len(cells))
            count = sum(bool(each.html) for each in cells[at:end])
            title = sentence(plural("{n} hidden cell", "{n} hidden cells", count))
            parts.append(_part(Shown.FOLDED, title, _sections(cells[at:end])))
            at = end
    return "".join(parts)


def _code_colours() -> str:
    sheets = {
        media: "\n".join(HtmlFormatter(style=style).get_token_style_defs(".cell .highlight"))
        for media, style in _COLOURS.items()
    }
    return "\n".join(f"@media {media} {{\n{sheet}\n}}" for media, sheet in sheets.items())
