"""The colours that every game's picture shares."""

from functools import cache
from typing import Final

from ...core.layout import mix

WHITE: Final = "#ffffff"
INK: Final = "#0a1622"
PAPER: Final = "#fdfaf0"
PAPER_FOOT: Final = "#ece3cb"
CREAM: Final = "#f3e2b3"
DOCK: Final = "#eef3f6"
EDGE: Final = "#c3cbd1"
CURRENT: Final = "#ffd45e"
POINTER: Final = "#ffc526"


@cache
def ink_on(ground: str) -> str:
    """Whichever of white and ink stands out more."""
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(ground[1:]))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.2 else WHITE


def muted_on(ground: str) -> str:
    return mix(ink_on(ground), ground, 0.24)


def heading_on(ground: str) -> str:
    return CREAM if ink_on(ground) == WHITE else mix(INK, ground, 0.12)
