"""Karnag, for 2 to 5 players, as reconstructed in rulebook.md and data.toml."""

from .rules import GAME_TYPE

__all__ = ["GAME_TYPE"]
