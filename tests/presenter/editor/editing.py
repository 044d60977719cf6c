"""Stands in for a page with the editor open."""

import tablewidgets as tw
from tablewidgets.api.game import game_of
from tests.presenter.page import Page


class Editing(Page):
    def __init__(self, game, viewpoint=None):
        super().__init__(game, viewpoint)
        self.edit("open", sure=True)

    @classmethod
    def staged(cls, game_id, position, **more):
        seats = len(position.get("players", "ab"))
        return cls(tw.position(game_id, position, players=["Ann", "Bo", "Cy", "Di", "Ed"][:seats], **more))

    def edit(self, what, part=None, **fields):
        self.do("edit", do=what, part=part, **fields)

    def refused(self, what, part=None, **fields):
        return self.refusal("edit", do=what, part=part, **fields)[1]

    def add(self, part, *pieces):
        for piece in pieces:
            self.edit("add", part, piece=piece)

    def remove(self, part, piece):
        self.edit("remove", part, piece=piece, index=self.part(part)["pieces"].index(piece))

    @property
    def editor(self):
        return self.view["editor"]

    def part(self, name):
        return self.editor["parts"][name]

    @property
    def faults(self):
        return [self.words(fault["text"]) for fault in self.editor["faults"]]

    @property
    def called(self):
        """The game that the call on show makes."""
        return eval(self.editor["call"], {"tw": tw})

    def played(self):
        """Play from here, and check that the call made the very same game."""
        called = self.called
        self.edit("play")
        assert game_of(self.presenter.cursor).record() == called.record()
        return game_of(self.presenter.cursor)
