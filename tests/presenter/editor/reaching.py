"""Sets up a given position in the editor, with only the clicks that its view offers."""

from functools import cached_property

import tablewidgets as tw
from tablewidgets.api.game import cursor_of
from tablewidgets.presenter import Presenter
from tablewidgets.presenter.editor import drawn_parts

# What a phase has, and what rivals have seen, can be chosen only among what is on the table.
AREAS = ["turn", "mat", "board", "aside", "phase", "history"]


class Teacher:
    """It looks only at the controls, since a whole view after each click would take too long."""

    def __init__(self, game_id, seats, **options):
        plain = tw.position(game_id, {"players": [{}] * seats}, **options)
        self.presenter = Presenter(cursor_of(plain), "all", lambda: None)
        self.edit("open")

    @property
    def sketch(self):
        return self.presenter.editor.sketch

    @cached_property
    def parts(self):
        return drawn_parts(self.sketch, {})

    def edit(self, what, part=None, **fields):
        reply = self.presenter.handle({"type": "edit", "do": what, "part": part, **fields})
        assert reply.keys() == {"id", "serial"}, (what, part, fields, reply)
        vars(self).pop("parts", None)

    def reach(self, goal):
        """Copy each control of another sketch. One change may undo another, so go through them again."""
        wanted = drawn_parts(goal, {})
        names = sorted(wanted, key=lambda name: (AREAS.index(wanted[name]["area"]), name != "phase"))
        for name in names * 3:
            if name in self.parts and _held(self.parts[name]) != _held(wanted[name]):
                self._copy(name, self.parts[name], wanted[name])

    def _copy(self, name, now, goal):
        match goal["kind"]:
            case "counter" if now["low"] <= goal["value"] <= now["high"]:
                self.edit("count", name, to=goal["value"])
            case "phase":
                self.edit("phase", name, phase=goal["value"])
            case "seat" if goal["value"] is not None or goal["nobody"]:
                self.edit("seat", name, seat=goal["value"])
            case "seats":
                for seat in set(now["value"]) ^ set(goal["value"]):
                    self.edit("tick", name, seat=seat, on=seat in goal["value"])
            case "choice" | "choices":
                for key, _ in now["chosen"] if goal["kind"] == "choices" else ():
                    self.edit("unchoose", name, key=key, index=0)
                for key, _ in goal["chosen"]:
                    if key in dict(self.parts[name]["offered"]):
                        self.edit("choose", name, key=key)
            case "pile":
                self._copy_pile(name, now, goal)
            case "order":
                for place, piece in enumerate(goal["pieces"]):
                    for index in range(self.parts[name]["pieces"].index(piece), place, -1):
                        self.edit("swap", name, index=index)
            case "map":
                self._copy_map(name, now, goal)

    def _copy_pile(self, name, now, goal):
        for piece in now["pieces"]:
            self.edit("remove", name, piece=piece, index=0)
        for piece in goal["pieces"]:
            self.edit("add", name, piece=piece)
        for index, mark in enumerate(goal.get("marked", ())):
            if 0 < mark < len(now["marks"]):
                self.edit("mark", name, piece=goal["pieces"][index], index=index, mark=mark)

    def _copy_map(self, name, now, goal):
        for cell in now["cells"]:
            self.edit("erase", name, cell=cell)
        for cell, piece in goal["cells"].items():
            self.edit("paint", name, piece=piece[0], cell=cell)
            while len(piece) > 1 and self.parts[name]["cells"][cell] != piece:
                self.edit("turn", name, cell=cell)


def _held(part):
    return [part.get(key) for key in ("value", "pieces", "marked", "cells", "chosen")]
