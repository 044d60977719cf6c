"""What turns one piece of JSON data into another, so that a click sends only what it changed.

A patch is `[value]` to replace, `{key: patch}` to change some members or items, or `["+", *parts]` to rebuild a list.
A part is `[item]` for a new item, or `[start, stop]` for a stretch of the old list. js/src/hosts/patches.ts applies it.
"""

from __future__ import annotations

from typing import Any, Final

_SHORT: Final = 8
"""A list up to this long has places, such as seats. A longer one slides, as the log does."""


def patch(old: Any, new: Any) -> Any:
    """Both are plain JSON data."""
    if isinstance(old, dict) and isinstance(new, dict) and list(old) == list(new):
        return {key: patch(old[key], value) for key, value in new.items() if _differs(old[key], value)}
    if not (isinstance(old, list) and isinstance(new, list) and old and new):
        return [new]
    if len(old) == len(new) <= _SHORT:
        return {str(i): patch(a, b) for i, (a, b) in enumerate(zip(old, new, strict=True)) if _differs(a, b)}
    return ["+", *_parts(old, new)] if isinstance(new[0], dict | list | str) else [new]


def _differs(old: object, new: object) -> bool:
    return old != new or type(old) is not type(new)


def _parts(old: list[Any], new: list[Any]) -> list[list[Any]]:
    parts: list[list[Any]] = []
    stop = None
    for item in new:
        if stop is not None and stop < len(old) and old[stop] == item:
            stop = parts[-1][1] = stop + 1
        elif item in old:
            stop = old.index(item) + 1
            parts.append([stop - 1, stop])
        else:
            stop = None
            parts.append([item])
    return parts
