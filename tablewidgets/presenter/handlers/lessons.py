"""The intents of a lesson or a puzzle."""

from ...teaching.script import PUZZLE
from ...teaching.shelf import following, full_id, shelf, shelf_mates
from ...teaching.staging import stage
from ...text.errors import TableError, quote, whole_number
from ...text.messages import msg
from .. import handout
from ..lesson_state import LessonState
from ..outcomes import confirm
from ..protocol.intents import HandoutIntent, LessonIntent, OpenStepIntent, PickLessonIntent
from ..protocol.replies import Outcome
from ..state import TableState


def _lesson(table: TableState) -> LessonState:
    if not isinstance(table, LessonState):
        raise TableError("This table has no lesson.")
    return table


def give_help(table: TableState, _: object) -> None:
    _lesson(table).course.ask_for_help()
    table.publish()


def retry(table: TableState, _: object) -> None:
    _lesson(table).course.retry()


def open_step(table: TableState, intent: OpenStepIntent) -> None:
    course = _lesson(table).course
    course.open(whole_number(intent["step"], "The step", 0, len(course.stages) - 1))


def open_following(table: TableState, _: object) -> None:
    if (later := following(_lesson(table).course.script)) is None:
        raise TableError("No lesson follows this one.")
    _lesson(table).open(later)


def pick(table: TableState, intent: PickLessonIntent) -> None:
    mates = {full_id(each): each for each in shelf_mates(_lesson(table).course.script)}
    if intent["lesson"] not in mates:
        raise TableError(f"The page asked for {quote(intent['lesson'])}, which is not on this table's list.")
    _lesson(table).open(mates[intent["lesson"]])


def forget(table: TableState, intent: LessonIntent) -> None:
    lesson = _lesson(table)
    confirm(intent, msg("Forget your progress in “{title}”?", title=lesson.title()), msg("Forget my progress"))
    lesson.tracker.forget()
    lesson.restart()


def handouts(table: TableState, intent: HandoutIntent) -> Outcome:
    """This puzzle, or with `all` every one that ships with its game."""
    course = _lesson(table).course
    if not intent.get("all"):
        return {"data": [handout.puzzle(course.script, course.stages, table.lang)]}
    return {"data": [handout.puzzle(each, stage(each), table.lang) for each in shelf(course.script.game_type, PUZZLE)]}
