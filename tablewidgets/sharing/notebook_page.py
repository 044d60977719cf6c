"""Reads a notebook, runs it in a kernel of its own, and makes its page. It needs the `export` extra."""

import html
import json
import os
import tempfile
from collections.abc import Mapping, Sequence
from contextlib import ExitStack
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Final, NamedTuple

import nbformat
from jupyter_client.kernelspec import KernelSpecManager, NoSuchKernel
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient
from nbclient.exceptions import CellExecutionError, DeadKernelError
from nbconvert.filters.ansi import strip_ansi
from nbconvert.filters.highlight import Highlight2HTML
from pygments.formatters import HtmlFormatter
from turbohtml import parse_fragment

from ..presenter.keeping.keeper import EXPORTING
from ..text.errors import TableError, quote
from ..text.languages import ENGLISH, LANGUAGES, speaking, voice
from ..text.messages import meaning, plural, sentence
from .cells.hiding import Hiding, Shown, read_hiding
from .cells.markup import HEADINGS, Markup, fold
from .cells.mathml import Typesetter
from .cells.outputs import Outputs, RemovedCode
from .course import add_contents, is_course, translate_prose, words_of
from .kernel_side import VIEW
from .page import live_scripts, static, write_page
from .runtime import Files

_LONGEST_SOCKET_FOLDER: Final = 90
_COLOURS: Final = {
    "print, (prefers-color-scheme: light)": "default",
    "screen and (prefers-color-scheme: dark)": "github-dark",
}
_CLASSES: Final = {"code": "code_cell", "markdown": "text_cell", "raw": "raw_cell"}
_CODE: Final = meaning("notebook", "Code")
_TEXT: Final = meaning("notebook", "Text")
_OUTPUT: Final = meaning("notebook", "Output")
_NO_HEADING: Final = 7


def notebook_page(path: Path, pyodide: Files | str, *, code: bool, lang: str | None) -> tuple[str, list[str]]:
    """The page, and a sentence on each thing that stays behind."""
    notebook = read_notebook(path)
    found = run_notebook(notebook, path.parent, code=code, lang=lang)
    payload, translated = found["payload"], is_marked(notebook, "translated")
    opening = lang or _language_of_tables(payload)
    prose = write_prose(notebook, found["outputs"], path, code=code, lang=opening if translated else lang)
    title, body, css = prose.title, prose.body, prose.css
    if translated or is_course(payload):
        root = parse_fragment(body)
        if translated:
            translate_prose(root, opening)
            heading = root.select_one(".text_cell h1:not(details *)")
            payload["titles"] = words_of(heading) if heading else dict.fromkeys(LANGUAGES, title)
            title, lang = payload["titles"][opening], opening
        add_contents(root, payload, opening, every_puzzle=is_marked(notebook, "every_puzzle"))
        body, css = root.inner_html, css + static("sharing", "course.css")
    rtl = translated and LANGUAGES[opening].right_to_left
    scripts = list(live_scripts(payload, pyodide, lang or ENGLISH))
    page = write_page(title, body, scripts, css=css, lang=lang or ENGLISH, rtl=rtl)
    return page, [*found["notes"], *prose.notes]


def is_marked(notebook: Any, mark: str) -> bool:
    """Whether its metadata asks the export for something. Anybody's notebook may have a heading that is also ours."""
    marks = notebook.metadata.get("tablewidgets")
    return isinstance(marks, Mapping) and marks.get(mark) is True


def _language_of_tables(payload: dict[str, Any]) -> str:
    """English, unless they all have another."""
    used = {payload["statics"][table["fixed"]]["lang"] for group in payload["groups"] for table in group["tables"]}
    return str(used.pop()) if len(used) == 1 else ENGLISH


def read_notebook(path: Path) -> Any:
    try:
        # json works out the encoding of bytes, byte order marks included.
        data = json.loads(path.read_bytes())
        notebook = nbformat.reads(json.dumps(data), as_version=4)
        language = str(notebook.metadata.get("kernelspec", {}).get("language", "python"))
        cells = list(notebook.cells)
    except OSError as error:
        raise TableError(f"Cannot read {quote(str(path))}: {error.strerror}.") from error
    except Exception as error:  # nbformat trips over bad input in many ways, asserts among them
        raise TableError(f"{quote(str(path))} is not a notebook, or is damaged: {str(error)[:200]}") from None
    if language.lower() != "python":
        raise TableError(f"{quote(str(path))} is not a Python notebook.")
    for number, cell in enumerate(cells, 1):
        if fault := _damage(cell):
            raise TableError(f"Cell {number} of {quote(str(path))} is damaged: {fault}.")
    return notebook


