"""From a game tree to a record."""

import json
from collections.abc import Iterator
from itertools import chain, islice

from ...core.chance import FORMAT_WITH_UNKNOWN
from ...core.cursor import Cursor
from ...core.options import as_text
from ...core.tree import Node
from ..positions import as_in_a_record
from .syntax import DEEPEST, FUNCTION, SIGNATURE, VERSION, check_size
from .transcripts import transcript_lines

_MOST_INDENTS = 4
_STEPS_A_PIECE = 50


def write_record(cursor: Cursor) -> str:
    with cursor.match.lock:
        return "".join(record_pieces(cursor))


def record_pieces(cursor: Cursor) -> Iterator[str]:
    """No piece takes a pass over the whole tree, so a table can answer clicks between them."""
    lines, size = chain(_header(cursor), [""], _Body(cursor).lines()), 0
    while steps := list(islice(lines, _STEPS_A_PIECE)):
        piece = "".join([f"{line}\n" for line in steps if line is not None])
        check_size(size := size + len(piece.encode()))
        yield piece


def _header(cursor: Cursor) -> Iterator[str]:
    staged, rules = cursor.match.staged, cursor.rules
    functions = [cursor.match.belongs_to_a_function(seat) for seat in range(len(cursor.match.players))]
    unknown = cursor.match.unseen or (staged is not None and staged["format"] == FORMAT_WITH_UNKNOWN)
    variant = rules.game_type.variant
    version = 3 if unknown or cursor.match.transcript else 2 if any(functions) else 1
    yield f"{SIGNATURE} {VERSION if variant else version}"
    yield f"game: {rules.id}"
    if variant:
        yield f"variant: {variant.text}"
    yield f"revision: {rules.game_type.revision}"
    for name, value in rules.options.items():
        yield f"option: {name} = {as_text(value)}"
    for (name, bot), function in zip(cursor.match.players, functions, strict=True):
        if function:
            yield f"bot: {FUNCTION}, {name}"
        elif bot is None:
            yield f"player: {name}"
        else:
            yield f"bot: {bot.level}{''.join(f' {key} {value}' for key, value in bot._settings.items())}, {name}"
    yield f"seed: {cursor.now.seed}"
    if staged is not None:
        yield f"position: {json.dumps(as_in_a_record(staged, rules), ensure_ascii=False)}"
    if cursor.ply != cursor.last_ply or cursor.holds_a_bot:
        yield f"cursor: {cursor.ply}"
    if cursor.match.origin:
        yield f"origin: {cursor.match.origin}"
    if cursor.match.transcript:
        yield from transcript_lines(cursor.match.transcript)


class _Body:
    """The lines after the header. None stands for a step of work that gave no line."""

    def __init__(self, cursor: Cursor) -> None:
        self._root, self._end_in_view = cursor.match.root, cursor.line[-1]
        self._sizes: dict[Node, int] = {}

    def lines(self) -> Iterator[str | None]:
        if self._root.outcomes:
            yield f"-> {', '.join(self._root.outcomes)}"
        yield from _comment(self._root, "")
        yield from self._continuation(self._root, 0)

    def _continuation(self, node: Node, depth: int) -> Iterator[str | None]:
        while children := node.children:
            if depth < DEEPEST // 2 or len(children) == 1:
                node = children[0]
            else:  # deep down, the largest branch goes on unbracketed, so each further bracket halves what is left
                if node not in self._sizes:
                    yield from self._measure(node)
                node = max(children, key=self._sizes.__getitem__)
            yield from self._move(node, depth, children.index(node))
            for variation in children:
                if variation is not node:
                    yield _indent(depth) + "("
                    yield from self._move(variation, depth + 1, 0)
                    yield from self._continuation(variation, depth + 1)
                    yield _indent(depth) + ")"

    def _measure(self, top: Node) -> Iterator[None]:
        """Count the moves in every branch from this node down."""
        nodes = []
        for node in top.walk():
            nodes.append(node)
            yield None
        for node in reversed(nodes):
            self._sizes[node] = 1 + sum(self._sizes[child] for child in node.children)
            yield None

    def _move(self, node: Node, depth: int, rank: int) -> Iterator[str]:
        outcomes = f" -> {', '.join(node.outcomes)}" if node.outcomes else ""
        star = " *" if depth and node is self._end_in_view else ""  # the main line needs none
        yield f"{_indent(depth)}{node.ply}. {node.move}{outcomes}{f' ^{rank}' if rank else ''}{star}"
        yield from _comment(node, _indent(depth))


def _comment(node: Node, indent: str) -> Iterator[str]:
    for naming in node.named:
        yield f"{indent}{naming}"
    if node.comment:
        for line in node.comment.split("\n"):
            yield f"{indent}# {line}".rstrip()
    for mark in node.marks:
        yield f"{indent}@ {mark}"


def _indent(depth: int) -> str:
    return "  " * min(depth, _MOST_INDENTS)
