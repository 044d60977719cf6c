"""Fits what latex2mathml writes to MathML Core, the part that every browser draws, and to TeX's spacing."""

import html
import re
import unicodedata
from contextlib import suppress
from itertools import pairwise
from typing import Final
from xml.etree.ElementTree import Element

_THIN: Final = "0.167em"
_OPERATORS: Final = {"~": "∼", "·": "⋅", "*": "∗", "⧵": "∖", **{each: each for each in "±∓⟹⟸⟺⟂:;"}}  # noqa: RUF001
"""Signs that it takes for letters, or for which it picks a look-alike."""
_UNSPACED: Final = ("|", "‖", "/", "∞", "…", "′")  # noqa: RUF001
_WITH_LIMITS: Final = ("∑", "∏", "⋃", "⋂", "⋁", "⋀", "⨁", "⨂", "∐", "lim", "max", "min", "sup", "inf")  # noqa: RUF001
_FUNCTION: Final = re.compile(r"[A-Za-z]{2,}")


def fit_to_browsers(math: Element) -> None:
    for element in math.iter():
        # Its texts hold entities. Ours hold characters, so that they can be escaped.
        element.text = re.sub(r"&#x\w+;", lambda found: html.unescape(found[0]), element.text or "")
        element.attrib.pop("href", None)
    for element in reversed(list(math.iter())):  # children first
        match element.tag:
            case "mtext":
                element.text = re.sub(r"\\([_%&$#{}\xa0])", r"\1", element.text or "")
            case "mi" | "mn" | "mo":
                _mend_symbol(element)
            case "msub" | "msubsup" if element[0].get("movablelimits") or element[0].text in _WITH_LIMITS:
                element[0].tag = "mo"
                element[0].set("movablelimits", "true")
                element.tag = "munder" if element.tag == "msub" else "munderover"
            case "mover" | "munder" if len(element) == 2 and element[1].text == "―":  # fonts cannot stretch it
                side = "top" if element.tag == "mover" else "bottom"
                element.tag, element.attrib = "mrow", {"style": f"border-{side}:1px solid;padding-{side}:0.12em"}
                del element[1]
            case "mspace" if element.get("width", "").startswith("negative"):
                element.attrib = {"style": f"margin-left:-{_THIN}"}
            case "mtable":
                _draw_rules(element)
            case "mrow" | "mtd" | "mstyle":
                _space_functions(element)
                _stretch_bars(element)
                if [each.text for each in element] == [","]:  # as in 1{,}000
                    element[0].set("rspace", "0")


def _mend_symbol(symbol: Element) -> None:
    text = symbol.text or ""
    if (variant := symbol.get("mathvariant", "normal")) != "normal":
        symbol.text = "".join(_in_variant(letter, variant) for letter in text)
        if symbol.text != text:
            del symbol.attrib["mathvariant"]
    elif text in _OPERATORS and not symbol.attrib:
        symbol.tag, symbol.text = "mo", _OPERATORS[text]
    elif symbol.tag == "mo" and text in _UNSPACED and symbol.get("stretchy") != "true":
        symbol.attrib |= {"lspace": "0", "rspace": "0"} | ({} if symbol.get("minsize") else {"stretchy": "false"})
    elif symbol.tag == "mo" and text.isalpha() and text != "mod":
        symbol.attrib |= {"lspace": "0", "rspace": "0"}


def _in_variant(letter: str, variant: str) -> str:
    """Unicode has a character for each bold, script or double-struck letter."""
    name = re.sub(r"LATIN |GREEK |LETTER ", "", unicodedata.name(letter, ""))
    style = variant.upper().replace("BOLD-", "BOLD ")
    for wanted in (f"MATHEMATICAL {style} {name}", f"{style.replace('FRAKTUR', 'BLACK-LETTER')} {name}"):
        with suppress(KeyError):
            return unicodedata.lookup(wanted)
    return letter


def _draw_rules(table: Element) -> None:
    rows, columns = (table.get(name, "").split() for name in ("rowlines", "columnlines"))
    for down, row in enumerate(table):
        for across, cell in enumerate(row):
            sides = {"bottom": rows[down : down + 1], "right": columns[across : across + 1]}
            if rules := [f"border-{side}:1px {kind[0]}" for side, kind in sides.items() if kind not in ([], ["none"])]:
                cell.set("style", ";".join(rules))


def _stretch_bars(row: Element) -> None:
    """Those of a determinant."""
    for before, table, after in zip(row, row[1:], row[2:], strict=False):
        if table.tag == "mtable" and before.text == after.text and before.text in ("|", "‖"):
            before.attrib |= {"stretchy": "true", "form": "prefix"}
            after.attrib |= {"stretchy": "true", "form": "postfix"}


def _space_functions(row: Element) -> None:
    r"""`\sin x` would run together."""

    def is_function(element: Element) -> bool:
        name = element[0] if element.tag in ("msub", "msup", "munder") and len(element) else element
        return name.tag in ("mi", "mo") and bool(_FUNCTION.fullmatch(name.text or "")) and name.text != "mod"

    def is_sign(element: Element) -> bool:
        return element.tag == "mo" and not is_function(element)

    for left, right in pairwise(list(row)):
        if (is_function(left) and not is_sign(right)) or (is_function(right) and not is_sign(left)):
            row.insert(list(row).index(right), Element("mspace", width=_THIN))
