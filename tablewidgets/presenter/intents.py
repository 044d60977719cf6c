"""The table of all that a page may ask for, and the one road that each of its messages takes. None is trusted."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Any, Final, Generic, TypeVar

from ..text.errors import IllegalMove, TableError, quote
from ..text.messages import msg
from .controls import Role, Unconfirmed, left_out, refusal
from .editor.sketch import Sketch
from .handlers import editor, kept_games, panels, playing, teaching, transcribing
from .keeping.keeper import Work
from .keeping.saving import SAVING
from .payloads import check
from .protocol import intents as sent
from .protocol.replies import Outcome, Reply
from .protocol.views import Control
from .state import TableState

P = TypeVar("P")

_OWNER: Final[tuple[Role, ...]] = ("owner",)
_LEARNERS: Final[tuple[Role, ...]] = ("owner", "learner")
_PLAYERS: Final[tuple[Role, ...]] = ("owner", "learner", "player")
_ANYONE: Final[tuple[Role, ...]] = ("owner", "learner", "player", "spectator")
_MOVE: Final = Work.GAME | Work.LESSON
_EDIT: Final = Work.GAME | Work.SKETCH


@dataclass(frozen=True, slots=True)
class Route(Generic[P]):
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
    identity = identity_of(message)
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


def identity_of(message: object) -> str | None:
    given = message.get("id") if isinstance(message, dict) else None
    return given if isinstance(given, str) and len(given) <= 64 and given.isprintable() else None


def _carry_out(table: TableState, message: object, identity: str | None) -> Outcome | None:
    if not isinstance(message, dict):
        raise TableError(f"A message from the page is a dict, not {quote(message)}.")
    route = _route_for(message)
    if table.role not in route.roles:
        raise left_out()
    if identity is not None:
        if identity in table.handled:
            return {"stale": True}
        table.handled.append(identity)
    if route.timely:
        check(message.get("at"), int, "'at'")
        if message["at"] != table.at or table.editor:
            return {"stale": True}
    if route.control and not table.offers(route.control):
        raise left_out()
    check(message, route.payload, repr(route.name))
    with table.watching(route.work):
        return route.handler(table, message)


def _route_for(message: dict[str, object]) -> Route[Any]:
    kind, do = message.get("type"), message.get("do")
    name = f"{kind} {do}" if isinstance(kind, str) and isinstance(do, str) and kind not in INTENTS else kind
    if isinstance(name, str) and name in INTENTS and name.split()[0] == kind:
        return INTENTS[name]
    raise TableError(f"The page asked for {quote(name)}, which a table cannot do.")


def _edit(do: str, payload: type[P], edit: Callable[[Sketch, P], None]) -> Route[P]:
    return Route(f"edit {do}", payload, lambda table, intent: editor.change(table, edit, intent), "editor", work=_EDIT)


def _by_name(*routes: object) -> dict[str, Route[Any]]:
    """With `object` here, mypy checks each handler against its own route's payload."""
    return {route.name: route for route in routes if isinstance(route, Route)}


