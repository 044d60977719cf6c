"""Keeps the words for the moves that a table last listed: one click later, nearly all of them are listed again."""

from __future__ import annotations

from collections.abc import Callable
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from ..core.cursor import Cursor
from ..core.tree import Node
from ..core.viewpoints import Viewpoint
from ..text.languages import current_voice

T = TypeVar("T")


class Wording(Generic[T]):
    """For one kind of list. What it keeps must depend only on the move, the viewpoint, the language and the names."""

    def __init__(self) -> None:
        self._kept: WeakKeyDictionary[Cursor, dict[object, tuple[object, dict[Node, T]]]] = WeakKeyDictionary()

    def begin(self, cursor: Cursor, eyes: Viewpoint, words: Callable[[Node], T]) -> Callable[[Node], T]:
        """`words` for a new list, with a memory of the last one. Nobody may change what it gives."""
        lists, reader, names = self._kept.setdefault(cursor, {}), (eyes, id(current_voice.get())), cursor.match.names
        named, last = lists.get(reader, (None, {}))
        earlier, now = last if named == names else {}, dict[Node, T]()
        lists[reader] = names, now

        def remembered(node: Node) -> T:
            found = now[node] = earlier[node] if node in earlier else words(node)
            return found

        return remembered
