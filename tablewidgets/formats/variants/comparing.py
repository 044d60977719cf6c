"""How a changed game differs from the usual one: as the data to store, and in words."""

from collections.abc import Iterator, Mapping
from typing import Any

from ...core.variants import Difference
from ...text.messages import msg
from .changeable import Changeable
from .edits import NOTHING, Row, id_of


def compare(
    usual: Changeable, built: Changeable, origins: Mapping[str, str | None]
) -> tuple[Row, list[Difference], bool]:
    """Also whether only cards differ. `origins` has each card's id, with the one that it usually has."""
    old, new = ({id_of(row): row for row in each.cards()} for each in (usual, built))
    was, now = ({card.id: card for _, group in each.display.reference() for card in group} for each in (usual, built))
    change = dict(_changed_settings(usual.settings(), built.settings()))
    told, only_cards, add = [*_told_settings(usual.settings(), change)], not change, list[Row]()
    for card, origin in ((card, origins[card]) for card in new):
        row, face = {key: value for key, value in new[card].items() if key not in built.worked_out}, now[card]
        if origin is None:
            add.append({key: value for key, value in row.items() if value is not None})
            told.append(Difference(msg("New: {card}. {text}", card=face.name, text=face.text)))
        elif keys := [key for key in row if row[key] != old[origin].get(key)]:
            # What follows a changed field is not inherited, so it must be stated.
            also = [key for key, leaders in built.follows.items() if row.get(key) and {*leaders} & {*keys}]
            change[origin] = {key: _value(row[key]) for key in row if key in (*keys, *also)}
            steps = ", ".join(f"{key} {_value(old[origin].get(key))} → {_value(row[key])}" for key in keys)
            text = msg("Changed: {card} ({steps}). {text}", card=was[origin].name, steps=steps, text=face.text)
            told.append(Difference(text, (origin, old[origin]["name"])))
    remove = [card for card in old if card not in origins.values()]
    told += [Difference(msg("Removed: {card}.", card=was[card].name), (card, old[card]["name"])) for card in remove]
    stored = {"remove": remove, "change": change, "add": add}
    return {key: value for key, value in stored.items() if value}, told, only_cards


def _value(value: object) -> object:
    return NOTHING if value is None else value


def _changed_settings(old: Row, new: Row) -> Iterator[tuple[str, Any]]:
    for key, value in new.items():
        if value != old[key]:
            yield key, dict(_changed_settings(old[key], value)) if isinstance(value, dict) else value


def _told_settings(old: Row, change: Row) -> Iterator[Difference]:
    for key, value in change.items():
        if isinstance(value, dict):
            yield from _told_settings(old[key], value)
        elif isinstance(value, int) or isinstance(value[0], int):
            yield Difference(msg("Changed: {steps}.", steps=f"{key} {old[key]} → {value}"))
        else:
            yield Difference(msg("Changed: {steps}.", steps=key))
