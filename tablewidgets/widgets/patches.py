"""What turns one piece of JSON data into another, so that a click sends only what it changed.

js/src/hosts/patches.ts applies a patch, which is one of:

    [value]              a new value
    {key: patch}         the same dict or list, with these members changed
    ["dict", members]    a dict of just these members, each a patch, or 0 for the old one
    ["list", *parts]     a list of new items [item], old stretches [start, stop] and changed items {index: patch}
"""

from __future__ import annotations

from typing import Any, Final

_SHORT: Final = 8
"""A list up to this long has places, such as seats. A longer one slides, as the log does."""


def patch(old: Any, new: Any) -> Any:
    """Both are plain JSON data."""
    if isinstance(old, dict) and isinstance(new, dict):
        changes = {key: patch(old.get(key), value) for key, value in new.items() if _differs(old.get(key, ...), value)}
        if list(old) == list(new):
            return changes
        return ["dict", dict.fromkeys(new, 0) | changes] if len(changes) < len(new) else [new]
    if not (isinstance(old, list) and isinstance(new, list) and old and new):
        return [new]
    if len(old) == len(new) <= _SHORT and not isinstance(new[0], str):
        return {str(i): patch(a, b) for i, (a, b) in enumerate(zip(old, new, strict=True)) if _differs(a, b)}
    return ["list", *_parts(old, new)] if isinstance(new[0], dict | list) else [new]


def _differs(old: object, new: object) -> bool:
    return old != new or type(old) is not type(new)


def _parts(old: list[Any], new: list[Any]) -> list[Any]:
    parts: list[Any] = []
    stop = len(old)
    for item in new:
        if stop < len(old) and old[stop] == item:
            stop = parts[-1][1] = stop + 1
        elif item in old:
            stop = old.index(item) + 1
            parts.append([stop - 1, stop])
        else:
            stop, index = len(old), _earlier_self(old, item)
            parts.append([item] if index is None else {str(index): patch(old[index], item)})
    return parts


def _earlier_self(old: list[Any], item: Any) -> int | None:
    """Where the item with the same `key` was. A line of the move list goes by the key of its first run."""
    key = _key(item)
    return None if key is None else next((index for index, each in enumerate(old) if _key(each) == key), None)


def _key(item: Any) -> object:
    first = item[0] if isinstance(item, list) and item else item
    return first.get("key") if isinstance(first, dict) else None
