"""JSON, TOML and Python data as people type them, made fit for the standard library's parsers.

What is too large is refused before it is looked into. Only what stands outside quotes and comments is changed, so
users' own text stays as it is, and on its line.
"""

import re
import tomllib
from collections.abc import Callable, Mapping
from typing import Any, Final, NamedTuple

from ..text.errors import TableError
from ..text.messages import Text, msg, sentence
from ..text.spelling import plain, unix_lines

DEEPEST: Final = 20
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


class Bounds(NamedTuple):
    values: int
    characters: int


POSITION: Final = Bounds(values=10_000, characters=100_000)


def too_deep() -> Text:
    return msg("Lists and dicts may lie at most {deepest} deep.", deepest=DEEPEST)


def too_large(bounds: Bounds) -> Text:
    wrong = msg("There may be at most {values} values and {characters} characters in all.")
    return wrong.given(values=f"{bounds.values:,}", characters=f"{bounds.characters:,}")


def bounded_copy(data: object, bounds: Bounds) -> Any:
    """A copy in plain dicts and lists. Data that holds itself is too deep, and a shared part counts each time."""
    values, characters = bounds

    def copy(value: object, depth: int) -> object:
        nonlocal values, characters
        if isinstance(value, str):
            characters -= len(value)
        elif isinstance(value, list | tuple | Mapping):
            values -= len(value)
        else:
            return value
        if values < 0 or characters < 0:
            raise TableError(too_large(bounds))
        if isinstance(value, str):
            return value
        if depth > DEEPEST:
            raise TableError(too_deep())
        if isinstance(value, Mapping):
            characters -= sum(len(key) for key in value if isinstance(key, str))
            return {key: copy(held, depth + 1) for key, held in value.items()}
        return [copy(held, depth + 1) for held in value]

    return copy(data, 1)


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


def parse_toml(text: str, bounds: Bounds, tables: str) -> tuple[dict[str, Any], str]:
    """The data, and the text as it was parsed. `tables` is a pattern for the names that may head a table."""

    def in_toml_case(code: str) -> str:
        """TOML knows no True, and would keep [[Step]] and [step.position] apart."""
        pattern = rf"(?i)\[[ \t]*(?:{tables})\b|\b(?:true|false)(?=[ \t]*(?:[,\]}}\n]|$))"
        return re.sub(pattern, lambda word: word[0].lower(), code)

    if len(text) > bounds.characters:
        raise TableError(too_large(bounds))
    try:
        source = straighten(text, bounds, in_toml_case, escapes=False)
    except LineError as error:
        raise TableError(f"Line {error.line}: {sentence(error.fault)}") from None
    try:
        return tomllib.loads(source), source
    except (ValueError, RecursionError) as error:
        raise TableError(_not_toml(str(error), source)) from None


def _not_toml(error: str, source: str) -> str:
    last = source.rstrip().count("\n") + 1
    error = error.replace("(at end of document)", f"(at line {last}, the last)")
    number = re.search(r"\(at line (\d+)[^(]*$", error)
    curly = number and re.search("[“”„«»‘’]", source.split("\n", int(number[1]))[int(number[1]) - 1])
    short = error if len(error) < 200 else f"{error[:120]}...{error[-60:]}"
    return f"This is not TOML: {short}.{' Use straight quotes round text.' if curly else ''}"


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
