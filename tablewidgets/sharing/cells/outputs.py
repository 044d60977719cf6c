"""A code cell's outputs, each in the form that JupyterLab would choose, less any removed code that it quotes."""

import base64
import html
import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import groupby
from typing import Any, Final

from nbconvert.filters.ansi import ansi2html, strip_ansi

from ...text.messages import meaning, sentence
from ..kernel_side import VIEW
from .markup import Markup, fold

_PICTURES: Final = ("image/svg+xml", "image/bmp", "image/png", "image/jpeg", "image/gif", "image/webp")
_SCRIPTS: Final = ("application/javascript", "text/javascript")
_BEST_FIRST: Final = (
    *("application/json", "text/html", "text/markdown", "text/latex"),
    *(*_PICTURES, *_SCRIPTS, "text/plain"),
)
_CELL_FRAME: Final = re.compile(r"\bIn ?\[(\d+)\]|<ipython-input-(\d+)-")
_QUOTES_SOURCE: Final = re.compile(r':\d+: \w+: |File ".*", line \d+|\bIn ?\[\d+\]')
_TELLING_LENGTH: Final = 8
_GUTTER: Final = re.compile(r"(?:-*> *| +)\d+ ")


def _overwritten(text: str) -> str:
    """What is left of a stream after its carriage returns and backspaces, by JupyterLab's rule."""
    return "\n".join(map(_overwritten_line, text.split("\n")))


def _overwritten_line(written: str) -> str:
    line, cursor = "", 0
    for piece in re.split(r"([\r\x08])", written):
        if piece == "\r":
            cursor = 0
        elif piece != "\b":
            line, cursor = line[:cursor] + piece + line[cursor + len(piece) :], cursor + len(piece)
        elif cursor:
            line, cursor = line[: cursor - 1] + line[cursor + 1 :], cursor - 1
    return line


@dataclass
class RemovedCode:
    """The code that must be nowhere in the file."""

    counts: set[int] = field(default_factory=set)
    lines: set[str] = field(default_factory=set)

    def add(self, source: str, execution_count: int | None) -> None:
        self.lines |= {line.strip() for line in source.splitlines()} - {""}
        self.counts |= {execution_count} if execution_count else set()

    def traceback(self, error: Any) -> str:
        """One that passes through a removed cell is cut down to the error itself."""
        text = "\n".join(error["traceback"])
        counts = {int(new or old) for new, old in _CELL_FRAME.findall(strip_ansi(text))}
        if counts & self.counts:
            # The message of a failed %%bash quotes the whole cell.
            quotes = any(line in error["evalue"] for line in self.lines if len(line) >= _TELLING_LENGTH)
            return f"\x1b[31m{error['ename']}\x1b[0m" + ("" if quotes else f": {error['evalue']}")
        return self.stream(text)

    def stream(self, text: str) -> str:
        """Without the lines of source under a warning, or in a traceback that was printed."""
        return "\n".join(self._kept_lines(text)) if self.lines else text

    def _kept_lines(self, text: str) -> Iterator[str]:
        quoting = dropped = False
        for line in text.split("\n"):
            plain = strip_ansi(line)
            gutter = _GUTTER.match(plain)
            quoted = plain[gutter.end() :] if gutter else plain
            # An exception group draws a bar before each line, and IPython rewrites magics as calls.
            forms = {plain.strip(), quoted.strip(), plain.strip().lstrip("| ")}
            is_source = bool(forms & self.lines) or "get_ipython()." in plain
            is_pointer = dropped and bool(re.fullmatch(r"[ |]*[~^]+\s*", plain))
            dropped = quoting and plain.startswith((" ", "-")) and (is_source or is_pointer)
            quoting = quoting or bool(_QUOTES_SOURCE.search(plain))
            if not dropped:
                yield line


