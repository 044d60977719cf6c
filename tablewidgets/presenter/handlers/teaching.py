"""The intents of lessons, puzzles and the rulebook."""

from collections.abc import Callable

from ...core.marking import places_in_sight
from ...core.players import read_name
from ...teaching.book import Scene, scene_game
from ...teaching.script import PUZZLE
from ...teaching.shelf import full_id, shelf
from ...teaching.staging import stage
from ...text.errors import TableError, quote, whole_number
from ...text.messages import msg, plural
from .. import handout
from ..book import book_text
from ..controls import confirm, left_out, noting
from ..handing_in import HandIn, write_hand_in
from ..lesson_state import LessonState
from ..protocol import intents as sent
from ..protocol.replies import Outcome, Reply
from ..protocol.views import Excerpt, View
from ..state import TableState

# A lesson or a puzzle


def _lesson(table: TableState) -> LessonState:
    if not isinstance(table, LessonState):
        raise TableError("This table has no lesson.")
    return table


def give_help(table: TableState, _: object) -> None:
    lesson = _lesson(table)
    if lesson.course.help >= lesson.most_help and lesson.most_help < 2:
        raise left_out()
    lesson.course.ask_for_help()
    table.publish()


def answer(table: TableState, intent: sent.AnswerIntent) -> None:
    _lesson(table).course.answer(intent["text"])


def hand_in(table: TableState, intent: sent.HandInIntent) -> Outcome:
    if not table.in_a_file:
        raise left_out()
    name, journals = read_name(intent["name"]), _lesson(table).tracker.journals()
    if not journals:
        raise TableError(msg("There is nothing to hand in yet."))
    passed = sum(entry.right for journal in journals.values() for entry in journal)
    note = plural(
        "Give this file to your teacher. It has {n} passed step.",
        "Give this file to your teacher. It has {n} passed steps.",
        passed,
    )
    return {"data": write_hand_in(HandIn(name, journals)), **noting([note])}


def retry(table: TableState, _: object) -> None:
    _lesson(table).course.retry()


def open_step(table: TableState, intent: sent.OpenStepIntent) -> None:
    lesson = _lesson(table)
    lesson.open_step(whole_number(intent["step"], "The step", 0, len(lesson.course.stages) - 1))


def open_following(table: TableState, _: object) -> None:
    if (later := _lesson(table).following) is None:
        raise TableError("No lesson follows this one.")
    _lesson(table).open(later)


def pick(table: TableState, intent: sent.PickLessonIntent) -> None:
    mates = {full_id(each): each for each in _lesson(table).mates}
    if intent["lesson"] not in mates:
        raise TableError(f"The page asked for {quote(intent['lesson'])}, which is not on this table's list.")
    _lesson(table).open(mates[intent["lesson"]])


def forget(table: TableState, intent: sent.LessonIntent) -> None:
    lesson = _lesson(table)
    confirm(intent, msg("Forget your progress in “{title}”?", title=lesson.title()), msg("Forget my progress"))
    lesson.tracker.forget()
    lesson.restart()


def handouts(table: TableState, intent: sent.HandoutIntent) -> Outcome:
    """This puzzle, or with `all` every one that ships with its game."""
    course = _lesson(table).course
    if not intent.get("all"):
        return {"data": [handout.puzzle(course.script, course.stages, table.lang)]}
    return {"data": [handout.puzzle(each, stage(each), table.lang) for each in shelf(course.script.game_type, PUZZLE)]}


# The rulebook, which reads only the options of the table's game


def text(table: TableState, _: object) -> Outcome:
    return {"data": book_text(table.cursor.rules, table.lang)}


def picture(table: TableState, intent: sent.KeyIntent) -> Outcome:
    return {"data": picture_view(table, intent["key"])}


def picture_view(table: TableState, key: int) -> View:
    staged, scene = _stage(table, key, "picture")
    return {**staged.view(), "moves": [], "excerpt": _excerpt(staged, scene, still=True)}


def example(table: TableState, intent: sent.ExampleIntent, handle: Callable[[TableState, object], Reply]) -> Outcome:
    """Open an example, or with `within` carry out an intent of its table."""
    key, within = intent["key"], intent.get("within")
    if within is None or key not in table.examples:
        staged, scene = _stage(table, key, "example")
        table.examples[key] = staged, scene, staged.cursor.line[-1]
    staged, scene, end = table.examples[key]
    reply = None if within is None else handle(staged, within)
    excerpt = _excerpt(staged, scene, still=False)
    if staged.cursor.line[-1] is not end:  # the reader has played on, and may need the rest of the table
        excerpt["only"] = None
    return {"data": {"reply": reply, "view": {**staged.view(), "excerpt": excerpt}}}


def explain(table: TableState, intent: sent.ExplainIntent) -> Outcome:
    """The rule for a click on the first of `spots`, which lies within the others."""
    places = places_in_sight(table.cursor.rules, table.draft.state, table.visibility.eyes)
    places = sorted(places, key=lambda place: place.card is None)
    place = next((place for spot in intent["spots"][:20] for place in places if place.spot == spot), None)
    return {"data": {"rule": place.rule, "card": place.card} if place else None}


def _stage(table: TableState, key: int, kind: str) -> tuple[TableState, Scene]:
    book = table.book
    rule = book.rules[whole_number(key, "The rule's key", 0, len(book.rules) - 1)]
    if (scene := rule.picture if kind == "picture" else rule.example) is None:
        raise TableError(f"Rule {rule.ids[0]} has no {kind}.")
    cursor = scene_game(table.cursor.rules.game_type, book, rule, scene)
    return TableState(cursor, "all" if scene.then else 0, lang=table.lang, controls=["timeline"]), scene


def _excerpt(staged: TableState, scene: Scene, *, still: bool) -> Excerpt:
    places = places_in_sight(staged.cursor.rules, staged.draft.state, staged.visibility.eyes)
    return {"still": still, "only": [place.spot for place in places if place.name in scene.only] or None}