INTENTS: Final = _by_name(
    # Playing
    Route("play", sent.MoveIntent, playing.play, roles=_PLAYERS, timely=True, work=_MOVE),
    Route("run", sent.RunIntent, playing.play_run, roles=_PLAYERS, timely=True, work=_MOVE),
    Route("unpick", sent.MoveIntent, playing.unpick, roles=_PLAYERS, timely=True),
    Route("repick", sent.MoveIntent, playing.repick, roles=_PLAYERS, timely=True, work=_MOVE),
    Route("cancel", sent.BareIntent, playing.cancel, roles=_PLAYERS, timely=True),
    Route("suggest", sent.BareIntent, playing.suggest, roles=_PLAYERS, timely=True, work=_MOVE),
    Route("bot", sent.BareIntent, playing.let_bot_think, roles=_LEARNERS, timely=True, work=Work.REPLY),
    Route("release", sent.BareIntent, playing.release_bots, roles=_LEARNERS, timely=True),
    Route("seat", sent.SeatIntent, playing.change_seat, "seats"),
    Route("take-back ask", sent.TakeBackIntent, playing.take_back, roles=("player",)),
    Route("take-back agree", sent.TakeBackIntent, playing.take_back, roles=("player",)),
    Route("take-back refuse", sent.TakeBackIntent, playing.take_back, roles=("player",)),
    # What the table shows
    Route("switch", sent.BareIntent, lambda table, _: table.switch(), roles=_LEARNERS),
    Route("ping", sent.PingIntent, playing.greet, roles=_ANYONE),
    Route("lang", sent.LangIntent, playing.set_lang, roles=_ANYONE),
    Route("reveal", sent.BareIntent, playing.reveal, timely=True),
    Route("takings", sent.BareIntent, playing.see_takings, timely=True),
    Route("hide", sent.BareIntent, playing.hide),
    Route("viewpoint", sent.ViewpointIntent, playing.set_viewpoint, "viewpoint"),
    Route("step", sent.StepIntent, playing.step, "timeline", _ANYONE),
    Route("variation", sent.VariationIntent, playing.switch_variation, "timeline", timely=True),
    Route("new", sent.NewGameIntent, playing.new_game, "menu"),
    # The tabs
    Route("moves", sent.BareIntent, panels.list_moves, "moves", timely=True),
    Route("visit", sent.KeyIntent, panels.visit, "moves"),
    Route("promote", sent.BareIntent, panels.promote, "moves", timely=True, work=Work.GAME),
    Route("delete", sent.BareIntent, panels.delete, "moves", timely=True, work=Work.GAME),
    Route("comment", sent.CommentIntent, panels.comment, "moves", work=Work.GAME),
    Route("inspect", sent.InspectIntent, panels.inspect, "inspect", timely=True),
    Route("redraw", sent.RedrawIntent, panels.redraw, "inspect", timely=True, work=Work.GAME),
    Route("export", sent.ExportIntent, panels.export, "record"),
    Route("open", sent.OpenIntent, panels.open_text, "record", work=Work.GAME),
    Route("download", sent.BareIntent, panels.download),
    Route("analyse", sent.BareIntent, panels.analyse, "hints", roles=_LEARNERS, timely=True),
    Route("weigh", sent.RunIntent, panels.weigh, "hints", roles=_LEARNERS, timely=True),
    Route("line", sent.LineIntent, panels.step_line, "hints", roles=_LEARNERS, timely=True),
    Route("begin-review", sent.BareIntent, panels.begin_review, "review", roles=_LEARNERS),
    Route("review", sent.BareIntent, panels.review, "review", roles=_LEARNERS, timely=True),
    Route("point", sent.PointIntent, panels.go_to_point, "review", roles=_LEARNERS),
    Route("try-again", sent.PointIntent, panels.try_again, "review", roles=_LEARNERS),
    # The rulebook
    Route("book", sent.BareIntent, teaching.text, "rules", _ANYONE),
    Route("picture", sent.KeyIntent, teaching.picture, "rules", _ANYONE),
    Route("example", sent.ExampleIntent, partial(teaching.example, handle=handle), "rules", _ANYONE),
    Route("explain", sent.ExplainIntent, teaching.explain, "rules", _ANYONE),
    # Kept games
    Route("resume", sent.BareIntent, kept_games.resume, work=_MOVE),
    Route("games", sent.GamesIntent, kept_games.list_games, "menu"),
    Route("reopen", sent.KeptGameIntent, kept_games.reopen, "menu", work=Work.GAME),
    Route("download-game", sent.KeptGameIntent, kept_games.download, "record"),
    Route("delete-game", sent.KeptGameIntent, kept_games.delete, "menu"),
    # The score sheet
    Route("transcribe", sent.NewSheetIntent, transcribing.new_sheet, "menu"),
    Route("entry move", sent.MoveEntry, transcribing.enter_move, timely=True, work=Work.GAME),
    Route("entry skip", sent.SkipEntry, transcribing.skip, timely=True, work=Work.GAME),
    Route("entry draw", sent.TextEntry, transcribing.draw, timely=True, work=Work.GAME),
    Route("entry type", sent.TextEntry, transcribing.enter_typed, timely=True, work=Work.GAME),
    Route("entry name", sent.BareEntry, transcribing.ask_again, timely=True),
    Route("entry latest", sent.BareEntry, transcribing.go_to_the_latest),
    Route("entry list", sent.BareEntry, transcribing.list_entries),
    Route("entry change", sent.CorrectEntry, transcribing.correct, timely=True, work=Work.GAME),
    Route("entry insert", sent.CorrectEntry, transcribing.correct, timely=True, work=Work.GAME),
    Route("entry remove", sent.CorrectEntry, transcribing.correct, timely=True, work=Work.GAME),
    Route("entry resume", sent.BareEntry, transcribing.resume, timely=True, work=Work.GAME),
    Route("entry drop", sent.BareEntry, transcribing.drop_waiting, timely=True, work=Work.GAME),
    Route("entry undo", sent.BareEntry, transcribing.undo, work=Work.GAME),
    # Lessons
    Route("lesson help", sent.LessonIntent, teaching.give_help, roles=_LEARNERS, timely=True, work=Work.LESSON),
    Route("lesson answer", sent.AnswerIntent, teaching.answer, roles=_LEARNERS, timely=True, work=Work.LESSON),
    Route("lesson retry", sent.LessonIntent, teaching.retry, roles=_LEARNERS, timely=True, work=Work.LESSON),
    Route("lesson open", sent.OpenStepIntent, teaching.open_step, roles=_LEARNERS, timely=True, work=Work.LESSON),
    Route(
        "lesson following", sent.LessonIntent, teaching.open_following, roles=_LEARNERS, timely=True, work=Work.LESSON
    ),
    Route("lesson pick", sent.PickLessonIntent, teaching.pick, roles=_LEARNERS, timely=True, work=Work.LESSON),
    Route("lesson afresh", sent.LessonIntent, teaching.forget, timely=True),
    Route("handout", sent.HandoutIntent, teaching.handouts),
    Route("hand-in", sent.HandInIntent, teaching.hand_in),
    # The editor
    Route("edit open", sent.BareEdit, editor.open_editor, "editor", work=_EDIT),
    Route("edit cancel", sent.BareEdit, editor.cancel, "editor", work=_EDIT),
    Route("edit play", sent.BareEdit, editor.play, "editor", work=_EDIT),
    Route("edit analyse", sent.BareEdit, editor.analyse, "editor", work=_EDIT),
    Route("edit undo", sent.BareEdit, editor.undo, "editor", work=_EDIT),
    Route("edit reset", sent.BareEdit, editor.reset, "editor", work=_EDIT),
    _edit("count", sent.CountEdit, editor.count),
    _edit("phase", sent.PhaseEdit, editor.set_phase),
    _edit("seat", sent.SeatEdit, editor.set_seat),
    _edit("tick", sent.TickEdit, editor.tick),
    _edit("choose", sent.ChooseEdit, editor.choose),
    _edit("unchoose", sent.UnchooseEdit, editor.unchoose),
    _edit("add", sent.AddEdit, editor.add),
    _edit("remove", sent.RemoveEdit, editor.remove),
    _edit("flip", sent.FlipEdit, editor.flip),
    _edit("mark", sent.MarkEdit, editor.set_mark),
    _edit("swap", sent.SwapEdit, editor.swap),
    _edit("paint", sent.PaintEdit, editor.paint),
    _edit("erase", sent.CellEdit, editor.erase),
    _edit("move", sent.MoveEdit, editor.move),
    _edit("turn", sent.CellEdit, editor.turn),
    _edit("rename", sent.RenameEdit, editor.rename),
    _edit("add-seat", sent.BareEdit, editor.add_seat),
    _edit("remove-seat", sent.RemoveSeatEdit, editor.remove_seat),
    _edit("restart", sent.BareEdit, lambda sketch, _: sketch.editing.restart()),
    _edit("clear", sent.BareEdit, editor.clear),
    _edit("deal", sent.BareEdit, editor.deal),
)
