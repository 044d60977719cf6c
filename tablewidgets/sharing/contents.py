"""What makes a notebook with several lessons a course: its contents, a way to its game, and a choice of language."""

from __future__ import annotations

import html
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any, Final

from bs4 import BeautifulSoup, Tag

from ..core.languages import ENGLISH, LANGUAGES
from ..core.text import meaning, msg
from .translating import Versions, in_every_language, said, words_of

_HEADINGS: Final = ".text_cell :is(h1, h2, h3, h4, h5, h6)[id]"
_CONTENTS: Final = "tw-contents"


@dataclass
class _Slot:
    element: Tag
    table: Mapping[str, Any]
    """Its entry in the cargo."""

    @property
    def lesson(self) -> Mapping[str, Any] | None:
        lesson: Mapping[str, Any] | None = self.table["view"].get("lesson")
        return lesson


@dataclass
class _Section:
    heading: Tag | None
    """None before the first heading under the title."""
    slots: list[_Slot] = field(default_factory=list)

    @property
    def level(self) -> int:
        return int(self.heading.name[1]) if self.heading else 0

    @property
    def lessons(self) -> list[_Slot]:
        return [slot for slot in self.slots if slot.lesson]


@dataclass
class _Entry:
    level: int
    target: str
    words: Versions
    lesson: _Slot | None


def is_course(cargo: Mapping[str, Any]) -> bool:
    return sum("lesson" in table["view"] for table in _tables(cargo).values()) > 1


def add_contents(body: BeautifulSoup, cargo: Mapping[str, Any], lang: str) -> None:
    """Nothing is added unless the page shows several lessons or puzzles."""
    sections = _sections(body, _tables(cargo))
    if sum(len(section.lessons) for section in sections) < 2:
        return
    title = _words(said(msg("Contents")), lang)
    nav = (
        f'<nav class="tw-contents" id="{_CONTENTS}" aria-labelledby="{_CONTENTS}-title">'
        f'<div><h2 id="{_CONTENTS}-title">{title}</h2>{_link_to_game(sections, lang)}</div>'
        f"{_list(list(_entries(sections)), lang)}</nav>"
    )
    _make_room(sections).insert_before(_parsed(nav))
    body.insert(0, _parsed(_chooser(lang)))
    for section in sections:
        if section.slots:
            back = f'<p class="tw-to-contents"><a href="#{_CONTENTS}">{title}</a></p>'
            section.slots[-1].element.insert_after(_parsed(back))


def _tables(cargo: Mapping[str, Any]) -> dict[str, Mapping[str, Any]]:
    return {str(table["index"]): table for party in cargo["parties"] for table in party["tables"]}


def _sections(body: BeautifulSoup, tables: Mapping[str, Mapping[str, Any]]) -> list[_Section]:
    """Each heading but the title, with the tables under it. A folded heading may be an answer, so it is not listed."""
    found = [each for each in body.select(f"{_HEADINGS}, [data-tw-live]") if each.name == "div" or _in_sight(each)]
    if found and found[0].name == "h1" and sum(each.name == "h1" for each in found) == 1:
        del found[0]
    sections, ids = [_Section(None)], set[str]()
    for number, element in enumerate(found):
        if element.name != "div":
            if str(element["id"]) in ids:  # two headings with the same words
                element["id"] = f"tw-heading-{number}"
            ids.add(str(element["id"]))
            sections.append(_Section(element))
        elif table := tables.get(str(element["data-tw-live"])):
            element["id"] = f"tw-table-{number}"
            sections[-1].slots.append(_Slot(element, table))
    return sections


def _in_sight(heading: Tag) -> bool:
    return all(parent.name != "details" or parent.has_attr("open") for parent in heading.parents)


def _entries(sections: list[_Section]) -> Iterator[_Entry]:
    """The headings down to the level of the lessons. A lesson without a heading to itself goes by its title."""
    top = min((section.level for section in sections if section.heading), default=0)
    deepest = max(top, *(section.level for section in sections if section.lessons))
    for section in sections:
        untitled = section.lessons
        if section.heading and section.level <= deepest:
            own = untitled.pop() if len(untitled) == 1 else None
            yield _Entry(section.level, str(section.heading["id"]), words_of(section.heading), own)
        for slot in untitled:
            yield _Entry(section.level + 1 if section.heading else top, str(slot.element["id"]), _title(slot), slot)


def _title(slot: _Slot) -> Versions:
    unnamed = said(meaning("contents", "Lesson"))
    views = {lang: slot.table["others"].get(lang, slot.table)["view"] for lang in LANGUAGES}
    return {lang: view["lesson"]["title"] or unnamed[lang] for lang, view in views.items()}


def _list(entries: list[_Entry], lang: str) -> str:
    """The first entry and those no deeper, each with the deeper ones that follow it."""
    items: list[tuple[_Entry, list[_Entry]]] = []
    for entry in entries:
        if items and entry.level > items[-1][0].level:
            items[-1][1].append(entry)
        else:
            items.append((entry, []))
    rows = "".join(f"<li>{_link(entry, lang)}{_list(below, lang)}</li>" for entry, below in items)
    return f"<ul>{rows}</ul>" if rows else ""


def _link(entry: _Entry, lang: str) -> str:
    words = f"<bdi>{_words(entry.words, lang)}</bdi>"
    if not (entry.lesson and entry.lesson.lesson):
        return f'<a href="#{html.escape(entry.target)}">{words}</a>'
    done = f'<span class="tw-said-done" hidden> {_words(said(meaning("contents", "done")), lang)}</span>'
    lesson = html.escape(entry.lesson.lesson["id"])
    return f'<a href="#{html.escape(entry.target)}" data-tw-tick="{lesson}">{words}{done}</a>'


def _link_to_game(sections: list[_Section], lang: str) -> str:
    for section in sections:
        for slot in section.slots:
            if slot.table["whole_game"]:
                target = section.heading if section.heading and slot is section.slots[0] else slot.element
                words = _words(said(msg("Go straight to a game")), lang)
                return f'<a class="tw-to-game" href="#{html.escape(str(target["id"]))}">{words}</a>'
    return ""


def _make_room(sections: list[_Section]) -> Tag:
    """What the contents stand before: the first heading or table after the introduction, or its whole cell."""
    first = sections[0].slots[0].element if sections[0].slots else sections[1].heading
    assert first is not None
    cell = first.find_parent(class_="cell")
    if cell is None or (first.name != "div" and first.find_previous_sibling()):
        return first
    return cell


def _chooser(lang: str) -> str:
    """Only the script can change the language, so it is the script that shows this."""
    buttons = "".join(
        f'<button type="button" lang="{each}" aria-pressed="{str(each == lang).lower()}">{language.name}</button>'
        for each, language in LANGUAGES.items()
    )
    note = _words({**said(msg("The translation is machine-made.")), ENGLISH: ""}, lang)
    label = f'<span id="tw-languages-title" hidden>{_words(said(msg("Language")), lang)}</span>'
    group = 'class="tw-languages" role="group" aria-labelledby="tw-languages-title"'
    return f"<div {group} hidden>{label}<small>{note}</small><div>{buttons}</div></div>"


def _words(versions: Versions, lang: str) -> str:
    if len(set(versions.values())) == 1:
        return html.escape(versions[lang])
    return in_every_language({each: html.escape(words) for each, words in versions.items()}, lang)


def _parsed(markup: str) -> BeautifulSoup:
    return BeautifulSoup(markup, "html.parser")
