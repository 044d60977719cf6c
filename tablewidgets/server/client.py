"""A connection to a room from Python, which comes back by itself when it is lost."""

from __future__ import annotations

import asyncio
import json
import re
from collections.abc import Callable, Mapping
from contextlib import suppress
from itertools import count
from threading import Condition
from time import sleep
from typing import Any, Final
from urllib.parse import urlsplit

from tornado.httpclient import HTTPClientError
from tornado.websocket import WebSocketClientConnection, WebSocketClosedError, WebSocketError, websocket_connect

from ..core.moves import Move
from ..presenter.protocol.replies import Reply
from ..text.errors import IllegalMove, Refusal, TableError, quote
from ..text.messages import as_written, sentence
from . import limits, threads
from .guests import PROTOCOL
from .links import SECRET
from .page import ENDINGS
from .schema import Ending, Hello, Position, Push

_PATIENCE: Final = 15
_LONGEST_PAUSE: Final = 3.0
_FINAL: Final = ("replaced", "closed", "version")


def read_link(given: object) -> tuple[str, str]:
    """The socket's address and the secret. An error never repeats a link."""
    with suppress(ValueError):
        parts = urlsplit(given.strip() if isinstance(given, str) else "")
        if parts.scheme in ("http", "https") and parts.hostname and re.fullmatch(SECRET, parts.fragment):
            return f"ws{parts.scheme[4:]}://{parts.netloc}{parts.path.rstrip('/')}/socket", parts.fragment
    if given is None:
        raise TableError("That seat has no link: a bot plays it.")
    raise TableError("That is no link to a room. Copy all of it, with the 22 signs after its #.")


class Connection:
    def __init__(self, link: object, lang: str, hear: Callable[[Push], None], *, program: bool) -> None:
        """`hear` is called on the sockets' thread."""
        self._address, secret = read_link(link)
        self._hello: Hello = {
            "type": "hello",
            "protocol": PROTOCOL,
            "link": secret,
            "lang": lang,
            "serial": 0,
            "program": program,
        }
        self._hear = hear
        self._socket: WebSocketClientConnection | None = None
        self._job = asyncio.run_coroutine_threadsafe(self._stay_connected(), threads.loop())

    def send(self, message: Mapping[str, object]) -> None:
        """While there is no connection it is dropped."""
        text = json.dumps(message)
        asyncio.run_coroutine_threadsafe(self._write(text), threads.loop())

    def close(self) -> None:
        self._job.cancel()

    async def _write(self, text: str) -> None:
        with suppress(WebSocketClosedError):
            if self._socket:
                await self._socket.write_message(text)

    async def _stay_connected(self) -> None:
        for attempt in count():
            why = await self._listen()
            self._hear({"end": why})
            if why in _FINAL:
                return
            await asyncio.sleep(min(_LONGEST_PAUSE, 0.2 * (attempt + 1)))

    async def _listen(self) -> Ending:
        try:
            self._socket = await websocket_connect(self._address, connect_timeout=_PATIENCE, ping_interval=_PATIENCE)
            await self._socket.write_message(json.dumps(self._hello))
            while (text := await self._socket.read_message()) is not None:
                push: Push = json.loads(text)
                if "end" in push:
                    return push["end"] if push["end"] in ENDINGS else "lost"
                self._note(push)
                self._hear(push)
        except (OSError, HTTPClientError, WebSocketError, ValueError):
            pass
        finally:
            if self._socket:
                self._socket.close()
            self._socket = None
        return "lost"

    def _note(self, push: Push) -> None:
        serial = push["view"]["serial"] if "view" in push else push["position"]["serial"] if "position" in push else 0
        self._hello["serial"] = max(self._hello["serial"], serial)
        if "fixed" in push:
            self._hello["lang"] = push["fixed"]["lang"]


class Player:
    """A seat for a program, which asks and waits."""

    def __init__(self, link: object) -> None:
        self._news, self._ids = Condition(), count()
        self._position: Position | None = None
        self._ending: Ending | None = None
        self._reply: Reply | None = None
        self._connection = Connection(link, "en", self._hear, program=True)
        with self._news:
            self._news.wait_for(lambda: self._position or self._ending, 2 * _PATIENCE)
        if self._position is None:
            self.close()
            if self._ending in (None, "lost"):
                raise TableError("The room cannot be reached. Is it open, and has its host set network=True?")
            raise self._ended()

    @property
    def position(self) -> Position:
        assert self._position is not None
        return self._position

    def moves(self) -> list[Move]:
        return [Move(-1, *words) for words in self.position["moves"]]

    def wait(self, timeout: float | None) -> bool | None:
        with self._news:
            self._news.wait_for(lambda: self.position["over"] or self._ending in _FINAL or self._is_my_turn, timeout)
            if self.position["over"]:
                return False
            if self._ending in _FINAL:
                raise self._ended()
            return self._is_my_turn or None

    def play(self, move: str) -> None:
        """One step. When it returns, a whole move is on the host's disk."""
        while True:
            reply = self._ask({"type": "play", "move": move})
            if "refusal" not in reply and not reply.get("stale"):
                return
            if reply.get("stale"):
                raise TableError(f"The game had moved on, so {quote(move)} was not played.")
            if not reply.get("too_quick"):
                break
            sleep(2 / limits.MESSAGES_A_SECOND)
        names, refusal = self.position["names"], reply["refusal"]
        spans: list[Any] = list(refusal["text"])
        words = "".join(each if isinstance(each, str) else each.get("text") or names[each["seat"]] for each in spans)
        raise IllegalMove(move, Refusal(refusal["rule"], as_written(words))) if refusal["rule"] else TableError(words)

    def close(self) -> None:
        self._connection.close()
        self._hear({"end": "closed"})

    @property
    def _is_my_turn(self) -> bool:
        return self._ending is None and bool(self.position["moves"])

    def _ask(self, intent: Mapping[str, object]) -> Reply:
        with self._news:
            self._news.wait_for(lambda: self._ending is None or self._ending in _FINAL, _PATIENCE)
            if self._ending:
                raise self._ended()
            identity, self._reply = str(next(self._ids)), None
            self._connection.send({**intent, "id": identity, "at": self.position["at"]})
            self._news.wait_for(lambda: self._ending or (self._reply and self._reply["id"] == identity), 4 * _PATIENCE)
            if self._reply and self._reply["id"] == identity:
                return self._reply
        raise TableError("The connection was lost, so the move may not have been played. Call wait(), and look again.")

    def _ended(self) -> TableError:
        return TableError(sentence(ENDINGS[self._ending or "lost"]))

    def _hear(self, push: Push) -> None:
        with self._news:
            if "position" in push:
                self._position, self._ending = push["position"], None
            self._ending, self._reply = push.get("end", self._ending), push.get("reply", self._reply)
            self._news.notify_all()
