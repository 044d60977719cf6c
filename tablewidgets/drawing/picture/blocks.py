"""Measured things, and the ways to put them together."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from typing import Final, NamedTuple


class Block(NamedTuple):
    """Something measured, and not yet drawn."""

    width: float
    height: float
    paint: Callable[[float, float, float], None]
    """Takes x, y and the height that it may fill."""

    def inset(self, before: float, above: float = 0, below: float = 0) -> Block:
        """With empty space round it."""
        return Block(
            before + self.width,
            above + self.height + below,
            lambda x, y, height: self.paint(x + before, y + above, height - above - below),
        )


NOTHING: Final = Block(0, 0, lambda x, y, height: None)


def overlaid(*blocks: Block) -> Block:
    """All from the same corner."""

    def paint(x: float, y: float, height: float) -> None:
        for block in blocks:
            block.paint(x, y, height)

    return Block(max(block.width for block in blocks), max(block.height for block in blocks), paint)


def stacked(blocks: Sequence[Block], gap: float = 0) -> Block:
    """One below another, in the middle of the height given."""
    blocks = [block for block in blocks if block.height]
    if len(blocks) < 2:
        return blocks[0] if blocks else NOTHING
    height = sum([block.height for block in blocks]) + gap * (len(blocks) - 1)

    def paint(x: float, y: float, given: float) -> None:
        y += (given - height) / 2
        for block in blocks:
            block.paint(x, y, block.height)
            y += block.height + gap

    return Block(max([block.width for block in blocks]), height, paint)


def wrapped(blocks: Sequence[Block], width: float, gap: float, line_gap: float | None = None) -> Block:
    """Side by side in as many lines as it takes. Those on a line are equally tall, and a lone line fills its height."""
    lines: list[list[Block]] = []
    used = widest = 0.0
    line_gap = gap if line_gap is None else line_gap
    for block in blocks:
        if not lines or used + block.width > width + 0.5:
            lines.append([])
            used = 0
        lines[-1].append(block)
        widest, used = max(widest, used + block.width), used + block.width + gap
    heights = [round(max([block.height for block in line])) for line in lines]

    def paint(x: float, y: float, given: float) -> None:
        for line, height in zip(lines, [given] if len(lines) == 1 else heights, strict=True):
            along = x
            for block in line:
                block.paint(along, y, height)
                along += block.width + gap
            y += height + line_gap

    return Block(widest, sum(heights) + line_gap * max(len(lines) - 1, 0), paint)
