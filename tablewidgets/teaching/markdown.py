"""Authors' Markdown, as a tree of plain data. No markup reaches a page, so HTML in the text stays text."""

from __future__ import annotations

import inspect
import re
import textwrap
from collections.abc import Iterator, Sequence
from functools import cache
from typing import TYPE_CHECKING, Final

from ..text.messages import printable
from ..text.spelling import fold
from .schema import Block, Inline

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

_DEEPEST_EMPHASIS: Final = 5
_MOST_CELLS: Final = 5_000
_MARK: Final = re.compile(r"\[([A-Z]\d{1,3})\]|:([a-z][a-z0-9-]*):")
_SAFE_ADDRESS: Final = re.compile(r"https?://|mailto:", re.IGNORECASE)
_ITEM: Final = re.compile(r"([-*+]|\d+[.)])\s")
_LOOSE: Final = re.compile(
    r"""^[ \t]* (?P<fence>`{3,}|~{3,}) [^`\n]* \n (?s:.*?) (?: ^[ \t]* (?P=fence) | \Z )
    | ^[ \t]* (?P<number>\d{1,3}) (?=[.)]\s)
    | (?P<head>^(?P<indent>[ \t]*) \|.*) (?P<line>\n[ \t]* \|[|: \t]*-[-|: \t]*$)? (?P<body>(?:\n[ \t]* \|.*)*)""",
    re.MULTILINE | re.VERBOSE,
)


def parse(text: str) -> list[Block]:
    """CommonMark with tables, [A12] rule links and :crab: icons."""
    return _blocks(iter(_tokens(text)))


def plain(text: str) -> str:
    """The same text for a terminal."""
    return printable(_words(parse(text)))


def cited_rules(text: str) -> list[str]:
    words = (child for token in _tokens(text) for child in token.children or () if child.type == "text")
    return [fold(rule).upper() for each in words for rule, _ in _MARK.findall(each.content) if rule]


def escaped(text: str) -> str:
    """Markdown that shows plain text as it is, apart from its rule links, lists and paragraphs."""
    return re.sub(r"[\\`*_|~<>]|(?<=\])\(|:(?=[a-z][a-z0-9-]*:)|&(?=#?\w+;)|(?<!\S)#(?=#*(\s|$))", r"\\\g<0>", text)


def _tokens(text: str) -> list[Token]:
    # The lines after the first may share the indent of the Python round them. After a list's item, they are within it.
    text = text if _ITEM.match(text) else inspect.cleandoc(text)
    # The parser fills each row up to the head's width, so a short text could make a vast table.
    lines = text.splitlines() or [""]
    small = max(line.count("|") for line in lines) * len(lines) <= _MOST_CELLS
    return _parser(tables=small).parse(_LOOSE.sub(_as_commonmark, text) if small else text)


@cache
def _parser(*, tables: bool) -> MarkdownIt:
    from markdown_it import MarkdownIt  # an exported game would wait for it to compile before its first move

    # An indented line is no code, since text in Python is often indented, and "[A1]: ..." defines no link. Without
    # text_join an escaped sign is a token of its own, and so is no part of a mark.
    parser = MarkdownIt("commonmark", {"html": False}).disable(["code", "reference", "hr", "lheading", "text_join"])
    return parser.enable("table") if tables else parser


def _as_commonmark(found: re.Match[str]) -> str:
    """A list may be numbered in Persian digits, and a table may lack the line under its head. Fenced code stays."""
    if found["number"]:
        return found[0].replace(found["number"], fold(found["number"]))
    if found["body"] and not found["line"]:
        columns = len(re.findall(r"(?<!\\)\|(?!\s*$)", found["head"]))
        return f"{found['head']}\n{found['indent']}{'|-' * columns}|{found['body']}"
    return found[0]


def _blocks(tokens: Iterator[Token]) -> list[Block]:
    return [_block(token, tokens) for token in _children(tokens)]


def _children(tokens: Iterator[Token]) -> Iterator[Token]:
    """The first token of each child, up to the parent's closing token. The caller takes the rest of each child."""
    for token in tokens:
        if token.nesting < 0:
            return
        yield token


