"""One table's behaviour on any host: an intent goes in, a JSON view comes out."""

from .presenters import LessonPresenter, Presenter

__all__ = ["LessonPresenter", "Presenter"]
