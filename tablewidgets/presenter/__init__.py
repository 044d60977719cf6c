"""One table's behaviour on any host: an intent goes in, a JSON view comes out. Standard library only."""

from .presenter import Presenter

__all__ = ["Presenter"]
