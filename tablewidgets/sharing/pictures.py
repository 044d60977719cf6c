"""A position as a PNG file, and a game as a GIF. Both need the `pictures` extra."""

import io
import re
from collections.abc import Iterator
from typing import Final

import resvg_py
from PIL import Image, PngImagePlugin

from ..analysis.progress import progress_bar
from ..core.cursor import Cursor
from ..core.viewpoints import Viewpoint
from ..drawing.picture import to_svg
from ..drawing.picture.metrics import SANS
from ..text.errors import TableError
from .replays.frames import rewound
from .targets import MAKER

MOST_FRAMES: Final = 1_000
_ZOOM: Final = 2
"""A PNG is sharp on a slide."""
_FRAME_MS, _LAST_FRAME_MS = 1_000, 4_000
_MS_A_LETTER, _LONGEST_READING_MS = 50, 12_000
_PALETTE_FRAMES: Final = 6
_LETTER: Final = (
    f'<svg xmlns="http://www.w3.org/2000/svg" width="20" height="20"><text y="15" font-family="{SANS}">W</text></svg>'
)


def png(cursor: Cursor, eyes: Viewpoint, lang: str) -> bytes:
    _check_fonts()
    file, about = io.BytesIO(), PngImagePlugin.PngInfo()
    about.add_text("Software", MAKER)
    _painted(to_svg(cursor, eyes, lang=lang), _ZOOM).save(file, "PNG", pnginfo=about)
    return file.getvalue()


def gif(cursor: Cursor, eyes: Viewpoint, lang: str) -> bytes:
    """The line in view from where a replay opens, with a frame for each run."""
    _check_fonts()
    cursor, pictures, times = rewound(cursor), [], []
    for ply in _stops(cursor):
        cursor.goto(ply)
        pictures.append(to_svg(cursor, eyes, lang=lang))
        times.append(_FRAME_MS + min(len(cursor.node.comment) * _MS_A_LETTER, _LONGEST_READING_MS))
    times[-1] += _LAST_FRAME_MS - _FRAME_MS
    first, *rest = _frames(pictures)
    file = io.BytesIO()
    first.save(file, "GIF", save_all=True, append_images=rest, duration=times, loop=0, comment=MAKER)
    return file.getvalue()


def _stops(cursor: Cursor) -> list[int]:
    plies = [cursor.ply]
    while plies[-1] < cursor.last_ply:
        plies.append(cursor.run_end(plies[-1] + 1))
    if len(plies) > MOST_FRAMES:
        advice = "Use game.goto to start later."
        raise TableError(f"A GIF has at most {MOST_FRAMES:,} frames, and this one would have {len(plies):,}. {advice}")
    return plies


def _frames(pictures: list[str]) -> Iterator[Image.Image]:
    """All of one size and one palette, so that nothing flickers and the file holds only what changes."""
    widths, heights = zip(*map(_size, pictures), strict=True)
    width, height = max(widths), max(heights)
    samples = pictures[:: -max(len(pictures) // _PALETTE_FRAMES, 1)]
    sheet = Image.new("RGB", (width, height * len(samples)), "white")
    for index, svg in enumerate(samples):
        sheet.paste(_painted(svg), (0, height * index))
    palette = sheet.quantize(255, Image.Quantize.FASTOCTREE)  # the last colour is for what has not changed
    with progress_bar("Drawing", len(pictures)) as advance:
        for svg in pictures:
            frame = Image.new("RGB", (width, height), "white")
            frame.paste(_painted(svg))
            yield frame.quantize(palette=palette, dither=Image.Dither.NONE)
            advance(1)


def _size(svg: str) -> tuple[int, int]:
    found = re.search(r'width="(\d+)" height="(\d+)"', svg)
    assert found
    return int(found[1]), int(found[2])


def _check_fonts() -> None:
    """Text with no font is left out without a word."""
    if _painted(_LETTER).getbbox() is None:
        raise TableError("No font was found to draw the text. Install Liberation or DejaVu, or export an .svg file.")


def _painted(svg: str, zoom: int = 1) -> Image.Image:
    """Where Arial and Times are missing, as on many servers, DejaVu is the likeliest font."""
    painted = resvg_py.svg_to_bytes(
        svg_string=svg, zoom=zoom, sans_serif_family="DejaVu Sans", serif_family="DejaVu Serif"
    )
    return Image.open(io.BytesIO(painted))
