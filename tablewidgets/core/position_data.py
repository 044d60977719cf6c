"""A moment as plain data, secrets included."""

from collections.abc import Mapping, Sequence
from typing import Any, Final

from .chance import Moment
from .options import Value, as_json
from .viewpoints import with_names

FORMAT: Final = 2


def write_position(moment: Moment, names: Sequence[str] = ()) -> dict[str, Any]:
    rules = moment.rules
    position = {"format": FORMAT} | with_names(rules.to_position(moment.state), names)
    position = with_options(position, rules.options)  # all, so that it means the same if a default changes
    if moment.forced:
        position["next"] = list(moment.forced)
    return position


def with_options(position: Mapping[str, Any], options: Mapping[str, Value]) -> dict[str, Any]:
    """The position, stating these options and no others."""
    stated = {**position, "options": as_json(options)}
    if not options:
        del stated["options"]
    return stated