def _damage(cell: Any) -> str | None:
    if cell.get("cell_type") not in ("code", "markdown", "raw"):
        return "it is not code, Markdown or raw"
    if not isinstance(cell.get("source"), str):
        return "its source is not text"
    if not isinstance(cell.metadata.get("jupyter") or {}, dict):
        return 'its metadata "jupyter" is not an object'
    if not isinstance(cell.metadata.get("tags", []), list | str):
        return "its tags are not a list"
    return None


def run_notebook(notebook: Any, folder: Path, *, code: bool = True, lang: str | None = None) -> dict[str, Any]:
    """Fill in its outputs, and return what `kernel_side.write_payload` found."""
    # Not the notebook's own kernel: the file's engine must be the release that made its tables.
    manager = AsyncKernelManager(kernel_name="python3", kernel_spec_manager=KernelSpecManager(kernel_dirs=[]))
    client = NotebookClient(
        notebook, manager, record_timing=False, store_widget_state=True, on_cell_executed=_show_help
    )
    client.reset_execution_trackers()
    environment = os.environ | {EXPORTING: lang or "1"}
    # The kernel must find the package that we are, wherever it starts.
    paths = filter(None, os.environ.get("PYTHONPATH", "").split(os.pathsep))
    environment["PYTHONPATH"] = os.pathsep.join(map(os.path.realpath, paths))
    with ExitStack() as stack:
        scratch = stack.enter_context(tempfile.TemporaryDirectory())
        if os.name == "posix" and len(os.fsencode(scratch)) < _LONGEST_SOCKET_FOLDER:
            # Over TCP the kernel prints a warning about eavesdroppers.
            manager.transport, manager.ip = "ipc", f"{scratch}/kernel"
        try:
            stack.enter_context(client.setup_kernel(cwd=str(folder), env=environment, cleanup_kc=True))
        except (OSError, RuntimeError, NoSuchKernel) as error:
            advice = "Check that ipykernel is installed, and that no file beside the notebook hides one of its modules."
            raise TableError(f"The kernel did not start, so nothing was exported: {error}. {advice}") from error
        _listen_after_sending(client.kc)
        hidings = [read_hiding(cell, code=code) for cell in notebook.cells]
        for index, (cell, hiding) in enumerate(zip(notebook.cells, hidings, strict=True)):
            written, cell.source = cell.source, hiding.source  # a traceback would quote the directives
            _run_cell(client, index, f"Cell {index + 1} of the notebook", may_fail=hiding.may_fail)
            cell.source = written
        path = Path(scratch) / "payload.json"
        arguments = f"{_widgets_shown(notebook.cells, hidings)!r}, {str(path)!r}, {lang!r}"
        source = f"__import__('tablewidgets.sharing.kernel_side', fromlist=['']).write_payload({arguments})"
        notebook.cells.append(nbformat.v4.new_code_cell(source))
        _run_cell(client, len(notebook.cells) - 1, "Packing the notebook's tables")
        notebook.cells.pop()
        found: dict[str, Any] = json.loads(path.read_text("utf-8"))
    return found


def _listen_after_sending(kernel: Any) -> None:
    """nbclient sends for Output widgets while it awaits a reply, and ZeroMQ may then never signal that reply."""
    channel, send = kernel.shell_channel, kernel.shell_channel.send
    channel.send = lambda message: (send(message), channel.socket.events)  # reading the events renews the signal


def _widgets_shown(cells: Sequence[Any], hidings: Sequence[Hiding]) -> dict[str, int]:
    """By model id, the number of the first cell that shows each. No other is packed."""
    shown: dict[str, int] = {}
    for number, (cell, hiding) in enumerate(zip(cells, hidings, strict=True), 1):
        for output in hiding.kept(cell.get("outputs", [])):
            if isinstance(view := output.get("data", {}).get(VIEW), dict):
                shown.setdefault(str(view.get("model_id")), number)
    return shown


def _show_help(cell: Any, execute_reply: Any, **_: object) -> None:
    """The answer to `len?` comes beside the outputs, and JupyterLab puts it among them."""
    for payload in execute_reply["content"].get("payload", ()):
        if payload.get("source") == "page":
            cell.outputs.append(nbformat.v4.new_output("display_data", payload["data"]))


def _run_cell(client: NotebookClient, index: int, what: str, *, may_fail: bool = False) -> None:
    cell = client.nb.cells[index]
    client.allow_errors = may_fail
    try:
        client.execute_cell(cell, index, execution_count=client.code_cells_executed + 1)
    except CellExecutionError as error:
        fault = strip_ansi(f"{error.ename}: {error.evalue}")
        advice = 'If it is meant to fail, tag the cell "raises-exception".' if what.startswith("Cell") else ""
        raise TableError(f"{what} failed, so nothing was exported. {fault}\n{advice}".strip()) from None
    except nbformat.ValidationError as error:
        raise TableError(f"{what} has an output that no notebook can hold: {error.message[:200]}") from None
    except DeadKernelError:
        raise TableError(f"{what} killed the kernel, so nothing was exported.") from None


# A notebook that has run, as the body of a page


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
