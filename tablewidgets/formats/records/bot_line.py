"""A header's `bot:` line: a level, its settings and a name. People put commas elsewhere than before the name."""

import re
from collections.abc import Sequence
from itertools import pairwise
from typing import Any, Final, NamedTuple

from ...text.errors import TableError, quote
from ...text.messages import Text, msg
from ...text.spelling import fold
from .syntax import read_decimal, read_integer

_EXAMPLE: Final = "strong seconds 0.5 seed 3, Ada"
_COMMA: Final = "[,\N{ARABIC COMMA}]"
_PARTING_COMMA: Final = rf"((?<!\d){_COMMA}|{_COMMA}(?!\d+\b))"
"""Any comma but one inside a number."""
_LIKE_A_SETTING: Final = r"(seconds?|iterations?|seed)[ =:]*-?\.?\d|[\d.,]+ ?(s|secs?|seconds?|iterations?)$"


class BotLine(NamedTuple):
    level: str
    settings: dict[str, Any]
    """Keywords for `make_bot`, which checks them."""
    name: str | None
    doubt: Text | None
    """Set if the name may have been meant as a setting."""


def read_bot_line(text: str, *, saved: bool) -> BotLine:
    """In a `saved` record all that follows the first ", " is the name, since a seat may be called "Seed 1"."""
    first, *rest = re.split(_PARTING_COMMA, text)
    commas, parts = rest[::2], rest[1::2]
    strays = [part for part in parts if re.match(_LIKE_A_SETTING, fold(part))]
    split_number = _split_number(first, parts)
    as_written = saved and bool(parts) and parts[0].startswith(" ")
    moved = [] if as_written else strays
    left_out = set(moved)
    name = "".join(comma + part for comma, part in zip(commas, parts, strict=True) if part not in left_out)[1:].strip()
    if split_number and not as_written:
        wrong = msg("{given} may be one number, or a number and a name. Drop the comma, or put a letter in the name.")
        raise TableError(wrong.given(given=quote(split_number)))
    doubt = None
    if as_written and (strays or split_number):
        doubt = msg("{name} is read as the bot's name. Settings come before the comma, as in {example}.")
        doubt = doubt.given(name=quote(name), example=quote(_EXAMPLE))
    level, *pairs = re.split(r" (seconds|iterations|seed)(?![a-z]) ?[=:]? ?", " ".join(map(fold, [first, *moved])))
    if re.search(r"\d", level):
        raise TableError(
            msg("A bot is written like {example}, unlike {given}.", example=quote(_EXAMPLE), given=quote(text))
        )
    settings: dict[str, Any] = {}
    for key, value in zip(pairs[::2], pairs[1::2], strict=True):
        if key in settings:
            raise TableError(msg("The bot has {key} twice.", key=quote(key)))
        settings[key] = read_decimal(value) if key == "seconds" else read_integer(value)
    return BotLine(level, settings, name or None, doubt)


def _split_number(first: str, parts: Sequence[str]) -> str | None:
    """A setting's value with the bare digits that follow its comma, such as "1, 000"."""
    for index, (before, after) in enumerate(pairwise([first, *parts])):
        is_setting = not index or re.match(_LIKE_A_SETTING, fold(before))
        digits_follow = re.match(r"\d+$|\d+ (seconds|iterations|seed)\b", fold(after))
        if is_setting and fold(before)[-1:].isdigit() and digits_follow:
            return f"{before.split()[-1]},{after}"
    return None
