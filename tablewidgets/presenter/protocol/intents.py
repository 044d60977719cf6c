"""What a page may send: the payload of each route in `presenter/intents.py`."""

from typing import Literal, NotRequired, TypeAlias, TypedDict

from .views import Viewpoint


class Envelope(TypedDict):
    """What a page adds to every intent."""

    id: str
    """A message that comes twice counts once."""
    at: int
    """That of the view in which it was clicked."""
    sure: NotRequired[bool]
    """The person has said yes to the question that it was answered with."""


class BareIntent(TypedDict):
    type: Literal[
        "cancel",
        "suggest",
        "bot",
        "release",
        "reveal",
        "takings",
        "hide",
        "resume",
        "switch",
        "download",
        "book",
        "moves",
        "promote",
        "delete",
        "analyse",
        "begin-review",
        "review",
    ]


class PingIntent(TypedDict):
    type: Literal["ping"]
    visitor: NotRequired[str]
    """Tells apart the browsers that visit one app."""


class MoveIntent(TypedDict):
    type: Literal["play", "unpick", "repick"]
    move: str


class RunIntent(TypedDict):
    type: Literal["run", "weigh"]
    steps: list[str]


class SeatIntent(TypedDict):
    type: Literal["seat"]
    seat: int
    bot: str | None


class StepIntent(TypedDict):
    type: Literal["step"]
    to: int | Literal["back", "forward", "last"]


class VariationIntent(TypedDict):
    type: Literal["variation"]
    ply: int


class ViewpointIntent(TypedDict):
    type: Literal["viewpoint"]
    viewpoint: Viewpoint


class LangIntent(TypedDict):
    type: Literal["lang"]
    lang: str


class NewSeat(TypedDict):
    name: NotRequired[str]
    bot: NotRequired[str | None]


class NewGameIntent(TypedDict):
    type: Literal["new"]
    players: list[NewSeat]
    options: dict[str, str]
    seed: str
    lots: bool


class KeyIntent(TypedDict):
    type: Literal["visit", "picture"]
    key: int


class CommentIntent(TypedDict):
    type: Literal["comment"]
    key: int
    text: str


class LineIntent(TypedDict):
    type: Literal["line"]
    steps: list[str]
    """Those of a hint."""
    step: int
    afresh: bool
    """Take the hint's latest line, and not the one that is being stepped."""


class InspectIntent(TypedDict):
    type: Literal["inspect"]
    part: Literal["legal", "odds", "draws", "memory"]


class RedrawIntent(TypedDict):
    type: Literal["redraw"]
    index: int
    outcome: str


class ExportIntent(TypedDict):
    type: Literal["export"]
    what: Literal["record", "position", "cell"]


class OpenIntent(TypedDict):
    type: Literal["open"]
    text: str


class PointIntent(TypedDict):
    type: Literal["point", "try-again"]
    point: int


class ExampleIntent(TypedDict):
    type: Literal["example"]
    key: int
    within: NotRequired[object]
    """An intent for the example's own table, which checks it."""


class ExplainIntent(TypedDict):
    type: Literal["explain"]
    spots: list[str]


class GamesIntent(TypedDict):
    type: Literal["games"]
    page: int


class KeptGameIntent(TypedDict):
    type: Literal["reopen", "download-game", "delete-game"]
    name: str


class HandoutIntent(TypedDict):
    type: Literal["handout"]
    all: NotRequired[bool]


class LessonIntent(TypedDict):
    type: Literal["lesson"]
    do: Literal["help", "retry", "following", "afresh"]


class AnswerIntent(TypedDict):
    type: Literal["lesson"]
    do: Literal["answer"]
    text: str


class HandInIntent(TypedDict):
    type: Literal["hand-in"]
    name: str


class TakeBackIntent(TypedDict):
    type: Literal["take-back"]
    do: Literal["ask", "agree", "refuse"]
    request: int
    """The view's number for it, so that a yes never counts for a later one."""


class PickLessonIntent(TypedDict):
    type: Literal["lesson"]
    do: Literal["pick"]
    lesson: str


class OpenStepIntent(TypedDict):
    type: Literal["lesson"]
    do: Literal["open"]
    step: int


class AnyEdit(TypedDict):
    type: Literal["edit"]


