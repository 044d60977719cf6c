"""Which of a part's options a position holds."""

import json
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any

from ...core.editing import OneOf, Option, SomeOf


def key_of(value: Any) -> str:
    """What the page calls a value. Unlike a place in the list of options, it means the same after another edit."""
    if isinstance(value, Mapping):
        return " ".join(map(key_of, value.values()))
    return value if isinstance(value, str) else json.dumps(value)


def option_for(value: Any, options: Sequence[Option]) -> Option:
    """A value that is no longer on offer, such as a lord that has left the court, gets an option with no copies."""
    for option in options:
        if isinstance(value, Mapping) and option.more:
            if option.value == {key: held for key, held in value.items() if key not in option.more}:
                return option
        elif option.value == value:
            return option
    return Option(value, "—" if value is None else key_of(value), 0)


def chosen(part: OneOf | SomeOf, value: Any) -> list[Option]:
    values = (value or ()) if isinstance(part, SomeOf) else [part.usual if value is None else value]
    return [option_for(each, part.options) for each in values]


def on_offer(part: OneOf | SomeOf, value: Any) -> dict[str, Option]:
    """By key. A list is offered nothing of which it has every copy."""
    held = Counter(key_of(option.value) for option in chosen(part, value) if isinstance(part, SomeOf))
    keyed = {key_of(option.value): option for option in part.options}
    return {key: option for key, option in keyed.items() if option.copies is None or held[key] < option.copies}


def fits(part: OneOf | SomeOf, value: Any) -> bool:
    if not value and isinstance(part, SomeOf):
        return part.may_be_empty
    return all(option.copies != 0 for option in chosen(part, value))


def spelt(option: Option) -> Any:
    """A fresh copy for the position."""
    return {**option.value, **option.more} if isinstance(option.value, Mapping) else option.value
