"""Shapes and words as SVG elements. Callers count x from where a line starts, which may be the right."""

import re
import zlib
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from html import escape
from string import ascii_lowercase
from typing import Literal, NamedTuple, TypeAlias

from .colours import INK
from .metrics import SANS, SERIF, Face, directions
from .symbols import OWN, definition, symbols

Anchor: TypeAlias = Literal["start", "middle", "end"]

_FORBIDDEN = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")
_FACES = {"plain": "", "bold": ' font-weight="700"', "serif": ' font-weight="700" class="tw-still"'}
_RIGHT_TO_LEFT = "\u202b"


class Rect(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def xml_safe(text: str) -> str:
    """Without the characters that XML forbids."""
    return text if text.isprintable() else _FORBIDDEN.sub(" ", text)


class Canvas:
    def __init__(self, package: str | None, names: Sequence[str], *, right_to_left: bool) -> None:
        self.right_to_left = right_to_left
        # A name that runs another way must not take the words round it along.
        self.names = [name if name.isascii() else f"\u2068{name}\u2069" for name in names]
        self.icons = symbols(package)
        self.width = 0
        self.spots: defaultdict[str, list[Rect]] = defaultdict(list)
        """Where things were drawn, from the left."""
        self._package = package
        self._mirrored = right_to_left
        self._keys: dict[str, str] = {}
        self._definitions: list[str] = []
        self._drawn: list[str] = []
        self._words: defaultdict[str, list[str]] = defaultdict(list)
        """By their lettering, which is then written once. They lie above all shapes until `settle`."""

    @contextmanager
    def from_the_left(self, x: float, width: float) -> Iterator[float]:
        """Gives the left edge of a stretch in which nothing is mirrored."""
        left, before = self._left(x, width), self._mirrored
        self._mirrored = False
        yield left
        self._mirrored = before

    def note(self, spot: str | None, x: float, y: float, width: float, height: float) -> None:
        if spot:
            self.spots[spot].append(Rect(self._left(x, width), y, width, height))

    def rect(self, x: float, y: float, width: float, height: float, fill: str, radius: int = 0, more: str = "") -> None:
        corners = f' rx="{radius}"' if radius else ""
        size = f'width="{round(width)}" height="{round(height)}"{corners}'
        self._drawn.append(f'<rect {size} fill="{fill}"{more} x="{round(self._left(x, width))}" y="{round(y)}"/>')

    def band(self, x: float, y: float, width: float, height: float, fill: str, radius: int) -> None:
        """The top of a rounded box, or with a negative height and radius its bottom."""
        r, side, top = abs(radius), round(height) - radius, round(width) - 2 * abs(radius)
        corner = f"M{round(self._left(x, width))} {round(y) + round(height)}"
        self.path(f"{corner}v{-side}q0 {-radius} {r} {-radius}h{top}q{r} 0 {r} {radius}v{side}z", f'fill="{fill}"')

    def path(self, steps: str, paint: str) -> None:
        """Its steps count from the left."""
        self._drawn.append(f'<path d="{steps}" {paint}/>')

    def icon(self, name: str, x: float, y: float, width: float, height: float, colour: str, turn: bool = False) -> None:
        if (key := self._keys.get(name)) is None:
            if name not in self.icons:
                return
            key = self._keys[name] = str(len(self._keys))
            self._definitions.append(definition(self._package, name, key))
        left, width = round(self._left(x, width)), round(width)
        more = f' color="{colour}"' if colour != INK and "currentColor" in self.icons[name] else ""
        rest = f'xlink:href="#{OWN}{key}" width="{width}" height="{round(height)}"{more}'
        if turn and self._mirrored:
            self._drawn.append(f'<use {rest} transform="matrix(-1 0 0 1 {left + width} {round(y)})"/>')
        else:
            self._drawn.append(f'<use {rest} x="{left}" y="{round(y)}"/>')

    def text(
        self,
        words: str,
        x: float,
        middle: float,
        size: float,
        face: Face,
        colour: str,
        anchor: Anchor = "middle",
        right_to_left: bool | None = None,
    ) -> None:
        # Programs disagree on how `direction` moves an anchor, so the words themselves say which way they run.
        if (self.right_to_left if right_to_left is None else right_to_left) and any(directions(words)):
            words = _RIGHT_TO_LEFT + words
        if self._mirrored and anchor != "middle":
            anchor = "end" if anchor == "start" else "start"
        place = f'x="{round(self._left(x, 0))}" y="{round(middle + size * 0.35)}"'
        self._words[_lettering(size, face, colour, anchor)].append(f"<text {place}>{escape(words, False)}</text>")

    def settle(self) -> None:
        """What is drawn after this covers the words so far."""
        self._drawn += (f"<g{lettering}>{''.join(texts)}</g>" for lettering, texts in self._words.items())
        self._words.clear()

    def gradient(self, colours: Sequence[str], *, glow: bool = False) -> str:
        """A fill that runs through the colours from the top, or that fades out from the middle."""
        key, last = f"{OWN}g{len(self._definitions)}", max(len(colours) - 1, 1)
        stops = [f'<stop offset="{n / last:.2g}" stop-color="{colour}"/>' for n, colour in enumerate(colours)]
        if glow:
            fade = f'<stop offset="1" stop-color="{colours[0]}" stop-opacity="0"/>'
            self._definitions.append(f'<radialGradient id="{key}">{stops[0]}{fade}</radialGradient>')
        else:
            self._definitions.append(f'<linearGradient id="{key}" x2="0" y2="1">{"".join(stops)}</linearGradient>')
        return f"url(#{key})"

    def document(self, height: int, title: str) -> str:
        self.settle()
        width, defined = self.width, "".join(self._definitions)
        svg = (
            '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"'
            f' width="{width}" height="{height}" viewBox="0 0 {width} {height}" font-family="{SANS}" font-size="11"'
            f' text-anchor="middle" direction="ltr" fill="{INK}" color="{INK}" stroke-linecap="round"'
            f' stroke-linejoin="round"><title>{escape(xml_safe(title), False)}</title>'
            f"<style>.tw-still{{font-family:{SERIF}}}</style><defs>{defined}</defs>{''.join(self._drawn)}</svg>"
        )
        # Ids follow from what they define, so two pictures in one page do not take each other's.
        digest = zlib.crc32(defined.encode())
        return svg.replace(OWN, "".join(ascii_lowercase[digest // 26**place % 26] for place in range(5)))

    def _left(self, x: float, width: float) -> float:
        return self.width - x - width if self._mirrored else x


def _lettering(size: float, face: Face, colour: str, anchor: str) -> str:
    """What differs from the root's."""
    wanted = (("font-size", f"{size:.3g}", "11"), ("fill", colour, INK), ("text-anchor", anchor, "middle"))
    return _FACES[face] + "".join(f' {name}="{value}"' for name, value, usual in wanted if value != usual)
