"""Whose comment or marks stand when a cell and its autosave file both have some for a move.

The cell's do, unless those very ones were changed on the table. The file's `origin` line has a digest of each such.
"""

from __future__ import annotations

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ...core.tree import Node
from .store import digest


class _Note(NamedTuple):
    node: Node
    kind: str
    value: object
    digest: str

    @property
    def stands(self) -> bool:
        return bool(getattr(self.node, self.kind) == self.value)


class CellNotes:
    def __init__(self, pairs: Iterable[tuple[Node, Node]]) -> None:
        """Each pair is a node of the table's game and the same node as the cell made it."""
        self._notes = [
            _Note(node, kind, value, digest(own.ply, str(own.move), str(value)))
            for node, own in pairs
            for kind, value in (("comment", own.comment), ("marks", own.marks))
            if value
        ]

    def changed(self) -> list[str]:
        return [note.digest for note in self._notes if not note.stands]

    def impose(self, changed_on_table: Collection[str]) -> bool:
        """Write the cell's new notes into the table's game. True if that replaced any."""
        new = [note for note in self._notes if not note.stands and note.digest not in changed_on_table]
        replaced = any(getattr(note.node, note.kind) for note in new)
        for note in new:
            setattr(note.node, note.kind, note.value)
        return replaced
