"""What may be done on a table: the role of whoever is at it, and the controls that a teacher has left on."""

from collections.abc import Iterable
from typing import Final, Literal, TypeAlias, get_args

from ..text.errors import TableError, quote
from ..text.messages import meaning, msg
from ..text.spelling import Names
from .protocol.views import Control

Role: TypeAlias = Literal["owner", "player", "spectator"]
"""The owner of a notebook's table or of a file, the player of one seat, or someone who only watches."""

EVERY_CONTROL: Final[frozenset[Control]] = frozenset(get_args(Control))
BASIC_CONTROLS: Final[frozenset[Control]] = frozenset({"log", "rules"})
_NAMES: Final = Names(meaning("unknown", "control"), get_args(Control))


def read_controls(given: object) -> frozenset[Control]:
    if given is None:
        return EVERY_CONTROL
    if isinstance(given, str | bytes) or not isinstance(given, Iterable):
        raise TableError(f"controls is a list of names, such as ['timeline', 'log'], not {quote(given)}.")
    return EVERY_CONTROL & set(map(_NAMES.get, given))


def left_out() -> TableError:
    return TableError(msg("That control is left off this table."))
