"""What an exported file can show and print before its engine starts: rulebooks, and puzzles for paper."""

from __future__ import annotations

from typing import Any

from ..presenter import Presenter, handout
from ..presenter.coach import Coach


def carry(static: dict[str, Any], table: Presenter) -> dict[str, Any]:
    """Add this table's to the static that it shares with others of its game and language."""
    with table.cursor.match.lock, table.speaking():
        if "rules" in table.controls:
            _add_book(static, table)
        if isinstance(table, Coach) and handout.name(table.course.script):
            static.setdefault("puzzles", []).append(
                handout.puzzle(table.course.script, table.course.stages, table.lang)
            )
    return static


def _add_book(static: dict[str, Any], table: Presenter) -> None:
    """Options and the number of seats change a few rules. So each wording is kept once, and a version lists its own."""
    view = table.view()
    book = static.setdefault("book", {"rules": [], "versions": []})
    fits = {"seats": len(view["players"]), "options": view["options"]}
    if any(version["fits"] == fits for version in book["versions"]):
        return

    def place_of(rule: dict[str, Any]) -> int:
        entry = rule | {"key": None, "scene": table.library.picture(rule["key"]) if rule["picture"] else None}
        if entry not in book["rules"]:
            book["rules"].append(entry)
        return int(book["rules"].index(entry))

    text = table.library.text()
    chapters = [chapter | {"rules": list(map(place_of, chapter["rules"]))} for chapter in text["chapters"]]
    book["versions"].append({"fits": fits, "chapters": chapters, "options": text["options"]})
    book["cards"] = text["cards"]
