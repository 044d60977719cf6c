"""A server in a process of its own under 200 people, all on loopback: its delays, its memory, and what a kill loses."""

from __future__ import annotations

import asyncio
import gzip
import json
import os
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from random import Random
from statistics import quantiles
from typing import Any, Final
from unittest.mock import patch
from urllib.request import ProxyHandler, Request, build_opener

import psutil
from tornado.websocket import WebSocketClientConnection, WebSocketClosedError, websocket_connect

import tablewidgets as tw
from tablewidgets.server import page
from tablewidgets.server.client import read_link
from tablewidgets.server.guests import PROTOCOL
from tablewidgets.widgets.keeping import VARIABLE

from .figures import Effort, Figure, seats_near

TABLES, SEATS, KILLS = 50, 4, 20
SECONDS: Final = 30
"""Of play, times `effort.seconds`."""
MOST_DELAY, MOST_MEGABYTES, MOST_KILOBYTES = 5, 300, 300
_SERVER: Final = """
import json, sys, tablewidgets as tw
rooms = [tw.host(sys.argv[1], int(sys.argv[2]), name=f"Table {n}") for n in range(int(sys.argv[3]))]
print(json.dumps([room.links for room in rooms]), flush=True)
for _ in sys.stdin:
    print(json.dumps([[row["move"] for row in room.game.history()] for room in rooms]), flush=True)
"""


class Host:
    def __init__(self, process: subprocess.Popen[str]) -> None:
        assert process.stdin and process.stdout
        self.process, self._ask, self._hear = process, process.stdin, process.stdout
        self.links: list[list[str]] = json.loads(self._hear.readline())

    def histories(self) -> list[list[str]]:
        print(file=self._ask, flush=True)
        found: list[list[str]] = json.loads(self._hear.readline())
        return found


