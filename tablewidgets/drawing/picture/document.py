"""Writes what was drawn as a whole SVG document, in few bytes: a notebook saves one for each table."""

from __future__ import annotations

import zlib
from collections import Counter
from collections.abc import Sequence
from html import escape
from typing import TypeAlias

from .colours import INK
from .metrics import SANS, SERIF
from .symbols import OWN

Shape: TypeAlias = tuple[str, str, int, int]
"""An element's tag, its attributes but for its position, and that position."""

_STYLE = f".tw-still{{font-family:{SERIF}}}"
_LETTERS = "abcdefghijklmnopqrstuvwxyz"
_USE = len('<use xlink:href="#abcde12" />')


def write_document(
    width: int, height: int, title: str, definitions: Sequence[str], drawn: Sequence[Shape | str]
) -> str:
    """A shape that comes often is defined once."""
    counts = Counter([each[:2] for each in drawn if isinstance(each, tuple)])
    often = [(tag, rest) for (tag, rest), n in counts.items() if (n - 1) * (len(tag + rest) + 4) > n * _USE + 14]
    keys = {shape: f"{OWN}s{index}" for index, shape in enumerate(often)}
    defined = "".join([*definitions, *(_element(tag, f'id="{key}" {rest}', 0, 0) for (tag, rest), key in keys.items())])
    body = [
        each
        if isinstance(each, str)
        else _element("use", f'xlink:href="#{key}"', each[2], each[3])
        if (key := keys.get(each[:2]))
        else _element(*each)
        for each in drawn
    ]
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"'
        f' width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{SANS}" font-size="11"'
        f' text-anchor="middle" direction="ltr" fill="{INK}" color="{INK}" stroke-linecap="round"'
        f' stroke-linejoin="round"><title>{escape(title, False)}</title><style>{_STYLE}</style>'
        f"<defs>{defined}</defs>{''.join(body)}</svg>"
    )
    # Ids follow from what they define, so two pictures in one page do not take each other's.
    digest = zlib.crc32(defined.encode())
    return svg.replace(OWN, "".join([_LETTERS[digest // 26**place % 26] for place in range(5)]))


def _element(tag: str, rest: str, x: int, y: int) -> str:
    if tag == "path":
        return f"<path {rest}/>".replace('d="M0 0', f'd="M{x} {y}')
    return f'<{tag} {rest} x="{x}" y="{y}"/>' if x or y else f"<{tag} {rest}/>"
