"""The kinds of file that `tw.export` writes, and how each is known again as an earlier export."""

import os
from pathlib import Path
from typing import Final

from ..formats.file_kinds import FileKind
from ..formats.files import read_path
from ..text.errors import TableError, quote
from .page import PAGE

MAKER: Final = "tablewidgets"
_HEAD: Final = 2_000

SVG: Final = FileKind(
    "a picture that tablewidgets drew", lambda text: text.startswith("<svg ") and "</title><style>.tw-still{" in text
)
KINDS: Final = {
    ".html": PAGE,
    ".htm": PAGE,
    ".svg": SVG,
    ".png": FileKind(SVG.name, lambda head: f"tEXtSoftware\0{MAKER}" in head, _HEAD, binary=True),
    ".gif": FileKind(SVG.name, lambda head: f"!\xfe{chr(len(MAKER))}{MAKER}" in head, _HEAD, binary=True),
}


def read_target(given: object) -> tuple[Path, FileKind]:
    path = read_path(given)
    if (kind := KINDS.get(path.suffix.lower())) is None:
        raise TableError(f"The file to write must end in .html, .png, .svg or .gif, unlike {quote(str(path))}.")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path.is_dir raises on a name that is too long)
        raise TableError(f"Cannot write {quote(str(path))}: its folder does not exist.")
    return path, kind
