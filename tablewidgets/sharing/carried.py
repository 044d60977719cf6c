"""What an exported file can show and print before its engine starts: rulebooks, and puzzles for paper."""

from __future__ import annotations

from ..presenter import LessonPresenter, Presenter, handout
from ..presenter.book import book_text
from ..presenter.handlers.rulebook import picture_view
from ..presenter.protocol.book import BookFit, CarriedChapter, CarriedRule, Rule
from ..presenter.protocol.fixed import Fixed


def carry(static: Fixed, table: Presenter) -> Fixed:
    """Add this table's to the static that it shares with others of its game and language."""
    with table.cursor.match.lock, table.speaking():
        if "rules" in table.controls:
            _add_book(static, table)
        if isinstance(table, LessonPresenter) and handout.name(table.course.script):
            static.setdefault("puzzles", []).append(
                handout.puzzle(table.course.script, table.course.stages, table.lang)
            )
    return static


def _add_book(static: Fixed, table: Presenter) -> None:
    """Options and the number of seats change a few rules. So each wording is kept once, and a version lists its own."""
    view = table.view()
    book = static.setdefault("book", {"rules": [], "cards": [], "versions": []})
    fits: BookFit = {"seats": len(view["players"]), "options": view["options"]}
    if any(version["fits"] == fits for version in book["versions"]):
        return

    def place_of(rule: Rule) -> int:
        entry: CarriedRule = {**rule, "key": 0, "scene": picture_view(table, rule["key"]) if rule["picture"] else None}
        if entry not in book["rules"]:
            book["rules"].append(entry)
        return book["rules"].index(entry)

    text = book_text(table.cursor.rules, table.lang)
    chapters: list[CarriedChapter] = [
        {"title": chapter["title"], "rules": list(map(place_of, chapter["rules"]))} for chapter in text["chapters"]
    ]
    book["versions"].append({"fits": fits, "chapters": chapters, "options": text["options"]})
    book["cards"] = text["cards"]
