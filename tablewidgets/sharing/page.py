"""Puts the one HTML file together, with what goes into it for each live table."""

import base64
import gzip
import hashlib
import html
import io
import json
import lzma
import sys
import tarfile
import zipfile
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import lru_cache
from importlib.resources import files
from typing import Final

from ..bots import make_bot
from ..core.cursor import Cursor
from ..core.players import replacing
from ..formats.files import FileKind
from ..formats.records.writing import write_record
from ..presenter import LessonPresenter, Presenter, handout
from ..presenter.book import book_text
from ..presenter.handlers.teaching import picture_view
from ..presenter.protocol.book import BookFit, CarriedChapter, CarriedRule, RuleText
from ..presenter.protocol.fixed import Fixed
from ..text.errors import TableError, quote
from ..text.languages import LANGUAGES
from ..text.messages import msg, sentence, sentence_in
from . import runtime
from .packing import fresh_lesson, pack, unpack
from .runtime import Files
from .schema import CarriedGroup, CarriedTable, CarriedTables, FirstPaint, Payload, Remote, Scripts
from .sources import engine_sources, notices, plugin_sources

_RUNTIME_FILES: Final = ("pyodide.asm.wasm", "pyodide.asm.mjs", "python_stdlib.zip", "pyodide.mjs", "pyodide-lock.json")
_CREDIT: Final = '<footer lang="en"><details><summary>Made with tablewidgets. Licences</summary>'
"""Every release has written this line, and an exported file is known by it."""

PAGE: Final = FileKind(
    "a file that tablewidgets exported",
    lambda text: text.startswith("<!doctype html>") and _CREDIT in text,
    sys.maxsize,
)


class Gathered(CarriedTables):
    sources: dict[str, bytes]
    """Plug-ins' files, which go into the file beside the package."""


def write_page(title: str, body: str, scripts: Sequence[str], *, lang: str, rtl: bool = False, css: str = "") -> str:
    """The `scripts` of `live_scripts` bring its tables to life."""
    if live := bool(scripts):
        body, css = no_script_note(lang) + body, f"{static('widgets', 'table.css')}\n{css}"
    style = "\n".join([static("sharing", "page.css"), static("sharing", "stills.css"), css])
    return "\n".join(
        [
            f'<!doctype html>\n<html lang="{lang}" dir="{"rtl" if rtl else "ltr"}">\n<head>\n<meta charset="utf-8">',
            '<meta name="viewport" content="width=device-width, initial-scale=1">',
            f'<link rel="icon" href="data:,">\n<title>{html.escape(title)}</title>\n<style>{style}</style>',
            f"<script>{static('sharing', 'frame.js')}</script>\n</head>",
            f"<body>\n<main>{body}</main>",
            _CREDIT,
            f"<pre>{html.escape(notices(pyodide=live, libraries=live))}</pre></details></footer>",
            *scripts,
            "</body>\n</html>\n",
        ]
    )


def runtime_blocks(pyodide: Files) -> Iterator[str]:
    return (_runtime_block(name, pyodide[name]) for name in _RUNTIME_FILES)


def package_block(sources: Files) -> str:
    tar = io.BytesIO()
    with tarfile.open(fileobj=tar, mode="w") as archive:
        for name, data in sources.items():
            member = tarfile.TarInfo(name)
            member.size = len(data)
            archive.addfile(member, io.BytesIO(data))
    return _package_block(tar.getvalue())


@lru_cache(maxsize=1)
def _package_block(tar: bytes) -> str:
    """Each catalogue repeats the English, too far apart for gzip to notice. So xz saves a third."""
    return _block("package", lzma.compress(tar))


