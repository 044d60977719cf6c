"""What runs in an exported page's worker: the presenters, with JSON text in and out."""

import json
import time
from collections.abc import Iterable

from ..plugins.registry import add_game_type
from ..presenter.keeping.keeper import Keeper
from ..presenter.keeping.progress import ENDING
from ..presenter.keeping.saving import SAVING
from ..presenter.keeping.store import Store
from ..text.errors import TableError
from .packing import pack, unpack
from .schema import Answer, GameChanges, KeptGroup, NewView, Request, StoredFile


class _BrowsersGames:
    """A copy of the games and the progress in the browser's storage, which a worker cannot reach."""

    def __init__(self) -> None:
        self._games: dict[str, StoredFile] = {}
        self._changed: set[str] = set()

    def hear(self, changes: GameChanges) -> None:
        self._games = {name: file for name, file in (self._games | changes).items() if file}

    def tell(self) -> GameChanges:
        changed, self._changed = self._changed, set()
        return {name: self._games.get(name) for name in changed}

    def names(self, ending: str = ".tw") -> Iterable[str]:
        return [name for name in self._games if name.endswith(ending)]

    def saved(self, name: str) -> float:
        return self._games[name]["saved"]

    def read(self, name: str) -> str:
        if name not in self._games:
            raise TableError("Another tab has deleted the game.")
        return self._games[name]["record"]

    def write(self, name: str, record: str) -> None:
        self._games[name] = {"record": record, "saved": time.time()}
        self._changed.add(name)

    def delete(self, name: str) -> None:
        del self._games[name]
        self._changed.add(name)


class TableGroup:
    """Tables that began with one game, and so are kept and reset together."""

    def __init__(self, packed: str, store: Store) -> None:
        self.tables = unpack(json.loads(packed))
        for table in self.tables:
            # A plug-in's module need not register it, and a pasted record names it.
            add_game_type(table.cursor.rules.game_type)
            table.keeper, table.in_a_file = Keeper(table, store, None), True
            store.recognise(table.cursor, restored=True)
        self._told: dict[int, int] = {}
        """By table, the serial of the view that the page has from us."""
        self._static_keys = [table.static_key for table in self.tables]
        self._kept = self._revisions()
        for table in self.tables:
            table.greeted()

    @property
    def has_news(self) -> bool:
        return any(self._told.get(index) != table.serial for index, table in enumerate(self.tables))

    def news(self) -> list[NewView]:
        views: list[NewView] = []
        for index, table in enumerate(self.tables):
            if self._told.get(index) != table.serial:
                fixed = table.static() if self._static_keys[index] != table.static_key else None
                self._told[index], self._static_keys[index] = table.serial, table.static_key
                views.append({"table": index, "view": table.view(), "fixed": fixed, "key": table.static_key})
        return views

    @property
    def has_more_to_keep(self) -> bool:
        return self._kept != self._revisions()

    def speak(self, lang: str | None) -> bool:
        """Follow the file's language, if the reader has chosen one. Say whether that changed anything."""
        behind = [index for index, table in enumerate(self.tables) if lang and table.lang != lang]
        for index in behind:
            self.tables[index].reword(str(lang))
            self._told.pop(index, None)
        return bool(behind)

    def keep(self) -> KeptGroup:
        """All that a reload needs, beside the views that the page has. `covered` ones are stored in their place."""
        SAVING.flush()
        self._kept = self._revisions()
        try:
            packed = json.dumps(pack(self.tables))
        except TableError:  # too large for a record
            packed = None
        return {"packed": packed, "covered": [table.covered_view() for table in self.tables]}

    def _revisions(self) -> list[int]:
        return [table.revision for table in self.tables]


_groups: dict[int, TableGroup] = {}
_games = _BrowsersGames()
_store = Store(_games)


def answer(text: str) -> str:
    """A request names a group. It may bring it `packed`, bring an `intent` for one of its tables, or ask to `keep` it.

    Keeping is a request of its own, so that it delays no click's answer. With `packed` it may name a lesson to
    `forget`. The answer names the `others` whose views have changed, since a lesson's progress shows on many tables.
    """
    request: Request = json.loads(text)
    _games.hear(request.get("games", {}))
    if any(name.endswith(ENDING) for name in request.get("games", ())):
        _store.lessons().read_again()
    if "packed" in request:
        if earlier := _groups.pop(request["group"], None):
            for table in earlier.tables:
                table.close()
        if "forget" in request:
            _store.lessons().forget(request["forget"])
        SAVING.flush()  # the game that it had
        _groups[request["group"]] = TableGroup(request["packed"], _store)
    group, reply = _groups[request["group"]], None
    reworded = group.speak(request.get("lang"))
    if intent := request.get("intent"):
        reply = group.tables[request["table"]].handle(intent)
    kept = group.keep() if request.get("keep") else None
    others = [number for number, other in _groups.items() if other is not group and other.has_news]
    answered: Answer = {
        "views": group.news(),
        "changed": group.has_more_to_keep,
        "reply": reply,
        "kept": kept,
        "reworded": reworded,
        "others": others,
        "games": _games.tell(),
    }
    return json.dumps(answered)
