"""From a game tree to a record."""

from __future__ import annotations

import json
from collections.abc import Iterator, Sequence
from typing import Any

from ..options import as_text
from ..players import Player
from ..start import as_in_a_record
from ..tree import Node, Tree
from .syntax import DEEPEST, SIGNATURE, VERSION, check_size

_MOST_INDENTS = 4


def write_record(tree: Tree, players: Sequence[Player], staged: dict[str, Any] | None, origin: str | None) -> str:
    head = [*_header(tree, players, staged), *([f"origin: {origin}"] if origin else [])]
    text = "\n".join([*head, "", *_body(tree)]) + "\n"
    check_size(len(text.encode()))
    return text


def _header(tree: Tree, players: Sequence[Player], staged: dict[str, Any] | None) -> Iterator[str]:
    rules = tree.now.rules
    yield f"{SIGNATURE} {VERSION}"
    yield f"game: {rules.id}"
    yield f"revision: {rules.revision}"
    for name, value in rules.options.items():
        yield f"option: {name} = {as_text(value)}"
    for name, bot in players:
        if bot is None or not bot._recordable:
            yield f"player: {name}"
        else:
            yield f"bot: {bot.level}{''.join(f' {key} {value}' for key, value in bot._settings.items())}, {name}"
    yield f"seed: {tree.now.seed}"
    if staged is not None:
        yield f"position: {json.dumps(as_in_a_record(staged, rules), ensure_ascii=False)}"
    if tree.ply != tree.last_ply:
        yield f"cursor: {tree.ply}"


def _body(tree: Tree) -> Iterator[str]:
    root = tree.root
    if root.outcomes:
        yield f"-> {', '.join(root.outcomes)}"
    yield from _comment(root, "")
    sizes: dict[Node, int] = {}
    for node in reversed(list(root.walk())):
        sizes[node] = 1 + sum(sizes[child] for child in node.children)
    on_main_line = all(node.parent is None or node.parent.children[0] is node for node in tree.line)
    yield from _continuation(root, 0, sizes, None if on_main_line else tree.line[-1])


def _continuation(node: Node, depth: int, sizes: dict[Node, int], starred: Node | None) -> Iterator[str]:
    while children := node.children:
        # Deep down, the largest branch goes on unbracketed, so each further bracket halves what is left.
        node = children[0] if depth < DEEPEST // 2 else max(children, key=sizes.__getitem__)
        yield from _move(node, depth, children.index(node), node is starred)
        for variation in children:
            if variation is not node:
                yield _indent(depth) + "("
                yield from _move(variation, depth + 1, 0, variation is starred)
                yield from _continuation(variation, depth + 1, sizes, starred)
                yield _indent(depth) + ")"


def _move(node: Node, depth: int, rank: int, starred: bool) -> Iterator[str]:
    outcomes = f" -> {', '.join(node.outcomes)}" if node.outcomes else ""
    yield f"{_indent(depth)}{node.ply}. {node.move}{outcomes}{f' ^{rank}' if rank else ''}{' *' if starred else ''}"
    yield from _comment(node, _indent(depth))


def _comment(node: Node, indent: str) -> Iterator[str]:
    if node.comment:
        for line in node.comment.split("\n"):
            yield f"{indent}# {line}".rstrip()
    for mark in node.marks:
        yield f"{indent}@ {mark}"


def _indent(depth: int) -> str:
    return "  " * min(depth, _MOST_INDENTS)
