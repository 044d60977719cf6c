"""A variant's changes, additions and removals, made to a game's rows. The game then reads the result."""

from collections.abc import Mapping
from typing import Any, TypeAlias

from ...core.fields import Fields
from ...text.errors import quote
from ...text.messages import meaning, msg
from ...text.spelling import Names, fold
from .cards import CardFields
from .changeable import Changeable

Row: TypeAlias = dict[str, Any]
NOTHING = "none"
"""Clears a field, since TOML has no null."""


def id_of(row: Mapping[str, Any]) -> str:
    return str(row.get("id") or row["name"])


class Edits:
    def __init__(self, base: Changeable, fields: Fields) -> None:
        self._base, self._fields = base, fields
        self._rows = {id_of(row): row for row in base.cards()}
        self._ids = {name: card for card, row in self._rows.items() for name in (row["name"], card)}
        self.cards: list[CardFields] = []
        self.origins: list[str | None] = []
        """For each card, its id in the usual game, if it has one."""
        settings, changes = self._changes()
        self.settings = fields.nested(settings, "change")
        removed = {self._ids[name] for name in fields.names("remove", Names(msg("card"), self._ids))}
        for card, row in self._rows.items():
            if card in removed and card in changes:
                fields.fault(msg("{name} is both changed and removed.", name=quote(row["name"])), "remove")
            elif card not in removed:
                path, given = changes.get(card, (row["name"], {}))
                self._keep(row["kind"], row, given, path, base.variant.origins.get(card) if base.variant else card)
        for number, added in enumerate(fields.items("add")):
            path = f"add[{number}]"
            if (values := self._table(added, path)) is not None and (kind := self._kind(values, path)):
                self._keep(kind, {}, values, path, None)

    def _changes(self) -> tuple[Row, dict[str, tuple[str, Row]]]:
        """All the settings, and by id each changed card's place and new values."""
        settings, changes = self._base.settings(), dict[str, tuple[str, Row]]()
        within = {key: name for name, table in settings.items() if isinstance(table, dict) for key in table}
        names, seen = Names(meaning("unknown", "name"), [*within, *settings, *self._ids]), set[str]()
        given = self._fields.get("change")
        for typed, value in given.items() if self._table({} if given is None else given, "change") else ():
            if not (name := self._fields.spell(typed, names, "change")):
                continue
            if (key := self._ids.get(name, name)) in seen:
                self._fields.fault(msg("The key {key} is given twice.", key=quote(name)), "change")
            seen.add(key)
            if name in self._ids:
                changes[key] = f"change.{name}", self._table(value, f"change.{name}") or {}
            elif name in within:
                settings[within[name]][name] = value
            elif isinstance(settings[name], dict):
                settings[name] |= self._table(value, f"change.{name}") or {}
            else:
                settings[name] = value
        return settings, changes

    def _table(self, given: object, path: str) -> Row | None:
        """With its keys folded. What is no table, or has a key twice, is a fault."""
        self._fields.nested(given, path).ignore()
        return {fold(str(key)): value for key, value in given.items()} if isinstance(given, Mapping) else None

    def _kind(self, given: Row, path: str) -> str | None:
        """As given, or else the one kind that has the most of these fields."""
        fits = {row["kind"]: len(given.keys() & row.keys()) for row in self._rows.values()}
        kinds = Names(meaning("unknown", "kind"), fits)
        if given.get("kind") is not None:
            return self._fields.spell(given["kind"], kinds, f"{path}.kind")
        if len(best := [kind for kind, fit in fits.items() if fit == max(fits.values())]) > 1:
            self._fields.fault(msg("It is missing. Choose one of {kinds}.", kinds=", ".join(kinds)), f"{path}.kind")
            return None
        return str(best[0])

    def _keep(self, kind: str, row: Row, given: Row, path: str, origin: str | None) -> None:
        given = {key: None if key != "name" and _same(value, NOTHING) else value for key, value in given.items()}
        changed = {key for key, value in given.items() if not _same(value, row.get(key))}
        stale = {key for key, leaders in self._base.follows.items() if changed.intersection(leaders)}
        values = {key: value for key, value in row.items() if key not in stale} | given
        own = {key: value for key, value in values.items() if key not in ("kind", *self._base.worked_out)}
        card = CardFields(kind, own, path, self._fields)
        if row and "kind" in changed:
            card.fault(msg("A card keeps its kind. Remove it, and add another."), "kind")
        # A row of `tw.cards` may be handed back. Wording of one's own would be a power that does nothing.
        acts = not _same(values.get("effect"), None)
        alike = [each for each in self._rows.values() if acts or _same(each.get("effect"), None)]
        for key in self._base.worked_out:
            if given.get(key) and all(given[key] != each.get(key) for each in alike):
                card.fault(msg("It follows from the other fields, such as the effect. Leave it out."), key)
        self.cards.append(card)
        self.origins.append(origin)


def _same(one: object, other: object) -> bool:
    one, other = (NOTHING if each is None else each for each in (one, other))
    if isinstance(one, str) or isinstance(other, str):
        return isinstance(one, str) and isinstance(other, str) and fold(one) == fold(other)
    return type(one) is type(other) and repr(one) == repr(other)
