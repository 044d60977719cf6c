"""Stands in for the browser that opens an exported file: it reads the blocks, and talks to the engine in CPython."""

import base64
import gzip
import itertools
import json
import re

from tablewidgets.sharing import engine

_ids = itertools.count()


def blocks(path):
    found = re.findall(r'data-tw-block="([^"]+)">([^<]*)<', path.read_text("utf-8"))
    return {name: gzip.decompress(base64.b64decode(text)) for name, text in found}


def payload(path):
    return json.loads(blocks(path)["payload"])


class Reader:
    def __init__(self, path, group=0):
        own = payload(path)["groups"][group]
        self.packed, self.views = own["packed"], [table["view"] for table in own["tables"]]
        self.stored = self.views.copy()
        """What a reload paints before the engine has started."""
        self.reload()

    @property
    def view(self):
        return self.views[0]

    def reload(self):
        """Start a new engine from what was kept, and return the views that it gives."""
        answer = self._ask(packed=self.packed)
        self.views = [each["view"] for each in answer["views"]]
        return self.views

    def send(self, kind, table=0, **fields):
        intent = {"type": kind, "id": f"reader-{next(_ids)}", "at": self.views[table]["at"], **fields}
        answer = self._ask(table=table, intent=intent)
        for each in answer["views"]:
            self.views[each["table"]] = each["view"]
        if answer["changed"]:
            kept = self._ask(keep=True)["kept"]
            self.packed = kept["packed"]
            self.stored = [covered or view for covered, view in zip(kept["covered"], self.views, strict=True)]
        assert not answer["reply"].keys() & {"error", "stale"}, answer["reply"]
        return answer["reply"]

    def _ask(self, **request):
        return json.loads(engine.answer(json.dumps({"group": id(self), **request})))
