"""Text for people: a message key with parameters, put into words only at the edge.

As in gettext, the key is the English wording. Parameters are never parsed, so users' text stays text.
scripts/translations finds the keys by reading the source, so each is written out where it is used.
"""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from string import Formatter
from typing import Final, NamedTuple, TypeAlias

from .languages import IN_CONTEXT, current_voice, speaking, voice
from .schema import Span, TermSpan

_UNPRINTABLE: Final = "[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]"


class Text(NamedTuple):
    """A message. With a `plural`, the parameter `n` picks the form."""

    key: str
    params: Mapping[str, Param]
    plural: str | None = None

    def given(self, **params: Param) -> Text:
        """This message with more parameters, for a wording that was picked from several."""
        return self._replace(params={**self.params, **params})


class Seat(NamedTuple):
    """Stands for the name of the player in a seat."""

    number: int


class Term(NamedTuple):
    """Words that a page sets off with an icon or in bold."""

    words: Text
    icon: str | None = None
    strong: bool = False


Param: TypeAlias = Text | Seat | Term | str | int


def msg(key: str, /, **params: Param) -> Text:
    return Text(key, params)


def plural(one: str, many: str, n: int, /, **params: Param) -> Text:
    return Text(one, {"n": n, **params}, many)


def meaning(context: str, key: str, /, **params: Param) -> Text:
    """A message whose English has several senses, which other languages tell apart."""
    return Text(context + IN_CONTEXT + key, params)


def word(key: str, /) -> Text:
    """A name or a line from a game's data. The game lists all of these in `Display.vocabulary`."""
    return Text(key, {})


def as_written(words: str) -> Text:
    """Someone else's words, which are neither parsed nor translated."""
    return Text("{words}", {"words": words})


def series(items: Iterable[Param], *, either: bool = False) -> Param:
    """Join items as "a, b and c", or with "or"."""
    *rest, last = items
    if not rest:
        return last
    head = rest[0]
    for item in rest[1:]:
        head = msg("{first}, {second}", first=head, second=item)
    if either:
        return msg("{first} or {second}", first=head, second=last)
    return msg("{first} and {second}", first=head, second=last)


def sentence(text: Param, names: Sequence[str] = ()) -> str:
    """Put a message into plain words."""
    return printable("".join(_plain(part, names) for part in _parts(text)))


def sentence_in(lang: str, text: Text) -> str:
    """The same in a given language, for a message that belongs to no game."""
    with speaking(voice(lang)):
        return sentence(text)


def printable(text: str) -> str:
    """With the control characters that a terminal would obey spelt out, as in Python. Line breaks and tabs stay."""
    return text if text.isprintable() else re.sub(_UNPRINTABLE, _spelt_out, text)


def _spelt_out(found: re.Match[str]) -> str:
    code = ord(found[0])
    return f"\\x{code:02x}" if code < 256 else f"\\u{code:04x}"


def spans(text: Param, names: Sequence[str] = ()) -> list[Span]:
    """Put a message into JSON for a page: strings, seats and terms."""
    result: list[Span] = []
    for part in _parts(text):
        if isinstance(part, Seat):
            result.append({"seat": part.number})
        elif isinstance(part, Term):
            term = TermSpan(text=sentence(part.words, names))
            if part.icon:
                term["icon"] = part.icon
            if part.strong:
                term["strong"] = True
            result.append(term)
        elif result and isinstance(result[-1], str):
            result[-1] += part
        else:
            result.append(part)
    return result


def _plain(part: str | Seat | Term, names: Sequence[str]) -> str:
    if isinstance(part, Seat):
        return str(_isolated(names[part.number]))
    return sentence(part.words, names) if isinstance(part, Term) else part


def _parts(text: Param) -> Iterator[str | Seat | Term]:
    if isinstance(text, Text):
        for literal, field, _, _ in Formatter().parse(_wording(text)):
            if literal:
                yield literal
            if field:
                yield from _parts(_isolated(text.params[field]))
    else:
        yield str(text) if isinstance(text, int) else text


def _wording(text: Text) -> str:
    language, entries = current_voice.get()
    n = text.params["n"] if text.plural else 1
    if entry := entries.get(text.key):
        return entry.forms[language.plural_form(n) if text.plural and isinstance(n, int) else 0]
    return text.plural if text.plural and n != 1 else text.key.rpartition(IN_CONTEXT)[2]


def _isolated(param: Param) -> Param:
    """Right-to-left text would reorder notation, a name or a signed number that stood bare in it."""
    bare = isinstance(param, str) or (isinstance(param, int) and param < 0)
    return f"\u2068{param}\u2069" if bare and param and current_voice.get().language.right_to_left else param