def _block(token: Token, tokens: Iterator[Token]) -> Block:
    match token.type:
        case "heading_open":
            return {"heading": _line(tokens)}
        case "bullet_list_open":
            return {"bullets": [_item(tokens) for _ in _children(tokens)]}
        case "ordered_list_open":
            return {"numbers": [_item(tokens) for _ in _children(tokens)], "start": int(token.attrs.get("start", 1))}
        case "table_open":  # within it are a head and a body, then rows, then cells
            rows = (row for _ in _children(tokens) for row in _children(tokens))
            return {"table": [[_line(tokens) for _ in _children(tokens)] for _ in rows]}
        case "fence":
            return {"listing": token.content.removesuffix("\n")}
        case "blockquote_open":
            return {"quotation": _blocks(tokens)}
    return {"paragraph": _line(tokens)}


def _item(tokens: Iterator[Token]) -> list[Inline | Block]:
    """An item's first paragraph stands bare, beside its bullet."""
    match _blocks(tokens):
        case [{"paragraph": list(first)}, *rest]:
            return [*first, *rest]
        case blocks:
            return [*blocks]


def _line(tokens: Iterator[Token]) -> list[Inline]:
    (line,) = _children(tokens)
    return _inlines(_shallow(line))


def _shallow(line: Token) -> Iterator[Token]:
    """The parser sets no limit to emphasis within emphasis."""
    return (token for token in line.children or () if not token.nesting or token.level < _DEEPEST_EMPHASIS)


def _inlines(tokens: Iterator[Token]) -> list[Inline]:
    parts: list[Inline] = []
    for token in _children(tokens):
        for part in filter(None, _inline(token, tokens)):
            if parts and isinstance(part, str) and isinstance(parts[-1], str):
                parts[-1] += part
            else:
                parts.append(part)
    return parts


def _inline(token: Token, tokens: Iterator[Token]) -> Iterator[Inline]:
    match token.type:
        case "strong_open":
            yield {"bold": _inlines(tokens)}
        case "em_open":
            yield {"italic": _inlines(tokens)}
        case "code_inline":
            yield {"code": token.content}
        case "link_open":
            address, words = str(token.attrs["href"]), _words(_inlines(tokens))
            yield {"link": address, "words": words} if _SAFE_ADDRESS.match(address) else words
        case "image":  # it would be fetched from elsewhere as soon as it was shown
            yield _words(_inlines(_shallow(token)))
        case "softbreak" | "hardbreak":
            yield " "
        case "text":
            yield from _marked(token.content)
        case _:
            yield token.content


def _marked(text: str) -> Iterator[Inline]:
    end = 0
    for found in _MARK.finditer(text):
        yield text[end : found.start()]
        yield {"rule": fold(found[1]).upper()} if found[1] else {"icon": found[2]}
        end = found.end()
    yield text[end:]


def _words(parts: Sequence[Inline | Block]) -> str:
    """Without emphasis and icons, and with each block on lines of its own."""
    words, lines = "", list[str]()
    for part in parts:
        match part:
            case str(text) | {"code": str(text)} | {"words": str(text)}:
                words += text
            case {"bold": list(inner)} | {"italic": list(inner)}:
                words += _words(inner)
            case {"rule": rule}:
                words += f"[{rule}]"
            case {"paragraph": list(inner)} | {"heading": list(inner)}:
                lines.append(_words(inner))
            case {"bullets": list(items)}:
                lines += (_hanging("- ", item) for item in items)
            case {"numbers": list(items), "start": int(start)}:
                lines += (_hanging(f"{number}. ", item) for number, item in enumerate(items, start))
            case {"table": list(rows)}:
                lines += (" | ".join(map(_words, row)) for row in rows)
            case {"listing": str(code)}:
                lines.append(code)
            case {"quotation": list(inner)}:
                lines.append(textwrap.indent(_words(inner), "> "))
    return "\n".join(filter(None, [re.sub(" +", " ", words).strip(), *lines]))


def _hanging(bullet: str, item: Sequence[Inline | Block]) -> str:
    return bullet + _words(item).replace("\n", "\n" + " " * len(bullet))
