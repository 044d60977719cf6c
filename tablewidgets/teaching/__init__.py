"""Rulebooks, lessons and puzzles: their formats, and how an attempt is judged."""
