"""Figures that only one game has. Each module is named for its game and has `figures()`."""
