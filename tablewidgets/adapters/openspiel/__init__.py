"""For OpenSpiel: a Python game, its states as Games, and its bots and policies in a seat."""
