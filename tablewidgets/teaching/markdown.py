"""Authors' Markdown, as a tree of plain data. No markup reaches a page, so HTML in the text stays text."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import groupby
from typing import Any, TypeAlias

from ..text.messages import printable
from ..text.spelling import fold

Inline: TypeAlias = str | dict[str, Any]
Block: TypeAlias = dict[str, Any]

_DEEPEST = 5
_INLINE = re.compile(
    r"""\\(?P<escaped>[^\w\s]|_)
    | `(?P<code>[^`]+)`
    | \*\*(?P<bold>[^\s*](?:.*?[^\s])??)\*\*(?!\*)
    | \*(?P<italic>[^\s*](?:[^*]*[^\s*])?)\*
    | (?<!\w)_(?P<slanted>[^\s_](?:[^_]*[^\s_])?)_(?!\w)
    | (?P<image>!?)\[(?P<words>[^\[\]]+)\]\((?P<address>(?:[^\s()]|\([^\s()]*\))*)\)
    | \[(?P<rule>[A-Z]\d{1,3})\]
    | :(?P<icon>[a-z][a-z0-9-]*):""",
    re.VERBOSE,
)
_SAFE_ADDRESS = re.compile(r"(https?://|mailto:)[^\x00-\x20]+", re.IGNORECASE)
_STARTS = {
    "bullets": re.compile(r"[-*+]\s+"),
    "numbers": re.compile(r"\d{1,3}[.)]\s+"),
    "heading": re.compile(r"#{1,6}\s+"),
    "table": re.compile(r"(?=\|)"),
}


def parse(text: str) -> list[Block]:
    """Paragraphs, headings, lists and tables, with emphasis, code, web links, [A12] rule links and :crab: icons."""
    blocks: list[Block] = []
    for part in re.split(r"\n\s*\n", text.strip()):
        for kind, group in groupby(_items(part), key=lambda item: item[0]):
            lines = [line for _, line in group]
            if kind == "table":
                rows = [line.strip("|").split("|") for line in lines if line.strip("|-: ")]
                blocks.append({kind: [[_inline(cell.strip()) for cell in row] for row in rows]})
            elif kind in ("bullets", "numbers"):
                blocks.append({kind: [_inline(line) for line in lines]})
            else:
                blocks += [{kind: _inline(line)} for line in lines]
    return blocks


def plain(text: str) -> str:
    """The same text for a terminal."""
    lines: list[str] = []
    for block in parse(text):
        ((kind, content),) = block.items()
        if kind == "table":
            lines += [" | ".join(map(_words, row)) for row in content]
        elif kind in ("bullets", "numbers"):
            lines += [f"{f'{n}.' if kind == 'numbers' else '-'} {_words(item)}" for n, item in enumerate(content, 1)]
        else:
            lines.append(_words(content))
    return printable("\n".join(lines))


def cited_rules(text: str) -> list[str]:
    return [found["rule"] for found in _INLINE.finditer(text.replace("*", "")) if found["rule"]]


def escaped(text: str) -> str:
    """Markdown that shows plain text as it is, apart from its rule links and paragraphs."""
    text = re.sub(r"[\\`*_|]|(?<=\])\(|:(?=[a-z][a-z0-9-]*:)", r"\\\g<0>", text)
    return re.sub(r"(?m)^(\s*)#", r"\1\\#", text)


def _items(part: str) -> list[tuple[str, str]]:
    """Each line's kind and text. A plain line carries on the paragraph or the list item before it."""
    items: list[tuple[str, str]] = []
    for line in filter(None, map(str.strip, part.split("\n"))):
        kind, start = next(
            ((kind, m) for kind, mark in _STARTS.items() if (m := mark.match(line))), ("paragraph", None)
        )
        if start or not items or items[-1][0] in ("heading", "table"):
            items.append((kind, line[start.end() :] if start else line))
        else:
            items[-1] = (items[-1][0], f"{items[-1][1]} {line}")
    return items


def _inline(text: str, depth: int = 0) -> list[Inline]:
    return [part for part in _parts(text, depth) if part] if depth < _DEEPEST else [text]


def _parts(text: str, depth: int) -> Iterator[Inline]:
    end = 0
    for found in _INLINE.finditer(text):
        yield text[end : found.start()]
        end = found.end()
        if found["escaped"]:
            yield found["escaped"]
        elif found["bold"]:
            yield {"bold": _inline(found["bold"], depth + 1)}
        elif slanted := found["italic"] or found["slanted"]:
            yield {"italic": _inline(slanted, depth + 1)}
        elif found["words"]:
            # A picture would be fetched from elsewhere as soon as it was shown, so only its words are kept.
            safe = _SAFE_ADDRESS.fullmatch(found["address"]) and not found["image"]
            yield {"link": found["address"], "words": found["words"]} if safe else found["words"]
        elif found["rule"]:
            yield {"rule": fold(found["rule"]).upper()}
        else:
            yield {str(found.lastgroup): found[str(found.lastgroup)]}
    yield text[end:]


def _words(parts: list[Inline]) -> str:
    words = ""
    for part in parts:
        if isinstance(part, str):
            words += part
        elif inner := part.get("bold") or part.get("italic"):
            words += _words(inner)
        else:
            words += f"[{part['rule']}]" if "rule" in part else part.get("code") or part.get("words", "")
    return re.sub(" +", " ", words).strip()
