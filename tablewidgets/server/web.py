"""The Tornado server: our own page and one websocket, and nothing else."""

from __future__ import annotations

import asyncio
import json
import logging
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any, Final
from urllib.parse import urlsplit

from tornado.httpserver import HTTPServer
from tornado.iostream import IOStream
from tornado.netutil import bind_sockets
from tornado.web import Application, HTTPError, RequestHandler
from tornado.websocket import WebSocketClosedError, WebSocketHandler

from . import limits, page, threads
from .addresses import LOOPBACK, is_our_host, is_our_origin
from .guests import Guest
from .links import Entrances
from .schema import Push

_as_text: Final = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_PING_SECONDS: Final = 15


class Server:
    """It listens from when it is made. A port that cannot be had raises OSError."""

    def __init__(self, port: int, *, network: bool) -> None:
        self.port, self.network = port, network
        self.entrances = Entrances[Guest]()
        self.urls = Counter[str]()
        """Those of the proxies in front of its rooms."""
        self.sockets: set[_Socket] = set()
        self.strangers: dict[_Socket, None] = {}
        self._http = threads.wait_for(self._listen())

    def stop(self) -> None:
        threads.wait_for(self._stop())

    def name_in(self, path: str) -> str | None:
        """A proxy may pass its prefix on, or take it off."""
        folder, _, name = path.rpartition("/")
        return name if f"{folder}/" in ("/", *(urlsplit(url).path for url in list(self.urls))) else None

    async def _listen(self) -> HTTPServer:
        sockets = bind_sockets(self.port, "0.0.0.0" if self.network else LOOPBACK, backlog=limits.CONNECTIONS)
        application = Application(
            [(r".*/socket", _Socket, {"server": self}), (r".*", _Page, {"server": self})],
            websocket_max_message_size=limits.MESSAGE_BYTES,
            websocket_ping_interval=_PING_SECONDS,
            log_function=lambda _: None,
        )
        seconds = limits.SECONDS_TO_SHOW_A_LINK
        http = _Listener(
            application, idle_connection_timeout=seconds, body_timeout=seconds, max_body_size=0, max_header_size=32_000
        )
        http.add_sockets(sockets)
        return http

    async def _stop(self) -> None:
        self._http.stop()
        for each in list(self.sockets):
            each.close()
        await self._http.close_all_connections()


class _Listener(HTTPServer):
    """The oldest connection that is still reading a request makes room for a new one."""

    def initialize(self, *args: Any, **kwargs: Any) -> None:
        super().initialize(*args, **kwargs)
        self._streams: dict[IOStream, None] = {}

    def handle_stream(self, stream: IOStream, address: tuple[Any, ...]) -> None:
        self._streams[stream] = None
        if len(self._streams) > limits.STRANGERS:
            oldest = next(iter(self._streams))
            del self._streams[oldest]
            oldest.close()
        super().handle_stream(stream, address)

    def on_close(self, server_conn: Any) -> None:
        """It is called too when a connection has become a websocket."""
        self._streams.pop(server_conn.stream, None)
        super().on_close(server_conn)


class _Checked(RequestHandler):
    SUPPORTED_METHODS = ("GET",)

    def initialize(self, server: Server) -> None:
        self.server = server

    def set_default_headers(self) -> None:
        self.clear_header("Server")
        self.set_header("Content-Security-Policy", page.POLICY)
        self.set_header("Referrer-Policy", "no-referrer")
        self.set_header("X-Content-Type-Options", "nosniff")

    def prepare(self) -> None:
        if not is_our_host(self.request.host_name, list(self.server.urls), network=self.server.network):
            raise HTTPError(403)
        if self.server.name_in(self.request.path) not in (*page.NAMES, "socket"):
            raise HTTPError(404)


class _Page(_Checked):
    def get(self) -> None:
        file = page.file(self.server.name_in(self.request.path) or "")
        packed = "gzip" in self.request.headers.get("Accept-Encoding", "")
        headers = {"Content-Type": file.kind, "Etag": file.tag, "Cache-Control": "no-cache", "Vary": "Accept-Encoding"}
        for name, value in headers.items():
            self.set_header(name, value)
        if self.check_etag_header():
            self.set_status(304)
            return
        if packed:
            self.set_header("Content-Encoding", "gzip")
        self.write(file.packed if packed else file.data)


class _Socket(_Checked, WebSocketHandler):
    def check_origin(self, origin: str) -> bool:
        return is_our_origin(origin, self.request.host, list(self.server.urls))

    def open(self, *args: str, **kwargs: str) -> None:
        server = self.server
        self.set_nodelay(True)
        self._turn, self._unsent = asyncio.Lock(), 0
        self._tasks: set[asyncio.Task[None]] = set()
        self._guest = Guest(_SocketLine(self), server.entrances)
        server.strangers[self] = None
        server.sockets.add(self)
        if len(server.strangers) > limits.STRANGERS or len(server.sockets) > limits.CONNECTIONS:
            next(iter(server.strangers)).turn_away()
        self._patience = threads.loop().call_later(limits.SECONDS_TO_SHOW_A_LINK, self.turn_away)

    def turn_away(self) -> None:
        self.server.strangers.pop(self, None)
        self.server.sockets.discard(self)
        self._guest.end("full")

    async def on_message(self, message: str | bytes) -> None:
        """Tornado reads no further from this connection until it returns."""
        await self._in_turn(partial(self._guest.receive, message))
        if self._guest.entrance:
            self.server.strangers.pop(self, None)
            self._patience.cancel()

    def on_close(self) -> None:
        if hasattr(self, "_guest"):
            self.server.strangers.pop(self, None)
            self.server.sockets.discard(self)
            self._patience.cancel()
            self.queue(self._guest.left)

    def queue(self, work: Callable[[], None]) -> None:
        task = asyncio.create_task(self._in_turn(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def put(self, text: bytes) -> None:
        if self._unsent >= limits.UNSENT:
            self.close()
            return
        with suppress(WebSocketClosedError):
            self.write_message(text).add_done_callback(self._sent)
            self._unsent += 1

    def _sent(self, written: asyncio.Future[None]) -> None:
        self._unsent -= 1
        if not written.cancelled():
            written.exception()  # a reader that has gone is no news

    async def _in_turn(self, work: Callable[[], None]) -> None:
        async with self._turn:
            try:
                await threads.loop().run_in_executor(threads.WORKERS, work)
            except Exception as error:
                # Only its kind is logged: the words may have a link or a card.
                logging.getLogger(__name__).error("A connection was closed after %s.", type(error).__name__)
                self.close()


class _SocketLine:
    def __init__(self, socket: _Socket) -> None:
        self._socket = socket

    def send(self, push: Push) -> None:
        threads.soon(partial(self._socket.put, _as_text(push).encode(errors="replace")))

    def close(self) -> None:
        threads.soon(self._socket.close)

    def later(self, work: Callable[[], None]) -> None:
        threads.soon(partial(self._socket.queue, work))
