"""Stand-ins for a guest's page: one on a real socket, and one that needs none and keeps all in order."""

import itertools
import json
import queue
import socket
import time
from collections import deque

from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from tablewidgets.server import hosting, threads
from tablewidgets.server.client import read_link
from tablewidgets.server.guests import PROTOCOL, Guest

PATIENCE = 20
_waiting = deque()


def hello(link, **more):
    return {"type": "hello", "protocol": PROTOCOL, "link": link.partition("#")[2], "lang": "en", "serial": 0} | more


def until(holds):
    deadline = time.monotonic() + PATIENCE
    while not (found := holds()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.01)
    return found


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


class Visitor:
    """What a guest has put off is done when the test next looks at any visitor."""

    def __init__(self, link, **more):
        port = int(link.partition("/#")[0].rpartition(":")[2])
        self._pushes, self._ids, self.is_closed = [], itertools.count(), False
        self.guest = Guest(self, hosting._servers[port].entrances)
        self.say(hello(link, **more))

    def send(self, push):
        self._pushes.append(json.loads(json.dumps(push)))

    def close(self):
        self.is_closed = True
        self.later(self.guest.left)

    def later(self, work):
        _waiting.append(work)

    @property
    def pushes(self):
        while _waiting:
            _waiting.popleft()()
        return self._pushes

    def latest(self, key):
        return next((push[key] for push in reversed(self.pushes) if key in push), None)

    @property
    def view(self):
        return self.latest("view")

    def say(self, message):
        self.guest._allowance = 1  # a test is quicker than any person
        self.guest.receive(json.dumps(message))

    def post(self, message):
        self.say({"id": f"id-{next(self._ids)}", "at": self.view["at"], **message})
        return self.latest("reply")

    def do(self, kind, **fields):
        reply = self.post({"type": kind, **fields})
        assert reply.keys() <= {"id", "serial", "data"}, reply
        return reply.get("data")

    def refusal(self, kind, **fields):
        return self.words(self.post({"type": kind, **fields})["refusal"]["text"])

    def play(self, *moves):
        for move in moves:
            self.do("play", move=move)
            while self.view["bot_due"]:
                self.do("bot")

    def take_back(self, do):
        self.do("take-back", do=do, request=self.view["take_back"]["request"])

    def words(self, spans):
        names = [player["name"] for player in self.view["players"]]
        return "".join(span if isinstance(span, str) else span.get("text") or names[span["seat"]] for span in spans)


class Wire:
    """A websocket on loopback."""

    def __init__(self, link, headers=None):
        self._heard = queue.Queue()

        async def connect():
            request = HTTPRequest(read_link(link)[0], headers=headers)
            return await websocket_connect(request, on_message_callback=self._heard.put)

        self._socket = threads.wait_for(connect())

    def say(self, message):
        async def write():
            text = message if isinstance(message, str | bytes) else json.dumps(message)
            await self._socket.write_message(text, binary=isinstance(text, bytes))

        threads.wait_for(write())
        return self

    def hear(self):
        """None once it is closed."""
        text = self._heard.get(timeout=PATIENCE)
        return text and json.loads(text)

    def until_closed(self):
        return list(iter(self.hear, None))

    def close(self):
        threads.soon(self._socket.close)
