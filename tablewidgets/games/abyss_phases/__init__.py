"""Abyss: Five Phases, a game of its own from a Persian guide. Rule ids refer to rulebook.md."""

from .rules import GAME_TYPE

__all__ = ["GAME_TYPE"]
