"""Takes a lesson as a page would."""

from tablewidgets.presenter import LessonPresenter
from tablewidgets.teaching.staging import stage
from tests.presenter.page import Page


class Learner(Page):
    def __init__(self, script, lang="en"):
        self.presenter = LessonPresenter(script, stage(script), lang, self._draw)
        self.views, self.replies = [], []
        self._draw()

    @property
    def course(self):
        return self.presenter.course

    @property
    def lesson(self):
        return self.view["lesson"]

    @property
    def progress(self):
        return self.presenter.progress()

    def wait(self):
        while self.view["bot_due"]:
            self.do("bot")

    def run(self, *runs):
        """Play whole runs, until they or the try come to an end."""
        for run in runs:
            self.wait()
            if self.lesson["state"] == "open":
                self.do("run", steps=list(run))
        self.wait()
