"""What a teacher may leave off a table."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Final

from ..text.errors import TableError, quote
from ..text.messages import meaning, msg
from ..text.spelling import Names

_INTENTS: Final = {
    "timeline": ("step", "variation"),
    "log": (),
    "moves": ("moves", "visit", "promote", "delete", "comment"),
    "inspect": ("inspect", "redraw"),
    "record": ("export", "open", "download-game"),
    "rules": ("book", "picture", "example", "explain"),
    "hints": ("analyse",),
    "review": ("begin-review", "review", "point", "try-again"),
    "viewpoint": ("viewpoint",),
    "all": (),
    "seats": ("seat",),
    "editor": ("edit",),
    "menu": ("new", "games", "reopen", "delete-game"),
}
EVERY_CONTROL: Final = frozenset(_INTENTS)
_CONTROL_OF: Final = {intent: control for control, intents in _INTENTS.items() for intent in intents}
_NAMES: Final = Names(meaning("unknown", "control"), _INTENTS)


def read_controls(given: object) -> frozenset[str]:
    if given is None:
        return EVERY_CONTROL
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise TableError(f"controls is a list of names, such as ['timeline', 'log'], not {quote(given)}.")
    return frozenset(map(_NAMES.get, given))


def allows(controls: frozenset[str], intent: str) -> bool:
    control = _CONTROL_OF.get(intent)
    # Whoever may see all cards sees every seat's too, and needs a way back to one.
    return control is None or control in controls or (intent == "viewpoint" and "all" in controls)


def left_out() -> TableError:
    return TableError(msg("That control is left off this table."))
