"""Takes a notebook's pictures into the page. A file is judged by its contents, so nothing else can be taken in."""

import base64
import binascii
import io
import re
import unicodedata
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import IO, Any, Final
from urllib.parse import unquote
from xml.etree.ElementTree import ParseError, iterparse

import filetype
from turbohtml import Element

from ...text.errors import quote

_BROWSERS_DRAW: Final = ("png", "apng", "jpeg", "gif", "webp", "avif", "bmp", "x-icon")
_PICTURES: Final = {"img": "src", "input": "src", "video": "poster", "image": "href"}
_ELSEWHERE: Final = re.compile(r"[a-z][a-z0-9+.-]*:|//", re.IGNORECASE)
_IN_STYLE: Final = re.compile(r"""url\(\s*(["']?)((?<=")[^"]+|(?<=')[^']+|[^"')\s]+)\1\s*\)""")
_HEAD: Final = 4096


def picture_address(file: IO[bytes]) -> str | None:
    """A data address, unless the file is no picture."""
    head = file.read(_HEAD)
    file.seek(0)
    # Some signatures are plain letters, with which a text may start. But no text holds a zero byte.
    kind = filetype.image_match(head) if b"\0" in head else None
    mime = str(kind.mime) if kind else "image/svg+xml" if _is_svg(file) else ""
    if mime.removeprefix("image/") not in (*_BROWSERS_DRAW, "svg+xml"):
        return None
    file.seek(0)
    return f"data:{mime};base64,{base64.b64encode(file.read()).decode()}"


def _is_svg(file: IO[bytes]) -> bool:
    try:
        return bool(next(iterparse(file, ["start"]))[1].tag == "{http://www.w3.org/2000/svg}svg")
    except (ParseError, ValueError, LookupError):
        return False


@dataclass
class Pictures:
    """Those that one cell can reach."""

    folder: Path
    attachments: Mapping[str, Mapping[str, Any]]
    note: Callable[[str], None]

    def take_in(self, root: Element) -> None:
        """Put in every picture under `root`, and name all else that it needs from outside."""
        for element in root.select("*"):
            for name in ("src", "poster", "href", "xlink:href", "data"):
                if address := (element.attr(name) or "").strip():
                    self._follow(element, name, address)
            if style := element.attr("style"):
                element.attrs["style"] = self._in_style(style)
            if element.tag == "style":
                element.text = self._in_style(element.text)
        for element in root.select("img[srcset][src^='data:'], picture:has(img[src^='data:']) > source"):
            element.attrs.pop("srcset", None)  # a browser would prefer it to the picture inside

    def _follow(self, element: Element, name: str, address: str) -> None:
        if address.lower().startswith(("data:", "#", "about:")) or (name == "data" and element.tag != "object"):
            return
        if _PICTURES.get(element.tag) == name.removeprefix("xlink:"):
            element.attrs[name] = self._inside(address)
        elif element.tag not in ("a", "area"):
            self.note(f"{quote(address)}, which is not inside the file and shows only where it can be reached")
        elif address.startswith("attachment:") or not _ELSEWHERE.match(address):
            self.note(f"a link to {quote(address)}, which works only if that is sent along")

    def _in_style(self, style: str) -> str:
        def inside(found: re.Match[str]) -> str:
            stays = found[2].startswith(("data:", "#"))
            return found[0] if stays else f"url({found[1]}{self._inside(found[2])}{found[1]})"

        return _IN_STYLE.sub(inside, style)

    def _inside(self, address: str) -> str:
        """The address to use in its place."""
        if address.startswith("attachment:"):
            found, fault = self._attached(address.removeprefix("attachment:"))
        elif _ELSEWHERE.match(address) or address.startswith("/"):  # in Jupyter, "/" is the server and not the disk
            found, fault = None, "is not inside the file and shows only where it can be reached"
        else:
            found, fault = self._from_file(address)
        if not found:
            self.note(f"the picture {quote(address)}, which {fault}")
        return found or address

    def _attached(self, name: str) -> tuple[str | None, str]:
        bundle = next((self.attachments[each] for each in _spellings(name) if each in self.attachments), None)
        if not bundle:
            return None, "is not attached to it"
        found = (picture_address(io.BytesIO(_decoded(text))) for text in bundle.values() if isinstance(text, str))
        return next(filter(None, found), None), "is left out, since it is no picture that browsers draw"

    def _from_file(self, address: str) -> tuple[str | None, str]:
        bare = re.split(r"[?#]", address)[0].replace("\\", "/")
        for name in _spellings(bare):
            try:
                if (self.folder / name).is_file():
                    with (self.folder / name).open("rb") as file:
                        return picture_address(file), "is left out, since it is no picture that browsers draw"
            except OSError as error:
                return None, f"cannot be read: {error.strerror}"
        return None, "was not found"


def _spellings(name: str) -> Iterator[str]:
    """macOS stores an accent apart from its letter."""
    for each in (unquote(name), name):
        yield from (each, unicodedata.normalize("NFC", each), unicodedata.normalize("NFD", each))


def _decoded(text: str) -> bytes:
    try:
        return text.encode() if text.lstrip().startswith("<") else base64.b64decode(text)
    except (binascii.Error, ValueError):
        return b""
