"""Abyss, by Bruno Cathala and Charles Chevallier. Rule ids refer to rulebook.md."""

from .rules import Abyss

RULES = Abyss