class BareEdit(AnyEdit):
    do: Literal["open", "cancel", "play", "analyse", "undo", "reset", "clear", "deal", "restart", "add-seat"]


class RemoveSeatEdit(AnyEdit):
    do: Literal["remove-seat"]
    seat: int


class RenameEdit(AnyEdit):
    do: Literal["rename"]
    seat: int
    name: str


class PartEdit(AnyEdit):
    part: str


class CountEdit(PartEdit):
    do: Literal["count"]
    by: NotRequired[int]
    to: NotRequired[float | str]
    """In place of `by`, as it was typed."""


class PhaseEdit(PartEdit):
    do: Literal["phase"]
    phase: str


class SeatEdit(PartEdit):
    do: Literal["seat"]
    seat: int | None


class TickEdit(PartEdit):
    do: Literal["tick"]
    seat: int
    on: bool


class ChooseEdit(PartEdit):
    do: Literal["choose"]
    key: str


class UnchooseEdit(PartEdit):
    do: Literal["unchoose"]
    key: str
    index: int


class AddEdit(PartEdit):
    do: Literal["add"]
    piece: str


class RemoveEdit(PartEdit):
    do: Literal["remove"]
    piece: str
    index: int


class FlipEdit(PartEdit):
    do: Literal["flip"]
    piece: str
    index: int
    to: NotRequired[str]
    """What a face-down piece is. Without it, the piece is turned face down."""


class MarkEdit(PartEdit):
    do: Literal["mark"]
    piece: str
    index: int
    mark: int


class SwapEdit(PartEdit):
    do: Literal["swap"]
    index: int


class PaintEdit(PartEdit):
    do: Literal["paint"]
    piece: str
    cell: str


class CellEdit(PartEdit):
    do: Literal["erase", "turn"]
    cell: str


class MoveEdit(PartEdit):
    do: Literal["move"]
    cell: str
    to: str


class NewSheetIntent(TypedDict):
    type: Literal["transcribe"]
    names: list[str]
    me: int
    options: dict[str, str]


class BareEntry(TypedDict):
    type: Literal["entry"]
    do: Literal["list", "undo", "resume", "drop", "latest", "name"]


class MoveEntry(TypedDict):
    type: Literal["entry"]
    do: Literal["move"]
    decider: int
    move: str


class SkipEntry(TypedDict):
    type: Literal["entry"]
    do: Literal["skip"]
    decider: int


class TextEntry(TypedDict):
    type: Literal["entry"]
    do: Literal["draw", "type"]
    text: str


class CorrectEntry(TypedDict):
    type: Literal["entry"]
    do: Literal["change", "insert", "remove"]
    entry: int
    draw: NotRequired[int]


EntryIntent: TypeAlias = BareEntry | MoveEntry | SkipEntry | TextEntry | CorrectEntry
PlayIntent: TypeAlias = MoveIntent | RunIntent | SeatIntent | TakeBackIntent | EntryIntent
ViewIntent: TypeAlias = PingIntent | StepIntent | VariationIntent | ViewpointIntent | LangIntent
PanelIntent: TypeAlias = KeyIntent | CommentIntent | InspectIntent | LineIntent | RedrawIntent | PointIntent
GameIntent: TypeAlias = NewGameIntent | NewSheetIntent | OpenIntent | ExportIntent | GamesIntent | KeptGameIntent
BookIntent: TypeAlias = ExampleIntent | ExplainIntent
CourseIntent: TypeAlias = HandoutIntent | HandInIntent | LessonIntent | AnswerIntent | PickLessonIntent | OpenStepIntent
ChoiceEdit: TypeAlias = PhaseEdit | SeatEdit | TickEdit | ChooseEdit | UnchooseEdit
PileEdit: TypeAlias = AddEdit | RemoveEdit | FlipEdit | MarkEdit | SwapEdit
MapEdit: TypeAlias = PaintEdit | CellEdit | MoveEdit
EditIntent: TypeAlias = BareEdit | RemoveSeatEdit | RenameEdit | CountEdit | ChoiceEdit | PileEdit | MapEdit
Intent: TypeAlias = (
    BareIntent | PlayIntent | ViewIntent | GameIntent | PanelIntent | BookIntent | CourseIntent | EditIntent
)
