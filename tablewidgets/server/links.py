"""The secret in a link, and what each one lets a connection into."""

from __future__ import annotations

import hashlib
import hmac
import secrets
from collections.abc import Callable
from threading import Lock
from typing import Final, Generic, Protocol, TypeVar

from .schema import Ending, Hello

SECRET: Final = r"[\w-]{22}"


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def digest_of(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


class Link(str):
    """As a cell's result it hides its secret, which the notebook would save. `print` shows all of it."""

    def __repr__(self) -> str:
        return repr(f"{self.partition('#')[0]}#…")


class _Ending(Protocol):
    def end(self, why: Ending) -> None: ...


G = TypeVar("G", bound=_Ending)


class Entrance(Generic[G]):
    """One link, and the connections that have come by it."""

    def __init__(self, secret: str, most: int, admit: Callable[[G, Hello], None]) -> None:
        self.secret, self.admit, self._most = secret, admit, most
        self._guests: set[G] = set()
        self._lock, self._is_open = Lock(), True

    @property
    def connected(self) -> int:
        return len(self._guests)

    def enter(self, guest: G) -> Ending | None:
        """Why not, if it is refused."""
        with self._lock:
            if not self._is_open:
                return "unknown"
            if len(self._guests) >= self._most:
                return "full"
            self._guests.add(guest)
            return None

    def leave(self, guest: G) -> None:
        with self._lock:
            self._guests.discard(guest)

    def shut(self, why: Ending) -> None:
        with self._lock:
            self._is_open, guests, self._guests = False, self._guests, set()
        for guest in guests:
            guest.end(why)


class Entrances(Generic[G]):
    """All those of one server. They are looked up by digest, so the time that it takes tells nothing of a secret."""

    def __init__(self) -> None:
        self._by_digest: dict[str, Entrance[G]] = {}

    def add(self, entrance: Entrance[G]) -> Entrance[G]:
        self._by_digest[digest_of(entrance.secret)] = entrance
        return entrance

    def remove(self, entrance: Entrance[G], why: Ending) -> None:
        self._by_digest.pop(digest_of(entrance.secret), None)
        entrance.shut(why)

    def find(self, secret: str) -> Entrance[G] | None:
        found = self._by_digest.get(digest_of(secret))
        return found if found and hmac.compare_digest(found.secret.encode(), secret.encode()) else None