def live_scripts(payload: Gathered, pyodide: Files | str, lang: str) -> Iterator[str]:
    """The tables come first, so that they are painted while the browser still reads the runtime.

    `pyodide` is the runtime's files, or the address of their folder.
    """
    if not payload["groups"]:
        return
    package = package_block(engine_sources() | payload["sources"])
    # A reader's saved game is good only for these tables and this engine.
    digest = hashlib.sha256("".join([package, *(group["packed"] for group in payload["groups"])]).encode()).hexdigest()
    remote: Remote | None = {"address": pyodide, "sha256": runtime.SHA256} if isinstance(pyodide, str) else None
    code: Scripts = {"table": static("widgets", "table.js"), "worker": static("sharing", "worker.js")}
    whole: Payload = {
        "groups": payload["groups"],
        "statics": payload["statics"],
        "digest": digest[:16],
        "remote": remote,
        "code": code,
    }
    if "titles" in payload:
        whole["titles"] = payload["titles"]
    yield _block("payload", json.dumps(whole).encode())
    stuck = sentence_in(lang, msg("This table cannot start. Open the file in a recent browser, or ask for a new copy."))
    yield f'<script data-stuck="{html.escape(stuck)}">{static("sharing", "page.js")}</script>'
    yield package
    if not isinstance(pyodide, str):
        yield from runtime_blocks(pyodide)


def static(folder: str, name: str) -> str:
    return (files("tablewidgets") / folder / "static" / name).read_text("utf-8")


def packed(data: bytes) -> str:
    """In base64 nobody's text can close an element, or be taken for markup."""
    return base64.b64encode(gzip.compress(data, compresslevel=7, mtime=0)).decode()


def _block(name: str, data: bytes) -> str:
    return f'<script type="application/gzip" data-tw-block="{name}">{packed(data)}</script>'


@lru_cache(maxsize=len(_RUNTIME_FILES))
def _runtime_block(name: str, data: bytes) -> str:
    return _block(name, _stored(data) if name.endswith(".zip") else data)


def _stored(archive: bytes) -> bytes:
    """The same zip uncompressed: its files pack far better together than one by one."""
    plain = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(archive)) as source, zipfile.ZipFile(plain, "w") as target:
        for member in source.infolist():
            target.writestr(member, source.read(member), zipfile.ZIP_STORED)
    return plain.getvalue()


# The place of a live table in a page, and what shows when no script runs, as in Jupyter's file browser


def table_slot(index: int, table: Presenter) -> str:
    return f'<div class="tw-live" data-tw-live="{index}"><noscript>{table.picture()}{_record(table)}</noscript></div>'


def no_script_note(lang: str) -> str:
    note = msg(
        "This viewer runs no scripts, so each game is a still. Download this file and open it in a browser."
        " In Jupyter’s file browser, right-click it and choose Download."
    )
    return f'<noscript><p class="tw-no-script" dir="auto">{html.escape(sentence_in(lang, note))}</p></noscript>'


def _record(table: Presenter) -> str:
    """Folded, since it tells of every hand. A lesson or a rulebook has none."""
    with table.speaking(), suppress(TableError):  # a game that is too large for a record
        if type(table) is Presenter:
            label = html.escape(sentence(msg("The record, to copy. It tells of every hand.")))
            text = f'<pre dir="ltr">{html.escape(write_record(table.cursor))}</pre>'
            return f'<details class="tw-record-text" dir="auto"><summary>{label}</summary>{text}</details>'
    return ""


# One table as a page, and the data of any number of them


def table_page(table: Presenter, pyodide: Files | str, *, lang: str | None) -> tuple[str, list[str]]:
    """The page, and a sentence on each thing that stays behind."""
    table, titles = fresh_lesson(table), {}
    for each in LANGUAGES:
        with _for_now_in(each, table):
            titles[each] = table.title()
    lang = lang or table.lang
    with _for_now_in(lang, table):
        payload, notes = make_payload([table])
        slot = table_slot(0, table)
    payload["titles"] = titles
    scripts = list(live_scripts(payload, pyodide, lang))
    return write_page(titles[lang], slot, scripts, lang=lang, rtl=LANGUAGES[lang].right_to_left), notes


@contextmanager
def _for_now_in(lang: str, table: Presenter) -> Iterator[None]:
    """The table may be live in a notebook. Under its lock, nobody sees the other language."""
    with table.cursor.match.lock:
        own = table.lang
        table.reword(lang)
        try:
            yield
        finally:
            table.reword(own)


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


def _add_book(fixed: Fixed, table: Presenter) -> None:
    """Options and the number of seats change a few rules. So each wording is kept once, and a version lists its own."""
    view = table.view()
    book = fixed.setdefault("book", {"rules": [], "cards": [], "versions": []})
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
