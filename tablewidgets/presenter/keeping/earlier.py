"""The intents for kept games: go on with the cell's own, and list, reopen, download or delete any."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any, Final

from ...core.cursor import Cursor
from ...text.errors import TableError, whole_number
from ...text.messages import msg
from ..editor import Editor
from ..intents import Handler, Intent, Reply, noting
from .keeper import Keeper, describe, seat_own_bots

if TYPE_CHECKING:
    from ..presenter import Presenter

_A_PAGE: Final = 6
_GONE: Final = msg("That game is no longer among the earlier games.")


def _keeper(table: Presenter) -> Keeper:
    if table.keeper is None:
        raise TableError("This table keeps no games.")
    return table.keeper


def _listed(table: Presenter, intent: Intent) -> str:
    if (name := intent.field("name", str)) not in dict(_keeper(table).listing()):
        raise TableError(_GONE)
    return name


def _resume(table: Presenter, intent: Intent) -> Reply:
    """Every table that shows the fresh deal goes on, since each person may have their own."""
    if (offer := _keeper(table).offered()) is None:
        raise TableError(_GONE)
    editing, others = table.editor is not None, [each for each in table.companions() if each.keeper]
    reply = _put_on(table, offer.name)
    for other in others:
        _show(other, table.cursor)
        _keeper(other).withdraw_offer()
    if offer.is_sketch or (editing and not table.cursor.match.size):
        table.set_editor(Editor(table))
    return reply


def _put_on(table: Presenter, name: str) -> Reply:
    cursor, notes = _keeper(table).store.open(name)
    stood_in = cursor.match.vacated
    seat_own_bots(cursor, table.cursor.match.players)
    _show(table, cursor)
    return noting(notes if stood_in == cursor.match.vacated else [])


def _show(table: Presenter, cursor: Cursor) -> None:
    # Among other players, the cell's viewpoint could be a rival's.
    table.set_game(cursor, table.visibility.given if cursor.match.names == table.cursor.match.names else None)


def _list(table: Presenter, intent: Intent) -> Reply:
    """A page at a time, since each game has to be played through."""
    listing = _keeper(table).listing()
    last_page = max(len(listing) - 1, 0) // _A_PAGE
    page = min(whole_number(intent.raw("page"), "The page", 0, 10**9), last_page)
    rows = [
        {"name": name, "saved": saved, **_about(table, name)} for name, saved in listing[page * _A_PAGE :][:_A_PAGE]
    ]
    return {"data": {"rows": rows, "page": page, "last_page": last_page}}


def _about(table: Presenter, name: str) -> dict[str, Any]:
    store = _keeper(table).store
    try:
        return describe(store.peek(name), table.lang) | {"current": name == store.name_of(table.cursor)}
    except TableError as error:
        return {"fault": str(error)}


def _download(table: Presenter, intent: Intent) -> Reply:
    name = _listed(table, intent)
    return {"data": {"name": f"{name.partition('.')[0]}.tw", "text": _keeper(table).store.read(name)}}


def _delete(table: Presenter, intent: Intent) -> None:
    name = _listed(table, intent)
    about = _about(table, name)
    cursor = name if "fault" in about else " · ".join([about["title"], about["stage"], *about["players"]])
    intent.confirm(msg("A deleted game cannot be brought back: {game}", game=cursor), msg("Delete it"))
    _keeper(table).store.delete(name)
    _keeper(table).renew_offer()


INTENTS: Final[dict[str, Handler]] = {
    "resume": _resume,
    "games": _list,
    "reopen": lambda table, intent: _put_on(table, _listed(table, intent)),
    "download-game": _download,
    "delete-game": _delete,
}
