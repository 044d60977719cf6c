"""A code cell's outputs, each in the form that JupyterLab would choose."""

import base64
import html
import json
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Final

from nbconvert.filters.ansi import ansi2html

from ...text.messages import meaning, sentence
from ..kernel_side import VIEW
from .markup import Markup, fold
from .terminal import RemovedCode, overwritten

_PICTURES: Final = ("image/svg+xml", "image/bmp", "image/png", "image/jpeg", "image/gif", "image/webp")
_SCRIPTS: Final = ("application/javascript", "text/javascript")
_BEST_FIRST: Final = (
    *("application/json", "text/html", "text/markdown", "text/latex"),
    *(*_PICTURES, *_SCRIPTS, "text/plain"),
)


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
                text = self.removed.stream(overwritten("".join(each["text"] for each in run)))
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
