"""JSON, TOML and Python data as people type them, made fit for the standard library's parsers.

Only what stands outside quotes and comments is changed, so users' own text stays as it is, and on its line.
"""

import re
from collections.abc import Callable
from typing import Final

from ..text.errors import TableError
from ..text.messages import Text, msg
from ..text.spelling import plain, unix_lines
from .bounds import DEEPEST, Bounds, too_deep, too_large

_MOST_DIGITS: Final = 100
_UNQUOTED: Final = r'[^“”„«»"\n]*'
# A straight quote that is never closed takes the rest of its line, so that nothing is searched twice.
_TEXT: Final = rf"""(?sx)
      \#[^\n]*
    | "{{3}} [^"\\]* (?: (?: \\. | "(?!"") ) [^"\\]* )* "{{0,5}}
    | '{{3}} .*? (?: '{{3,5}} | \Z )
    | " [^"\\\n]* (?: \\[^\n] [^"\\\n]* )* "?
    | SINGLE
    | [“”]{{3}} (?P<long>.*?) (?: [“”]{{3}}(?![“”]) | \Z )
    | „ (?P<low>{_UNQUOTED}) [“”]
    | [“”«] (?P<double> {_UNQUOTED} (?: (?: “{_UNQUOTED}” | «{_UNQUOTED}» ) {_UNQUOTED} )* ) [”»"]
    | [‘’] (?P<single> [^‘’'\n]* (?: ’\w [^‘’'\n]* )* ) [’']
    | [“”„«»‘’\u201a]
"""
_QUOTES: Final = {"long": '"""', "low": '"', "double": '"', "single": "'"}


class LineError(TableError):
    def __init__(self, line: int, fault: Text) -> None:
        super().__init__(line, fault)
        self.line, self.fault = line, fault


def straighten(source: str, bounds: Bounds, respell: Callable[[str], str] = str, *, escapes: bool = True) -> str:
    """With straight quotes, and with plain digits, dashes and spaces between them, which `respell` may change further.

    Without `escapes`, a backslash means nothing within single quotes. A LineError refuses what would cost a parser
    too much.
    """
    single = r"' [^'\\\n]* (?: \\[^\n] [^'\\\n]* )* '?" if escapes else r"' [^'\n]* '?"
    source, whole, bare, end = unix_lines(source), [], [], 0
    for text in re.finditer(_TEXT.replace("SINGLE", single) + r"| \Z", source):
        between, end = respell(plain(source[end : text.start()])), text.end()
        kind = text.lastgroup
        closed = kind and text.end(kind) < end
        whole += [between, f"{_QUOTES[kind]}{text[kind]}{_QUOTES[kind]}" if kind and closed else text[0]]
        bare += [between, "\n" * text[0].count("\n") or " "]
    _check("".join(bare), bounds)
    return "".join(whole)


def _check(bare: str, bounds: Bounds) -> None:
    def refusal(found: re.Match[str], fault: Text) -> LineError:
        return LineError(bare.count("\n", 0, found.start()) + 1, fault)

    if number := re.search(rf"\b\d\w{{{_MOST_DIGITS}}}", bare):
        raise refusal(number, msg("A number has at most {most} digits.", most=_MOST_DIGITS))
    depth = dots = values = 0
    for sign in re.finditer(r"[][{}(),.=]", bare):
        depth += (sign[0] in "[{(") - (sign[0] in ")}]")
        dots = dots + 1 if sign[0] == "." else 0  # TOML's parser takes the square of a dotted key's length
        values += sign[0] not in ")}]"
        if max(depth, dots) > DEEPEST:
            raise refusal(sign, too_deep())
        if values > 2 * bounds.values:  # a value has up to two signs, and is counted exactly once it is parsed
            raise refusal(sign, too_large(bounds))
