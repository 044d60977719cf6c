"""The table of all that a page may ask for, and the one road that each of its messages takes. None is trusted."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Final, Generic, TypeVar

from ..text.errors import IllegalMove, TableError, quote
from ..text.messages import msg
from .controls import Role, left_out
from .editor import edits
from .editor.sketch import Sketch
from .handlers import editor, kept_games, lessons, panels, playing, rulebook, viewing
from .keeping.keeper import Work
from .keeping.saving import SAVING
from .outcomes import Unconfirmed, refusal
from .payloads import check
from .protocol import intents as sent
from .protocol.replies import Outcome, Reply
from .protocol.views import Control
from .state import TableState

P = TypeVar("P")

_OWNER: Final[tuple[Role, ...]] = ("owner",)
_PLAYERS: Final[tuple[Role, ...]] = ("owner", "player")
_ANYONE: Final[tuple[Role, ...]] = ("owner", "player", "spectator")
_MOVE: Final = Work.GAME | Work.LESSON
_EDIT: Final = Work.GAME | Work.SKETCH


@dataclass(frozen=True, slots=True)
class Row(Generic[P]):
    name: str
    """The intent's `type`, and its `do` if it has one."""
    payload: type[P]
    handler: Callable[[TableState, P], Outcome | None]
    control: Control | None = None
    """The control that offers it, unless every table does."""
    roles: tuple[Role, ...] = _OWNER
    timely: bool = False
    """Whether it goes stale: it is good only in the situation in which it was clicked, and not under the editor."""
    work: Work = Work.NONE


def handle(table: TableState, message: object) -> Reply:
    """Carry out one intent and return the reply for the page. It never raises: a handler's errors reach no cell."""
    given = message.get("id") if isinstance(message, dict) else None
    identity = given if isinstance(given, str) and len(given) <= 64 and given.isprintable() else None
    with table.cursor.match.lock, table.speaking(), SAVING.click():
        try:
            outcome = _carry_out(table, message, identity) or {}
        except Unconfirmed as question:
            outcome = question.outcome
        except IllegalMove as error:
            outcome = refusal(error._refusal._text, error.rule)
        except TableError as error:
            outcome = refusal(msg("{error}", error=str(error)))
        except Exception as error:
            outcome = {"error": f"{type(error).__name__}: {error}"[:500]}
        return {"id": identity, "serial": table.serial, **outcome}


def _carry_out(table: TableState, message: object, identity: str | None) -> Outcome | None:
    if not isinstance(message, dict):
        raise TableError(f"A message from the page is a dict, not {quote(message)}.")
    row = _row_for(message)
    if table.role not in row.roles:
        raise left_out()
    if identity is not None:
        if identity in table.handled:
            return {"stale": True}
        table.handled.append(identity)
    if row.timely:
        check(message.get("at"), int, "'at'")
        if message["at"] != table.at or table.editor:
            return {"stale": True}
    if row.control and not table.offers(row.control):
        raise left_out()
    check(message, row.payload, repr(row.name))
    with table.watching(row.work):
        return row.handler(table, message)


def _row_for(message: dict[str, object]) -> Row[Any]:
    kind, do = message.get("type"), message.get("do")
    name = f"{kind} {do}" if isinstance(kind, str) and isinstance(do, str) and kind not in INTENTS else kind
    if isinstance(name, str) and name in INTENTS and name.split()[0] == kind:
        return INTENTS[name]
    raise TableError(f"The page asked for {quote(name)}, which a table cannot do.")


def _edit(do: str, payload: type[P], change: Callable[[Sketch, P], None]) -> Row[P]:
    return Row(f"edit {do}", payload, lambda table, intent: editor.change(table, change, intent), "editor", work=_EDIT)


def _by_name(*rows: object) -> dict[str, Row[Any]]:
    """With `object` here, mypy checks each handler against its own row's payload."""
    return {row.name: row for row in rows if isinstance(row, Row)}


