"""How wide text will be. Nothing here can ask a font, so the picture names common ones and these are their widths."""

# ruff: noqa: RUF001

import re
import unicodedata
from functools import lru_cache
from typing import Final, Literal, TypeAlias

Face: TypeAlias = Literal["plain", "bold", "serif"]

SANS: Final = "Arial,'Liberation Sans',Helvetica,sans-serif"
SERIF: Final = "'Times New Roman','Liberation Serif',Times,serif"

_SPARE = 1.05
# In hundredths of an em.
_LATIN: dict[Face, dict[int, str]] = {
    "plain": {
        23: "'ijl’‘", 28: " \xa0\u202f|!,./:;I[\\]ft·", 34: '()-`r{}"', 50: "*^Jcksvxyz",
        56: "#$0123456789?L_abdeghnopqu–«»", 61: "+<=>~−×FTZøß", 67: "&ABEKPSVXY", 72: "CDHNRUw", 78: "GOQ", 83: "Mm",
    },
    "bold": {
        28: "' \xa0\u202f,./I\\ijl|’‘·", 33: "!()-:;[]`ft", 39: "*r{}", 56: '"z#$0123456789J_aceksvxy–«»',
        61: "+<=>^~−×?FLTZbdghnopquøß", 67: "EPSVXY", 72: "&ABCDHKNRU", 78: "GOQw", 89: "M%mæ",
    },
    "serif": {
        28: "| \xa0\u202f,.·'/\\il", 33: "!()-:;[]`fjt’‘", 39: "Is{}", 44: "cerz", 50: "#$*0123456789?J_agovxy–«»ø",
        57: '~"Sbdhknpquß+<=>−×', 67: "^FPBELTZ", 72: "ACDNRUVXYwœæ", 78: "GHKOQ", 83: "&m",
    },
}  # fmt: skip
_KNOWN = {face: {c: n / 100 for n, letters in table.items() for c in letters} for face, table in _LATIN.items()}
# Persian letters as they join, and what they add at the end of a word. These follow DejaVu Sans, a wide font.
_JOINED = {31: "اآأبپتثنیيئل،؛", 55: "دذرزژوفقکكگعغمهء؟", 65: "جچحخ", 92: "سشصضطظ"}
_TAILS = {67: "بپتث", 50: "نیيئلف", 35: "سشصضقکكگ", 12: "م"}
_PERSIAN, _TAIL = ({c: n / 100 for n, letters in table.items() for c in letters} for table in (_JOINED, _TAILS))
_WORD_END = re.compile(f"[{''.join(_TAIL)}](?![{''.join(filter(str.isalpha, _PERSIAN))}])")
_VERY_WIDE = re.compile("[\u2e3a\u2e3b\ua9c1-\ua9c5\ufdf2-\ufdfd\U00012000-\U0001254f]")
_BREAKS = re.compile(r"(?<=[ -])")


@lru_cache(4096)
def ems(text: str, face: Face) -> float:
    known = _KNOWN[face]
    width = sum(known.get(letter) or _rare(letter, face) for letter in text)
    return (width + sum(_TAIL[letter] for letter in _WORD_END.findall(text))) * _SPARE


def _rare(letter: str, face: Face) -> float:
    if letter in _PERSIAN:
        return _PERSIAN[letter] * (1 if face == "plain" else 1.17)
    if unicodedata.category(letter) in ("Mn", "Me", "Cf"):
        return 0
    bases = [each for each in unicodedata.normalize("NFKD", letter) if not unicodedata.combining(each)]
    if letter < "\u2000" and bases and all(base in _KNOWN[face] for base in bases):
        return sum(_KNOWN[face][base] for base in bases)
    if _VERY_WIDE.match(letter):
        return 5
    if letter < "\u0600":
        return 0.8 if letter.islower() else 1.02
    return 1.02 if unicodedata.category(letter)[0] == "P" or "\u3000" <= letter <= "\ud7ff" else 1.35


def longest_word(text: str, face: Face) -> float:
    return max(ems(word.rstrip(), face) for word in _BREAKS.split(text))


def broken(text: str, face: Face, first: float, room: float) -> tuple[str, ...]:
    """Lines of at most `room` ems. The first has only `first`, and is empty if no word fits there."""
    lines, left = [""], first
    for word in _BREAKS.split(text):
        for bit in [word] if ems(word.rstrip(), face) <= room else word:
            if ems(bit.rstrip(), face) > left and (lines[-1] or left < room):
                lines.append("")
                left = room
            lines[-1] += bit
            left -= ems(bit, face)
    return tuple(line.strip() for line in lines)


@lru_cache(1024)
def directions(text: str) -> tuple[bool, ...]:
    """For each letter that has a direction, whether it runs right to left."""
    return tuple(way != "L" for way in map(unicodedata.bidirectional, text) if way in ("L", "R", "AL"))
