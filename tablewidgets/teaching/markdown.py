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
    from markdown_it.tree import SyntaxTreeNode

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
    from markdown_it.tree import SyntaxTreeNode  # late, as in `_parser`

    return list(map(_block, SyntaxTreeNode(_shallow(_tokens(text))).children))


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


def _shallow(tokens: Sequence[Token]) -> list[Token]:
    """The parser sets no limit to emphasis within emphasis."""
    for token in tokens:
        inner = token.children or ()
        token.children = _shallow([each for each in inner if not each.nesting or each.level < _DEEPEST_EMPHASIS])
    return list(tokens)


def _block(node: SyntaxTreeNode) -> Block:
    children = node.children
    match node.type:
        case "heading":
            return {"heading": _inlines(node[0])}
        case "bullet_list":
            return {"bullets": list(map(_item, children))}
        case "ordered_list":
            return {"numbers": list(map(_item, children)), "start": int(node.attrs.get("start", 1))}
        case "table":  # within it are a head and a body
            rows = (row for part in children for row in part.children)
            return {"table": [[_inlines(cell[0]) for cell in row.children] for row in rows]}
        case "fence":
            return {"listing": node.content.removesuffix("\n")}
        case "blockquote":
            return {"quotation": list(map(_block, children))}
    return {"paragraph": _inlines(node[0])}


def _item(node: SyntaxTreeNode) -> list[Inline | Block]:
    """An item's first paragraph stands bare, beside its bullet."""
    match list(map(_block, node.children)):
        case [{"paragraph": list(first)}, *rest]:
            return [*first, *rest]
        case blocks:
            return [*blocks]


def _inlines(node: SyntaxTreeNode) -> list[Inline]:
    parts: list[Inline] = []
    for part in (part for child in node.children for part in _inline(child) if part):
        if parts and isinstance(part, str) and isinstance(parts[-1], str):
            parts[-1] += part
        else:
            parts.append(part)
    return parts


def _inline(node: SyntaxTreeNode) -> Iterator[Inline]:
    match node.type:
        case "strong":
            yield {"bold": _inlines(node)}
        case "em":
            yield {"italic": _inlines(node)}
        case "code_inline":
            yield {"code": node.content}
        case "link":
            address, words = str(node.attrs["href"]), _words(_inlines(node))
            yield {"link": address, "words": words} if _SAFE_ADDRESS.match(address) else words
        case "image":  # it would be fetched from elsewhere as soon as it was shown
            yield _words(_inlines(node))
        case "softbreak" | "hardbreak":
            yield " "
        case "text":
            yield from _marked(node.content)
        case _:
            yield node.content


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
