"""What rooms and classes share: a place on a server, a claim on their rows, and the list of those that are open."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Callable, Iterator
from pathlib import Path
from random import SystemRandom
from threading import RLock
from typing import Final, TypeVar

from ..text.errors import TableError
from . import limits
from .addresses import Address
from .guests import Guest
from .links import Entrance, Link
from .schema import Ending, Hello
from .store import Claim, Store, Stored
from .web import Server

H = TypeVar("H", bound="Hosted")

_PORTS: Final = range(20_000, 32_768)
"""Below those that systems lend to outgoing connections, so that it is still free on another day."""
_TRIES: Final = 20

_lock = RLock()
_stores: dict[Path | None, Store] = {}
_servers: dict[int, Server] = {}
_open: dict[tuple[Store, str], Hosted] = {}


def store_in(folder: Path | None) -> Store:
    with _lock:
        if folder not in _stores:
            _stores[folder] = Store(folder)
        return _stores[folder]


def is_open(store: Store, key: str) -> bool:
    return (store, key) in _open


def all_open() -> list[Hosted]:
    with _lock:
        return list(_open.values())


def open_or_resume(
    store: Store, key: str, asked: Address, make: Callable[[Stored | None, Address], H], kind: type[H]
) -> H:
    """The one that is open under this key, or else the one that `make` gives from what is stored, if anything is."""
    with _lock:
        live = _open.get((store, key))
        if isinstance(live, kind) and asked._replace(port=asked.port or live.address.port) == live.address:
            return live
        if not live:
            limits.check(len(_open) + 1, limits.ROOMS, "rooms and classes open at once. Close one")
        elif live.address.network != asked.network:
            live.stop("lost")  # its port may be wanted
        stored = store.find(key)
        server = _server_for(store, asked, stored)
        try:
            if live and live.is_open:
                live.stop("lost", spare=server)
            return make(stored, asked._replace(port=server.port))
        finally:
            _stop_if_unused(server)


class Hosted(ABC):
    """Make one only through `open_or_resume`. A subclass calls `serve` once nothing more can fail."""

    def __init__(self, store: Store, stored: Stored) -> None:
        assert stored.address.port is not None
        self.name, self.address, self.about = stored.name, stored.address, stored.about
        self.claim, self._server = Claim(store, stored), _servers[stored.address.port]
        self._entrances: set[Entrance[Guest]] = set()
        self._base, self.reach = self.address.base(), self.address.reach()
        self.is_open = False

    def serve(self) -> None:
        self.is_open, _open[self.claim.store, self.claim.key] = True, self
        self._server.urls.update(filter(None, [self.address.url]))

    def link(self, entrance: Entrance[Guest]) -> Link:
        return Link(f"{self._base}#{entrance.secret}")

    def let_in(self, secret: str, most: int, admit: Callable[[Guest, Hello], None]) -> Entrance[Guest]:
        self._entrances.add(entrance := self._server.entrances.add(Entrance(secret, most, admit)))
        return entrance

    def shut(self, entrance: Entrance[Guest], why: Ending) -> None:
        self._entrances.discard(entrance)
        self._server.entrances.remove(entrance, why)

    def stop(self, why: Ending, spare: Server | None = None) -> None:
        """As if the process had ended: `tablewidgets serve` would bring it back."""
        with _lock:
            if not self.is_open:
                return
            self.is_open = False
            del _open[self.claim.store, self.claim.key]
            for entrance in list(self._entrances):
                self.shut(entrance, why)
            self._stop_games()
            self._server.urls -= Counter(filter(None, [self.address.url]))
            if self._server is not spare:
                _stop_if_unused(self._server)

    def close(self) -> None:
        if self.is_open:
            self.stop("closed")
            self._close_stored()

    @abstractmethod
    def summary(self) -> str: ...

    @abstractmethod
    def labelled_links(self) -> list[tuple[str, str]]: ...

    @abstractmethod
    def _stop_games(self) -> None: ...

    @abstractmethod
    def _close_stored(self) -> None: ...


def _server_for(store: Store, asked: Address, stored: Stored | None) -> Server:
    kept = stored.address.port if stored and stored.address.network == asked.network else None
    if port := asked.port or kept:
        if port in _servers and _servers[port].network != asked.network:
            raise TableError(f"Port {port} has another room, with network={not asked.network}. Name another port.")
        try:
            return _servers.get(port) or _listen(port, asked)
        except OSError as error:
            advice = (
                "Its links have that port. If another kernel or `tablewidgets serve` has it open, stop that first. "
                "Or name another port, which changes the links"
            )
            raise TableError(
                f"Cannot listen on port {port}: {error.strerror}. {advice if port == kept else 'Name another'}."
            ) from None
    if shared := next((each for each in _servers.values() if each.network == asked.network), None):
        return shared
    for port in _free_ports(store):
        try:
            return _listen(port, asked)
        except OSError as error:
            why = error.strerror
    raise TableError(f"Cannot listen on any port: {why}.")


def _free_ports(store: Store) -> Iterator[int]:
    """Not those of rooms that may be opened again, here or in another kernel."""
    taken = {port for (port,) in store.read("SELECT port FROM hosted")}
    yield from SystemRandom().sample([port for port in _PORTS if port not in taken] or _PORTS, _TRIES)


def _listen(port: int, asked: Address) -> Server:
    _servers[port] = Server(port, network=asked.network)
    return _servers[port]


def _stop_if_unused(server: Server) -> None:
    if _servers.get(server.port) is server and not any(each.address.port == server.port for each in _open.values()):
        _servers.pop(server.port).stop()
