"""Which parts of a picture `only` asks for."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from ...core.layout import Group, Part
from ...text.errors import TableError, quote
from ...text.messages import sentence, series, word
from ...text.spelling import Names, fold
from .parts import name_of, widths


class Sized(NamedTuple):
    """A part, with the width that it has in the whole picture."""

    part: Part
    width: float


def chosen(parts: Sequence[Sized], only: object) -> list[Sized]:
    """In the picture's order. A part within another that is chosen comes once."""
    valid = part_names(each.part for each in parts)
    names, choice = Names(word("part"), valid), sentence(series(map(quote, valid), either=True)) if valid else ""
    given = [only] if isinstance(only, str) else only
    if not isinstance(given, list | tuple | set | frozenset) or not given:
        raise TableError(f"`only` is a name or a list of names, not {quote(only)}. Choose {choice}.")
    for name in given:
        if names.find(name) is None:
            slip = names.nearest(name, cutoff=0.6)
            advice = f" Did you mean {quote(slip)}?" if slip else ""
            raise TableError(f"The picture has no part {quote(name)}.{advice} Choose {choice}.")
    return list(_within(parts, {fold(name) for name in given}))


def part_names(parts: Iterable[Part]) -> list[str]:
    return list(dict.fromkeys(_names(parts)))


def _names(parts: Iterable[Part]) -> Iterator[str]:
    for part in parts:
        if name := name_of(part):
            yield name
        if isinstance(part, Group):
            yield from _names(part.parts)


def _within(parts: Iterable[Sized], wanted: set[str]) -> Iterator[Sized]:
    for part, width in parts:
        if fold(name_of(part) or "") in wanted:
            yield Sized(part, width)
        elif isinstance(part, Group):
            yield from _within(map(Sized, part.parts, widths(part, width)), wanted)
