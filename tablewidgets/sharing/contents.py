"""What makes a notebook with several lessons a course: its contents, a way to its game, and a choice of language."""

import html
import json
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from turbohtml import Element

from ..teaching.script import PUZZLE
from ..text.languages import ENGLISH, LANGUAGES
from ..text.messages import meaning, msg
from .translating import Versions, in_every_language, said, words_of

# A folded heading may give an answer away.
_HEADINGS: Final = ".text_cell :is(h1, h2, h3, h4, h5, h6)[id]:not(details:not([open]) *)"
_CONTENTS: Final = "course-contents"
_COUNT: Final = "\ue000"
"""Stands in a message for the number that the page's script fills in."""


@dataclass
class _Slot:
    element: Element
    table: Mapping[str, Any]
    """Its entry in the payload."""

    @property
    def lesson(self) -> Mapping[str, Any]:
        return dict(self.table["view"].get("lesson", {}))


@dataclass
class _Section:
    heading: Element | None
    """None before the first heading under the title."""
    slots: list[_Slot] = field(default_factory=list)

    @property
    def level(self) -> int:
        return int(self.heading.tag[1]) if self.heading else 0

    @property
    def lessons(self) -> list[_Slot]:
        return [slot for slot in self.slots if slot.lesson]


@dataclass
class _Item:
    level: int
    target: Element
    words: Versions
    lessons: list[str]
    """Those that earn its tick, by the names that their progress is kept under."""


def is_course(payload: Mapping[str, Any]) -> bool:
    return sum("lesson" in table["view"] for table in _tables(payload).values()) > 1


def add_contents(body: Element, payload: Mapping[str, Any], lang: str, *, every_puzzle: bool) -> None:
    """Only to a course. With `every_puzzle`, a table with one of a game's puzzles stands for them all."""
    sections, title = _sections(body, _tables(payload)), _words(said(msg("Contents")), lang)
    if not is_course(payload) or not any(section.lessons for section in sections):
        return
    # Contents run the way of their headings, which is the page's if those are translated.
    direction = "" if body.select_one("[data-tw-lang]") else ' dir="auto"'
    nav = (
        f'<nav class="course-contents" id="{_CONTENTS}"{direction} aria-labelledby="{_CONTENTS}-title">'
        f'<div><h2 id="{_CONTENTS}-title">{title}</h2>{_link_to_game(sections, lang)}</div>'
        f"{_list(list(_entries(sections, every_puzzle=every_puzzle)), lang)}</nav>"
    )
    _after_introduction(sections).insert_adjacent_html("beforebegin", nav)
    body.insert_adjacent_html("afterbegin", _chooser(lang))
    for section in sections:
        if section.slots:
            back = f'<p class="course-to-contents"><a href="#{_CONTENTS}">{title}</a></p>'
            section.slots[-1].element.insert_adjacent_html("afterend", back)


