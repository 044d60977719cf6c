"""The intents of the rulebook: its text, pictures and live examples. They read only the options of the table's game."""

from collections.abc import Callable

from ...teaching.book import Scene
from ...teaching.scenes import scene_game
from ...text.errors import TableError, whole_number
from .. import marks
from ..book import book_text
from ..protocol.intents import ExampleIntent, ExplainIntent, KeyIntent
from ..protocol.replies import Outcome, Reply
from ..protocol.views import Excerpt, View
from ..state import TableState


def text(table: TableState, _: object) -> Outcome:
    return {"data": book_text(table.cursor.rules, table.lang)}


def picture(table: TableState, intent: KeyIntent) -> Outcome:
    return {"data": picture_view(table, intent["key"])}


def picture_view(table: TableState, key: int) -> View:
    staged, scene = _stage(table, key, "picture")
    return {**staged.view(), "moves": [], "excerpt": _excerpt(staged, scene, still=True)}


def example(table: TableState, intent: ExampleIntent, handle: Callable[[TableState, object], Reply]) -> Outcome:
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


def explain(table: TableState, intent: ExplainIntent) -> Outcome:
    return {"data": marks.explanation(intent["spots"], table.cursor.rules, table.draft.state, table.visibility.eyes)}


def _stage(table: TableState, key: int, kind: str) -> tuple[TableState, Scene]:
    book = table.book
    rule = book.rules[whole_number(key, "The rule's key", 0, len(book.rules) - 1)]
    if (scene := rule.picture if kind == "picture" else rule.example) is None:
        raise TableError(f"Rule {rule.ids[0]} has no {kind}.")
    cursor = scene_game(table.cursor.rules.game_type, book, rule, scene)
    return TableState(cursor, "all" if scene.then else 0, lang=table.lang, controls=["timeline"]), scene


def _excerpt(staged: TableState, scene: Scene, *, still: bool) -> Excerpt:
    only = marks.spots_of(scene.only, staged.cursor.rules, staged.draft.state, staged.visibility.eyes)
    return {"still": still, "only": only or None}