INTENTS: Final = _by_name(
    # Playing
    Row("play", sent.MoveIntent, playing.play, roles=_PLAYERS, timely=True, work=_MOVE),
    Row("run", sent.RunIntent, playing.play_run, roles=_PLAYERS, timely=True, work=_MOVE),
    Row("unpick", sent.MoveIntent, playing.unpick, roles=_PLAYERS, timely=True),
    Row("repick", sent.MoveIntent, playing.repick, roles=_PLAYERS, timely=True, work=_MOVE),
    Row("cancel", sent.BareIntent, playing.cancel, roles=_PLAYERS, timely=True),
    Row("suggest", sent.BareIntent, playing.suggest, roles=_PLAYERS, timely=True, work=_MOVE),
    Row("bot", sent.BareIntent, playing.let_bot_think, timely=True, work=Work.REPLY),
    Row("release", sent.BareIntent, playing.release_bots, timely=True),
    Row("seat", sent.SeatIntent, playing.change_seat, "seats"),
    # What the table shows
    Row("ping", sent.PingIntent, viewing.greet, roles=_ANYONE),
    Row("lang", sent.LangIntent, viewing.set_lang, roles=_ANYONE),
    Row("reveal", sent.BareIntent, viewing.reveal, timely=True),
    Row("takings", sent.BareIntent, viewing.see_takings, timely=True),
    Row("hide", sent.BareIntent, viewing.hide),
    Row("viewpoint", sent.ViewpointIntent, viewing.set_viewpoint, "viewpoint"),
    Row("step", sent.StepIntent, viewing.step, "timeline"),
    Row("variation", sent.VariationIntent, viewing.switch_variation, "timeline", timely=True),
    Row("new", sent.NewGameIntent, viewing.new_game, "menu"),
    # The tabs
    Row("moves", sent.BareIntent, panels.list_moves, "moves", timely=True),
    Row("visit", sent.KeyIntent, panels.visit, "moves"),
    Row("promote", sent.BareIntent, panels.promote, "moves", timely=True, work=Work.GAME),
    Row("delete", sent.BareIntent, panels.delete, "moves", timely=True, work=Work.GAME),
    Row("comment", sent.CommentIntent, panels.comment, "moves", work=Work.GAME),
    Row("inspect", sent.InspectIntent, panels.inspect, "inspect", timely=True),
    Row("redraw", sent.RedrawIntent, panels.redraw, "inspect", timely=True, work=Work.GAME),
    Row("export", sent.ExportIntent, panels.export, "record"),
    Row("open", sent.OpenIntent, panels.open_text, "record", work=Work.GAME),
    Row("download", sent.BareIntent, panels.download),
    Row("analyse", sent.BareIntent, panels.analyse, "hints", timely=True),
    Row("begin-review", sent.BareIntent, panels.begin_review, "review"),
    Row("review", sent.BareIntent, panels.review, "review", timely=True),
    Row("point", sent.PointIntent, panels.go_to_point, "review"),
    Row("try-again", sent.PointIntent, panels.try_again, "review"),
    # The rulebook
    Row("book", sent.BareIntent, rulebook.text, "rules", _ANYONE),
    Row("picture", sent.KeyIntent, rulebook.picture, "rules", _ANYONE),
    Row("example", sent.ExampleIntent, lambda table, intent: rulebook.example(table, intent, handle), "rules", _ANYONE),
    Row("explain", sent.ExplainIntent, rulebook.explain, "rules", _ANYONE),
    # Kept games
    Row("resume", sent.BareIntent, kept_games.resume, work=_MOVE),
    Row("games", sent.GamesIntent, kept_games.list_games, "menu"),
    Row("reopen", sent.KeptGameIntent, kept_games.reopen, "menu", work=Work.GAME),
    Row("download-game", sent.KeptGameIntent, kept_games.download, "record"),
    Row("delete-game", sent.KeptGameIntent, kept_games.delete, "menu"),
    # Lessons
    Row("lesson help", sent.LessonIntent, lessons.give_help, timely=True, work=Work.LESSON),
    Row("lesson retry", sent.LessonIntent, lessons.retry, timely=True, work=Work.LESSON),
    Row("lesson open", sent.OpenStepIntent, lessons.open_step, timely=True, work=Work.LESSON),
    Row("lesson following", sent.LessonIntent, lessons.open_following, timely=True, work=Work.LESSON),
    Row("lesson pick", sent.PickLessonIntent, lessons.pick, timely=True, work=Work.LESSON),
    Row("lesson afresh", sent.LessonIntent, lessons.forget, timely=True),
    Row("handout", sent.HandoutIntent, lessons.handouts),
    # The editor
    Row("edit open", sent.BareEdit, editor.open_editor, "editor", work=_EDIT),
    Row("edit cancel", sent.BareEdit, editor.cancel, "editor", work=_EDIT),
    Row("edit play", sent.BareEdit, editor.play, "editor", work=_EDIT),
    Row("edit analyse", sent.BareEdit, editor.analyse, "editor", work=_EDIT),
    Row("edit undo", sent.BareEdit, editor.undo, "editor", work=_EDIT),
    Row("edit reset", sent.BareEdit, editor.reset, "editor", work=_EDIT),
    _edit("count", sent.CountEdit, edits.count),
    _edit("phase", sent.PhaseEdit, edits.set_phase),
    _edit("seat", sent.SeatEdit, edits.set_seat),
    _edit("add", sent.AddEdit, edits.add),
    _edit("remove", sent.RemoveEdit, edits.remove),
    _edit("mark", sent.MarkEdit, edits.set_mark),
    _edit("swap", sent.SwapEdit, edits.swap),
    _edit("paint", sent.PaintEdit, edits.paint),
    _edit("erase", sent.CellEdit, edits.erase),
    _edit("move", sent.MoveEdit, edits.move),
    _edit("turn", sent.CellEdit, edits.turn),
    _edit("rename", sent.RenameEdit, edits.rename),
    _edit("add-seat", sent.BareEdit, edits.add_seat),
    _edit("remove-seat", sent.RemoveSeatEdit, edits.remove_seat),
    _edit("restart", sent.BareEdit, lambda sketch, _: sketch.editing.restart()),
    _edit("clear", sent.BareEdit, edits.clear),
    _edit("deal", sent.BareEdit, edits.deal),
)