def _tables(payload: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    return {str(table["index"]): table for group in payload["groups"] for table in group["tables"]}


def _sections(body: Element, tables: Mapping[str, Mapping[str, Any]]) -> list[_Section]:
    """Each heading but the title, with the tables under it."""
    found = list(body.select(f"{_HEADINGS}, div[data-tw-live]"))
    if found and found[0].tag == "h1" and sum(each.tag == "h1" for each in found) == 1:
        del found[0]
    sections = [_Section(None)]
    for number, element in enumerate(found):
        if element.tag != "div":
            sections.append(_Section(element))
        elif table := tables.get(str(element.attr("data-tw-live"))):
            element.attrs["id"] = f"course-table-{number}"
            sections[-1].slots.append(_Slot(element, table))
    return sections


def _after_introduction(sections: list[_Section]) -> Element:
    """The first heading or table, or what holds it. The contents never go inside a fold or a box."""
    first = sections[0].slots[0].element if sections[0].slots else sections[1].heading
    assert first is not None
    if first.matches(".text_cell_render > :not(:first-child):not(details *)"):
        return first
    holders = [each for each in first.ancestors if isinstance(each, Element) and each.matches(".cell, details")]
    return holders[-1] if holders else first


def _entries(sections: list[_Section], *, every_puzzle: bool) -> Iterator[_Item]:
    """The headings down to the level of the lessons. A lesson without a heading to itself goes by its title."""

    def names(slot: _Slot) -> list[str]:
        puzzles = [row["name"] for row in slot.lesson["shelf"] if row["kind"] == PUZZLE]
        return puzzles if every_puzzle and slot.lesson["name"] in puzzles else [slot.lesson["name"]]

    top = min((section.level for section in sections if section.heading), default=0)
    deepest = max([top, *(section.level for section in sections if section.lessons)])
    for section in sections:
        untitled = section.lessons
        if section.heading and section.level <= deepest:
            own = names(untitled.pop()) if len(untitled) == 1 else []
            yield _Item(section.level, section.heading, words_of(section.heading), own)
        for slot in untitled:
            yield _Item(section.level + 1 if section.heading else top, slot.element, _title(slot), names(slot))


def _title(slot: _Slot) -> Versions:
    unnamed = said(meaning("contents", "Lesson"))
    views = {lang: slot.table["others"].get(lang, slot.table)["view"] for lang in LANGUAGES}
    return {lang: view["lesson"]["title"] or unnamed[lang] for lang, view in views.items()}


def _list(entries: list[_Item], lang: str) -> str:
    """The first entry and those no deeper, each with the deeper ones that follow it."""
    items: list[tuple[_Item, list[_Item]]] = []
    for entry in entries:
        if items and entry.level > items[-1][0].level:
            items[-1][1].append(entry)
        else:
            items.append((entry, []))
    rows = "".join(f"<li>{_link(entry, lang)}{_list(below, lang)}</li>" for entry, below in items)
    return f"<ul>{rows}</ul>" if rows else ""


def _link(entry: _Item, lang: str) -> str:
    words = f"<span>{_words(entry.words, lang)}</span>"
    if not entry.lessons:
        return f"<a {_href(entry.target)}>{words}</a>"
    many = meaning("contents", "{done} of {all} done", done=_COUNT, all=len(entry.lessons))
    state = _words(said(many if len(entry.lessons) > 1 else meaning("contents", "done")), lang)
    state = state.replace(_COUNT, '<span class="course-count"></span>')
    lessons = f'data-tw-lessons="{html.escape(json.dumps(entry.lessons))}"'
    return f'<a {_href(entry.target)} {lessons}>{words} <span class="course-how-far" hidden>{state}</span></a>'


def _link_to_game(sections: list[_Section], lang: str) -> str:
    for section in sections:
        for slot in section.slots:
            if slot.table["whole_game"]:
                target = section.heading if section.heading and slot is section.slots[0] else slot.element
                words = _words(said(msg("Go straight to a game")), lang)
                return f'<a class="course-to-game" {_href(target)}>{words}</a>'
    return ""


def _href(target: Element) -> str:
    return f'href="#{html.escape(str(target.attr("id")))}"'


def _chooser(lang: str) -> str:
    """Only the script can change the language, so it is the script that shows this."""
    buttons = "".join(
        f'<button type="button" lang="{each}" aria-pressed="{str(each == lang).lower()}">{language.name}</button>'
        for each, language in LANGUAGES.items()
    )
    note = _words({**said(msg("The translation is machine-made.")), ENGLISH: ""}, lang)
    label = f'<span id="course-languages-title" hidden>{_words(said(msg("Language")), lang)}</span>'
    group = 'class="course-languages" role="group" aria-labelledby="course-languages-title"'
    return f"<div {group} hidden>{label}<small>{note}</small><div>{buttons}</div></div>"


def _words(versions: Versions, lang: str) -> str:
    if len(set(versions.values())) == 1:
        return html.escape(versions[lang])
    return in_every_language({each: html.escape(words) for each, words in versions.items()}, lang)
