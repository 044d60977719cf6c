"""Abyss with pieces that nobody has named. None of this runs in a game that has none."""
