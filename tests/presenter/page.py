"""Stands in for a page: it sends intents as one would, and keeps all that it was sent."""

import itertools
import json

from tablewidgets.api.game import cursor_of
from tablewidgets.presenter import Presenter

_ids = itertools.count()


class Page:
    def __init__(self, game, viewpoint=None, **settings):
        self.presenter = Presenter(cursor_of(game), viewpoint, self._draw, **settings)
        self.views, self.replies = [], []
        self._draw()

    def _draw(self):
        self.views.append(json.loads(json.dumps(self.presenter.view())))

    @property
    def view(self):
        return self.views[-1]

    def intent(self, kind, **fields):
        return {"type": kind, "id": f"id-{next(_ids)}", "at": self.view["at"], **fields}

    def post(self, message):
        self.replies.append(json.loads(json.dumps(self.presenter.handle(message))))
        return self.replies[-1]

    def send(self, kind, **fields):
        return self.post(self.intent(kind, **fields))

    def do(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert reply.keys() == {"id", "serial"}, reply

    def fetch(self, kind, **fields):
        reply = self.send(kind, **fields)
        assert "data" in reply, reply
        return reply["data"]

    def play(self, *moves):
        for move in moves:
            self.do("play", move=move)

    def words(self, spans):
        names = [player["name"] for player in self.view["players"]]
        return "".join(span if isinstance(span, str) else span.get("text") or names[span["seat"]] for span in spans)

    def question(self, kind, **fields):
        return self.words(self.send(kind, **fields)["question"]["text"])

    def refusal(self, kind, **fields):
        refusal = self.send(kind, **fields)["refusal"]
        return refusal["rule"], self.words(refusal["text"])