@contextmanager
def _hosting(game_id: str, tables: int) -> Iterator[Host]:
    """The same call brings the same rooms back."""
    command = [sys.executable, "-c", _SERVER, game_id, str(seats_near(game_id, SEATS)), str(tables)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as process:
        try:
            yield Host(process)
        finally:
            process.kill()


@contextmanager
def _own_folder() -> Iterator[None]:
    with tempfile.TemporaryDirectory() as folder, patch.dict(os.environ, {VARIABLE: folder}):
        yield


class Person:
    def __init__(self, socket: WebSocketClientConnection, first: dict[str, Any]) -> None:
        self.socket, self.view = socket, first["view"]
        self.arrivals: dict[int, float] = {}
        """When each ply was first seen."""
        self.replies: asyncio.Queue[dict[str, Any] | None] = asyncio.Queue()
        self.listening = asyncio.create_task(self._listen())

    @classmethod
    async def arrive(cls, link: str) -> Person:
        socket = await _greeted(link)
        return cls(socket, json.loads(await socket.read_message() or ""))

    async def _listen(self) -> None:
        while (text := await self.socket.read_message()) is not None:
            now, push = time.perf_counter(), json.loads(text)
            if "view" in push:
                self.view = push["view"]
                self.arrivals.setdefault(self.view["ply"], now)
            if "reply" in push:
                self.replies.put_nowait(push["reply"])
        self.replies.put_nowait(None)


async def _greeted(link: str, **more: str) -> WebSocketClientConnection:
    address, secret = read_link(link)
    socket = await websocket_connect(address)
    hello = {"type": "hello", "protocol": PROTOCOL, "link": secret, "lang": "en", "serial": 0}
    await socket.write_message(json.dumps(hello | more))
    return socket


class Table:
    """Its people play at random, a whole move each second."""

    def __init__(self, people: Sequence[Person], seed: int) -> None:
        self.people, self._rng = people, Random(seed)
        self.acknowledged: list[str] = []
        self._sent: list[tuple[Person, int, float]] = []

    async def play(self, seconds: float, pause: float = 1) -> None:
        began, phase = time.perf_counter(), self._rng.random()
        with suppress(WebSocketClosedError):
            for number in range(round(seconds / pause)):
                await asyncio.sleep(began + (phase + number) * pause - time.perf_counter())
                if (mover := next((each for each in self.people if each.view["moves"]), None)) and not await self._move(
                    mover
                ):
                    return

    def delays(self) -> list[float]:
        """From the last click of each move until each of the others has its view."""
        return [
            each.arrivals[ply] - sent for mover, ply, sent in self._sent for each in self.people if each is not mover
        ]

    async def _move(self, mover: Person) -> bool:
        ply, run = mover.view["ply"], []
        while mover.view["ply"] == ply:
            run.append(self._rng.choice(mover.view["moves"]))
            sent = time.perf_counter()
            await mover.socket.write_message(json.dumps({"type": "play", "move": run[-1], "at": mover.view["at"]}))
            if (reply := await mover.replies.get()) is None:
                return False
            assert reply.keys() == {"id", "serial"}, reply
        self.acknowledged += run
        self._sent.append((mover, mover.view["ply"], sent))
        return True


async def _seated(host: Host, seed: int) -> list[Table]:
    return [Table([await Person.arrive(link) for link in links], seed + n) for n, links in enumerate(host.links)]


def _leave(tables: Sequence[Table]) -> None:
    for table in tables:
        for person in table.people:
            person.socket.close()


async def _played(host: Host, seconds: float, pause: float) -> tuple[list[Table], float]:
    """With the server's memory at the end, in MB."""
    tables = await _seated(host, 0)
    await asyncio.gather(*(table.play(seconds, pause) for table in tables))
    await asyncio.sleep(1)
    megabytes = psutil.Process(host.process.pid).memory_info().rss / 1e6
    _leave(tables)
    return tables, megabytes


def under_load(game_id: str, effort: Effort) -> list[Figure]:
    def measured(count: int, pause: float) -> tuple[float, int, int, float]:
        with _own_folder(), _hosting(game_id, count) as host:
            tables, megabytes = asyncio.run(_played(host, SECONDS * effort.seconds, pause))
            lost = sum(table.acknowledged != kept for table, kept in zip(tables, host.histories(), strict=True))
        delays = [delay for table in tables for delay in table.delays()]
        return quantiles(delays, n=20)[-1], sum(len(table.acknowledged) for table in tables), lost, megabytes

    alone, (loaded, steps, lost, megabytes) = measured(1, 1)[0], measured(TABLES, 1)
    detail = f"{1e3 * loaded:.0f} ms and {1e3 * alone:.0f} ms; {steps:,} plies, {lost} tables lost any"
    return [
        Figure(
            f"95th percentile from a move to the others' views at {TABLES} tables, against one",
            f"{loaded / alone:.1f} times ({detail})",
            f"{MOST_DELAY} or less, with none lost",
            loaded / alone <= MOST_DELAY and not lost,
        ),
        Figure("The server's memory", f"{megabytes:.0f} MB", f"{MOST_MEGABYTES} or less", megabytes <= MOST_MEGABYTES),
    ]


async def _until_killed(host: Host, number: int) -> list[list[str]]:
    tables = await _seated(host, TABLES * number)
    asyncio.get_running_loop().call_later(Random(number).uniform(0.5, 2), host.process.kill)
    await asyncio.gather(*(table.play(3) for table in tables))
    _leave(tables)
    return [table.acknowledged for table in tables]


def kills(game_id: str, effort: Effort) -> list[Figure]:
    owed: list[list[str]] = [[] for _ in range(TABLES)]
    lost, links = 0, None
    with _own_folder():
        for number in range(KILLS + 1):
            with _hosting(game_id, TABLES) as host:
                assert host.links == (links := links or host.links)
                kept = host.histories()
                lost += sum(found[: len(moves)] != moves for found, moves in zip(kept, owed, strict=True))
                if number < KILLS:
                    played = asyncio.run(_until_killed(host, number))
                    owed = [before + new for before, new in zip(kept, played, strict=True)]
    measured = f"{lost} ({sum(map(len, owed)):,} plies)"
    return [Figure(f"Tables that lost an acknowledged move in {KILLS} kills", measured, "0", not lost)]


def first_load(game_id: str, effort: Effort) -> list[Figure]:
    """In Persian, whose words take the most bytes. Files are gzipped, and messages are not."""

    async def messages(link: str) -> int:
        socket, size, text = await _greeted(link, name="Ann", lang="fa"), 0, ""
        while '"view"' not in text:
            size += len((text := str(await socket.read_message())).encode())
        socket.close()
        return size

    with _own_folder():
        course = tw.classroom([tw.lesson(game_id, 1)])
        opener, base = build_opener(ProxyHandler({})), course.link.partition("#")[0]
        files = [opener.open(Request(base + name, headers={"Accept-Encoding": "gzip"})).read() for name in page.NAMES]
        assert all(map(gzip.decompress, files))
        size = (sum(map(len, files)) + asyncio.run(messages(course.link))) / 1e3
        course.close()
    return [Figure("A learner's first load", f"{size:.0f} KB", f"{MOST_KILOBYTES} or less", size <= MOST_KILOBYTES)]
