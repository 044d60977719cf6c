"""LaTeX as MathML: by latex2mathml, with what it lacks of the LaTeX that JupyterLab takes."""

import re
from typing import Final
from xml.etree.ElementTree import Element, tostring

from latex2mathml.converter import Converter

from .mathml_core import fit_to_browsers

_ALIGNED: Final = (r"\begin{align*}", r"\end{align*}")
_STAND_INS: Final = {
    **dict.fromkeys(("align", "aligned", "alignat", "alignedat", "flalign", "split"), _ALIGNED),
    **dict.fromkeys(("gather", "gathered", "multline"), (r"{\displaystyle\begin{array}{c}", r"\end{array}}")),
    **dict.fromkeys(("equation", "displaymath", "math"), ("{", "}")),
    "eqnarray": (r"{\displaystyle\begin{array}{rcl}", r"\end{array}}"),
    "dcases": (r"\begin{cases}", r"\end{cases}"),
}
"""For each environment, one that latex2mathml lays out. As in JupyterLab, none numbers its lines."""
_ENVIRONMENT: Final = re.compile(r"\\(begin|end) ?\{([A-Za-z]+)\*?\}(?:(?<=at\})\{\d+\}|(?<=at\*\})\{\d+\})?")
_KNOWN: Final = re.compile(r"(?:[pbBvV]|small)?matrix|array|cases")
_UNSEEN: Final = re.compile(r"\\label\s*\{[^{}]*\}|\\(?:nonumber|notag)\b|\\require\{\w+\}|(?<=\\\\)\[[\d.]+\w\w\]")
_TEXT: Final = re.compile(r"(\\(?:text(?:bf|it|rm|tt|sf)?|mbox))\s*\{([^{}$]*(?:\$[^$]+\$[^{}$]*)+)\}")
_ARGUMENTS: Final = {"mfrac": 2, "mroot": 2, "msub": 2, "msup": 2, "msubsup": 3}
_MACROS: Final = r"\DeclareMathOperator{\arg}{arg} \newcommand{\lt}{<} \newcommand{\gt}{>}"


class UnknownLatex(Exception):
    """Its text says what is wrong with the formula."""


class Typesetter:
    """One for a notebook, since a macro holds for all later formulas."""

    def __init__(self) -> None:
        self._converter = Converter()
        self._converter.convert_to_element(_MACROS)

    def mathml(self, latex: str, *, block: bool) -> str:
        block = block or r"\begin{equation" in latex
        latex = _ENVIRONMENT.sub(self._stand_in, _TEXT.sub(_split_text, _UNSEEN.sub("", latex)))
        latex = re.sub(r"\\tag\b", r"\\qquad\\tag", latex)
        latex = re.sub(r"\\(?:renew|provide|new)command\*?", r"\\newcommand", latex)
        latex = re.sub(r"(\\operatorname|\\DeclareMathOperator)\*", r"\1", latex)
        if not latex.strip():
            return ""
        math = self._convert(latex, block=block)
        if block and math.find("mrow/mspace[@linebreak]") is not None:  # browsers break no line of a formula
            math = self._convert(latex.join(_STAND_INS["gather"]), block=block)
        for element in math.iter():
            _check(element)
        fit_to_browsers(math)
        return tostring(math, encoding="unicode", short_empty_elements=False)

    def _convert(self, latex: str, *, block: bool) -> Element:
        self._converter.display = "block" if block else "inline"
        try:
            return self._converter.convert_to_element(latex)
        except Exception as error:  # its errors have no common class, and bad input also trips plain ones
            raise UnknownLatex("it is not well formed") from error

    def _stand_in(self, found: re.Match[str]) -> str:
        if pair := _STAND_INS.get(found[2]):
            return pair[found[1] == "end"]
        if _KNOWN.fullmatch(found[2]) or found[0] in self._converter.macros:
            return found[0]
        raise UnknownLatex(f"the environment {found[2]} is not known")


def _split_text(found: re.Match[str]) -> str:
    r"""`\text{if $x$}` as `\text{if }{x}`."""
    parts = enumerate(found[2].split("$"))
    return "".join(f"{'' if index % 2 else found[1]}{{{part}}}" for index, part in parts if part)


def _check(element: Element) -> None:
    """latex2mathml passes on what it does not understand, as if it were a letter."""
    text = element.text or ""
    if element.tag != "mtext" and re.match(r"\\.|&$", text):
        raise UnknownLatex("an & stands outside a table" if text == "&" else f"{text} is not known")
    if len(element) < _ARGUMENTS.get(element.tag, 0):
        raise UnknownLatex("an argument is missing")
