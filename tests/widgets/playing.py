"""Plays at a table as its page would, and reads the games that were kept."""

from pathlib import Path

import tablewidgets as tw
from tablewidgets.presenter.keeping.saving import SAVING
from tablewidgets.widgets import keeping

TURN = ("explore", "pass", "take")
NEW_GAME = {"players": [{"name": "Cy"}, {"name": "Di"}], "options": {}, "seed": "", "lots": False}


def send(table, kind, **fields):
    reply = table._presenter.handle({"type": kind, "at": table._view["at"], **fields})
    assert not reply.keys() & {"error", "refusal", "stale"}, reply
    return reply


def click(table, count=3):
    for _ in range(count):
        send(table, "play", move=table._view["moves"][-1])
    return table


def on_a_page(game="abyss", **more):
    table = tw.play(
        game, **{"viewpoint": "all"} | ({"players": ["Ann", "Bo"], "seed": 2} if game == "abyss" else {}) | more
    )
    send(table, "ping")
    return table


def replace_by_editor(table):
    send(table, "edit", do="open", sure=True)
    send(table, "edit", do="analyse")


def restart():
    SAVING.flush()
    keeping.store_in.cache_clear()


def records():
    return [Path(row["path"]).read_text("utf-8") for row in tw.saved_games()]
