"""The one page that a server has. It is the same for every link, whose secret never reaches a request."""

import gzip
import hashlib
import json
from functools import cache
from importlib.resources import files
from typing import Final, NamedTuple

from ..text.languages import LANGUAGES
from ..text.messages import Text, msg, sentence_in
from .schema import Ending

ENDINGS: Final[dict[Ending, Text]] = {
    "lost": msg("There is no connection to the host. This page keeps trying."),
    "unknown": msg("This link does not open anything just now. Ask the host for a new one."),
    "replaced": msg("The host has ended this link. Ask for a new one."),
    "closed": msg("The host has closed the room."),
    "full": msg("Too many are connected with this link. Close it somewhere else, or wait."),
    "malformed": msg("The server did not understand this page, or got too much from it. Reload it."),
    "version": msg("The host runs another version of tablewidgets."),
}
_WORDS: Final = {
    "connecting": msg("Connecting…"),
    "name": msg("Your name"),
    "start": msg("Start"),
    "note": msg("Your teacher sees your name and your answers."),
}
POLICY: Final = (
    "default-src 'none'; script-src 'self'; style-src 'self' 'unsafe-inline'; img-src data:; connect-src 'self'; "
    "base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)
_FILES: Final = {
    "guest.js": ("server", "text/javascript"),
    "guest.css": ("server", "text/css"),
    "table.js": ("widgets", "text/javascript"),
    "table.css": ("widgets", "text/css"),
}
NAMES: Final = ("", *_FILES)


class File(NamedTuple):
    kind: str
    data: bytes
    packed: bytes
    tag: str


@cache
def file(name: str) -> File:
    folder, kind = _FILES.get(name, ("", "text/html"))
    data = (files("tablewidgets") / folder / "static" / name).read_bytes() if name else _html().encode()
    return File(f"{kind}; charset=utf-8", data, gzip.compress(data), f'W/"{hashlib.sha256(data).hexdigest()[:16]}"')


def _html() -> str:
    words = {}
    for code, language in LANGUAGES.items():
        said = {key: sentence_in(code, text) for key, text in (*ENDINGS.items(), *_WORDS.items())}
        words[code] = {**said, "language": language.name, "dir": "rtl" if language.right_to_left else "ltr"}
    as_json = json.dumps(words, ensure_ascii=False).replace("<", "\\u003c")
    return (
        '<!doctype html><html lang="en"><meta charset="utf-8"><title>tablewidgets</title>'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        '<meta name="color-scheme" content="light dark">'
        '<link rel="icon" href="data:,">'
        '<link rel="stylesheet" href="table.css"><link rel="stylesheet" href="guest.css">'
        f'<script type="application/json" id="words">{as_json}</script>'
        '<script type="module" src="guest.js"></script><body></body></html>'
    )