@dataclass
class Outputs:
    markup: Markup
    widgets: Mapping[str, Sequence[Any]]
    """By model id, the outputs that stand for each. `kernel_side` has their kinds."""
    removed: RemovedCode

    def html(self, outputs: Sequence[Any]) -> str:
        return "".join(self._each(outputs))

    def _each(self, outputs: Sequence[Any]) -> Iterator[str]:
        for stream, run in groupby(outputs, lambda each: each["output_type"] == "stream" and each["name"]):
            if stream:
                text = self.removed.stream(_overwritten("".join(each["text"] for each in run)))
                yield _text(text, f"output_stream output_{'stderr' if stream == 'stderr' else 'stdout'}")
            else:
                yield from map(self._one, run)

    def _one(self, output: Any) -> str:
        match output["output_type"]:
            case "error":
                return _text(self.removed.traceback(output), "output_error")
            case "table":
                return str(output["html"])
            case "fold":
                return fold(output["title"], self.html(output["outputs"]), is_open=output["open"])
            case "box":
                children = "".join(f"<div>{each}</div>" for each in map(self.html, output["children"]) if each)
                return f'<div class="{"nb-row" if output["row"] else "nb-column"}">{children}</div>'
            case "widget":
                return self._widget(output)
        return self._data(output["data"], output.get("metadata", {}))

    def _widget(self, output: Any) -> str:
        inside = self.markup.html(output["html"], formulas=output["formulas"], scripts=False)
        if not (kind := output["needs_kernel"]):
            return _area(inside, "output_html rendered_html")
        words = sentence(meaning("notebook", "{widget}: live only in the notebook", widget=kind))
        return f'<div class="tw-left-behind">{inside}<small>{html.escape(words)}</small></div>'

    def _data(self, data: Mapping[str, Any], metadata: Mapping[str, Any]) -> str:
        if metadata.get("tablewidgets") == {"still": True}:
            return ""  # its table is live
        if VIEW in data:
            return self.html(self.widgets[data[VIEW]["model_id"]])
        kind = next((each for each in _BEST_FIRST if each in data), None)
        if kind is None or kind == "text/plain":
            fate = "shows as text" if kind else "is left out"
            self.markup.notes += [f"an output of type {each}, which {fate}" for each in data if each != kind]
            return _text(data[kind], "output_text") if kind else ""
        if kind in _SCRIPTS:
            self.markup.notes.append("a script for Jupyter, which is left out")
            return ""
        return self._rich(kind, data[kind], {**metadata, **metadata.get(kind, {})})

    def _rich(self, kind: str, value: Any, metadata: Mapping[str, Any]) -> str:
        if kind == "application/json":
            text = _text(json.dumps(value, indent=2, ensure_ascii=False), "output_text")
            return fold(str(metadata.get("root", "root")), text, is_open=bool(metadata.get("expanded")))
        if kind in _PICTURES:
            return _area(_picture(kind, value, metadata), "output_picture")
        if kind == "text/markdown":
            return _area(self.markup.markdown(value), "output_markdown rendered_html")
        if kind == "text/latex":
            return _area(self.markup.html(html.escape(value)), "output_latex rendered_html")
        inside = self.markup.html(value)
        if metadata.get("isolated"):
            inside = f'<iframe class="nb-isolated" srcdoc="{html.escape(inside)}"></iframe>'
        return _area(inside, "output_html rendered_html")


def _area(inside: str, classes: str) -> str:
    return f'<div class="output_subarea {classes}">{inside}</div>'


def _text(text: str, classes: str) -> str:
    # A parser drops one line break after <pre>.
    return _area(f"<pre>\n{ansi2html(text)}</pre>", classes) if text else ""


def _picture(kind: str, value: str, metadata: Mapping[str, Any]) -> str:
    if kind == "image/svg+xml":
        # An <img> draws nothing without the namespace, which JupyterLab also adds.
        named = value if "xmlns=" in value else value.replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"', 1)
        value = base64.b64encode(named.encode()).decode()
    attributes = {
        "src": f"data:{kind};base64,{''.join(value.split())}",
        "alt": metadata.get("alt", ""),
        **{name: metadata[name] for name in ("width", "height") if name in metadata},
        **({"data-ground": metadata["needs_background"]} if "needs_background" in metadata else {}),
    }
    written = " ".join(f'{name}="{html.escape(str(each))}"' for name, each in attributes.items())
    return f"<img {written}>"
