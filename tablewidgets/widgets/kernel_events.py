"""A kernel's turns: each cell, and each message from the page.

They overlap: a subshell takes messages on a thread of its own, and ipykernel takes them within a cell that awaits.
"""

from __future__ import annotations

from collections.abc import Callable
from threading import get_ident
from typing import Any

import IPython

from ..core.match import TABLE_LOCK

_turns: dict[int, list[bool]] = {}
"""For each thread its unfinished turns, the innermost last, and whether each is a click."""
_due: dict[Callable[[], None], None] = {}
_shell: object = None


def shell() -> Any:
    """IPython's shell, if there is one. From the first call, which is within a turn, its turns are followed."""
    global _shell
    found: Any = IPython.get_ipython()
    if found is not None and found is not _shell:
        _shell = found
        found.events.register("pre_execute", _begin)
        found.events.register("post_execute", _end)
        _turns.clear()
        _begin()
    return found


def request() -> dict[str, Any]:
    """The message that this turn answers. Outside a kernel it is empty."""
    return getattr(shell(), "parent_header", None) or {}


def afterwards(chore: Callable[[], None]) -> bool:
    """Have it done once, when a cell ends or the clicks pause. False if no turn is running, so that neither will."""
    with TABLE_LOCK:
        if running := any(list(_turns.values())):
            _due[chore] = None
        return running


def wait_for_a_pause() -> None:
    """This turn is a click, whose chores can wait until the page says that it has come to rest."""
    if own := _turns.get(get_ident()):
        own[-1] = True


def catch_up() -> None:
    with TABLE_LOCK:
        while _due:
            del _due[chore := next(iter(_due))]
            chore()


def _begin() -> None:
    _turns.setdefault(get_ident(), []).append(False)


def _end() -> None:
    own = _turns.get(get_ident())
    if not (own and own.pop()) and _due:
        catch_up()
