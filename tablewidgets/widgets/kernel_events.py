"""A kernel's turns: each cell, and each message from the page.

They overlap: a subshell takes messages on a thread of its own, and ipykernel takes them within a cell that awaits.
"""

from collections.abc import Callable
from threading import Lock, get_ident
from typing import Any

import IPython

from ..core.locks import run_all

_turns: dict[int, list[bool]] = {}
"""For each thread its unfinished turns, the innermost last, and whether each is a click."""
_due: dict[Callable[[], None], None] = {}
_before_cells: dict[Callable[[], None], None] = {}
_lock = Lock()
_shell: object = None


def shell() -> Any:
    """IPython's shell, if there is one. From the first call, which is within a turn, its turns are followed."""
    global _shell
    found: Any = IPython.get_ipython()
    if found is not _shell:
        _shell = found
        _turns.clear()
        _due.clear()
        if found is not None:
            found.events.register("pre_run_cell", _begin_cell)
            found.events.register("pre_execute", _begin)
            found.events.register("post_execute", _end)
            _begin()
    return found


def request() -> tuple[str | None, dict[str, Any]]:
    """The id and the metadata of the message that this turn answers. Outside a kernel there are none."""
    message = getattr(shell(), "parent_header", None) or {}
    return message.get("header", {}).get("msg_id"), message.get("metadata", {})


def before_each_cell(chore: Callable[[], None]) -> None:
    shell()
    _before_cells[chore] = None


def afterwards(chore: Callable[[], None]) -> bool:
    """Have it done once, when a cell ends or the clicks pause. False if no turn is running, so that neither will."""
    with _lock:
        if running := any(list(_turns.values())):
            _due[chore] = None
        return running


def wait_for_a_pause() -> None:
    """This turn is a click, whose chores can wait until the page says that it has come to rest."""
    if own := _turns.get(get_ident()):
        own[-1] = True


def catch_up() -> None:
    with _lock:
        chores = list(_due)
        _due.clear()
    run_all(chores)


def _begin_cell(_info: object) -> None:
    for chore in list(_before_cells):
        chore()


def _begin() -> None:
    _turns.setdefault(get_ident(), []).append(False)


def _end() -> None:
    own = _turns.get(get_ident())
    if not (own and own.pop()) and _due:
        catch_up()
