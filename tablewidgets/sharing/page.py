"""Puts the one HTML file together."""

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
from collections.abc import Iterable, Iterator
from functools import lru_cache
from importlib.resources import files
from typing import Final

from ..formats.file_kinds import FileKind
from ..text.messages import msg, sentence_in
from . import runtime
from .notices import notices
from .payload import Gathered
from .schema import Payload, Remote, Scripts
from .slots import no_script_note
from .sources import engine_sources

_RUNTIME_FILES: Final = ("pyodide.asm.wasm", "pyodide.asm.mjs", "python_stdlib.zip", "pyodide.mjs", "pyodide-lock.json")
_CREDIT: Final = '<footer lang="en"><details><summary>Made with tablewidgets. Licences</summary>'
"""Every release has written this line, and an exported file is known by it."""

PAGE: Final = FileKind(
    "a file that tablewidgets exported",
    lambda text: text.startswith("<!doctype html>") and _CREDIT in text,
    sys.maxsize,
)


def write_page(
    title: str,
    body: str,
    payload: Gathered,
    pyodide: runtime.Files | str,
    *,
    lang: str = "en",
    rtl: bool = False,
    css: str = "",
) -> str:
    """A page with live tables. `pyodide` is the runtime's files, or the address of their folder."""
    if not payload["groups"]:
        return write_plain_page(title, body, lang=lang, rtl=rtl, css=css)
    body, css = no_script_note(lang) + body, f"{static('widgets', 'table.css')}\n{css}"
    return write_plain_page(title, body, lang=lang, rtl=rtl, css=css, engine=_scripts(payload, pyodide, lang))


def write_plain_page(
    title: str, body: str, *, lang: str, rtl: bool = False, css: str = "", engine: Iterable[str] | None = None
) -> str:
    live = engine is not None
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
            *(engine or ()),
            "</body>\n</html>\n",
        ]
    )


def runtime_blocks(pyodide: runtime.Files) -> Iterator[str]:
    return (_runtime_block(name, pyodide[name]) for name in _RUNTIME_FILES)


def package_block(sources: runtime.Files) -> str:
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


def _scripts(payload: Gathered, pyodide: runtime.Files | str, lang: str) -> Iterator[str]:
    """The tables come first, so that they are painted while the browser still reads the runtime."""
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
