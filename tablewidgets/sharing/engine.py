"""What runs in an exported page's worker: the presenters, with JSON text in and out."""

from __future__ import annotations

import json
from typing import Any

from ..core.errors import TableError
from ..core.registry import enter
from ..presenter import Presenter
from ..presenter.inspection import export
from .packing import pack, unpack


class Party:
    """Tables that began with one game, and so are kept and reset together."""

    def __init__(self, packed: str) -> None:
        self.tables = unpack(json.loads(packed))
        for table in self.tables:
            enter(type(table.game._rules))  # a plug-in's module need not register it, and a pasted record names it
        self._told: dict[int, int] = {}
        """By table, the serial of the view that the page has from us."""
        self._static_keys = [table.static_key for table in self.tables]
        self._kept = self._serials()

    def news(self) -> dict[str, Any]:
        """The views that have changed and, if any has, all that a reload needs."""
        views = []
        for index, table in enumerate(self.tables):
            if self._told.get(index) != table._serial:
                self._told[index] = table._serial
                fixed = self._new_static(index, table)
                views.append({"table": index, "view": table.view(), "covered": table.covered_view(), "fixed": fixed})
        if self._kept == self._serials():
            return {"views": views}
        self._kept = self._serials()
        try:
            return {"views": views, "packed": json.dumps(pack(self.tables))}
        except TableError:  # too large for a record
            return {"views": views, "packed": None}

    def _serials(self) -> list[int]:
        return [table._serial for table in self.tables]

    def _new_static(self, index: int, table: Presenter) -> dict[str, Any] | None:
        changed, self._static_keys[index] = self._static_keys[index] != table.static_key, table.static_key
        return table.static() if changed else None


_parties: dict[int, Party] = {}


def answer(text: str) -> str:
    """A request names a party. It may bring the party `packed`, and an `intent` for one of its tables."""
    request = json.loads(text)
    if "packed" in request:
        _parties[request["party"]] = Party(request["packed"])
    party, reply = _parties[request["party"]], None
    if intent := request.get("intent"):
        table = party.tables[request["table"]]
        if intent["type"] == "download":  # the file holds the whole game anyway, whatever the table's controls
            reply = {"id": intent["id"], "serial": 0, "data": export("record", table.game)}
        else:
            reply = table.handle(intent)
    return json.dumps(party.news() | {"reply": reply})
