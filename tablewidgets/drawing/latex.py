"""A text board as LaTeX that needs no package. Whatever the text holds is set as text."""

import re
from typing import Final

_ESCAPES: Final = str.maketrans(
    {"\\": r"\textbackslash{}", "^": r"\textasciicircum{}", "~": r"\textasciitilde{}", "\u2068": "", "\u2069": ""}
    | {sign: f"\\{sign}" for sign in "{}$&#_%"}
)
_RIGHT_TO_LEFT: Final = re.compile("[\u0590-\u08ff]")
_BEYOND_LATIN: Final = re.compile("[^\0-\u017f‘’“”−]")
_LATIN_WORDS: Final = re.compile(r"([A-Za-z][A-Za-z0-9]*(?: [A-Za-z][A-Za-z0-9]*)+)")
_COLUMNS: Final = 100
_LINES_ON_A_SHEET: Final = 58

# A board's columns fit a line of nbconvert's at these sizes.
_USUAL_FONT: Final = r"\ttfamily\fontsize{8.5}{10.5}\selectfont"
# TeX's own font has only Latin letters. Linux has the first of these, and Windows and macOS the second.
_WIDER_FONT: Final = (
    r"\ifdefined\fontspec\fontsize{7.5}{10.5}\selectfont"
    r"\IfFontExistsTF{DejaVu Sans Mono}{\fontspec{DejaVu Sans Mono}[SCRIPT]}"
    r"{\IfFontExistsTF{Courier New}{\fontspec{Courier New}[SCRIPT]}{}}\fi"
)
_BOTH_WAYS: Final = (
    r"\ifdefined\TeXXeTstate\global\TeXXeTstate=1 \else"
    r"\let\beginR\relax\let\endR\relax\let\beginL\relax\let\endL\relax\fi"
)


def as_latex(text: str) -> str:
    lines = text.splitlines()
    set_up = [r"\par\begingroup\parindent=0pt\parskip=0pt\raggedright\frenchspacing", _USUAL_FONT]
    if _RIGHT_TO_LEFT.search(text):
        set_up += [_WIDER_FONT.replace("SCRIPT", "Script=Arabic"), _BOTH_WAYS]
    elif _BEYOND_LATIN.search(text):
        set_up.append(_WIDER_FONT.replace("[SCRIPT]", ""))
    body = list(map(_line, lines))
    if sum(len(line) // _COLUMNS + 1 for line in lines) <= _LINES_ON_A_SHEET:
        body = [r"\begin{minipage}{\linewidth}\raggedright", *body, r"\end{minipage}"]
    return "\n".join(["% tw-still", *set_up, *body, r"\par\endgroup\medskip", ""])


def _line(line: str) -> str:
    if not _RIGHT_TO_LEFT.search(line):
        return rf"\mbox{{}}{_escaped(line)}\par"
    # XeTeX orders the letters of a word by itself, and not the words. A mark says that a bare number is among these.
    parts = [
        rf"\beginL{{}}{part}\endL{{}}" if index % 2 else _escaped(re.sub(r"(?<!\S)(?=\S)", "\u200f", part))
        for index, part in enumerate(_LATIN_WORDS.split(line))
    ]
    return rf"{{\raggedleft\mbox{{}}\beginR{{}}{''.join(parts)}\endR\par}}"


def _escaped(text: str) -> str:
    return re.sub("  +", lambda gap: r"\ " * len(gap[0]), text.translate(_ESCAPES))
