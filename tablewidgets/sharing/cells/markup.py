"""The HTML of one cell: each piece is parsed by itself, so that none can reach into its neighbours."""

import html
from collections.abc import Mapping
from pathlib import Path
from typing import Any, Final

from turbohtml import Element, parse_fragment

from .formulas import typeset
from .markdown import markdown_html
from .mathml import Typesetter
from .pictures import Pictures

HEADINGS: Final = "h1, h2, h3, h4, h5, h6"


def fold(title: str, inside: str, *, is_open: bool = False) -> str:
    summary = f'<summary dir="auto">{html.escape(title)}</summary>'
    return f'<details class="nb-fold"{" open" * is_open}>{summary}{inside}</details>'


class Markup:
    def __init__(self, folder: Path, attachments: Mapping[str, Any], typesetter: Typesetter, ids: set[str]) -> None:
        """The typesetter and the headings' `ids` are the whole notebook's."""
        self.notes: list[str] = []
        """Each ends the sentence "The cell has"."""
        self._pictures = Pictures(folder, attachments, self.notes.append)
        self._typesetter, self._ids = typesetter, ids

    def markdown(self, source: str) -> str:
        root = parse_fragment(markdown_html(source))
        for heading in root.select(HEADINGS):
            self._name(heading)
        if root.select_one("code.language-mermaid"):
            self.notes.append("a Mermaid diagram, which shows as its source")
        return self._finish(root, formulas=True)

    def html(self, markup: str, *, formulas: bool = True, scripts: bool = True) -> str:
        root = parse_fragment(markup)
        root.remove("base, meta, title:not(svg *)" if scripts else "base, meta, title:not(svg *), script")
        for endless in root.select("plaintext"):
            endless.tag = "pre"
        return self._finish(root, formulas=formulas)

    def _finish(self, root: Element, *, formulas: bool) -> str:
        self._pictures.take_in(root)
        if formulas:
            typeset(root, self._typesetter, self.notes.append)
        return root.inner_html

    def _name(self, heading: Element) -> None:
        """As in JupyterLab, where a link finds the first heading of its name."""
        name = plain = heading.text.replace(" ", "-")
        while name in self._ids:
            name = f"{plain}-{int(name.removeprefix(plain).lstrip('-') or 1) + 1}"
        self._ids.add(name)
        if (own := heading.attr("id")) and own != name:
            heading.insert(0, Element("span", {"id": own}))
        heading.attrs["id"] = name
