"""What was drawn, from as few letters as tell it from the rest."""

import re
from collections.abc import Sequence
from typing import Any

from ...core.rules import RulesEngine
from ...core.unknown import UNKNOWN, is_unknown
from ...text.errors import TableError, quote
from ...text.messages import msg, sentence, series
from ...text.spelling import fold

_MOST_LISTED = 6


def read_drawn(rules: RulesEngine[Any], given: str, possible: Sequence[str]) -> str:
    """From its notation, its name in the table's language, or the beginnings of their words, as in "cr 3"."""
    if is_unknown(given):
        return UNKNOWN
    if (exact := rules.outcomes.find(given)) and exact in possible:
        return exact
    names = {each: sentence(rules.display.outcome_name(each)) for each in possible}
    typed = _words(given)
    meant = [each for each, name in names.items() if _words(name) == typed] or [
        each for each, name in names.items() if _begins(typed, _words(name)) or _begins(typed, _words(each))
    ]
    if len(meant) > 1 and typed:
        listed = series([names[each] for each in meant[:_MOST_LISTED]], either=True)
        raise TableError(msg("{given} may be {names}. Type some more of it.", given=quote(given), names=listed))
    return meant[0] if len(meant) == 1 and typed else rules.outcomes.get(given)


def _words(text: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", fold(text))


def _begins(typed: Sequence[str], words: Sequence[str]) -> bool:
    left = iter(words)
    return all(any(word == part if part.isdigit() else word.startswith(part) for word in left) for part in typed)
