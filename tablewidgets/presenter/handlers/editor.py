"""The position editor's intents: the ways in, out and back. `editor/edits.py` has those that change a sketch."""

from collections.abc import Callable
from dataclasses import replace
from typing import TypeVar

from ...core.viewpoints import ALL
from ...text.errors import TableError
from ...text.messages import msg
from ..editor import Editor
from ..editor.sketch import Sketch
from ..outcomes import confirm
from ..protocol.intents import BareEdit
from ..state import TableState

P = TypeVar("P")


def _editor(table: TableState) -> Editor:
    if table.editor is None:
        raise TableError("The editor is not open.")
    return table.editor


def open_editor(table: TableState, intent: BareEdit) -> None:
    if table.editor is None and table.visibility.hides_a_hand:
        confirm(intent, msg("The editor shows every hand."), msg("Open the editor"))
    table.set_editor(table.editor or Editor(table.draft))


def cancel(table: TableState, intent: BareEdit) -> None:
    if table.editor and table.editor.edited:
        confirm(intent, msg("Leaving the editor drops what you have set up."), msg("Drop it"))
    table.set_editor(None)


def play(table: TableState, _: object) -> None:
    table.set_game(_editor(table).possible().cursor())


def analyse(table: TableState, _: object) -> None:
    sketch = _editor(table).possible()
    table.set_game(replace(sketch, seats=[player.name for player in sketch.players]).cursor(), ALL)
    table.visibility.given = None  # it is for this position, and must not pass to a game that is reopened


def undo(table: TableState, _: object) -> None:
    _editor(table).undo()
    table.publish()


def reset(table: TableState, _: object) -> None:
    _editor(table).change_to(_editor(table).first)
    table.publish()


def change(table: TableState, edit: Callable[[Sketch, P], None], intent: P) -> None:
    """The edit is handed a copy, so one that is refused leaves no trace."""
    edit(changed := _editor(table).sketch.copy(), intent)
    _editor(table).change_to(changed)
    table.publish()
