"""The position editor, for any game: a sketch of a position, the clicks that change it, and the ways out."""

from .editor import Editor, handle
from .page import static

__all__ = ["Editor", "handle", "static"]
