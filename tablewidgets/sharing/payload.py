"""What goes into a file for each live table, and what has to stay behind."""

import json
from collections.abc import Iterator, Sequence

from ..bots import make_bot
from ..core.cursor import Cursor
from ..core.players import replacing
from ..presenter import LessonPresenter, Presenter, handout
from ..presenter.book import book_text
from ..presenter.handlers.rulebook import picture_view
from ..presenter.protocol.book import BookFit, CarriedChapter, CarriedRule, RuleText
from ..presenter.protocol.fixed import Fixed
from ..text.errors import quote
from ..text.languages import LANGUAGES
from .packing import pack, unpack
from .schema import CarriedGroup, CarriedTable, CarriedTables, FirstPaint
from .sources import plugin_sources


class Gathered(CarriedTables):
    sources: dict[str, bytes]
    """Plug-ins' files, which go into the file beside the package."""


def make_payload(tables: Sequence[Presenter]) -> tuple[Gathered, list[str]]:
    """The page's data, in which each table keeps its index, and a sentence for each bot that was replaced."""
    sharing: dict[Cursor, list[int]] = {}
    for index, table in enumerate(tables):
        sharing.setdefault(table.cursor, []).append(index)
    groups, statics, notes, sources = list[CarriedGroup](), dict[str, Fixed](), list[str](), dict[str, bytes]()
    for cursor, indexes in sharing.items():
        if plugin := cursor.rules.game_type.plugin:
            sources |= plugin_sources(plugin)
        with cursor.match.lock:
            copies = unpack(json.loads(json.dumps(pack([tables[index] for index in indexes]))))
        if type(tables[indexes[0]]) is Presenter:
            notes += _replace_own_bots(cursor, copies[0].cursor)
        carried: list[CarriedTable] = []
        for index, table in zip(indexes, copies, strict=True):
            own = table.lang
            others = {lang: _first_paint(table, lang, statics) for lang in LANGUAGES if lang != own}
            first = _first_paint(table, own, statics)
            carried.append({**first, "index": index, "others": others, "whole_game": _is_whole_game(table)})
        groups.append({"packed": json.dumps(pack(copies)), "tables": carried})
    return {"groups": groups, "statics": statics, "sources": sources}, notes


def _first_paint(table: Presenter, lang: str, statics: dict[str, Fixed]) -> FirstPaint:
    """A file has this in every language, so that a reader's own shows without waiting for the engine."""
    table.reword(lang)
    if (key := table.static_key) not in statics:
        statics[key] = table.static()
    # A rulebook can be read, and a puzzle printed, before the engine starts.
    with table.cursor.match.lock, table.speaking():
        if "rules" in table.controls:
            _add_book(statics[key], table)
        if isinstance(table, LessonPresenter) and handout.name(script := table.course.script):
            statics[key].setdefault("puzzles", []).append(handout.puzzle(script, table.course.stages, lang))
    return {"view": table.view(), "fixed": key}


def _add_book(static: Fixed, table: Presenter) -> None:
    """Options and the number of seats change a few rules. So each wording is kept once, and a version lists its own."""
    view = table.view()
    book = static.setdefault("book", {"rules": [], "cards": [], "versions": []})
    fits: BookFit = {"seats": len(view["players"]), "options": view["options"]}
    if any(version["fits"] == fits for version in book["versions"]):
        return

    def place_of(rule: RuleText) -> int:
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


def _is_whole_game(table: Presenter) -> bool:
    """One that a reader can sit down to, unlike a staged position or a game to look through."""
    match = table.cursor.match
    fresh = match.staged is None and table.cursor.last_ply == 0 and not all(player.bot for player in match.players)
    return type(table) is Presenter and fresh and table.editor is None


def _replace_own_bots(original: Cursor, copy: Cursor) -> Iterator[str]:
    """A record gives such a seat to a person, who would have to play both sides."""
    players = original.match.players
    for seat, (name, bot) in enumerate(original.match.players):
        if bot and not bot._recordable:
            players = replacing(players, seat, make_bot("easy"))
            yield f"The bot {quote(name)} in seat {seat} is Python code, which cannot travel. The easy bot stands in."
    if players is not original.match.players:
        held = copy.held
        copy.reseat(players)
        copy.held = held
