"""The intents for kept games: go on with the cell's own or with a lesson, and list, reopen, download or delete any."""

from typing import Final

from ...core.cursor import Cursor
from ...core.players import shown_names
from ...text.errors import TableError, whole_number
from ...text.messages import msg
from ..controls import confirm, noting
from ..editor import Editor
from ..keeping.keeper import Keeper, describe, seat_own_bots
from ..lesson_state import LessonState
from ..protocol import intents as sent
from ..protocol.replies import DamagedGame, KeptGame, Outcome
from ..state import TableState

_A_PAGE: Final = 6
_GONE: Final = msg("That game is no longer among the earlier games.")


def _keeper(table: TableState) -> Keeper:
    if table.keeper is None:
        raise TableError("This table keeps no games.")
    return table.keeper


def _listed(table: TableState, intent: sent.KeptGameIntent) -> str:
    if (name := intent["name"]) not in dict(_keeper(table).listing()):
        raise TableError(_GONE)
    return name


def resume(table: TableState, _: object) -> Outcome:
    """Every table that shows the fresh deal goes on, since each person may have their own."""
    if isinstance(table, LessonState):
        if (begun := table.tracker.offer()) is None:
            return {"stale": True}
        table.open(begun[0])
        return {}
    if (offer := _keeper(table).offered()) is None:
        raise TableError(_GONE)
    editing, others = table.editor is not None, [each for each in table.companions() if each.keeper]
    reply = _put_on(table, offer.name)
    for other in others:
        _show(other, table.cursor)
        _keeper(other).withdraw_offer()
    if offer.is_sketch or (editing and not table.cursor.match.size):
        table.set_editor(Editor(table.draft))
    return reply


def reopen(table: TableState, intent: sent.KeptGameIntent) -> Outcome:
    return _put_on(table, _listed(table, intent))


def _put_on(table: TableState, name: str) -> Outcome:
    cursor, notes = _keeper(table).store.open(name)
    stood_in = cursor.match.vacated
    seat_own_bots(cursor, table.cursor.match.players)
    _show(table, cursor)
    return noting(notes if stood_in == cursor.match.vacated else [])


def _show(table: TableState, cursor: Cursor) -> None:
    # Among other players, the cell's viewpoint could be a rival's.
    alike = cursor.match.names == table.cursor.match.names and not cursor.match.transcript
    table.set_game(cursor, table.visibility.given if alike else None)


def list_games(table: TableState, intent: sent.GamesIntent) -> Outcome:
    """A page at a time, since each game has to be played through."""
    listing = _keeper(table).listing()
    last_page = max(len(listing) - 1, 0) // _A_PAGE
    page = min(whole_number(intent["page"], "The page", 0, 10**9), last_page)
    rows = [_about(table, name, saved) for name, saved in listing[page * _A_PAGE :][:_A_PAGE]]
    return {"data": {"rows": rows, "page": page, "last_page": last_page}}


def _about(table: TableState, name: str, saved: float = 0) -> KeptGame | DamagedGame:
    store = _keeper(table).store
    try:
        title, stage = describe(cursor := store.peek(name), table.lang)
    except TableError as error:
        return {"name": name, "saved": saved, "fault": str(error)}
    players, current = shown_names(cursor.match.names), name == store.name_of(table.cursor)
    return {"name": name, "saved": saved, "title": title, "stage": stage, "players": players, "current": current}


def download(table: TableState, intent: sent.KeptGameIntent) -> Outcome:
    name = _listed(table, intent)
    return {"data": {"name": f"{name.partition('.')[0]}.tw", "text": _keeper(table).store.read(name)}}


def delete(table: TableState, intent: sent.KeptGameIntent) -> None:
    name = _listed(table, intent)
    about = _about(table, name)
    game = " · ".join([about["title"], about["stage"], *about["players"]]) if "title" in about else name
    confirm(intent, msg("A deleted game cannot be brought back: {game}", game=game), msg("Delete it"))
    _keeper(table).store.delete(name)
    _keeper(table).renew_offer()
