"""Abyss, by Bruno Cathala and Charles Chevallier. Rule ids refer to rulebook.md."""

from .rules import GAME_TYPE

__all__ = ["GAME_TYPE"]
