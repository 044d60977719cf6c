"""The position editor, for any game: a sketch of a position, the clicks that change it, and the ways out."""

from .editor import Editor

__all__ = ["Editor"]
